"""Brushes for the backdrops. All of them wrap from the right edge to the left."""

import math
from collections.abc import Callable

from pixels import Colour, Dice, Picture, blank, box, disc, mix, stamp

WIDTH, HEIGHT = 480, 270
Curve = Callable[[float], float]


def layer() -> Picture:
    return blank(WIDTH, HEIGHT)


def place(target: Picture, picture: Picture, centre: float, bottom: float) -> None:
    for shift in (-WIDTH, 0, WIDTH):
        stamp(target, picture, round(centre) - picture.width // 2 + shift, round(bottom) - picture.height)


def rolling(level: float, seed: int, swells: dict[int, float]) -> Curve:
    """A seamless curve; `swells` maps waves per screen to their height."""
    dice = Dice(seed)
    waves = [(count, height, dice.between(0, math.tau)) for count, height in swells.items()]
    return lambda x: level + sum(height * math.sin(count * x * math.tau / WIDTH + phase)
                                 for count, height, phase in waves)


def fill_below(target: Picture, curve: Curve, colour: Colour) -> None:
    for x in range(WIDTH):
        box(target, x, round(curve(x)), 1, HEIGHT, colour)


def hill(target: Picture, curve: Curve, colour: Colour, rim: Colour) -> None:
    fill_below(target, curve, rim)
    fill_below(target, lambda x: curve(x) + max(1.0, 4 - (curve(x + 6) - curve(x - 6))), colour)


def gradient(top: Colour, middle: Colour, bottom: Colour, horizon: int) -> Picture:
    """Flat bands joined by single lines, which unlike a chequered dither survive uneven stretching."""
    picture = layer()
    bands = 30
    for y in range(HEIGHT):
        band, within = divmod(y * bands, horizon)
        share = min((band + (horizon - 2 * bands <= within < horizon - bands)) / bands, 1) * 2
        box(picture, 0, y, WIDTH, 1, mix(top, middle, share) if share < 1 else mix(middle, bottom, share - 1))
    return picture


def tint(target: Picture, area: Picture, colour: Colour, share: float) -> None:
    """Moves the opaque pixels under `area` towards a colour."""
    alpha = target.getchannel("A")
    target.paste(colour, mask=area.getchannel("A").point(lambda value: round(value * share)))
    clear = alpha.point(lambda value: 255 - value)
    target.paste((0, 0, 0, 0), mask=clear)
    target.putalpha(alpha)


def haze(target: Picture, top: int, step: int, colour: Colour) -> None:
    for band in range(5):
        area = layer()
        fill_below(area, rolling(top + band * step, top + band, {2: 2, 5: 1.2}), colour)
        tint(target, area, colour, 0.2 + band * 0.05)


def halo(target: Picture, x: int, y: int, radii: tuple[int, ...], colour: Colour, share: float) -> None:
    for radius in radii:
        area = layer()
        disc(area, x, y, radius, colour)
        tint(target, area, colour, share)


def cloud(width: int, seed: int, light: Colour, shade: Colour, squash: float = 0.85) -> Picture:
    dice = Dice(seed)
    picture = blank(width + 20, width // 2)
    puffs = []
    for index in range(7):
        radius = width * (0.05 + 0.12 * math.sin((index + 0.3) / 6.6 * math.pi) * dice.between(0.6, 1.1))
        puffs.append((10 + width * (index + 0.5) / 7, picture.height - radius * squash * 0.6, radius))
    for x, y, radius in puffs:
        disc(picture, x, y, radius, shade, squash)
    for x, y, radius in puffs:
        disc(picture, x - 1, y - radius * squash * 0.3, radius * 0.8, light, squash * 0.9)
    box(picture, 10 + width // 12, picture.height - 2, width * 5 // 6, 2, shade)
    return picture


def mountain(height: int, seed: int, shade: Colour, light: Colour, snow: Colour) -> Picture:
    """A peak lit from the left, with a wandering ridge between its two faces."""
    dice = Dice(seed)
    picture = blank(height * 4, height)
    left = ridge = right = picture.width / 2
    snow_line = rolling(height * 0.25, seed, {13: 4, 37: 3.5, 71: 2})
    slopes = (0.0, 0.0, 0.0)
    for y in range(height):
        if y % 6 == 0:
            slopes = (dice.between(0.5, 1.7), dice.between(0.2, 1.1) * (1 if y % 18 else -1), dice.between(0.5, 1.7))
        left, ridge, right = left - slopes[0], ridge + slopes[1], right + slopes[2]
        for x in range(round(left), round(right)):
            is_lit = x < ridge
            snowy = snow if is_lit else mix(snow, shade, 0.6)
            picture.putpixel((x, y), snowy if y < snow_line(x) else light if is_lit else shade)
    return picture
