"""A map for a game of conquest: two lands and some isles, in provinces of one flat colour each."""
import math
from pathlib import Path

from PIL import Image

from drawing import save_image
from files import Entry, save_legend

SIZE = (800, 500)
SEA, BORDER = "bfe0f2", "3b4252"
# x, y, reach across, reach down
LANDS = [(200, 170, 150, 115), (215, 320, 125, 120), (590, 180, 150, 125), (610, 300, 105, 85), (420, 420, 48, 34), (505, 448, 24, 19)]
PROVINCES = {"Northfell": (170, 95), "Greywood": (290, 150), "Saltmarsh": (100, 200), "Midvale": (205, 240), "Redcliff": (140, 345),
             "Southhaven": (270, 360), "Highmoor": (560, 105), "Eastwatch": (690, 150), "Ferrygate": (490, 200),
             "Goldfield": (600, 230), "Longstrand": (630, 335), "The Skerries": (455, 440)}
COLORS = "d9e4c4 8fc48a e8c98a e9a98f d98f9b f0e29a c2a8d8 9ccfb4 f0b978 e6d66f b4d07f d8b8a0".split()


def _province(x: int, y: int) -> int | None:
    """Its index, or None at sea. Waves bend the straight borders and round coasts."""
    u = x + 11 * math.sin(y / 23) + 4 * math.sin(y / 7.3 + x / 19)
    v = y + 10 * math.sin(x / 27 + 1) + 4 * math.sin(x / 8.1 + y / 17)
    if all(math.hypot((u - cx) / across, (v - cy) / down) > 1 for cx, cy, across, down in LANDS):
        return None
    return min(enumerate(PROVINCES.values()), key=lambda seat: math.dist((u, v), seat[1]))[0]


def write(root: Path) -> None:
    width, height = SIZE
    owners = [[_province(x, y) for x in range(width + 1)] for y in range(height + 1)]
    colors = {None: SEA} | dict(enumerate(COLORS))
    pixels = (colors[owners[y][x]] if owners[y][x] == owners[y][x + 1] == owners[y + 1][x] else BORDER
              for y in range(height) for x in range(width))
    save_image(root / "map.png", Image.frombytes("RGB", SIZE, bytes.fromhex("".join(pixels))))
    entries: dict[str, Entry] = {color: {"name": name, "object": {"type": "province"}} for color, name in zip(COLORS, PROVINCES)}
    fields = {"income": {"type": "int", "min": 0, "default": 2}, "port": {"type": "bool", "default": False}}
    save_legend(root / "legend.json", entries, version=2, types={"province": {"fields": fields}})
