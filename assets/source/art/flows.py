"""What flows: the surfaces of liquids, and gusts of wind."""

import math

from PIL import Image

from pixels import Colour, Frames, Picture, blank, flipped, mix, points, silhouette, stamp
from sources import Palette

WIDTH = 32
FRAME_COUNT = 8
# A liquid's level lies this far down its picture, which leaves room for the crests.
LEVEL = 2


def flow_sprites(palette: Palette) -> dict[str, Frames]:
    def clear(colour: Colour, alpha: int) -> Colour:
        return (colour[0], colour[1], colour[2], alpha)

    light, water = palette["water_light"], palette["water"]
    # From the surface down. The game carries the last colour on to the bottom.
    bands = {
        "water": [palette["w"], clear(mix(light, palette["w"], 0.4), 230), clear(light, 205),
                  clear(mix(light, water, 0.55), 190), clear(water, 180)],
        "lava": [palette[key] for key in "RzyYr"],
        "acid": [palette["k"], palette["x"], palette["g"], mix(palette["g"], palette["G"], 0.5), palette["G"]],
    }
    phases = [index / FRAME_COUNT for index in range(FRAME_COUNT)]
    sprites = {f"liquid_{name}": [_surface(colours, phase) for phase in phases] for name, colours in bands.items()}
    gust = [_gust(phase, palette) for phase in phases]
    turns = {"left": Image.Transpose.FLIP_LEFT_RIGHT, "up": Image.Transpose.ROTATE_90,
             "down": Image.Transpose.TRANSPOSE}
    return sprites | {"gust_right": gust} | {f"gust_{way}": flipped(gust, turn) for way, turn in turns.items()}


def _surface(bands: list[Colour], phase: float) -> Picture:
    def wave(x: int, crests: int, speed: int) -> float:
        return math.sin((x * crests / WIDTH + phase * speed) * math.tau)

    frame = blank(WIDTH, 16)
    for x, y in points(frame):
        top = round(LEVEL - 0.5 + 0.9 * wave(x, 1, -1) + 0.5 * wave(x, 2, 1))
        edges = (top, top + 1, top + 2, 6 + wave(x, 2, -1), 10.5 + 1.5 * wave(x + 9, 1, 1) + (x + y) % 2 * 1.5)
        passed = sum(y >= edge for edge in edges)
        if passed:
            frame.putpixel((x, y), bands[passed - 1])
    return frame


def _gust(phase: float, palette: Palette) -> Picture:
    """A streak that is drawn from left to right, ends in a curl and is rubbed out from its tail."""
    curl = [(23, 7), (24, 7), (25, 6), (26, 5), (26, 4), (26, 3), (25, 2), (24, 1), (23, 1), (22, 1), (21, 2), (21, 3),
            (22, 4), (23, 4)]
    path = [(x, 6 if x < 9 else 7) for x in range(23)] + curl
    head = round(min(1, 0.3 + phase * 1.8) * len(path))
    tail = round(max(0, phase * 1.7 - 0.65) * len(path))
    streak = blank(28, 10)
    for point in path[tail:head]:
        streak.putpixel(point, palette["wind"])
    frame = blank(*streak.size)
    stamp(frame, silhouette(streak, palette["wind_shade"]), 0, 1)
    stamp(frame, streak, 0, 0)
    return frame
