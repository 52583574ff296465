"""Side-on levels and their legend: bare images, and a gatehouse of several layers."""
from pathlib import Path
from random import Random

from PIL import Image

import platformer_art as art
from drawing import save_image, scaled
from files import Entry, save_legend, save_level, save_text
from tile_pack import sprite


def _sprite(name: str) -> Entry:
    return {"art": "art/sprites.png", "frame": art.frame(name)}


# symbol: colour, entry
ENTRIES: dict[str, tuple[str, Entry]] = {
    ".": (art.SKY[1:], {"name": "Sky", "value": 0, "draw": False}),
    "#": ("96623f", {"name": "Earth", "value": 1, "role": "solid", "art": "art/earth.png", "autotile": "blob", "joins": [2, 3]}),
    "S": ("9ba1b5", {"name": "Stone", "value": 2, "role": "solid", "art": "art/stone.png", "autotile": "edges"}),
    "~": ("3a9ad0", {"name": "Water", "value": 3, "role": "ladder", "art": "art/water.png", "autotile": "edges"}),
    ":": (art.CAVE[1:], {"name": "Cave", "value": 4, "art": "art/cave"}),
    "=": ("dca05f", {"name": "Platform", "value": 0, "role": "platform", "object": {"type": "platform"}, "merge": "rows", **_sprite("plank")}),
    "o": ("ffc53d", {"name": "Coin", "value": 0, "role": "pickup", "object": {"type": "coin", "points": 10}, **_sprite("coin")}),
    "e": ("8d62d0", {"name": "Slime", "value": 0, "role": "hazard", "object": {"type": "slime", "speed": 1.5}, **_sprite("slime")}),
    "^": ("5c6380", {"name": "Spikes", "value": 0, "role": "hazard", "object": {"type": "spikes"}, **_sprite("spikes")}),
    "H": ("b47442", {"name": "Ladder", "value": 0, "role": "ladder", "object": {"type": "ladder"}, "merge": "columns", **_sprite("ladder")}),
    "g": ("2fc4c0", {"name": "Gem", "value": 4, "object": {"type": "gem", "points": 100}, **_sprite("gem")}),
    "@": ("e2574c", {"name": "Start", "value": 0, "role": "start", "object": {"type": "player_start"}, "min": 1, "max": 1, **_sprite("hero")}),
    "F": ("ff7fb0", {"name": "Goal", "value": 0, "role": "goal", "object": {"type": "goal"}, "min": 1, **_sprite("flag")}),
    "T": ("2f8f66", {"name": "Tree", "value": 0, "object": {"type": "tree"}, "art": "art/trees"}),
    "b": ("8fd05c", {"name": "Bush", "value": 0, "object": {"type": "bush"}, "art": "art/bushes"}),
    "c": ("ffffff", {"name": "Cloud", "value": 0, "object": {"type": "cloud"}, "art": "art/clouds"}),
    "w": ("646c8f", {"name": "Back wall", "value": 5, "art": "art/wall.png"}),
}

TYPES: dict[str, Entry] = {
    "level": {"fields": {"title": {"type": "string"}, "seconds": {"type": "int", "min": 10, "default": 120}}},
    "sign": {**_sprite("sign"), "fields": {"text": {"type": "text", "required": True}}},
    "door": {"art": "art/door.png", "size": [1, 2], "role": "door", "lock": "gate"},
    "switch": {**_sprite("switch"), "role": "key", "lock": "gate",
               "fields": {"opens": {"type": "ref", "to": "door", "required": True}}},
    "bat": {**_sprite("bat"), "role": "hazard",
            "fields": {"speed": {"type": "float", "min": 0, "default": 2}, "patrol": {"type": "points"}}},
    "coin": {**_sprite("coin"), "role": "pickup", "fields": {"points": {"type": "int", "default": 10}}},
}

GATEHOUSE = """
........................................
........................................
.....c.................S.S.S.S.S.S......
..............c........SSSSSSSSSSS...c..
.......................S.........S......
.......................S.........S......
.......................S.H=====..S......
.......................S.H.......S......
.......................S.H....oo.S......
.......................S.H...====S......
..........ooo..........S.H.......S......
.........=====.........S.H.......S......
.........................H..............
.T.@..b.........b..T.....H..^^.......F.T
#########~~~~~~~######SSSSSSSSSSSSS#####
#########~~~~~~~########################
#########~~~~~~~########################
########################################
"""
GATEHOUSE_WALL = (23, 4, 34, 14)  # left, top, right, bottom

