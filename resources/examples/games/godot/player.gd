extends CharacterBody2D

@onready var start: Node2D = get_tree().get_first_node_in_group("player_start")
@onready var ground: TileMapLayer = $"../Meadow/ground"


func _ready() -> void:
	position = start.global_position
	start.get_node("Sprite").reparent(self)


## The object of this type that the player overlaps, or null.
func touching(type: String) -> Node2D:
	for object: Node2D in get_tree().get_nodes_in_group(type):
		var size := Vector2(object.get_meta("width", 1), object.get_meta("height", 1)) * 32
		if Rect2(object.global_position - size / 2, size).grow(8).has_point(position):
			return object
	return null


func _physics_process(seconds: float) -> void:
	var tile: TileData = ground.get_cell_tile_data(ground.local_to_map(position))
	var swims: bool = tile != null and tile.get_custom_data("role") == "ladder"
	velocity.x = 200 * Input.get_axis("ui_left", "ui_right")
	velocity.y += 1500 * seconds
	if Input.is_action_pressed("ui_accept") and (is_on_floor() or swims):
		velocity.y = -580
	elif Input.is_action_pressed("ui_up") and touching("ladder"):
		velocity.y = -200
	move_and_slide()
	position.x = clampf(position.x, 16, 1264)

	for pickup: Node2D in [touching("coin"), touching("gem")]:
		if pickup:
			pickup.queue_free()
	if touching("slime") or touching("spikes") or position.y > 720:
		position = start.global_position
	if touching("goal"):
		get_window().title = "Finished"
