#!/usr/bin/python3
"""Writes the image fixtures with Pillow and ImageMagick, so that other programs' files test the readers.

The start of a file's name says which picture it holds; tests/core/image_test.cpp has the same formulas.
"""
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from PIL import Image

WIDTH, HEIGHT = 19, 21


def index(x: int, y: int) -> int:
    return (x // 3 + y * 5 + x * y // 7) % 13


def rgb(x: int, y: int) -> tuple[int, ...]:
    return color(index(x, y))


def color(entry: int) -> tuple[int, ...]:
    return (200 - entry * 15, entry * 89 % 256, entry * entry + 3)


def draw(mode: str, pixel: Callable[[int, int], int | tuple[int, ...]]) -> Image.Image:
    image = Image.new(mode, (WIDTH, HEIGHT))
    image.putdata([pixel(x, y) for y in range(HEIGHT) for x in range(WIDTH)])
    return image


def magick(source: str, options: str, target: str) -> None:
    subprocess.run(["convert", source, "-strip", *options.split(), target], check=True)


def write_with_pillow() -> None:
    opaque = draw("RGB", rgb)
    clear = draw("RGBA", lambda x, y: (*rgb(x, y), x % 4 * 85))
    grey = draw("L", lambda x, y: index(x, y) * 17)
    paletted = draw("P", index)
    paletted.putpalette([channel for entry in range(13) for channel in color(entry)])
    for extension in ("png", "bmp", "tga", "tiff"):
        opaque.save(f"rgb.{extension}")
        clear.save(f"rgba.{extension}")
        paletted.save(f"indexed.{extension}")
        grey.save(f"grey.{extension}")
    paletted.save("indexed.gif", interlace=False, optimize=False)
    paletted.save("indexed-interlaced.gif", interlace=True, optimize=False)
    paletted.save("indexed-rle.tga", compression="tga_rle")
    opaque.save("rgb-id.tga", id_section=b"an ID field", orientation=1)
    clear.save("rgba-rle.tga", compression="tga_rle")
    clear.save("rgba-lzw.tiff", compression="tiff_lzw")
    shaded = Image.merge("LA", (grey, clear.getchannel("A")))
    shaded.save("greyalpha.tiff", compression="tiff_lzw", tiffinfo={317: 2})
    shaded.save("greyalpha.png")
    opaque.save("rgb.webp", lossless=True)
    clear.save("rgba.webp", lossless=True, exact=True)
    opaque.save("keyed.png", transparency=color(2))
    paletted.save("keyed.gif", transparency=2, optimize=False)
    paletted.save("keyed-palette.png", transparency=2)
    for extension, first in (("png", opaque), ("gif", paletted), ("tiff", opaque), ("webp", opaque)):
        first.save(f"animated.{extension}", save_all=True, append_images=[first.rotate(180)], lossless=True)
    grey.save("lossy.jpg", quality=95)
    grey.convert("RGB").save("lossy-progressive.jpg", quality=95, progressive=True)
    turned = Image.Exif()
    turned[274] = 6
    grey.rotate(90, expand=True).save("lossy-turned.jpg", quality=95, exif=turned)
    grey.convert("CMYK").save("lossy-cmyk.jpg", quality=95)
    grey.convert("RGB").save("lossy.webp", quality=95)


def write_with_magick() -> None:
    magick("rgb.png", "-interlace PNG", "PNG24:rgb-interlaced.png")
    magick("rgba.png", "-interlace PNG", "PNG64:rgba-16-interlaced.png")
    magick("grey.png", "-depth 16 -define png:bit-depth=16 -define png:color-type=0", "grey-16.png")
    magick("rgb.png", "-type palette -compress RLE", "BMP3:rgb-rle.bmp")
    magick("rgb.png", "-type palette -compress none", "BMP2:rgb-os2.bmp")
    magick("rgba.png", "", "rgba-masks.bmp")
    magick("rgb.png", "-define tiff:tile-geometry=16x16 -compress zip", "rgb-tiled.tiff")
    magick("rgb.png", "-interlace plane -depth 16 -define tiff:endian=msb -compress lzw", "rgb-planes-16.tiff")
    magick("rgba.png", "-interlace plane -depth 16 -define tiff:rows-per-strip=8", "rgba-planes-16.tiff")
    magick("rgba.png", "-depth 16", "TIFF64:rgba-big-16.tiff")
    magick("greyalpha.png", "-colorspace CMYK -type ColorSeparationAlpha -depth 8 -compress lzw", "greyalpha-cmyk.tiff")
    magick("rgb.png", "-type palette -colors 13", "rgb-palette-4.tiff")
    magick("rgb.png", "-rotate -90 -orient right-top", "rgb-turned.tiff")
    magick("rgb.png", "-transverse -orient right-bottom -type palette", "rgb-turned-palette.tiff")
    magick("rgba.png", "-depth 16 -define tiff:tile-geometry=32x32", "rgba-one-tile.tiff")
    magick("rgb.png", "-rotate 90 -orient left-bottom", "rgb-turned-back.tiff")
    magick("rgb.png", "-flip -orient bottom-left -define tiff:rows-per-strip=8", "rgb-bottom-up.tiff")


if __name__ == "__main__":
    os.chdir(Path(__file__).parent)
    write_with_pillow()
    write_with_magick()
