"""A hex world whose art is the example Tile Files."""
from pathlib import Path

from files import Entry, save_legend, save_level
from tile_pack import PACK

# symbol, colour, name, terrain
TERRAINS = [("~", "2f7fc1", "Sea", "sea"), ("-", "62c6e6", "Shallows", "shallows"), (":", "f3dfa2", "Beach", "beach"),
            (".", "a5d46a", "Meadow", "meadow"), ("o", "62b24e", "Grove", "grove"), ("T", "1f6f5e", "Forest", "forest"),
            ("^", "8a90a8", "Mountain", "mountain"), ("=", "ffc53d", "Farm", "farm"), ("V", "e2574c", "Village", "village")]

ISLAND = """
~~~~~~-----~~~~~~~~
~~~---:TTT---~~---~
~~--:oTT^^To:---o-~
~--:.oT^^^TT.:--:-~
~-:.V=.T^To.=V:--~~
~-:o==..-o..=.:-~~~
~--:.oT.--.oT.:-~~~
~~--:TTV:--:To--~~~
~-:---::----:---~~~
~---~------~--~~~~~
""".split()


def write(root: Path) -> None:
    entries: dict[str, Entry] = {}
    for value, (_, color, name, terrain) in enumerate(TERRAINS):
        entries[color] = {"name": name, "value": value, "art": f"../tiles/Tiles/{PACK}/flat.{terrain}.green"}
    entries["e2574c"] |= {"value": 3, "object": {"type": "village", "people": 40}}
    save_legend(root / "legend.json", entries, grid="hex-flat", tile_size=128)
    save_level(root / "island.png", ISLAND, {symbol: color for symbol, color, *_ in TERRAINS})
