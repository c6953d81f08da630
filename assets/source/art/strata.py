"""Deep ground: beds of earth or rock, and what is buried in them. All of it is faint, as none of it is play."""

import math

from PIL import Image

from pixels import Colour, Dice, Picture, blank, box, disc, line, mix, stamp
from sources import Palette, read_palette, read_sprites

WIDTH, HEIGHT = 384, 256
# For each bed, its top and how far it is lightened; less than 0 darkens it.
BEDS = ((0, 0.0), (26, 0.3), (40, 0.1), (68, -0.4), (78, 0.0), (108, 0.24), (130, -0.25), (152, 0.08), (178, 0.36),
        (188, 0.0), (216, -0.35), (234, 0.18))
FINDS = {
    "meadow": ("bone", "worm", "pot", "burrow", "worm", "fish"),
    "cavern": ("ammonite", "geode", "fish", "pick", "geode", "ammonite"),
    "summit": ("capital", "ammonite", "mask", "tusk", "pot", "capital"),
}
PLACES = ((40, 50), (170, 14), (290, 88), (130, 136), (24, 196), (250, 204))


def deep_ground(theme: str, palette: Palette) -> Picture:
    palette = read_palette(theme) | palette
    ground = palette["2"] if theme == "meadow" else mix(palette["1"], palette["2"], 0.25)
    light = mix(palette["3"], palette["4"], 0.45 if theme == "meadow" else 0)

    def tone(share: float) -> Colour:
        return mix(ground, light, share) if share > 0 else mix(ground, palette["0"], -share * 0.5)

    dice = Dice(len(theme) + ord(theme[0]))
    picture = blank(WIDTH, HEIGHT, ground)
    _lay_beds(picture, [(top, tone(share)) for top, share in BEDS], dice, 1 if theme == "meadow" else 1.8)
    for _ in range(260):
        _bury(picture, blank(dice.roll(1, 3), 1, tone(dice.between(-0.6, 0.6))), *_anywhere(dice))
    for _ in range(34):
        x, y = _anywhere(dice)
        for size in range(dice.roll(2, 5), 1, -1):
            _bury(picture, _pebble(size, tone(-0.7), tone(0.5), tone(0.85)), x, y)
            x, y = x + size * 2 + dice.roll(0, 3), y + dice.roll(-4, 7)
    for index in range(8):
        x, y = index * 144 + dice.roll(0, 30), index * 32
        if theme == "meadow":
            _bury(picture, _root(dice, tone(0.85), tone(-0.6)), x, y)
        elif theme == "cavern":
            _bury(picture, _seam(dice, 2, ground, palette["YA7"[index % 3]]), x, y)
        elif index % 2:
            _bury(picture, _seam(dice, 4, ground, palette["b"]), x, y)
        else:
            _bury(picture, _old_wall(dice, tone(-0.6), tone(0.45), tone(0.8)), x + 60, y)
    finds = read_sprites("buried", palette)
    for name, place in zip(FINDS[theme], PLACES):
        find = finds[name][0]
        faded = Image.blend(blank(find.width, find.height, ground), find, 0.75 if name in ("capital", "mask") else 0.3)
        faded.putalpha(find.getchannel("A"))
        _bury(picture, faded, *place)
    return picture


def _anywhere(dice: Dice) -> tuple[int, int]:
    return dice.roll(0, WIDTH - 1), dice.roll(0, HEIGHT - 1)


def _bury(target: Picture, picture: Picture, x: int, y: int) -> None:
    for across in (0, WIDTH):
        for down in (0, HEIGHT):
            stamp(target, picture, x % WIDTH - across, y % HEIGHT - down)


def _lay_beds(target: Picture, beds: list[tuple[int, Colour]], dice: Dice, fold: float) -> None:
    phases = [(dice.between(0, math.tau), dice.between(0, math.tau)) for _ in beds]
    for x in range(WIDTH):
        turn = x * math.tau / WIDTH
        sag = fold * (4 * math.sin(turn * 2) + 2 * math.sin(turn * 3 + 1))
        tops = [round(top + sag + 3 * math.sin(turn * 4 + slow) + 1.2 * math.sin(turn * 13 + quick))
                for (top, _), (slow, quick) in zip(beds, phases)]
        for shift in (-HEIGHT, 0, HEIGHT):
            for top, (_, colour) in zip(tops, beds):
                if -48 < top + shift < HEIGHT + 2:
                    box(target, x, top + shift, 1, 48, colour)
                    if x % 4 < 2:
                        box(target, x, top + shift - 2, 1, 1, colour)


def _pebble(radius: int, shadow: Colour, face: Colour, top: Colour) -> Picture:
    picture = blank(radius * 2 + 2, radius * 2 + 2)
    disc(picture, radius + 1, radius + 1, radius, shadow, 0.7)
    disc(picture, radius, radius, radius, top, 0.7)
    disc(picture, radius + 0.6, radius + 0.6, radius - 0.6, face, 0.62)
    return picture


def _root(dice: Dice, wood: Colour, shadow: Colour) -> Picture:
    picture = blank(64, 56)

    def grow(x: int, y: int, lean: int, steps: int) -> None:
        for left in range(steps, 0, -1):
            to_x, to_y = x + lean + dice.roll(-2, 2), y + dice.roll(3, 5) - abs(lean) // 2
            width = 2 if 3 < left < 9 else 1
            line(picture, [(x + 1, y + 1), (to_x + 1, to_y + 1)], shadow, width)
            line(picture, [(x, y), (to_x, to_y)], wood, width)
            x, y = to_x, to_y
            if steps > 3 and left in (8, 7, 5, 4):
                grow(x, y, 3 if left % 2 else -3, 3)

    grow(32, 0, dice.roll(-1, 1), 9)
    return picture


def _seam(dice: Dice, thickness: int, ground: Colour, ore: Colour) -> Picture:
    """It runs aslant, so that it is never taken for a ledge."""
    picture = blank(96, 64)
    y, dip, length = 6.0, 0.0, dice.roll(56, 90)
    for x in range(length):
        if x % 7 == 0:
            dip = dice.between(-0.3, 1.0)
        y += dip
        depth = 1 + round(thickness * math.sin(x / length * math.pi) * (0.8 + 0.3 * math.sin(x / 3)))
        box(picture, x, round(y), 1, depth, mix(ground, ore, 0.13))
        box(picture, x, round(y), 1, 1, mix(ground, ore, 0.22))
        if x % 9 == 4 and depth > 2:
            box(picture, x - 1, round(y) + 1, 2, dice.roll(1, 2), mix(ground, ore, 0.36))
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if dice.roll(0, 1) else picture


def _old_wall(dice: Dice, joint: Colour, face: Colour, top: Colour) -> Picture:
    picture = blank(80, 32)
    for course, (first, last) in enumerate(((2, 2), (1, dice.roll(2, 3)), (0, 4), (dice.roll(0, 2), 3))):
        for brick in range(first, last + 1):
            x, y = brick * 13 + course % 2 * 6, course * 7
            box(picture, x, y, 13, 7, joint)
            box(picture, x, y, 12, 6, mix(face, joint, dice.between(0, 0.3)))
            box(picture, x + 1, y, dice.roll(5, 10), 1, top)
    return picture
