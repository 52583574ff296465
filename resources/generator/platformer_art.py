"""The platformer's autotile sheets and sprites."""
import math
from random import Random

from PIL import Image

from drawing import (CREAM, GOLD, INK, LEAF, ROOF, STONE, WATER, WOOD, Canvas, Shape, box, ellipse, lump, rounded, scaled,
                     sheet, star)

CELL = 32
SKY = "#bfe6f7"
CAVE = "#3d3f5e"
SOIL = ("#b9814f", "#96623f", "#845437")

# The 12x4 blob layout, as each tile's 3x3 neighbourhood.
BLOB = """
... ... ... ... #x. ... ... .x# ... .x. ... ...
.x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.
.x. .x. .x. .x. .x. .x# #x. .x. .x# #x# #x# #x.
.x. .x. .x. .x. .x. .x# #x. .x. .x# .x# ... #x.
.x. .xx xxx xx. .xx xxx xxx xx. .xx xxx ... xxx
.x. .x. .x. .x. .x# #x# #x# #x. .x# #x. ... #x.
.x. .x. .x. .x. .x# #x# #x# #x. .x# #x# #x. #x.
.x. .xx xxx xx. .xx xxx xxx xx. xxx xxx xxx xx.
... ... ... ... .x. .x# #x. .x. .x# #x# .x# #x.
... ... ... ... .x. .x# #x. .x. .x# #x# #x# #x.
.x. .xx xxx xx. xxx xxx xxx xxx .xx xxx xxx xx.
... ... ... ... #x. ... ... .x# ... ... .x. ...
""".replace("x", "#").split()


def _outline(north: bool, east: bool, south: bool, west: bool, inset: float, radius: float) -> Shape:
    """A rounded box that runs on past the cell wherever there is a neighbour."""
    return box(-CELL if west else inset, -CELL if north else inset,
               2 * CELL if east else CELL - inset, 2 * CELL if south else CELL - inset, radius)


def _earth(around: list[str]) -> Image.Image:
    north, east, south, west = (around[y][x] == "#" for x, y in ((1, 0), (2, 1), (1, 2), (0, 1)))
    canvas, body = Canvas(CELL, CELL), _outline(north, east, south, west, 0, 7)
    canvas.fill(body, SOIL[0])
    canvas.fill(_outline(north, east, south, west, 7, 4), SOIL[1])
    for x, y in ((0, 0), (2, 0), (0, 2), (2, 2)):
        if around[y][x] != "#" and around[1][x] == around[y][1] == "#":
            canvas.fill(ellipse(x * CELL / 2, y * CELL / 2, 7), SOIL[0])
            if y == 0:
                canvas.fill(ellipse(x * CELL / 2, 0, 7, 16), SOIL[0])
                canvas.fill(ellipse(x * CELL / 2, 0, 5, 10), LEAF[1])
                canvas.fill(ellipse(x * CELL / 2, 0, 3, 4), LEAF[0])
    for x, y, radius in ((11, 22, 2.6), (22, 12, 1.8)):
        canvas.fill(ellipse(x, y, radius * 1.3, radius), SOIL[2])
    if not north:
        for depth, ripple, color in ((16, 1.5, SOIL[0]), (10, 3, LEAF[1]), (4, 0, LEAF[0])):
            hem = [(x, depth + ripple * abs(math.sin(x * math.pi * 3 / CELL))) for x in range(CELL + 1)]
            canvas.fill([(0, 0), *hem, (CELL, 0)], color, body)
    return canvas.image()


def earth_sheet() -> Image.Image:
    tiles = [[BLOB[(row * 3 + line) * 12 + column] for line in range(3)] for row in range(4) for column in range(12)]
    return sheet([_earth(around) if around[1][1] == "#" else Canvas(CELL, CELL).image() for around in tiles], 12)


def stone_sheet() -> Image.Image:
    tiles = []
    for sides in range(16):
        canvas = Canvas(CELL, CELL, STONE[2])
        for left, top in ((0, 0), (16, 0), (-8, 16), (8, 16), (24, 16)):
            canvas.fill(box(left + 1, top + 1, left + 15, top + 15, 2.5), STONE[1])
        for bit, edge, color in ((2, box(29, 0, 32, 32), STONE[2]), (8, box(0, 0, 2, 32), STONE[0]),
                                 (4, box(0, 29, 32, 32), "#5c6380"), (1, box(0, 0, 32, 5), STONE[0])):
            if not sides & bit:
                canvas.fill(edge, color)
        tiles.append(canvas.image())
    return sheet(tiles, 4)


