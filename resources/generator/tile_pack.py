"""A User Data Folder: grounds, borders, elements, Tile Files and scripts."""
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image

import scenery
from drawing import Canvas, Shape, save_image
from files import save_text

PACK = "Meadow"
CANVAS = 512
# Multiples of 32, so that the hexes still have even sides at a half, a quarter and an eighth of this size.
HEX_SIZES = {"flat": (448, 384), "pointy": (384, 448)}
GROUNDS = {"grass": ("#a5d46a", "#d3e3f3"), "sand": ("#f3dfa2", "#e9e6dc"),
           "shallows": ("#62c6e6", "#b5dcef"), "sea": ("#3f9fd6", "#6fa9d2")}
BORDERS = {"soft": ("#17324a1c", 5), "dark": ("#2b3350", 9)}
SEASONS = ("green", "winter")
SHADOW_DEPTH = 8  # a tree's foot is this far above the bottom of its image


@dataclass(frozen=True)
class Group:
    name: str
    draw: Callable[[Random, bool], Image.Image]
    variations: int
    layer: str
    room: int  # how far it keeps from others on its layer
    bottom_offset: int = 0


GROUPS = {
    "pines": Group("pine", scenery.pine, 5, "main", 33, SHADOW_DEPTH),
    "oaks": Group("oak", scenery.oak, 4, "main", 46, SHADOW_DEPTH),
    "bushes": Group("bush", scenery.bush, 4, "main", 28),
    "rocks": Group("rock", scenery.rock, 4, "main", 30),
    "mountains": Group("mountain", scenery.mountain, 3, "main", 62, 20),
    "houses": Group("house", scenery.house, 4, "main", 66, SHADOW_DEPTH),
    "wheat": Group("wheat", scenery.wheat, 3, "main", 44),
    "flowers": Group("flowers", scenery.flowers, 4, "main", 28),
    "patches": Group("patch", scenery.patch, 4, "ground", 52),
    "waves": Group("wave", scenery.wave, 3, "ground", 52),
    "clouds": Group("cloud", scenery.cloud, 3, "air", 80),
}

Spot = tuple[str, int, int]


@dataclass(frozen=True)
class Terrain:
    ground: str
    variations: int
    scattered: dict[str, int]
    placed: tuple[Spot, ...] = ()
    masked: bool = False


FIELD: tuple[Spot, ...] = tuple(("wheat", x, y) for y in (262, 300, 338, 376) for x in (196, 316))
TERRAINS = {
    "flat.forest": Terrain("grass", 3, {"patches": 4, "oaks": 3, "pines": 8, "bushes": 3, "flowers": 2}),
    "flat.grove": Terrain("grass", 2, {"patches": 4, "oaks": 4, "bushes": 3, "rocks": 1, "flowers": 4}),
    "flat.meadow": Terrain("grass", 3, {"patches": 5, "bushes": 1, "flowers": 5}, masked=True),
    "flat.mountain": Terrain("grass", 2, {"patches": 3, "pines": 2, "rocks": 3, "clouds": 1},
                             (("mountains", 270, 290), ("mountains", 196, 346), ("mountains", 306, 384))),
    "flat.village": Terrain("grass", 2, {"patches": 4, "oaks": 1, "bushes": 3, "flowers": 3},
                            (("houses", 262, 200), ("houses", 158, 316), ("houses", 326, 372))),
    "flat.farm": Terrain("grass", 1, {"patches": 3}, (*FIELD, ("houses", 232, 196), ("oaks", 350, 190), ("bushes", 92, 280))),
    "flat.beach": Terrain("sand", 2, {"rocks": 2}, masked=True),
    "flat.shallows": Terrain("shallows", 2, {"waves": 4}, masked=True),
    "flat.sea": Terrain("sea", 3, {"waves": 2}, masked=True),
    "pointy.forest": Terrain("grass", 2, {"patches": 4, "oaks": 2, "pines": 8, "bushes": 3, "rocks": 1}),
}

SCRIPTS = {
    "export": """// Renders every Tile File in the Workbench to a PNG beside it.
set_type = tile script
build_tile
""",
    "winter": "// Turns the Workbench's green tiles to winter, then saves and renders them.\nset_type = tile script\n\n"
    + "".join(f'set_ground_identifier = group:"{shape}.{ground}.green"->group:"{shape}.{ground}.winter"\n'
              for shape in HEX_SIZES for ground in GROUNDS) + "\n"
    + "".join(f'set_elements_identifier = group:"{group}.green"->group:"{group}.winter"\n' for group in GROUPS)
    + "\nsave_tile\nbuild_tile\n",
    "winter_forest": f"""// Copies the forest tiles to the Workbench and makes winter ones of the copies.
set_type = operational script
gather = "{PACK}\\flat.forest.green" "flat.forest.winter"
execute_script = winter.script.txt
""",
}


