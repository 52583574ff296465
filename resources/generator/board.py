"""A board game: a backdrop, a point map with a marker for each square, and the squares' art."""
import math
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from drawing import (CREAM, GOLD, ROOF, SHADOW, WATER, Canvas, Point, Shape, Tones, ellipse, lump, moved, rounded, save_image,
                     scaled, star)
from files import Entry, save_legend
from tile_pack import GROUPS, sprite

SIZE = (960, 600)
MARKER = 10
TRACK = rounded([(70, 70), (360, 60), (470, 210), (590, 60), (900, 70), (880, 300), (900, 540), (600, 550), (480, 440),
                 (340, 550), (60, 530), (110, 300)], 4)
POND = rounded([(560, 250), (680, 200), (790, 260), (770, 390), (640, 400), (570, 340)])
HOUSES = [(230, 180), (320, 240), (220, 400)]
SQUARES = "S..*..?.!..*.?..*..!.?..*..?.!.."
# symbol: marker colour, name, tones
KINDS: dict[str, tuple[str, str, Tones]] = {
    "S": ("00b050", "start", ("#7fd88f", "#3fb56b", "#2b8a56")),
    ".": ("808080", "step", ("#ffffff", CREAM, "#c9ab78")),
    "*": ("ffc000", "bonus", GOLD),
    "?": ("0070ff", "chance", ("#8fb8f2", "#4f8fe0", "#3a68b5")),
    "!": ("ff0000", "trap", ROOF),
}
HOUSE_COLOR = "a040c0"


def _evenly_along(loop: Shape, count: int) -> list[Point]:
    edges = list(zip(loop, [*loop[1:], loop[0]]))
    gap, walked = sum(math.dist(a, b) for a, b in edges) / count, 0.0
    points: list[Point] = []
    for a, b in edges:
        length = math.dist(a, b)
        while len(points) < count and (ahead := len(points) * gap - walked) < length:
            points.append((a[0] + (b[0] - a[0]) * ahead / length, a[1] + (b[1] - a[1]) * ahead / length))
        walked += length
    return points


def _square(symbol: str, tones: Tones) -> Image.Image:
    canvas = Canvas(60, 60)
    canvas.fill(ellipse(31, 35, 28, 24), SHADOW)
    canvas.fill(ellipse(30, 33, 26, 23), tones[2])
    canvas.fill(ellipse(30, 28, 26, 23), tones[0])
    canvas.fill(ellipse(30, 28.5, 22.5, 19.5), tones[1])
    if symbol == "S":
        canvas.fill(rounded([(22, 16), (44, 28), (22, 41)], 2, 0.1), CREAM)
    elif symbol == "*":
        canvas.fill(star(30, 29, 15), CREAM)
    elif symbol == "?":
        hook = [(30 + 6.5 * math.cos(k * 0.3), 22 + 6 * math.sin(k * 0.3)) for k in range(-10, 5)]
        canvas.stroke([*hook, (30, 31)], CREAM, 4.5)
    elif symbol == "!":
        canvas.stroke([(30, 17), (30, 30)], CREAM, 5.5)
    if symbol in "?!":
        canvas.fill(ellipse(30, 39, 3), CREAM)
    return canvas.image()


def _land(rng: Random) -> Image.Image:
    canvas = Canvas(*SIZE, "#a5d46a")
    for _ in range(26):
        canvas.fill(rounded(lump(rng, rng.uniform(0, SIZE[0]), rng.uniform(0, SIZE[1]), 90, 44, 7)), rng.choice(("#b3dc76", "#98cb67")))
    canvas.stroke([*POND, POND[0]], "#f3dfa2", 18)
    canvas.fill(POND, WATER[2])
    canvas.fill(moved(POND, 3, 9), WATER[1], POND)
    canvas.stroke(moved([*TRACK, TRACK[0]], 0, 4), "#d3b878", 46)
    canvas.stroke([*TRACK, TRACK[0]], "#f3dfa2", 44)
    return canvas.image()


def _backdrop() -> Image.Image:
    rng = Random("board")
    picture = _land(rng)
    spots = [("waves", 640.0, 280.0), ("waves", 720.0, 310.0), ("waves", 665.0, 355.0), ("mountains", 425.0, 350.0),
             ("mountains", 480.0, 376.0)]
    taken = [*_evenly_along(TRACK, 200), *POND, (675, 300), (650, 330), (710, 320), *HOUSES, (430, 320), (480, 340)]
    for _ in range(2600):
        group, x, y = rng.choice(("pines", "pines", "oaks", "bushes", "flowers", "rocks")), rng.uniform(0, SIZE[0]), rng.uniform(30, SIZE[1] + 30)
        lift, room = (30, 66) if group in ("pines", "oaks") else (8, 52)
        if all(math.dist((x, y - lift), point) > room for point in taken) and all(math.dist((x, y), s[1:]) > 40 for s in spots):
            spots.append((group, x, y))
    for group, x, y in sorted(spots, key=lambda spot: spot[2]):
        image = scaled(sprite(group, rng.randrange(GROUPS[group].variations)), 0.5)
        picture.alpha_composite(image, (round(x) - image.width // 2, round(y) - image.height))
    return picture.convert("RGB")


def write(root: Path) -> None:
    entries: dict[str, Entry] = {}
    for symbol, (color, name, tones) in KINDS.items():
        save_image(root / "art" / f"{name}.png", _square(symbol, tones))
        entries[color] = {"name": name.capitalize(), "object": {"type": name}, "art": f"art/{name}.png"}
    save_image(root / "art/house.png", scaled(sprite("houses", 0), 0.62))
    entries[HOUSE_COLOR] = {"name": "House", "object": {"type": "house"}, "art": "art/house.png"}
    save_legend(root / "legend.json", entries)
    save_image(root / "backdrop.png", _backdrop())

    points = Image.new("RGB", SIZE, "white")
    markers = [*zip(_evenly_along(TRACK, len(SQUARES)), (KINDS[symbol][0] for symbol in SQUARES)),
               *((house, HOUSE_COLOR) for house in HOUSES)]
    for (x, y), color in markers:
        left, top = round(x) - MARKER // 2, round(y) - MARKER // 2
        ImageDraw.Draw(points).rectangle((left, top, left + MARKER - 1, top + MARKER - 1), f"#{color}")
    save_image(root / "points.png", points)
