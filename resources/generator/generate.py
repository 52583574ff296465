#!/usr/bin/env python3
"""Draws resources/examples. Needs Pillow; the same version always gives the same files."""
from pathlib import Path

import board
import cavern
import island
import platformer
import regions
import tile_pack

if __name__ == "__main__":
    examples = Path(__file__).resolve().parent.parent / "examples"
    platformer.write(examples / "platformer")
    tile_pack.write(examples / "tiles")
    island.write(examples / "island")
    board.write(examples / "board")
    regions.write(examples / "regions")
    cavern.write(examples / "cavern")
