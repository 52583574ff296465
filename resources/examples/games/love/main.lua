local map = require("levels.meadow")
local tiles, things, player = {}, {}, nil

for _, set in ipairs(map.tilesets) do
  local image = love.graphics.newImage("levels/" .. set.image)
  for id = 0, set.tilecount - 1 do
    local x, y = id % set.columns * set.tilewidth, math.floor(id / set.columns) * set.tileheight
    tiles[set.firstgid + id] = {image = image, quad = love.graphics.newQuad(x, y, set.tilewidth, set.tileheight, image),
                                left = set.tileoffset.x, top = set.tileoffset.y - set.tileheight}
  end
  for _, tile in ipairs(set.tiles) do tiles[set.firstgid + tile.id].role = tile.properties.role end
end

-- Every cell and object becomes a thing, placed by its bottom left corner as Tiled places tiles.
for _, layer in ipairs(map.layers) do
  for index, gid in ipairs(layer.data or {}) do
    local x, y = (index - 1) % map.width * map.tilewidth, math.ceil(index / map.width) * map.tileheight
    table.insert(things, {gid = gid, type = tiles[gid] and tiles[gid].role, x = x, y = y, width = 32, height = 32})
  end
  for _, object in ipairs(layer.objects or {}) do
    if not object.gid then object.y = object.y + object.height end
    if object.type == "player_start" then player = object end
    table.insert(things, object)
  end
end
local startX, startY, speed = player.x, player.y, 0

local function touching(type)
  for _, thing in ipairs(things) do
    if thing.type == type and player.x + 27 > thing.x and player.x + 5 < thing.x + thing.width
       and player.y > thing.y - thing.height and player.y - 28 < thing.y then return thing end
  end
end

function love.update(seconds)
  local down, x, y = love.keyboard.isDown, player.x, player.y
  seconds = math.min(seconds, 1 / 30)
  player.x = math.max(0, math.min(1248, x + ((down("right") and 200 or 0) - (down("left") and 200 or 0)) * seconds))
  if touching("solid") then player.x = x end
  speed = down("up") and touching("ladder") and math.min(speed, -200) or math.min(speed + 1500 * seconds, 600)
  player.y = y + speed * seconds
  local floor = touching("solid") or touching("platform")
  if floor and y <= floor.y - floor.height then
    player.y, speed = floor.y - floor.height, down("space") and -600 or 0
  elseif touching("solid") then
    player.y, speed = y, 0
  end
  local pickup = touching("coin") or touching("gem")
  if pickup then pickup.type, pickup.gid = nil, nil end
  if touching("slime") or touching("spikes") or player.y > 720 then player.x, player.y, speed = startX, startY, 0 end
  if touching("goal") then love.window.setTitle("Finished") end
end

function love.draw()
  love.graphics.clear(love.math.colorFromBytes(unpack(map.backgroundcolor)))
  for _, thing in ipairs(things) do
    local tile = tiles[thing.gid]
    if tile then love.graphics.draw(tile.image, tile.quad, math.floor(thing.x + tile.left), math.floor(thing.y + tile.top)) end
  end
end
