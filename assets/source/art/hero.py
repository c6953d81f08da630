"""Assembles the hero's animations from parts and poses."""

import math

from pixels import CLEAR, Frames, Picture, blank, disc, outlined, silhouette, stamp
from sources import Palette, read_lines, read_sprites

SIZE = 24


def hero_sprites(palette: Palette) -> dict[str, Frames]:
    fresh = _animations(palette)
    spent = _animations(palette | {key: palette[f"spent_{key}"] for key in "jhH"})
    fresh["death"] = _pop(fresh.pop("hurt")[0], palette)
    sprites = {f"hero_{move}": frames for move, frames in fresh.items()}
    return sprites | {f"spent_{move}": frames for move, frames in spent.items() if move not in ("cheer", "hurt")}


def _animations(palette: Palette) -> dict[str, Frames]:
    parts = read_sprites("hero", palette)
    animations: dict[str, Frames] = {}
    for move, *placements in read_lines("grids/poses.txt"):
        frame = blank(SIZE, SIZE)
        for placement in placements:
            name, numbers = placement.split(":")
            index, x, y = (int(number) for number in numbers.split(","))
            stamp(frame, parts[name][index], x, y)
        animations.setdefault(move, []).append(outlined(frame, palette["k"]))
    return animations


def _pop(hurt: Picture, palette: Palette) -> Frames:
    ring = blank(SIZE, SIZE)
    for size, colour in ((9, palette["y"]), (8, palette["w"]), (6, CLEAR)):
        disc(ring, 12, 13, size, colour)
    frames = [hurt, silhouette(hurt, palette["w"]), outlined(ring, palette["k"])]
    for distance, radius in ((8, 2.6), (9, 2.0), (10, 1.0)):
        frame = blank(SIZE, SIZE)
        for index in range(8):
            angle = index * math.tau / 8
            x, y = 12 + round(distance * math.cos(angle)), 12 + round(distance * math.sin(angle))
            disc(frame, x, y, radius, palette["hy"[index % 2]])
            disc(frame, x, y, radius - 1.2, palette["w"])
        frames.append(outlined(frame, palette["k"]))
    return frames
