"""Two side-on levels and their legend."""
from pathlib import Path
from random import Random

import platformer_art as art
from drawing import save_image, scaled
from files import Entry, save_legend, save_level
from tile_pack import sprite


def _sprite(name: str) -> Entry:
    return {"art": "art/sprites.png", "frame": art.frame(name)}


# symbol: colour, entry
ENTRIES: dict[str, tuple[str, Entry]] = {
    ".": (art.SKY[1:], {"name": "Sky", "value": 0}),
    "#": ("96623f", {"name": "Earth", "value": 1, "art": "art/earth.png", "autotile": "blob"}),
    "S": ("9ba1b5", {"name": "Stone", "value": 2, "art": "art/stone.png", "autotile": "edges"}),
    "~": ("3a9ad0", {"name": "Water", "value": 3, "art": "art/water.png", "autotile": "edges"}),
    ":": (art.CAVE[1:], {"name": "Cave", "value": 4, "art": "art/cave"}),
    "=": ("dca05f", {"name": "Platform", "value": 0, "object": {"type": "platform"}, "merge": "rows", **_sprite("plank")}),
    "o": ("ffc53d", {"name": "Coin", "value": 0, "object": {"type": "coin", "points": 10}, **_sprite("coin")}),
    "e": ("8d62d0", {"name": "Slime", "value": 0, "object": {"type": "slime", "speed": 1.5}, **_sprite("slime")}),
    "^": ("5c6380", {"name": "Spikes", "value": 0, "object": {"type": "spikes"}, **_sprite("spikes")}),
    "H": ("b47442", {"name": "Ladder", "value": 0, "object": {"type": "ladder"}, "merge": "columns", **_sprite("ladder")}),
    "g": ("2fc4c0", {"name": "Gem", "value": 4, "object": {"type": "gem", "points": 100}, **_sprite("gem")}),
    "@": ("e2574c", {"name": "Start", "value": 0, "object": {"type": "player_start"}, "min": 1, "max": 1, **_sprite("hero")}),
    "F": ("ff7fb0", {"name": "Goal", "value": 0, "object": {"type": "goal"}, "min": 1, **_sprite("flag")}),
    "T": ("2f8f66", {"name": "Tree", "value": 0, "object": {"type": "tree"}, "art": "art/trees"}),
    "b": ("8fd05c", {"name": "Bush", "value": 0, "object": {"type": "bush"}, "art": "art/bushes"}),
    "c": ("ffffff", {"name": "Cloud", "value": 0, "object": {"type": "cloud"}, "art": "art/clouds"}),
}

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
..........S.S.S..====..H=SSSSS..
......o.H=SSSSS........H.SS:SS..
........H.SS:SS........H.SSgSS..
....o...H.SSgSS...ooo..H.SSSSS..
........H.SSSSS........H.SSSSS..
.T.@.b..H.SSSSS.e.^^.e.H.SSSSS.T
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
    save_legend(root / "legend.json", dict(ENTRIES.values()), cell=[art.CELL, art.CELL])
    for name, rows in LEVELS.items():
        save_level(root / f"{name}.png", rows.split(), {symbol: color for symbol, (color, _) in ENTRIES.items()})
