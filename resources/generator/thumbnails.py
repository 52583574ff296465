#!/usr/bin/env python3
"""Renders the examples with tilewright-cli and crops them for the welcome page: thumbnails.py PATH_TO_CLI"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from drawing import save_image

RESOURCES = Path(__file__).resolve().parent.parent
SIZE = (320, 200)
# id: command, the part of the picture to show
VIEWS = {"platformer": ("level", (400, 26, 1280, 576)), "island": ("level", (220, 130, 1340, 830)),
         "tile": ("tile", (-144, -12, 656, 488)), "board": ("board", (0, 0, 960, 600)),
         "regions": ("board", (0, 0, 800, 500)), "cavern": ("level", (0, 16, 512, 336))}


def save_thumbnail(example: str, picture: Image.Image) -> None:
    part = picture.convert("RGBA").crop(VIEWS[example][1])
    shown = Image.alpha_composite(Image.new("RGBA", part.size, "#fbf1d8"), part).convert("RGB")
    save_image(RESOURCES / "thumbnails" / f"{example}.png", shown.resize(SIZE, Image.Resampling.LANCZOS))


def main(cli: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "picture.png")
        for example in json.loads((RESOURCES / "examples/examples.json").read_text()):
            subprocess.run([cli, VIEWS[example["id"]][0], RESOURCES / "examples" / example["open"], "-t", target], check=True)
            save_thumbnail(example["id"], Image.open(target))


if __name__ == "__main__":
    main(sys.argv[1])
