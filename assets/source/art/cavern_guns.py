"""The magazine's guns. They are larger and brighter than the usual ones, since its level is all about them."""

from PIL import Image

from cavern_easel import Easel, Ramp, polar
from pixels import Dice, Frames, Picture, blank, box, disc, flipped, outlined, polygon
from sources import Palette


def _paint(palette: Palette, keys: str) -> Ramp:
    shade, face, light = (palette[key] for key in keys)
    return (palette["k"], shade, face, light)


def _gun(palette: Palette, keys: str, swell: int, recoil: int) -> Picture:
    easel, body, brass = Easel(24, 24), _paint(palette, keys), _paint(palette, "Yyz")
    easel.slab(10, 7, 9 - recoil, 10, body, 2)
    easel.ring(10 - recoil, 12, 7 + swell, body)
    easel.slab(12 - recoil, 6 - swell, 2, 12 + swell * 2, brass)
    easel.slab(18 - recoil, 5, 3, 14, brass)
    box(easel.picture, 20 - recoil, 8, 1, 8, palette["k"])
    box(easel.picture, 6 - recoil, 8, 2, 2, palette["w"])
    if recoil:
        for key, radius in (("y", 4), ("w", 2.5)):
            disc(easel.picture, 20, 12, radius, palette[key])
    return easel.picture


def _shot(palette: Palette, turns: float) -> Picture:
    """It is pointed and red at the rim, so that it is not taken for a coin."""
    picture = blank(18, 18)
    corners = [polar(8.5, 8.5, 5 if point % 2 else 7.4, turns + point / 16) for point in range(16)]
    polygon(picture, [(round(x), round(y)) for x, y in corners], palette["r"])
    for key, radius in (("lava_hot", 5), ("z", 3.8), ("w", 2.6)):
        disc(picture, 9, 9, radius, palette[key])
    return outlined(picture, palette["k"])


def _blast(palette: Palette) -> Frames:
    """It is smoke rather than fire, since the player rides it."""
    frames = []
    for step in range(6):
        picture = blank(176, 80)
        for key, inset in (("m", 0), ("l", 2), ("w", 5)):
            dice = Dice(7)
            for puff in range(18):
                age, spread = (puff // 3 + step / 6) / 6, (puff % 3 - 1) * dice.between(0.9, 1)
                radius = (11 + age * 16) * min(1, (1 - age) * 2.2) - inset
                disc(picture, 16 + age * 150 + abs(spread) * 8, 42 - min(age * 40, 8) + spread * age * 20 - inset / 2,
                     max(0, radius), palette[key])
        for key, reach in (("y", 26), ("z", 19), ("w", 11)):
            rays = [polar(14, 42, reach * (0.35 if ray % 2 else 1 - (ray // 2 + step) % 2 * 0.3), ray / 20 - 0.06)
                    for ray in range(11)]
            polygon(picture, [(round(x), round(y)) for x, y in rays], palette[key])
        frames.append(picture)
    return frames


def guns(palette: Palette) -> dict[str, Frames]:
    # At rest, two frames of winding up, and firing.
    right = [_gun(palette, *state) for state in (("Rrp", 0, 0), ("rpz", 1, 0), ("Yzw", 1, 0), ("Rrp", 0, 2))]
    return {"cannon_right": right, "cannon_left": flipped(right, Image.Transpose.FLIP_LEFT_RIGHT),
            "cannon_up": flipped(right, Image.Transpose.ROTATE_90),
            "cannon_down": flipped(right, Image.Transpose.TRANSPOSE),
            "shot": [_shot(palette, turns) for turns in (0, 1 / 16)], "lamp_blast": _blast(palette)}
