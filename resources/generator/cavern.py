"""A cave whose left part is tiled, to learn rules from, and a rule file that scatters plants over it."""
import itertools
import json
import math
from pathlib import Path
from random import Random

from PIL import Image, ImageColor

from drawing import save_image, sheet
from files import save_legend, save_level, save_text

SIDE = 16
WIDTH, HEIGHT, TILED = 44, 26, 17
AROUND = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
Neighbours = tuple[bool, ...]
Rock = list[list[bool]]

# By depth from the surface.
STONE = ["#1b1830", "#9a8fb8", "#7a6f9e", "#7a6f9e", "#615788", "#615788", "#4c4370", "#3b345a"]
MOSS = ["#17332e", "#b4e67a", "#6cc465", "#3f9660"]
INKS = {"o": "#1b1830", "c": "#7fe8f0", "C": "#3aa6d0", "w": "#f4f0e0", "r": "#f07860", "g": "#6cc465", "G": "#3f9660"}
STANDING = [
    ["....o....", "...oco...", "...ocCo..", ".o.ocCo..", "ocoocCo.o", "ocCocCooc", ".ocCcCocC", "..ocCCcCo"],
    ["..ooooo..", ".orwrrro.", "orrrrwrro", "ooooooooo", "...owo...", "...owo..."],
    [".g.....g.", ".g..g..g.", "..g.g.G..", "g.G.G.G.g", ".GG.GGG.G"],
]
HANGING = [
    [".G...G", ".G...g", "gG...G", ".Gg.gG", ".G...G", "gG...g", ".G....", ".Gg...", ".G....", "gG....", ".g...."],
    ["G..G.", "g..Gg", "G..G.", "g.gG.", "...G.", "...g."],
]


def without_hidden_corners(near: Neighbours) -> Neighbours:
    return tuple(near[i] and (i % 2 == 0 or near[i - 1] and near[(i + 1) % 8]) for i in range(8))


SHAPES = sorted({without_hidden_corners(near) for near in itertools.product((False, True), repeat=8)})


def depth(near: Neighbours, x: float, y: float) -> float:
    """How far a point of a piece lies from the air."""
    gaps = [(x if dx < 0 else SIDE - x if dx > 0 else 0, y if dy < 0 else SIDE - y if dy > 0 else 0) for dx, dy in AROUND]
    found = [math.hypot(*gap) for gap, solid in zip(gaps, near) if not solid]
    for corner in (1, 3, 5, 7):
        if not near[corner - 1] and not near[(corner + 1) % 8] and max(gaps[corner]) < 6:
            found.append(6 - math.hypot(6 - gaps[corner][0], 6 - gaps[corner][1]))
    return min(found, default=SIDE)


