"""Text files and level images."""
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

from drawing import save_image

Entry = dict[str, object]


def save_text(path: Path, text: str, line_end: str = "\n") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace("\n", line_end).encode())


def save_legend(path: Path, entries: Mapping[str, Entry], **settings: object) -> None:
    def text(key: str, value: object) -> str:
        if key != "types" or not isinstance(value, dict):
            return json.dumps(value)
        return "{\n" + ",\n".join(f'    "{name}": {json.dumps(each)}' for name, each in value.items()) + "\n  }"

    head = "".join(f"  {json.dumps(key)}: {text(key, value)},\n" for key, value in {"version": 1, **settings}.items())
    colors = ",\n".join(f'    "{key}": {json.dumps(entry)}' for key, entry in entries.items())
    save_text(path, f'{{\n{head}  "colors": {{\n{colors}\n  }}\n}}\n')


def save_level(path: Path, rows: Sequence[str], colors: Mapping[str, str]) -> None:
    """Paints one pixel for each character."""
    pixels = bytes.fromhex("".join(colors[symbol] for row in rows for symbol in row))
    if any(len(row) != len(rows[0]) for row in rows):
        raise ValueError(f"the rows of {path.name} differ in length")
    save_image(path, Image.frombytes("RGB", (len(rows[0]), len(rows)), pixels))