def water_sheet() -> Image.Image:
    surface, deep = Canvas(CELL, CELL), Canvas(CELL, CELL, WATER[1])
    for depth, color in ((8, "#ffffff"), (11, WATER[0]), (17, WATER[1])):
        surface.fill([(0, CELL), *((x, depth + 1.6 * math.sin(x * math.tau / CELL)) for x in range(CELL + 1)), (CELL, CELL)], color)
    deep.stroke([(7, 14), (15, 14)], "#66c4e8", 2)
    return sheet([(deep if sides & 1 else surface).image() for sides in range(16)], 4)


def cave(rng: Random) -> Image.Image:
    canvas = Canvas(CELL, CELL, CAVE)
    canvas.fill(rounded(lump(rng, rng.uniform(10, 22), rng.uniform(8, 24), rng.uniform(4, 9), 5, 6), 1), "#474a6d")
    return canvas.image()


def back_wall() -> Image.Image:
    canvas = Canvas(CELL, CELL, "#565d7e")
    for left, top in ((0, 0), (16, 0), (-8, 16), (8, 16), (24, 16)):
        canvas.fill(box(left + 1, top + 1, left + 15, top + 15, 2.5), "#646c8f")
    return canvas.image()


def _ridge(canvas: Canvas, size: tuple[int, int], top: float, waves: list[tuple[int, float, float]], color: str) -> None:
    """Whole waves across the width, so that the picture repeats without a seam."""
    width, height = size
    line = [(x, top + sum(rise * math.sin(x * turns * math.tau / width + phase) for turns, rise, phase in waves))
            for x in range(-4, width + 5, 4)]
    canvas.fill([(-4, height), *line, (width + 4, height)], color)


def sky(height: int) -> Image.Image:
    size = (640, height)
    canvas = Canvas(*size, SKY)
    for step, color in enumerate(("#c8eaf8", "#d3eff9", "#e0f4fa")):
        _ridge(canvas, size, height * (0.25 + 0.13 * step), [(2, 6, step)], color)
    _ridge(canvas, size, height * 0.56, [(1, 34, 0.5), (3, 22, 2), (7, 5, 1)], "#a9cfe8")
    return canvas.image()


def hills(height: int) -> Image.Image:
    size = (768, height)
    canvas = Canvas(*size)
    _ridge(canvas, size, height * 0.66, [(2, 24, 1), (3, 12, 4)], "#9fd3b4")
    _ridge(canvas, size, height * 0.76, [(1, 16, 3), (4, 12, 0)], "#84c79c")
    return canvas.image()


def door() -> Image.Image:
    canvas, leaf = Canvas(CELL, 2 * CELL), box(3, 3, 29, 80, 12)
    canvas.fill(box(0, 0, 32, 80, 14), WOOD[2])
    canvas.fill(leaf, WOOD[1])
    for x in (11, 20):
        canvas.fill(box(x, 0, x + 1.5, 64), WOOD[2], leaf)
    for y in (18, 48):
        canvas.fill(box(1, y, 31, y + 4), INK)
    canvas.fill(ellipse(16, 35, 4.5), GOLD[1])
    return canvas.image()


def standing(image: Image.Image, factor: float, sunk: int) -> Image.Image:
    """Art is centred on its cell, so empty rows below make a tall sprite stand on the cell's floor."""
    small = scaled(image, factor)
    above = small.height - sunk
    result = Image.new("RGBA", (small.width, max(2 * above - CELL, CELL)))
    result.paste(small.crop((0, 0, small.width, above)), (0, max(CELL - above, 0)))
    return result


def _hero(canvas: Canvas) -> None:
    for x in (10, 18):
        canvas.fill(box(x, 26, x + 5, 32, 1.5), INK)
    canvas.fill(box(7, 6, 26, 28, 8), ROOF[1])
    canvas.fill([(8, 12), (7, 0), (17, 7)], ROOF[1])
    canvas.fill(box(12, 10, 25, 20, 5), CREAM)
    canvas.fill(box(6, 20, 26, 23, 1.5), GOLD[1])
    for x in (17, 22):
        canvas.fill(ellipse(x, 14.5, 1.2, 2), INK)