def rock_piece(near: Neighbours, pebbles: int = 0) -> Image.Image:
    rng, image = Random(3), Image.new("RGBA", (SIDE, SIDE), "#12101f")
    grain = [[rng.random() for _ in range(SIDE // 2)] for _ in range(SIDE // 2)]
    for x, y in itertools.product(range(SIDE), repeat=2):
        inward = depth(near, x + 0.5, y + 0.5)
        if inward < 0:
            continue
        rough = inward + (2.5 * grain[y // 2][x // 2] - 0.5 if inward > 2 else 0)
        color = STONE[min(int(rough), len(STONE) - 1)]
        if not near[0] and y < 4 + (x * 5 // 4) % 3:
            color = MOSS[min(int(inward), len(MOSS) - 1)]
        image.putpixel((x, y), ImageColor.getrgb(color))
    rng = Random(pebbles)
    for _ in range(pebbles):
        x, y = rng.randrange(1, SIDE - 4), rng.randrange(1, SIDE - 3)
        image.paste(STONE[-2], (x, y, x + 3, y + 2))
    return image


def plant(rows: list[str], stands: bool) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    for y, row in enumerate(rows, SIDE - len(rows) if stands else 0):
        for x, ink in enumerate(row, (SIDE - len(row)) // 2):
            if ink in INKS:
                image.putpixel((x, y), ImageColor.getrgb(INKS[ink]))
    return image


def neighbours(rock: Rock, x: int, y: int) -> Neighbours:
    return tuple(not (0 <= x + dx < WIDTH and 0 <= y + dy < HEIGHT) or rock[y + dy][x + dx] for dx, dy in AROUND)


def shapes_in(rock: Rock, columns: int) -> set[Neighbours]:
    return {without_hidden_corners(neighbours(rock, x, y)) for y in range(HEIGHT) for x in range(columns) if rock[y][x]}


def cave() -> Rock:
    """The first whose tiled part shows every shape that the rest has."""
    for rng in map(Random, itertools.count()):
        rock = [[rng.random() < 0.46 for _ in range(WIDTH)] for _ in range(HEIGHT)]
        for _ in range(4):
            rock = [[sum(neighbours(rock, x, y)) + rock[y][x] >= 5 for x in range(WIDTH)] for y in range(HEIGHT)]
        for x, y, columns, rows in [(6, 6, 4, 1), (11, 17, 1, 3), (5, 19, 1, 1), (24, 9, 5, 1), (33, 16, 3, 1)]:
            for dx, dy in itertools.product(range(-1, columns + 1), range(-1, rows + 1)):
                rock[y + dy][x + dx] = 0 <= dx < columns and 0 <= dy < rows
        if shapes_in(rock, WIDTH) == shapes_in(rock, TILED):
            return rock


def lines(items: list[dict[str, object]]) -> str:
    return ",\n".join(f"    {json.dumps(item)}" for item in items)


def write(folder: Path) -> None:
    full = SHAPES.index((True,) * 8)
    pieces = [rock_piece(near) for near in SHAPES] + [rock_piece(SHAPES[full], pebbles) for pebbles in (2, 3)]
    fills, first_plant = [full] * 4 + [len(pieces) - 2, len(pieces) - 1], len(pieces)
    pieces += [plant(rows, True) for rows in STANDING] + [plant(rows, False) for rows in HANGING]
    save_image(folder / "art/rock.png", sheet(pieces, 9))

    rock, rng, tiles = cave(), Random(1), Image.new("RGBA", (WIDTH, HEIGHT))
    save_level(folder / "cavern.png", ["".join(".#"[cell] for cell in row) for row in rock], {".": "12101f", "#": "7a6f9e"})
    for x, y in itertools.product(range(TILED), range(HEIGHT)):
        piece = SHAPES.index(without_hidden_corners(neighbours(rock, x, y)))
        if rock[y][x]:
            tiles.putpixel((x, y), (0, 0, 1 + (rng.choice(fills) if piece == full else piece), 255))
    save_image(folder / "cavern.tiles.png", tiles)

    cut = {"size": [SIDE, SIDE]}
    save_legend(folder / "legend.json", {"12101f": {"name": "Air", "value": 0}, "7a6f9e": {"name": "Rock", "value": 1}},
                version=2, cell=[SIDE, SIDE], background="12101f")
    save_legend(folder / "tiles.legend.json",
                {f"000001-{len(pieces):06x}": {"name": "Tiles", "value": "$rgb", "art": "art/rock.png", "sheet": cut, "flips": True}},
                version=2)
    crystal, mushroom, grass, *vines = range(first_plant, len(pieces))
    floor, ceiling = ["? ? ?", "? !1 ?", "? 1 ?"], ["? 1 ?", "? !1 ?", "? ? ?"]
    rules = [{"id": 1, "name": "Crystals", "when": ["? ? ?", "1 !1 ?", "? 1 ?"], "put": [crystal], "mirror": "x", "chance": 0.3},
             {"id": 2, "name": "Plants", "when": floor, "put": [mushroom, grass, grass], "chance": 0.45, "jitter": [[-3, 3], [0, 0]]},
             {"id": 3, "name": "Vines", "when": ceiling, "put": vines, "chance": 0.5, "jitter": [[-4, 4], [0, 0]]}]
    save_text(folder / "plants.rules.json",
              f'{{\n  "version": 1,\n  "art": "art/rock.png",\n  "sheet": {json.dumps(cut)},\n  "rules": [\n{lines(rules)}\n  ]\n}}\n')
    layers = [{"name": "ground", "image": "cavern.png"},
              {"name": "tiles", "image": "cavern.tiles.png", "legend": "tiles.legend.json"},
              {"name": "plants", "source": "ground", "rules": "plants.rules.json"}]
    save_text(folder / "cavern.level.json", f'{{\n  "version": 1,\n  "legend": "legend.json",\n  "layers": [\n{lines(layers)}\n  ]\n}}\n')
