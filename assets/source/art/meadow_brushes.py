"""Materials and colours that the places of world 1 share."""

import math

from PIL import Image

from pixels import Colour, Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon, stamp
from sources import Palette, read_lines, read_palette

PLACES = ("dawn", "blossom", "keep", "river", "chalk", "pond", "harvest", "night")
# From the outline (0), by the body (3), to the highlight (5).
Ramp = list[Colour]
Corners = list[tuple[int, int]]


def rgb(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return (red, green, blue, 255)


SHADOW, SUNLIGHT = rgb("221a30"), rgb("fff6d8")


def ramp(body: Colour) -> Ramp:
    return [mix(body, SHADOW, share) for share in (0.75, 0.48, 0.24, 0)] + [
        mix(body, SUNLIGHT, share) for share in (0.2, 0.42)]


WOOD, BARK, STONE, PLASTER = (ramp(rgb(body)) for body in ("a8703f", "7d5f48", "9a94a0", "e6dac0"))
STRAW, RED, SLATE, BRASS = (ramp(rgb(body)) for body in ("dcae4a", "c8473c", "66729a", "d09a3c"))
GLASS, LAMP = rgb("3a3f66"), rgb("ffe08a")


def place_palette(place: str) -> Palette:
    """The meadow's palette, in the light of one place."""
    own = {name: rgb(row[PLACES.index(place)]) for name, *row in read_lines("palettes/meadow_places.txt")}
    soil, grass, leaves = ramp(own["soil"]), ramp(own["grass"]), ramp(own["leaves"])
    ground = [soil[0], soil[1], mix(soil[1], soil[2], 0.6), soil[3], mix(soil[3], soil[4], 0.7), soil[5]]
    shades = ground + [grass[1], grass[2], grass[3], grass[5], leaves[2], leaves[3], leaves[4]]
    trunks = {key: mix(tone, own["near"], 0.3) for key, tone in zip("DEF", BARK[2:])}
    return read_palette("meadow") | own | dict(zip("0123456789def", shades)) | trunks


def bricks(width: int, height: int, tones: Ramp, course: int = 8, length: int = 16) -> Picture:
    picture = blank(width, height, mix(tones[1], tones[2], 0.6))
    dice = Dice(width + course)
    for y in range(0, height, course):
        faces = [mix(tones[3], tones[dice.roll(2, 4)], 0.5) for _ in range(max(1, width // length))]
        for index, x in enumerate(range(-(y // course % 2) * (length // 2), width, length)):
            face = faces[index % len(faces)]
            box(picture, x, y, length - 1, course - 1, face)
            box(picture, x, y, length - 2, 1, mix(face, tones[5], 0.45))
    return picture


def boards(width: int, height: int, tones: Ramp, breadth: int = 8) -> Picture:
    picture = blank(width, height, tones[1])
    dice = Dice(height)
    for x in range(0, width, breadth):
        box(picture, x, 0, breadth - 1, height, mix(tones[3], tones[2], dice.between(0, 0.5)))
        box(picture, x, 0, 1, height, mix(tones[3], tones[4], 0.6))
        for _ in range(height // 12):
            box(picture, x + dice.roll(2, breadth - 2), dice.roll(0, height), 1, dice.roll(3, 7), tones[2])
    return picture


def thatch(width: int, height: int, tones: Ramp) -> Picture:
    picture = blank(width, height, tones[3])
    dice = Dice(width)
    for y in range(0, height, 8):
        for x in range(width):
            box(picture, x, y + dice.roll(5, 7), 1, dice.roll(1, 2), tones[2])
            if dice.roll(0, 2) == 0:
                box(picture, x, y + dice.roll(0, 2), 1, 3, tones[dice.roll(4, 5)])
    return picture


def cut(texture: Picture, corners: Corners, edge: Colour, rounded: bool = False) -> Picture:
    """An outlined shape of the texture, with its right side in shade if it is `rounded`."""
    mask = blank(*texture.size)
    polygon(mask, corners, edge)
    shape = blank(*texture.size)
    shape.paste(texture, mask=mask)
    if rounded:
        model(shape)
    return outlined(shape, edge)


def model(shape: Picture) -> None:
    """Lights each row from the left, as on a tower."""
    for y in range(shape.height):
        row = shape.crop((0, y, shape.width, y + 1)).getbbox()
        if not row:
            continue
        for start, end, light, share in ((0, 0.2, SUNLIGHT, 0.16), (0.6, 0.82, SHADOW, 0.17), (0.82, 1, SHADOW, 0.34)):
            left, right = (round(row[0] + (row[2] - row[0]) * across) for across in (start, end))
            shape.paste(muted(shape.crop((left, y, right, y + 1)), light, share), (left, y))


def oblong(x: int, y: int, width: int, height: int) -> Corners:
    return [(x, y), (x + width - 1, y), (x + width - 1, y + height - 1), (x, y + height - 1)]


def lay(target: Picture, texture: Picture, corners: Corners, edge: Colour, rounded: bool = False) -> None:
    stamp(target, cut(texture, corners, edge, rounded), 0, 0)


def beam(target: Picture, x: int, y: int, width: int, height: int, tones: Ramp = WOOD) -> None:
    box(target, x - 1, y - 1, width + 2, height + 2, tones[0])
    box(target, x, y, width, height, tones[2])
    box(target, x, y, width - 1, height - 1, tones[4])
    box(target, x + 1, y + 1, width - 2, height - 2, tones[3])


def arch(target: Picture, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    top = blank(width, min(height, width // 2))
    disc(top, width / 2, width / 2, width / 2, colour)
    stamp(target, top, x, y)
    box(target, x, y + top.height, width, height - top.height, colour)


def window(target: Picture, x: int, y: int, width: int, height: int, pane: Colour = GLASS, frame: Ramp = WOOD) -> None:
    arch(target, x - 2, y - 2, width + 4, height + 3, frame[1])
    arch(target, x - 1, y - 1, width + 2, height + 1, frame[4])
    arch(target, x, y, width, height, pane)
    box(target, x + width // 2, y, 1, height, frame[1])
    box(target, x, y + height // 2, width, 1, frame[1])
    box(target, x - 3, y + height, width + 6, 1, frame[4])
    box(target, x - 3, y + height + 1, width + 6, 1, frame[1])


def foliage(target: Picture, x: float, y: float, radius: int, tones: Ramp) -> None:
    """A clump of small tufts, each in the shade of its place in the clump."""
    dice = Dice(round(x * 7 + y))
    size = radius * 2 + 20
    clump = blank(size, size)
    disc(clump, size / 2, size / 2, radius, tones[2], 0.75)
    tufts = [(dice.between(0, math.tau), math.sqrt(dice.between(0, 1))) for _ in range(radius * radius // 7)]
    for down, across in sorted(((far * math.sin(turn), far * math.cos(turn)) for turn, far in tufts), reverse=True):
        light = -across * 0.4 - down + dice.between(-0.15, 0.15)
        tone = 2 + sum(light > step for step in (-0.35, 0.35, 0.85))
        centre = (size / 2 + across * radius, size / 2 + down * radius * 0.75)
        disc(clump, centre[0] + 0.5, centre[1] + 1.5, 4, mix(tones[tone], tones[tone - 1], 0.7), 0.8)
        disc(clump, *centre, 4, tones[tone], 0.75)
    stamp(target, outlined(clump, tones[1]), round(x - size / 2), round(y - size / 2))


def swing(step: int, steps: int, reach: float, lag: float = 0) -> int:
    """How far something that sways is from its rest, in one of the `steps` frames of a loop."""
    return round(reach * math.sin(step * math.tau / steps - lag))


def rippled(picture: Picture, steps: int, reach: float, rest: int, wavelength: float) -> Frames:
    """Waves the rows sideways, the more the further that they are from the row `rest`."""
    frames = [blank(*picture.size) for _ in range(steps)]
    for step, frame in enumerate(frames):
        for y in range(picture.height):
            far = abs(y - rest)
            shift = swing(step, steps, reach * far / picture.height, far * math.tau / wavelength)
            stamp(frame, picture.crop((0, y, picture.width, y + 1)), shift, y)
    return frames


def sway_foliage(frames: Frames, clumps: list[tuple[int, int, int]], tones: Ramp, reach: float) -> None:
    """A gust crosses the clumps from left to right. Each is an x, a y and a radius."""
    for x, y, radius in clumps:
        clump = blank(*frames[0].size)
        foliage(clump, x, y, radius, tones)
        for step, frame in enumerate(frames):
            lag = x / 70 + y / 90
            stamp(frame, clump, swing(step, len(frames), reach, lag), swing(step, len(frames), 0.7, lag + 1))


def limb(target: Picture, path: Corners, start: float, end: float) -> None:
    """A trunk or a branch, which tapers from one radius to another."""
    steps = [(a[0] + (b[0] - a[0]) * at / 40, a[1] + (b[1] - a[1]) * at / 40)
             for a, b in zip(path, path[1:]) for at in range(40)]
    for tone, shift, share in ((2, 0, 1), (3, 0.22, 0.72), (4, 0.6, 0.25)):
        for index, (x, y) in enumerate(steps):
            radius = start + (end - start) * index / len(steps)
            disc(target, x - radius * shift, y - radius * shift * 0.6, radius * share, BARK[tone])


def furrow(wood: Picture) -> Picture:
    """Gives bare limbs their bark and their outline."""
    marked, dice = wood.copy(), Dice(3)
    for _ in range(wood.width * wood.height // 110):
        x, y = dice.roll(0, wood.width), dice.roll(0, wood.height)
        line(marked, [(x, y), (x, y + 4), (x + dice.roll(-1, 1), y + dice.roll(6, 12))], mix(BARK[1], BARK[2], 0.5))
    result = blank(*wood.size)
    result.paste(marked, mask=wood)
    return outlined(result, BARK[1])


def muted(picture: Picture, haze: Colour, share: float) -> Picture:
    """Sets a picture back behind the play."""
    result = blank(*picture.size)
    result.paste(Image.blend(picture, blank(picture.width, picture.height, haze), share), mask=picture)
    return result
