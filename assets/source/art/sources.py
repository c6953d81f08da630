"""Reads the palettes and the text grids."""

from dataclasses import dataclass
from pathlib import Path

from pixels import Colour, Frames, Picture, blank, nine_slice, outlined

FOLDER = Path(__file__).resolve().parent
Palette = dict[str, Colour]


@dataclass
class Grid:
    name: str
    options: list[str]
    rows: list[list[str]]  # Each row holds one run of pixels per frame.


def read_lines(path: str) -> list[list[str]]:
    """The words of each line that is neither empty nor a comment."""
    lines = (FOLDER / path).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith(";")]


def read_palette(theme: str) -> Palette:
    palette: Palette = {}
    for name, digits, *_ in read_lines("palettes/common.txt") + read_lines(f"palettes/{theme}.txt"):
        red, green, blue = bytes.fromhex(digits)
        palette[name] = (red, green, blue, 255)
    return palette


def read_sprites(file: str, palette: Palette) -> dict[str, Frames]:
    grids: list[Grid] = []
    for words in read_lines(f"grids/{file}.txt"):
        if words[0] == "@":
            grids.append(Grid(words[1], words[2:], []))
        else:
            grids[-1].rows.append(words)
    sprites = {}
    for grid in grids:
        try:
            sprites[grid.name] = [_finish(frame, grid.options, palette) for frame in _paint(grid, palette)]
        except ValueError as error:
            raise ValueError(f"grids/{file}.txt, {grid.name}: {error}") from error
    return sprites


def _paint(grid: Grid, palette: Palette) -> Frames:
    widths = [len(run) for run in grid.rows[0]]
    frames = [blank(width, len(grid.rows)) for width in widths]
    for y, row in enumerate(grid.rows):
        if [len(run) for run in row] != widths:
            raise ValueError(f"row {y + 1} is not as wide as row 1 in every frame")
        for frame, run in zip(frames, row):
            for x, key in enumerate(run):
                if key in palette:
                    frame.putpixel((x, y), palette[key])
                elif key != ".":
                    raise ValueError(f"row {y + 1} uses '{key}', which is not in the palette")
    return frames


def _finish(drawing: Picture, options: list[str], palette: Palette) -> Picture:
    if not options:
        return drawing
    width, height = (int(number) for number in options[0].split("x"))
    if "repeat" in options:
        return nine_slice(drawing, width, height)
    margin = 1 if "outline" in options else 0
    if drawing.width + 2 * margin > width or drawing.height + 2 * margin > height:
        raise ValueError(f"the drawing does not fit in {options[0]}")
    spare = height - drawing.height
    top = margin if "top" in options else spare // 2 if "centre" in options else spare - margin
    frame = blank(width, height)
    frame.paste(drawing, ((width - drawing.width) // 2, top))
    return outlined(frame, palette["k"]) if margin else frame
