"""A hex world whose art is the example Tile Files, with rivers, roads and a coast on a layer of their own."""
from pathlib import Path

from PIL import Image

import hex_ways
from drawing import save_image
from files import Entry, save_legend, save_level, save_text
from tile_pack import PACK

# symbol, colour, name, terrain
TERRAINS = [("~", "2f7fc1", "Sea", "sea"), ("-", "62c6e6", "Shallows", "shallows"), (":", "f3dfa2", "Beach", "beach"),
            (".", "a5d46a", "Meadow", "meadow"), ("o", "62b24e", "Grove", "grove"), ("T", "1f6f5e", "Forest", "forest"),
            ("^", "8a90a8", "Mountain", "mountain"), ("=", "ffc53d", "Farm", "farm"), ("V", "e2574c", "Village", "village")]

ISLAND = """
~~~~~~-----~~~~~~~~
~~~---:TTT---~~---~
~~--:..^^.To:---o-~
~--:.oT^^.^T.:--:-~
~-:.V.=T..o..V:--~~
~-:o==.......=:-~~~
~--:.oT.--.oT.:-~~~
~~--:TTV:--:To--~~~
~-:---::----:---~~~
~---~------~--~~~~~
""".split()

# Water has its coast without being listed.
RIVERS = [(9, 2), (9, 3), (8, 4), (6, 2), (5, 2), (4, 3), (3, 3)]
ROADS = [(5, 4), (6, 5), (7, 5), (7, 6), (9, 4), (10, 5), (11, 4), (12, 4)]
WAYS = {"3a9ad0": RIVERS, "9fe0f2": [(8, 6), (2, 3)], "e3c287": ROADS, "84502f": [(8, 5)], "b8403f": [(4, 4), (13, 4), (7, 7)]}

LEVEL = """{
  "version": 1,
  "legend": "legend.json",
  "layers": [
    {"name": "ground", "image": "island.png", "main": true},
    {"name": "ways", "image": "island.ways.png", "legend": "ways.json"}
  ]
}
"""


def _write_ways(root: Path) -> None:
    for name, image in hex_ways.sheets().items():
        save_image(root / "art" / f"{name}.png", image)

    def way(name: str, value: int, art: str, **more: object) -> Entry:
        return {"name": name, "value": value, "art": f"art/{art}.png", "autotile": "hex", **more}

    save_legend(root / "ways.json", {
        "transparent": {"name": "Nothing", "value": 0},
        "fff6df": way("Coast", 1, "coast"),
        "3a9ad0": way("River", 2, "river", joins=[3]),
        "9fe0f2": way("River mouth", 3, "river", joins=[2, 5], under="fff6df"),
        "e3c287": way("Road", 4, "road", joins=[5, 6]),
        "84502f": way("Bridge", 5, "bridge", joins=[4, 6], under="3a9ad0"),
        "b8403f": {"name": "Road's end", "value": 6, "draw": False},
    }, version=2, grid="hex-flat", cell=hex_ways.CELL)
    ways = Image.new("RGBA", (len(ISLAND[0]), len(ISLAND)))
    water = [(x, y) for y, row in enumerate(ISLAND) for x, symbol in enumerate(row) if symbol in "~-"]
    for color, cells in {"fff6df": water, **WAYS}.items():
        for cell in cells:
            ways.putpixel(cell, (*bytes.fromhex(color), 255))
    save_image(root / "island.ways.png", ways)
    save_text(root / "island.level.json", LEVEL)


def write(root: Path) -> None:
    entries: dict[str, Entry] = {}
    for value, (_, color, name, terrain) in enumerate(TERRAINS):
        entries[color] = {"name": name, "value": value, "art": f"../tiles/Tiles/{PACK}/flat.{terrain}.green"}
    entries["e2574c"] |= {"value": 3, "object": {"type": "village", "people": 40}}
    save_legend(root / "legend.json", entries, grid="hex-flat", tile_size=128)
    save_level(root / "island.png", ISLAND, {symbol: color for symbol, color, *_ in TERRAINS})
    _write_ways(root)
