"""Hex autotile sheets for the island: rivers, roads and a coast."""
import math
from collections.abc import Callable

from PIL import Image

from drawing import CREAM, WATER, WOOD, Canvas, Point, ellipse, sheet
from tile_pack import GROUNDS

WIDTH, HEIGHT = CELL = (112, 96)
CENTRE = (WIDTH / 2, HEIGHT / 2)
# Side N, clockwise from north, runs from corner N to the next.
CORNERS = [(WIDTH / 4, 0), (WIDTH * 3 / 4, 0), (WIDTH, HEIGHT / 2), (WIDTH * 3 / 4, HEIGHT), (WIDTH / 4, HEIGHT), (0, HEIGHT / 2)]


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _middle(side: int) -> Point:
    return _between(CORNERS[side], CORNERS[(side + 1) % 6], 0.5)


def _courses(sides: list[int], sway: float) -> list[list[Point]]:
    """A bend through the centre between two sides, else a spoke to each."""
    ends = [_middle(side) for side in sides]
    courses = []
    for start, end in [ends] if len(ends) == 2 else [(end, CENTRE) for end in ends]:
        length = math.dist(start, end)
        across = ((end[1] - start[1]) / length, (start[0] - end[0]) / length)
        course = []
        for step in range(25):
            t = step / 24
            x, y = _between(_between(start, CENTRE, t), _between(CENTRE, end, t), t)
            aside = sway * length / HEIGHT * math.sin(t * math.tau) * math.sin(t * math.pi)
            course.append((x + across[0] * aside, y + across[1] * aside))
        courses.append(course)
    return courses


def _river(canvas: Canvas, sides: list[int]) -> None:
    water = GROUNDS["shallows"][0]
    for course in _courses(sides, 9):
        canvas.stroke(course, water, 17)
    if len(sides) < 2:
        canvas.fill(ellipse(*CENTRE, 20, 15), water)
    for course in _courses(sides, 9):
        canvas.stroke(course[5:9], WATER[0], 2)


def _road(canvas: Canvas, sides: list[int]) -> None:
    for course in _courses(sides, 3) or [[CENTRE]]:
        canvas.stroke(course, "#e3c287", 11)
    for course in _courses(sides, 3):
        for first in range(3, 22, 6):
            canvas.stroke(course[first:first + 2], "#cfa568", 2)


def _bridge(canvas: Canvas, sides: list[int]) -> None:
    _road(canvas, sides)
    decks = [[point for point in course if math.dist(point, CENTRE) < 21] for course in _courses(sides, 3)]
    for color, width in (WOOD[2], 17), (WOOD[0], 12):
        for deck in decks:
            canvas.stroke(deck, color, width)


def _coast(canvas: Canvas, sides: list[int]) -> None:
    """Sand and surf along each side that does not join more water."""
    outline = [_between(CENTRE, corner, 1.02) for corner in CORNERS]
    for color, depth in (WATER[0], 17), (CREAM, 11), (GROUNDS["sand"][0], 8):
        for side in set(range(6)) - set(sides):
            a, b = CORNERS[side], CORNERS[(side + 1) % 6]
            for step in range(13):
                radius = depth - 2.5 * math.sin(step / 12 * math.tau) ** 2
                canvas.fill(ellipse(*_between(a, b, step / 12), radius), color, within=outline)


def _sheet(draw: Callable[[Canvas, list[int]], None]) -> Image.Image:
    pieces = []
    for joined in range(64):
        canvas = Canvas(*CELL)
        draw(canvas, [side for side in range(6) if joined >> side & 1])
        pieces.append(canvas.image())
    return sheet(pieces, 8)


def sheets() -> dict[str, Image.Image]:
    return {"coast": _sheet(_coast), "river": _sheet(_river), "road": _sheet(_road), "bridge": _sheet(_bridge)}
