"""Draws every picture that the game uses from the grids and palettes beside this file."""

import argparse
import json
import sys
from pathlib import Path

from backdrops import backdrops
from emblems import icon, logo
from flows import flow_sprites
from font import font_sheet
from hero import hero_sprites
from machines import machine_sprites
from pixels import Frames, Picture, blank
from props import prop_sprites
from scenery import tall_decor
from sources import FOLDER, read_palette, read_sprites
from terrain import terrain_sprites

THEMES = ("meadow", "cavern", "summit")
SHEET_WIDTH = 384
Layout = dict[str, dict[str, int]]


def theme_sprites(theme: str) -> dict[str, Frames]:
    palette = read_palette(theme)
    sprites = hero_sprites(palette) | prop_sprites(palette) | terrain_sprites(theme, palette)
    sprites |= machine_sprites(palette) | flow_sprites(palette)
    for file in ("creatures", "characters", "blocks", "looks", "icons", theme):
        sprites |= read_sprites(file, palette)
    sprites["decor_tall"] = tall_decor(theme, palette)
    sprites["logo"] = [logo(sprites, read_palette(THEMES[0]))]
    return sprites


def pack(sprites: dict[str, Frames]) -> tuple[Picture, Layout]:
    """Shelves the sprites, tallest first, with a clear pixel between neighbours."""
    layout: Layout = {}
    x = y = bottom = 0
    for name, frames in sorted(sprites.items(), key=lambda item: (-item[1][0].height, item[0])):
        width, height = frames[0].size
        if x + width * len(frames) > SHEET_WIDTH:
            x, y = 0, bottom + 1
        layout[name] = {"x": x, "y": y, "width": width, "height": height, "frames": len(frames)}
        x, bottom = x + width * len(frames) + 1, max(bottom, y + height)
    sheet = blank(SHEET_WIDTH, bottom)
    for name, place in layout.items():
        for index, frame in enumerate(sprites[name]):
            sheet.paste(frame, (place["x"] + index * place["width"], place["y"]))
    return sheet, layout


def write_json(path: Path, members: dict[str, object]) -> None:
    lines = [f'  "{name}": {json.dumps(value)}' for name, value in members.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def generate(out: Path) -> None:
    sprites = {theme: theme_sprites(theme) for theme in THEMES}
    pictures = {"icon.png": icon(sprites[THEMES[0]], read_palette(THEMES[0]))}
    pictures["font.png"], metrics = font_sheet()
    layouts = {}
    for theme in THEMES:
        pictures[f"themes/{theme}/sprites.png"], layouts[theme] = pack(sprites[theme])
        if layouts[theme] != layouts[THEMES[0]]:
            raise ValueError(f"{theme} must have the same sprites, sizes and frame counts as {THEMES[0]}")
        for name, picture in backdrops(theme, read_palette(theme)).items():
            pictures[f"themes/{theme}/{name}.png"] = picture
    for name, picture in pictures.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(out / name, optimize=True)
    write_json(out / "sprites.json", dict(sorted(layouts[THEMES[0]].items())))
    write_json(out / "font.json", metrics)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", nargs="?", type=Path, default=FOLDER.parents[1], help="default: the assets folder")
    try:
        generate(parser.parse_args().out_dir)
    except (OSError, ValueError) as error:
        sys.exit(f"generate.py: {error}")


if __name__ == "__main__":
    main()
