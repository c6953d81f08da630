"""Belts, cannons, powers and the dial of a timed switch."""

import math

from PIL import Image

from pixels import CLEAR, Frames, Picture, blank, box, disc, flipped, outlined, points, stamp
from sources import Palette, read_sprites

# For each speed of belt: the ending of its name, the pixels after which it repeats, its arrows and their colours.
# A fast one repeats less often, so that the eye can follow it.
BELTS = (("", 16, 1, "gGN"), ("_fast", 24, 2, "yYN"), ("_fastest", 32, 3, "wzR"))
DIAL_STEPS = 16
POWER_TONES = {"dash": "zyY", "air_jump": "cbB", "wall_jump": "xgG"}


def machine_sprites(palette: Palette) -> dict[str, Frames]:
    sprites = read_sprites("machines", palette)
    barrels, (wheel, axle) = sprites.pop("barrel"), sprites.pop("carriage")
    right = [_cannon([barrel, wheel], palette) for barrel in barrels]
    up = [_cannon([axle, barrel.transpose(Image.Transpose.ROTATE_90)], palette) for barrel in barrels]
    sprites["cannon_right"], sprites["cannon_left"] = right, flipped(right, Image.Transpose.FLIP_LEFT_RIGHT)
    sprites["cannon_up"], sprites["cannon_down"] = up, flipped(up, Image.Transpose.FLIP_TOP_BOTTOM)
    for shape, height in (("block", 16), ("plank", 8)):
        for ending, period, arrows, tones in BELTS:
            belt = [_belt(height, period, arrows, tones, shift, palette) for shift in range(period)]
            sprites[f"{shape}_belt_right{ending}"] = belt
            sprites[f"{shape}_belt_left{ending}"] = flipped(belt, Image.Transpose.FLIP_LEFT_RIGHT)
    for ability, tones in POWER_TONES.items():
        sprites[f"power_{ability}"] = [_power(sprites[f"icon_{ability}"][0], tones, step, palette) for step in range(6)]
    sprites["dial"] = [_dial((step + 1) / DIAL_STEPS, palette) for step in range(DIAL_STEPS)]
    return sprites


def _cannon(back_to_front: Frames, palette: Palette) -> Picture:
    frame = blank(16, 16)
    for part in back_to_front:
        stamp(frame, part, 0, 0)
    return outlined(frame, palette["k"])


def _belt(height: int, period: int, arrows: int, tones: str, shift: int, palette: Palette) -> Picture:
    """Its tread and its arrows have moved `shift` pixels to the right, and its underside as far to the left."""
    frame = blank(period + 8, height)
    tread = 2 if height > 8 else 1
    for x, y in points(frame):
        from_side, from_edge = min(x, frame.width - 1 - x), min(y, height - 1 - y)
        depth = min(from_side, from_edge, from_side + from_edge - 2)
        if depth <= 0:
            key = "k" if depth == 0 else ""
        elif depth <= tread:
            along = y - shift if from_side < from_edge else x - shift if y < height / 2 else x + shift
            is_pale = along % (period // 2 if arrows == 1 else period) < 4 * arrows
            key = ("wl" if y < height / 2 else "lm")[depth - 1] if is_pale else "mn"[y >= height / 2 or depth > 1]
        elif depth == tread + 1 and height > 8:
            key = "k"
        else:
            from_middle = int(abs(y + 0.5 - height / 2))
            # A plank is too thin for chevrons, so it has triangles.
            lag, length = (from_middle, 3) if height > 8 else (0, 4 - 2 * from_middle)
            along = (x - shift - 8 + lag) % period
            key = tones[y >= height / 2] if along < 5 * arrows and along % 5 < length else tones[2]
        frame.putpixel((x, y), palette.get(key, CLEAR))
    return frame


def _power(icon: Picture, tones: str, step: int, palette: Palette) -> Picture:
    """A medal, with a glint that runs round its rim."""
    light, plain, dark = list(tones)
    frame = blank(20, 20)
    disc(frame, 10, 10, 8.2, palette[plain])
    for x, y in points(frame):
        if frame.getpixel((x, y))[3]:
            glint = (math.atan2(y - 9.5, x - 9.5) / math.tau - step / 6) % 1 < 0.13
            frame.putpixel((x, y), palette["w" if glint else light if x + y < 14 else dark if x + y > 23 else plain])
    disc(frame, 10, 10, 6.3, palette["N"])
    stamp(frame, icon, 5, 5)
    return outlined(frame, palette["k"])


def _dial(share_left: float, palette: Palette) -> Picture:
    frame = blank(12, 12)
    disc(frame, 6, 6, 5.1, palette["w"])
    for x, y in points(frame):
        if math.hypot(x - 5.5, y - 5.5) < 4:
            is_left = math.atan2(5.5 - x, 5.5 - y) / math.tau % 1 < share_left
            frame.putpixel((x, y), palette["N" if not is_left else "r" if share_left <= 0.25 else "g"])
    box(frame, 5, 2, 1, 4, palette["k"])
    box(frame, 5, 5, 2, 2, palette["k"])
    return outlined(frame, palette["k"])