GATEHOUSE_LEVEL = """\
{
  "version": 1,
  "legend": "legend.json",
  "properties": {"title": "The Gatehouse"},
  "layers": [
    {"name": "sky", "picture": "art/sky.png", "repeat": "x", "parallax": [0.25, 1]},
    {"name": "hills", "picture": "art/hills.png", "repeat": "x", "parallax": [0.6, 1]},
    {"name": "back", "image": "gatehouse.back.png"},
    {"name": "ground", "image": "gatehouse.png", "main": true},
    {"name": "things", "objects": [
      {"id": 1, "type": "sign", "x": 21, "y": 13, "text": "The far gate is barred.\\nIts switch is up the ladder."},
      {"id": 2, "type": "door", "x": 33, "y": 12, "height": 2},
      {"id": 3, "type": "switch", "x": 30, "y": 5, "opens": {"ref": 2}},
      {"id": 4, "type": "bat", "x": 17, "y": 9, "patrol": [[17, 9], [21, 7], [21, 11]]},
      {"id": 5, "type": "coin", "x": 11, "y": 16, "points": 50},
      {"id": 6, "type": "coin", "x": 13, "y": 16, "points": 50}
    ]}
  ]
}
"""

LEVELS = {
    "meadow": """
........................................
........................................
....c...................c...............
..............c...................c.....
........................................
....................oo..................
..........o.......T.b................F..
.........o.o.....#####.....oo......S.S.S
.................#####....====.....SSSSS
........=====.....###...........H==SSSSS
................................H..SS:SS
.....oo.........................H..SS:SS
....====................b.T.e...H..SSSSS
.............ooo.......#######..H.bSSSSS
.T.@..b.T............e.#######^^########
##########..=====..#####################
##########~~~~~~~~~#####################
##########~~~~~~~~~######SSSSSSSSS######
##########~~~~~~~~~######S:::::::S######
##########~~~~~~~~~######S:g:g:g:S######
##########~~~~~~~~~######SSSSSSSSS######
""",
    "towers": """
................................
.....c..................c.......
...............c................
...........................F....
..................oo.....S.S.S..
..........S.S.S..====..H=SSSSSH.
......o.H=SSSSS........H.SS:SSH.
........H.SS:SS........H.SSgSSH.
....o...H.SSgSS...ooo..H.SSSSSH.
........H.SSSSS........H.SSSSSH.
.T.@.b..H.SSSSS.e.^^.e.H.SSSSSHT
######==SSSSSSSSSSSSSSSSSSSSSS##
######~~SS::::::::::::::::::SS##
######~~SS::g::g::SS::g::g::SS##
######~~SSSSSSSSSSSSSSSSSSSSSS##
""",
    "shore": """
............................
............................
........c...................
.....................c......
............................
..c.........................
............................
............................
............................
............................
............................
..........oo................
..................o.o.......
..@.T....====............F..
######..........b..e..T.####
#######=====..##############
#######~~~~~~~##############
#######~~~~~~~##############
########~~~~~#######SSSSS###
########~~~~~#######S:g:S###
#########~~~########SSSSS###
""",
    "heights": """
........................................
..........c..................c..........
...................................F.T..
...c........................oo....#####.
.....................b.....=====..#####.
...............oo..######..........###..
..T.@.b.......====.######...............
.######..e..b.......####.......c........
.#############..........................
..###########...........................
....#######.............................
........................................
""",
}


def _write_gatehouse(root: Path) -> None:
    rows = GATEHOUSE.split()
    save_level(root / "gatehouse.png", rows, {symbol: color for symbol, (color, _) in ENTRIES.items()})
    back = Image.new("RGBA", (len(rows[0]), len(rows)))
    back.paste("#" + ENTRIES["w"][0], GATEHOUSE_WALL)
    save_image(root / "gatehouse.back.png", back)
    height = len(rows) * art.CELL
    for name, image in (("sky", art.sky(height)), ("hills", art.hills(height)), ("wall", art.back_wall()), ("door", art.door())):
        save_image(root / "art" / f"{name}.png", image)
    save_text(root / "gatehouse.level.json", GATEHOUSE_LEVEL)


def write(root: Path) -> None:
    for name, image in (("earth", art.earth_sheet()), ("stone", art.stone_sheet()), ("water", art.water_sheet()),
                        ("sprites", art.sprite_sheet())):
        save_image(root / "art" / f"{name}.png", image)
    for index in range(3):
        save_image(root / "art/cave" / f"cave_{index}.png", art.cave(Random(f"cave {index}")))
        save_image(root / "art/clouds" / f"cloud_{index}.png", scaled(sprite("clouds", index), 0.6 + 0.15 * index))
        save_image(root / "art/bushes" / f"bush_{index}.png", art.standing(sprite("bushes", index), 0.62, 6))
    for index in range(2):
        save_image(root / "art/trees" / f"oak_{index}.png", art.standing(sprite("oaks", index), 0.75, 14))
        save_image(root / "art/trees" / f"pine_{index}.png", art.standing(sprite("pines", index), 0.75, 14))
    save_legend(root / "legend.json", dict(ENTRIES.values()), version=2, cell=[art.CELL, art.CELL], background=art.SKY[1:],
                play={"movement": "platformer", "jump_height": 3, "jump_distance": 4}, types=TYPES)
    _write_gatehouse(root)
    for name, rows in LEVELS.items():
        save_level(root / f"{name}.png", rows.split(), {symbol: color for symbol, (color, _) in ENTRIES.items()})
