"""Draws every picture that the game uses from the grids and palettes beside this file."""

import argparse
import importlib
import json
import sys
from pathlib import Path

from backdrops import backdrops
from emblems import icon, logo
from flows import flow_sprites
from font import font_sheet
from hero import hero_sprites
from interiors import interior_sprites
from locks import lock_sprites
from machines import machine_sprites
from pixels import Frames, Picture, blank
from props import prop_sprites
from scenery import tall_decor
from sources import FOLDER, read_palette, read_sprites
from terrain import terrain_sprites

THEMES = ("meadow", "cavern", "summit")
# Where a picture goes in its theme, by the start of its name. The rest are things.
GROUPS = {
    "backdrop": ("sky", "far", "mid", "near"),
    "ground": ("terrain_", "decor_"),
    "hero": ("hero_", "spent_"),
    "blocks": ("block_", "plank", "emblem_", "hanger_", "keyhole"),
    "effects": ("dust", "puff", "sparkle", "droplet", "mote", "shard", "gust_", "bubble_", "liquid_",
                "depths_", "glow_", "sheen"),
    "menus": ("icon_", "panel", "dial", "digit", "badge", "pip", "alert", "wary", "speech", "medal", "map_"),
}
Sprites = dict[str, Frames]
Files = dict[str, Picture]


def theme_sprites(theme: str) -> dict[str, Frames]:
    palette = read_palette(theme)
    sprites = hero_sprites(palette) | prop_sprites(palette) | terrain_sprites(theme, palette)
    sprites |= machine_sprites(palette) | flow_sprites(palette) | lock_sprites(palette) | interior_sprites(palette)
    for file in ("creatures", "characters", "blocks", "looks", "reactions", "icons", "map", theme):
        sprites |= read_sprites(file, palette)
    sprites["decor_tall"] = tall_decor(theme, palette)
    return sprites | {name: [picture] for name, picture in backdrops(theme, palette).items()}


def strip(name: str, frames: Frames) -> tuple[str, Picture]:
    """The frames side by side, and a file name that says their size."""
    width, height = frames[0].size
    picture = blank(width * len(frames), height)
    for index, frame in enumerate(frames):
        picture.paste(frame, (index * width, 0))
    return f"{name}.{width}x{height}.png" if len(frames) > 1 else f"{name}.png", picture


def theme_files() -> Files:
    """The first theme has every picture, and the others only those that differ from it."""
    themes = {theme: theme_sprites(theme) for theme in THEMES}
    base, palette = themes[THEMES[0]], read_palette(THEMES[0])
    files = {"assets/icon.png": icon(base, palette), "assets/logo.png": logo(base, palette)}
    for theme, sprites in themes.items():
        for name, frames in sprites.items():
            if sprites is base or frames != base.get(name):
                group = next((group for group, starts in GROUPS.items() if name.startswith(starts)), "things")
                file, picture = strip(name, frames)
                files[f"assets/themes/{theme}/{group}/{file}"] = picture
    return files


def campaign_files(module: str) -> Files:
    """A module's `pictures` gives sprites for each folder, named from that of the campaign."""
    folders: dict[str, Sprites] = importlib.import_module(module).pictures()
    strips = [(folder, *strip(*sprite)) for folder, sprites in folders.items() for sprite in sprites.items()]
    return {f"levels/campaign/{folder}/{file}": picture for folder, file, picture in strips}


def generate(root: Path, only: str | None) -> None:
    files: Files = {}
    for module in [only] if only else ["themes", *sorted(path.stem for path in FOLDER.glob("campaign_*.py"))]:
        files |= theme_files() if module == "themes" else campaign_files(module)
    if not only:
        files["assets/font.png"], metrics = font_sheet()
        (root / "assets").mkdir(parents=True, exist_ok=True)
        lines = ",\n".join(f'  "{name}": {json.dumps(value)}' for name, value in metrics.items())
        (root / "assets/font.json").write_text("{\n" + lines + "\n}\n", encoding="utf-8", newline="\n")
    for name, picture in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(root / name, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=FOLDER.parents[2], help="default: the project's folder")
    parser.add_argument("--only", metavar="MODULE", help="draw only the pictures of one campaign_*.py, or `themes`")
    arguments = parser.parse_args()
    try:
        generate(arguments.root, arguments.only)
    except (OSError, ValueError) as error:
        sys.exit(f"generate.py: {error}")


if __name__ == "__main__":
    main()