def _slime(canvas: Canvas) -> None:
    body = box(3, 12, 29, 48, 13)
    canvas.fill(body, "#8d62d0")
    canvas.fill(ellipse(13, 19, 13, 10), "#a981e6", body)
    for x in (10, 19):
        canvas.fill(ellipse(x, 22, 3.2, 3.6), "#ffffff")
        canvas.fill(ellipse(x - 1, 22.5, 1.6, 2), INK)


def _coin(canvas: Canvas) -> None:
    canvas.fill(ellipse(17, 16.5, 9.5, 10.5), GOLD[2])
    canvas.fill(ellipse(15.5, 16, 9, 10.5), GOLD[1])
    canvas.fill(star(15.5, 16.4, 6.4), CREAM)


def _gem(canvas: Canvas) -> None:
    canvas.fill([(10, 7), (22, 7), (28, 14), (16, 28), (4, 14)], "#2fc4c0")
    canvas.fill([(10, 7), (22, 7), (28, 14), (4, 14)], "#a4f3e8")
    canvas.fill([(11, 14), (21, 14), (16, 28)], "#62e0d4")


def _flag(canvas: Canvas) -> None:
    canvas.fill([(9, 3), (30, 10), (9, 18)], ROOF[1])
    canvas.fill([(9, 3), (30, 10), (9, 10)], ROOF[0])
    canvas.stroke([(8, 3), (8, 32)], INK, 2.5)
    canvas.fill(ellipse(8, 2.6, 2.6), GOLD[1])


def _spikes(canvas: Canvas) -> None:
    for x in (5.4, 16, 26.6):
        canvas.fill([(x - 5.3, 32), (x, 14), (x + 5.3, 32)], STONE[0])
        canvas.fill([(x, 32), (x, 14), (x + 5.3, 32)], STONE[2])


def _plank(canvas: Canvas) -> None:
    canvas.fill(box(0, 4, 32, 8), WOOD[2])
    for x in (0, 16):
        canvas.fill(box(x + 0.5, 0, x + 15.5, 11, 2), WOOD[1])
        canvas.fill(box(x + 0.5, 0, x + 15.5, 4, 2), WOOD[0])


def _ladder(canvas: Canvas) -> None:
    for y in (6, 22):
        canvas.fill(box(6, y, 26, y + 4), WOOD[0])
    for x in (4, 24):
        canvas.fill(box(x, 0, x + 4, 32), WOOD[1])


def _sign(canvas: Canvas) -> None:
    canvas.fill(box(14, 14, 18, 32), WOOD[2])
    canvas.fill(box(3, 5, 29, 22, 3), WOOD[0])
    for y, right in ((11, 24), (16, 19)):
        canvas.stroke([(8, y), (right, y)], WOOD[2], 2)


def _switch(canvas: Canvas) -> None:
    canvas.stroke([(16, 28), (23, 11)], INK, 3)
    canvas.fill(ellipse(23.5, 10, 4.5), GOLD[1])
    canvas.fill(box(6, 24, 26, 40, 6), STONE[0])


def _bat(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.fill([(16 + side * x, y) for x, y in ((3, 13), (10, 7), (15.5, 18), (11, 16), (8, 21), (3, 19))], "#6a45a8")
        canvas.fill([(16 + side * x, y) for x, y in ((1, 12), (5, 6), (5.5, 14))], "#8d62d0")
    canvas.fill(ellipse(16, 17, 6, 6.5), "#8d62d0")
    for x in (13.5, 18.5):
        canvas.fill(ellipse(x, 16, 1.4, 1.8), GOLD[0])


SPRITES = {"hero": _hero, "slime": _slime, "coin": _coin, "gem": _gem, "flag": _flag, "spikes": _spikes,
           "plank": _plank, "ladder": _ladder, "sign": _sign, "switch": _switch, "bat": _bat}


def sprite_sheet() -> Image.Image:
    canvases = [Canvas(CELL, CELL) for _ in SPRITES]
    for canvas, draw in zip(canvases, SPRITES.values()):
        draw(canvas)
    return sheet([canvas.image() for canvas in canvases], 4)


def frame(name: str) -> list[int]:
    row, column = divmod(list(SPRITES).index(name), 4)
    return [column * CELL, row * CELL, CELL, CELL]
