"""Flat shapes with smooth edges, and the colours that all the examples share."""
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]
Shape = Sequence[Point]
Tones = tuple[str, str, str]  # lit, plain, shaded; the light comes from the upper left

OVERSAMPLING = 4
SHADOW = "#17324a30"
INK = "#2b3350"
CREAM = "#fff6df"
LEAF: Tones = ("#8fd05c", "#62b24e", "#3f9150")
PINE: Tones = ("#4fae72", "#2f8f66", "#1f6f5e")
FROST: Tones = ("#5f9f9c", "#3f7f86", "#2d6273")
SNOW: Tones = ("#ffffff", "#e6f0fa", "#bcd2ea")
STONE: Tones = ("#c5c8d4", "#9ba1b5", "#737b96")
WOOD: Tones = ("#dca05f", "#b47442", "#84502f")
ROOF: Tones = ("#f5826b", "#e2574c", "#b8403f")
GOLD: Tones = ("#ffe27a", "#ffc53d", "#e89a24")
WATER: Tones = ("#9fe0f2", "#4db6e0", "#3a9ad0")


class Canvas:
    """Draws larger than asked and averages down, since Pillow does not smooth edges."""

    def __init__(self, width: int, height: int, fill: str = "#00000000") -> None:
        self.pixels = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING), fill)

    def fill(self, shape: Shape, color: str, within: Shape | None = None) -> None:
        layer = Image.new("RGBA", self.pixels.size)
        ImageDraw.Draw(layer).polygon(_enlarged(shape), color)
        if within:
            mask = Image.new("L", self.pixels.size)
            ImageDraw.Draw(mask).polygon(_enlarged(within), 255)
            layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        if box := layer.getbbox():
            self.pixels.alpha_composite(layer, box[:2], box)

    def erase(self, shape: Shape) -> None:
        ImageDraw.Draw(self.pixels).polygon(_enlarged(shape), "#00000000")

    def stroke(self, points: Iterable[Point], color: str, width: float) -> None:
        """An opaque line with round ends and joints."""
        pen, line = ImageDraw.Draw(self.pixels), list(points)
        pen.line(_enlarged(line), color, round(width * OVERSAMPLING))
        for x, y in line:
            pen.polygon(_enlarged(ellipse(x, y, width / 2)), color)

    def image(self) -> Image.Image:
        return self.pixels.reduce(OVERSAMPLING)


def _enlarged(shape: Shape) -> list[Point]:
    return [(x * OVERSAMPLING - 0.5, y * OVERSAMPLING - 0.5) for x, y in shape]


def ellipse(x: float, y: float, radius: float, radius_y: float | None = None) -> Shape:
    return [(x + radius * math.cos(k * math.tau / 48), y + (radius_y or radius) * math.sin(k * math.tau / 48))
            for k in range(48)]


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    centres = [(right - radius, bottom - radius), (left + radius, bottom - radius),
               (left + radius, top + radius), (right - radius, top + radius)]
    return [(x + radius * math.cos((corner + k / 8) * math.tau / 4), y + radius * math.sin((corner + k / 8) * math.tau / 4))
            for corner, (x, y) in enumerate(centres) for k in range(9)]


def star(x: float, y: float, radius: float) -> Shape:
    return [(x + radius * (0.5 if k % 2 else 1) * math.sin(k * math.tau / 10),
             y - radius * (0.5 if k % 2 else 1) * math.cos(k * math.tau / 10)) for k in range(10)]


def lump(rng: Random, x: float, y: float, radius: float, radius_y: float, corners: int = 9) -> Shape:
    """An uneven polygon around an ellipse."""
    turn = rng.random()
    reaches = [rng.uniform(0.86, 1) for _ in range(corners)]
    return [(x + radius * reach * math.cos((k + turn) * math.tau / corners),
             y + radius_y * reach * math.sin((k + turn) * math.tau / corners)) for k, reach in enumerate(reaches)]


def rounded(shape: Shape, passes: int = 3, cut: float = 0.25) -> Shape:
    """Cuts each corner off, again and again."""
    for _ in range(passes):
        shape = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
                 for a, b in zip(shape, [*shape[1:], shape[0]]) for t in (cut, 1 - cut)]
    return shape


def moved(shape: Shape, dx: float, dy: float) -> Shape:
    return [(x + dx, y + dy) for x, y in shape]


def sheet(images: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = images[0].size
    result = Image.new("RGBA", (width * columns, height * math.ceil(len(images) / columns)))
    for index, image in enumerate(images):
        result.paste(image, (index % columns * width, index // columns * height))
    return result


def scaled(image: Image.Image, factor: float) -> Image.Image:
    """Keeps both sides even, so that the image has a centre."""
    return image.resize((round(image.width * factor / 2) * 2, round(image.height * factor / 2) * 2), Image.Resampling.BOX)


def save_image(path: Path, image: Image.Image) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
