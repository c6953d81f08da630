"""Small operations on pictures whose pixels are either opaque or clear."""

import random
from collections.abc import Iterator
from typing import TypeAlias

from PIL import Image, ImageDraw

Colour = tuple[int, int, int, int]
Picture: TypeAlias = Image.Image
Frames = list[Picture]
CLEAR: Colour = (0, 0, 0, 0)
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Dice:
    """Seeded numbers from random() alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def roll(self, low: int, high: int) -> int:
        return low + int(self.between(0, high - low + 1))


def blank(width: int, height: int, colour: Colour = CLEAR) -> Picture:
    return Image.new("RGBA", (width, height), colour)


def points(picture: Picture) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(picture.height) for x in range(picture.width))


def is_opaque(picture: Picture, x: int, y: int) -> bool:
    return 0 <= x < picture.width and 0 <= y < picture.height and bool(picture.getpixel((x, y))[3])


def stamp(target: Picture, picture: Picture, x: int, y: int) -> None:
    target.paste(picture, (x, y), picture)


def box(target: Picture, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    target.paste(colour, (x, y, x + width, y + height))


def disc(target: Picture, x: float, y: float, radius: float, colour: Colour, squash: float = 1) -> None:
    for row in range(int(y - radius) - 1, int(y + radius) + 2):
        reach = radius**2 - ((row + 0.5 - y) / squash) ** 2
        if reach > 0:
            left, right = round(x - reach**0.5), round(x + reach**0.5)
            box(target, left, row, right - left, 1, colour)


def glow(target: Picture, x: int, y: int, radius: float, colour: Colour) -> None:
    light = blank(*target.size)
    for share, strength in ((1, 26), (0.72, 54), (0.45, 96)):
        disc(light, x, y, radius * share, (*colour[:3], strength))
    target.alpha_composite(light)


def polygon(target: Picture, corners: list[tuple[int, int]], colour: Colour) -> None:
    ImageDraw.Draw(target).polygon(corners, fill=colour)


def line(target: Picture, path: list[tuple[int, int]], colour: Colour, width: int = 1) -> None:
    ImageDraw.Draw(target).line(path, fill=colour, width=width)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start[:3], end[:3]))
    return (red, green, blue, 255)


def silhouette(picture: Picture, colour: Colour) -> Picture:
    result = blank(*picture.size)
    result.paste(colour, mask=picture)
    return result


def outlined(picture: Picture, colour: Colour) -> Picture:
    result = blank(*picture.size)
    shadow = silhouette(picture, colour)
    for x, y in SIDES:
        stamp(result, shadow, x, y)
    stamp(result, picture, 0, 0)
    return result


def flipped(frames: Frames, how: Image.Transpose) -> Frames:
    return [frame.transpose(how) for frame in frames]


def enlarged(picture: Picture, factor: int) -> Picture:
    return picture.resize((picture.width * factor, picture.height * factor), Image.Resampling.NEAREST)


def nine_slice(picture: Picture, width: int, height: int, border: int = 4) -> Picture:
    def source(position: int, size: int, source_size: int) -> int:
        if position < border:
            return position
        if position >= size - border:
            return position - size + source_size
        return border + (position - border) % (source_size - 2 * border)

    result = blank(width, height)
    for x, y in points(result):
        result.putpixel((x, y), picture.getpixel((source(x, width, picture.width), source(y, height, picture.height))))
    return result