def hexagon(shape: str, inset: float) -> Shape:
    width, height = HEX_SIZES["flat"]
    slant = math.hypot(width / 4, height / 2)
    tip, shoulder = inset * slant / (height / 2), width / 4 + inset * (slant - width / 4) / (height / 2)
    points = [(tip, height / 2), (shoulder, inset), (width - shoulder, inset), (width - tip, height / 2),
              (width - shoulder, height - inset), (shoulder, height - inset)]
    return points if shape == "flat" else [(y, x) for x, y in points]


def sprite(group: str, variation: int, season: str = "green") -> Image.Image:
    """A variation has the same shape in both seasons."""
    return GROUPS[group].draw(Random(f"{group} {variation}"), season == "winter")


def _write_hexes(root: Path) -> None:
    for shape, size in HEX_SIZES.items():
        for ground, colors in GROUNDS.items():
            for season, color in zip(SEASONS, colors):
                canvas = Canvas(*size)
                canvas.fill(hexagon(shape, -2), color)  # neighbours overlap a little, so no seam shows
                save_image(root / "Grounds" / PACK / f"{shape}.{ground}.{season}" / "ground_0.png", canvas.image())
        for border, (color, width) in BORDERS.items():
            canvas = Canvas(*size)
            canvas.fill(hexagon(shape, -2), color)
            canvas.erase(hexagon(shape, width))
            save_image(root / "Borders" / PACK / f"{shape}.{border}" / "border_0.png", canvas.image())


def _write_elements(root: Path) -> None:
    for key, group in GROUPS.items():
        for season in SEASONS:
            folder = root / "Elements" / PACK / f"{key}.{season}"
            for variation in range(group.variations):
                save_image(folder / f"{group.name}_{variation}.png", sprite(key, variation, season))
            if group.bottom_offset:
                save_text(folder / "meta.txt", f"bottom-offset: {group.bottom_offset}\n", "\r\n")


def _is_on_hex(shape: str, x: float, y: float, margin: float) -> bool:
    along, across = (abs(x - CANVAS / 2), abs(y - CANVAS / 2))[::1 if shape == "flat" else -1]
    width, height = HEX_SIZES["flat"]
    return across < height / 2 - margin and along < width / 2 - across * width / height / 2 - margin * 1.15


def _scatter(rng: Random, shape: str, terrain: Terrain) -> list[Spot]:
    spots = list(terrain.placed)

    def is_free(group: Group, x: int, y: int) -> bool:
        return all(math.hypot(x - other_x, y - other_y) > group.room + GROUPS[other].room
                   for other, other_x, other_y in spots if GROUPS[other].layer == group.layer)

    for key, count in terrain.scattered.items():
        group = GROUPS[key]
        lift, margin = {"patches": (40, 66), "waves": (10, 56), "clouds": (0, 110)}.get(key, (22, 36))
        tries = ((rng.randrange(CANVAS), rng.randrange(CANVAS)) for _ in range(2000))
        # A tree must not reach past the top of the canvas.
        free = ((key, x, y) for x, y in tries if y > 170 and _is_on_hex(shape, x, y - lift, margin) and is_free(group, x, y))
        for _, spot in zip(range(count), free):
            spots.append(spot)
    return spots


def _tile_text(rng: Random, shape: str, terrain: Terrain) -> str:
    corner = tuple((CANVAS - side) // 2 for side in HEX_SIZES[shape])
    spots = sorted(_scatter(rng, shape, terrain), key=lambda spot: (
        ("ground", "main", "air").index(GROUPS[spot[0]].layer), spot[2] - GROUPS[spot[0]].bottom_offset))
    elements = []
    for index, (key, x, y) in enumerate(spots):
        group = GROUPS[key]
        flipped = group.layer != "main" and rng.random() < 0.5  # flipping a shaded sprite would move the sun
        elements.append(f'element: id:"{PACK}\\{key}.green\\{group.name}_{rng.randrange(group.variations)}" '
                        f"layer:{group.layer} position:({x}, {y}) flipped:{str(flipped).lower()}"
                        + (f" sort:{index}" if group.layer == "ground" else ""))
    return "\n\n".join([
        "# CANVAS", f"version: 1.0\nsize: ({CANVAS}, {CANVAS})\nelement_offset: (0, 0)",
        "# GROUND", f'id: "{PACK}\\{shape}.{terrain.ground}.green\\ground_0"\nposition: {corner}\nrender: true',
        "# BORDER", f'id: "{PACK}\\{shape}.soft\\border_0"\nposition: {corner}',
        "# RENDER MASK", f"active: {str(terrain.masked).lower()}",
        "# ELEMENTS", "\n".join(elements)]) + "\n"


def write(root: Path) -> None:
    _write_hexes(root)
    _write_elements(root)
    for key, terrain in TERRAINS.items():
        shape, name = key.split(".")
        for variation in range(terrain.variations):
            save_text(root / "Tiles" / PACK / f"{key}.green" / f"{name}_{variation}.tile.txt",
                      _tile_text(Random(f"{key} {variation}"), shape, terrain), "\r\n")
    for name, text in SCRIPTS.items():
        save_text(root / "Scripts" / f"{name}.script.txt", text, "\r\n")
    save_text(root / "config.txt", "User Data Folder: .\nRun Scripts: winter_forest.script.txt\n", "\r\n")
