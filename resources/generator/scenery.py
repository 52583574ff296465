"""Trees, rocks, houses and the like. Each stands on the bottom centre of its image."""
import math
from random import Random

from PIL import Image

from drawing import (CREAM, GOLD, INK, LEAF, PINE, FROST, ROOF, SHADOW, SNOW, STONE, WATER, WOOD, Canvas, Tones, box,
                     ellipse, lump, moved, rounded)


def pine(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(104, 168)
    tones = FROST if winter else PINE
    canvas.fill(ellipse(55, 159, 36, 9), SHADOW)
    canvas.fill(box(46, 130, 58, 161, 3), WOOD[2])
    tiers, top, lean = rng.choice((3, 3, 4)), rng.uniform(2, 30), rng.uniform(-4, 4)
    step = (142 - top) / (tiers + 0.55)
    for tier in reversed(range(tiers)):
        x, apex, hem = 52 + lean * (1 - tier / tiers), top + step * tier * 0.82, top + step * (tier + 1.55)
        reach = 20 + 28 * (tier + 1) / tiers + rng.uniform(-3, 2)
        bough = rounded([(x, apex), (x + reach, hem - 6), (x + 3, hem + 3), (x - reach, hem - 6)], 2, 0.06)
        canvas.fill(bough, tones[0])
        canvas.fill([(x, apex - 2), (x + 60, apex), (x + 60, hem + 9), (x + 3, hem + 9)], tones[1], bough)
        if winter:
            edge = [(x + reach * k / 3, hem - (19 if k % 2 else 11) - abs(k) * 2) for k in range(-3, 4)]
            canvas.fill([(x - 60, apex - 2), *edge, (x + 60, apex - 2)], SNOW[0], bough)
            canvas.fill([(x, apex - 2), *edge[3:], (x + 60, apex - 2)], SNOW[2], bough)
        if tier:
            above = top + step * (tier + 0.55)
            canvas.fill([(0, 0), (104, 0), (104, above - 2), (x + 3, above + 9), (0, above - 14)], tones[2], bough)
    return canvas.image()


def _foliage(canvas: Canvas, rng: Random, x: float, y: float, radius: float, tones: Tones) -> None:
    clump = rounded(lump(rng, x, y, radius * 1.08, radius), 1, 0.2)
    canvas.fill(clump, tones[2])
    canvas.fill(moved(clump, -radius * 0.16, -radius * 0.26), tones[1], clump)
    canvas.fill(lump(rng, x - radius * 0.32, y - radius * 0.52, radius * 0.72, radius * 0.55, 7), tones[0], clump)


def oak(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(136, 152)
    canvas.fill(ellipse(71, 142, 44, 10), SHADOW)
    trunk = [(57, 145), (62, 132), (62, 80), (74, 80), (74, 132), (80, 145)]
    canvas.stroke([(68, 118), (48, 92)], WOOD[2], 6)
    canvas.stroke([(68, 122), (90, 94)], WOOD[2], 6)
    canvas.fill(trunk, WOOD[1])
    canvas.fill(box(68, 80, 90, 150), WOOD[2], trunk)
    for x, y, radius in ((68, 44, 38), (99, 74, 30), (37, 74, 30), (68, 82, 27)):
        _foliage(canvas, rng, x + rng.uniform(-4, 4), y + rng.uniform(-5, 5), radius * rng.uniform(0.9, 1.05),
                 SNOW if winter else LEAF)
    return canvas.image()


def bush(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(72, 52)
    canvas.fill(ellipse(37, 45, 32, 7), SHADOW)
    for x, y, radius in ((36, 24, 20), (53, 35, 14), (20, 35, 15)):
        _foliage(canvas, rng, x + rng.uniform(-3, 3), y, radius, (SNOW[0], SNOW[2], FROST[0]) if winter else LEAF)
    if rng.random() < 0.6:
        for x, y in ((22, 34), (33, 21), (43, 29), (54, 37)):
            canvas.fill(ellipse(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3), 2.6), ROOF[1])
    return canvas.image()


def rock(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(76, 56)
    canvas.fill(ellipse(39, 49, 35, 7), SHADOW)
    for x, foot, size in ((33, 49, rng.uniform(22, 28)), (rng.choice((16, 58)), 52, rng.uniform(9, 13))):
        top, ridge = foot - size * rng.uniform(1.2, 1.6), (x + size * 0.2, foot - size * 0.85)
        crown = [(x - size * 0.85, foot - size * 0.8), (x - size * 0.35, top), (x + size * 0.5, top + size * 0.12)]
        outline = [(x - size, foot - 2), *crown, (x + size, foot - size * 0.55), (x + size, foot - 2), (x + size * 0.3, foot + 1)]
        canvas.fill(outline, STONE[1])
        canvas.fill([ridge, *outline[3:]], STONE[2])
        canvas.fill([*crown, ridge], SNOW[0] if winter else STONE[0])
    return canvas.image()


def mountain(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(264, 248)
    x, top = 132 + rng.uniform(-18, 18), rng.uniform(4, 36)
    left = [(6, 222), (rng.uniform(44, 56), 142), (rng.uniform(66, 76), 132), (x - 26, top + 34)]
    right = [(x + 38, top + 58), (x + 56, top + 66), (rng.uniform(216, 228), 160), (258, 222)]
    outline = [*left, (x, top), *right, (204, 238), (140, 244), (66, 238)]
    ridge = [(x, top), (x - 6, top + 58), (x + 14, top + 100), (x - 6, top + 150), (140, 246)]
    line = top + (116 if winter else 68)
    snow = [(24 * k, line + (16 if k % 2 else -6) + rng.uniform(-5, 5)) for k in range(12)]
    shaded = [*ridge, (264, 248), (264, 0)]
    canvas.fill(ellipse(134, 228, 130, 20), SHADOW)
    canvas.fill(outline, STONE[1])
    canvas.fill([left[0], left[1], left[2], (92, 180), (66, 238)], STONE[0], outline)
    canvas.fill([(0, 0), *snow, (264, 0)], SNOW[0], outline)
    canvas.fill(shaded, "#26356b48", outline)
    canvas.fill([right[1], (196, 180), (204, 240), (264, 240), (264, 100)], "#26356b28", outline)
    return canvas.image()


def house(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(136, 128)
    eaves = rng.choice((62, 72))
    roof = SNOW if winter else rng.choice((ROOF, ROOF, ("#6f9fe0", "#4f7fcb", "#3a5fa6")))
    ridge = eaves - 42
    canvas.fill(ellipse(70, 117, 64, 11), SHADOW)
    canvas.fill(box(68, eaves - 4, 122, 118), "#e3cdb0")
    canvas.fill([(14, 118), (14, eaves), (42, ridge + 4), (70, eaves), (70, 118)], CREAM)
    canvas.fill(box(14, 111, 122, 119), STONE[1])
    canvas.fill(box(70, 111, 122, 119), STONE[2])
    canvas.fill(box(88, ridge - 12, 100, ridge + 8, 1), STONE[2])
    canvas.fill([(42, ridge), (100, ridge), (131, eaves + 6), (72, eaves + 6)], roof[1])
    canvas.fill([(42, ridge), (100, ridge), (105, ridge + 8), (47, ridge + 8)], roof[0])
    canvas.stroke([(9, eaves + 4), (42, ridge + 2), (73, eaves + 4)], roof[2], 7)
    canvas.fill(box(32, 86, 52, 130, 10), WOOD[2], box(0, 0, 136, 119))
    canvas.fill(ellipse(42, eaves - 4, 6), GOLD[1] if winter else INK)
    for x in (80, 102):
        canvas.fill(box(x, 85, x + 12, 101, 2), GOLD[1] if winter else INK)
    return canvas.image()


def patch(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(168, 80)
    canvas.fill(rounded(lump(rng, 84, 40, rng.uniform(56, 84), rng.uniform(26, 40), 7)),
                rng.choice(("#ffffff90", "#8fb2dc30") if winter else ("#fff9a838", "#1f7a4f20")))
    return canvas.image()


def flowers(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(56, 36)
    petals = rng.choice((CREAM, GOLD[0], "#ff9fb2"))
    for x, y in ((12, 30), (29, 24), (44, 33)):
        height = rng.uniform(11, 17)
        for lean in (-6, 0, 6):
            canvas.stroke([(x + lean / 3, y), (x + lean, y - height + abs(lean))], SNOW[2] if winter else LEAF[1], 2.6)
        if not winter:
            canvas.fill(ellipse(x, y - height, 5), petals)
            canvas.fill(ellipse(x, y - height, 2), GOLD[2])
    return canvas.image()


def wheat(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(120, 44)
    canvas.fill(box(2, 32, 118, 43, 5), SNOW[2] if winter else "#b9893f")
    for x in range(11, 114, 11):
        top = rng.uniform(9, 15)
        canvas.stroke([(x, 38), (x, 30 if winter else top)], WOOD[1] if winter else GOLD[2], 2.6)
        if not winter:
            canvas.fill(ellipse(x, top + 2, 4.4, 10), rng.choice(GOLD[:2]))
    return canvas.image()


def wave(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(96, 20)
    reach = rng.choice((22, 33, 44))
    canvas.stroke([(48 + x, 7 + 7 * abs(math.sin((x + reach) * math.pi / 22))) for x in range(-reach, reach + 1)],
                  SNOW[0] if winter else WATER[0], 4.5)
    return canvas.image()


def cloud(rng: Random, winter: bool) -> Image.Image:
    canvas = Canvas(168, 80)
    puffs = [(x + rng.uniform(-5, 5), radius * rng.uniform(0.85, 1.05)) for x, radius in ((52, 25), (86, 35), (120, 22))]
    shapes = [box(8, 50, 160, 78, 14), *(ellipse(x, 74 - radius * 1.05, radius) for x, radius in puffs)]
    for shape in shapes:
        canvas.fill(shape, SNOW[0])
    canvas.fill(box(26, 67, 168, 90, 10), SNOW[2] if winter else "#dcecf8", shapes[0])
    return canvas.image()
