"""What the miners left lying about, and the looks of parts in the mine."""

import math

from cavern_easel import Easel, Ramp, faint, polar, ramp
from pixels import Dice, Frames, Picture, blank, box, line, mix
from sources import Palette


def cart(palette: Palette) -> Picture:
    easel = Easel(36, 28)
    for x, y, key in ((10, 9, "5"), (24, 8, "5"), (17, 6, "y")):
        easel.ring(x, y, 4.5, ramp(palette, key, 0.7))
    iron = ramp(palette, "m", 0.55)
    easel.shape([(2, 9), (33, 10), (30, 22), (5, 22)], iron)
    easel.rivets([(x, 13) for x in (7, 14, 21, 28)], iron)
    for x in (10, 26):
        easel.ring(x, 23, 4, ramp(palette, "O"), 1, 1)
    return easel.picture


def timbering(palette: Palette) -> Picture:
    """Its head is meant to be in the roof."""
    easel, wood = Easel(48, 96), ramp(palette, "u", 0.55)
    for x in (1, 46):
        easel.beam((24, 44), (x, 14), 4, wood)
    easel.slab(20, 0, 8, 97, wood, 2)
    for y in range(6, 90, 13):
        box(easel.picture, 22 + y % 3, y, 1, 7, wood[1])
    easel.slab(19, 44, 10, 4, ramp(palette, "m", 0.5))
    return easel.picture


def cogs(palette: Palette) -> Frames:
    frames = []
    for step in range(4):
        easel = Easel(80, 64)
        easel.cog(28, 35, 26, 12, step / 24, faint(palette, 0))
        easel.cog(62, 18, 15, 8, -step / 16, faint(palette, 0.15))
        frames.append(easel.picture)
    return frames


def pulleys(palette: Palette) -> Frames:
    frames = []
    for step in range(4):
        easel, tones = Easel(80, 64), faint(palette, 0)
        for side in (-0.15, 0.42):
            easel.beam(polar(24, 39, 21, side), polar(66, 16, 10, side), 2, tones)
        easel.beam((24, 0), (24, 39), 5, tones)
        easel.wheel(24, 39, 22, 6, step / 24, tones)
        easel.wheel(66, 16, 11, 4, step / 16, tones)
        frames.append(easel.picture)
    return frames


def standpipe(palette: Palette) -> Frames:
    easel, copper = Easel(32, 128), ramp(palette, "7", 0.35)
    easel.slab(11, 0, 10, 129, copper, 3)
    for y in (20, 56, 118):
        easel.slab(9, y, 14, 4, copper)
    easel.wheel(16, 100, 9, 4, 0.125, ramp(palette, "m", 0.55))
    easel.ring(16, 76, 7, copper)
    easel.ring(16, 76, 4, ramp(palette, "w"), shade=0)
    pipe, frames = easel.picture, []
    for step, needle in enumerate(((13, 74), (14, 73), (16, 72), (18, 73), (19, 75), (18, 73), (19, 75), (15, 72))):
        easel = Easel(32, 128)
        easel.smoke((25, 56), 30, step / 8, palette["glow"])
        easel.picture.alpha_composite(pipe)
        line(easel.picture, [(16, 76), needle], copper[0])
        frames.append(blank(32, 144))
        frames[-1].paste(easel.picture, (0, 16))
        frames[-1].paste(pipe.crop((0, 0, 32, 17)))
    return frames


def anvil(palette: Palette) -> Picture:
    easel = Easel(32, 28)
    easel.beam((24, 27), (28, 8), 2, ramp(palette, "u"))
    easel.slab(8, 20, 16, 9, ramp(palette, "u"), 3)
    easel.shape([(1, 9), (25, 8), (25, 12), (19, 14), (22, 19), (9, 19), (12, 14), (7, 13)], ramp(palette, "m", 0.5))
    return easel.picture


def heap(width: int, radius: float, tones: Ramp) -> Picture:
    easel, dice = Easel(width, width // 2), Dice(width)
    step = round(radius * 2)
    for row in reversed(range(width // step // 2)):
        for x in range(step + row * step, width - step - row * step + 1, step):
            easel.ring(x + dice.roll(-1, 1), width // 2 - radius - row * (step - 1), radius, tones, shade=1)
    return easel.picture


def hoard(palette: Palette) -> Frames:
    gold = heap(96, 2, (palette["6"], palette["7"], palette["7"], palette["8"]))
    frames = []
    for step in range(12):
        easel = Easel(*gold.size)
        easel.picture.alpha_composite(gold)
        for star, (x, y) in enumerate(((47, 18), (30, 37), (62, 33), (44, 31))):
            easel.glint(x, y, (step + star * 3) % 12, palette["z"])
        frames.append(easel.picture)
    return frames


def kegs(palette: Palette) -> Picture:
    easel, wood = Easel(40, 34), ramp(palette, "u", 0.65)
    for x, y in ((11, 25), (29, 25), (20, 10)):
        easel.ring(x, y, 9, ramp(palette, "m", 0.5))
        easel.ring(x, y, 6.5, wood, shade=1)
        for lean in (-3, 3):
            line(easel.picture, [(x - lean, y - 3), (x + lean, y + 3)], wood[0])
    return easel.picture


def banner(palette: Palette) -> Frames:
    easel, gold = Easel(28, 64), ramp(palette, "y", 0.55)
    easel.shape([(3, 0), (24, 0), (24, 62), (14, 53), (3, 62)], ramp(palette, "R", 0.7), 3)
    easel.ring(14, 20, 6, gold, 3, 1)
    easel.slab(13, 26, 2, 17, gold)
    for y in (36, 41):
        easel.slab(15, y, 4, 2, gold)
    frames = [blank(36, 64) for _ in range(12)]
    for step, frame in enumerate(frames):
        for y in range(64):
            sway = round(y / 20 * math.sin((step / 12 - y / 90) * math.tau))
            frame.paste(easel.picture.crop((0, y, 28, y + 1)), (4 + sway, y))
    return frames


def crystals(palette: Palette, height: int) -> Picture:
    easel = Easel(32, 48)
    for x, share, turns, key in ((12, 0.6, -0.06, "b"), (17, 1, 0.01, "v"), (20, 0.45, 0.08, "q")):
        easel.crystal((x, 50), height * share, turns, ramp(palette, key, 0.5))
    return easel.picture


def crystal_block(palette: Palette) -> Picture:
    picture = blank(16, 40, palette["0"])
    for x, width, colour in ((1, 1, palette["w"]), (2, 3, palette["c"]), (5, 6, palette["i"]), (11, 3, palette["b"]),
                             (14, 1, palette["B"])):
        box(picture, x, 1, width, 38, colour)
    for y in (8, 12, 27):
        line(picture, [(5, y + 5), (10, y)], mix(palette["i"], palette["w"], 0.6))
    box(picture, 1, 1, 14, 1, palette["w"])
    box(picture, 1, 37, 14, 2, palette["B"])
    return picture


def bridle(palette: Palette) -> Picture:
    """It holds a lift by the ends, which leaves the lever in the middle in plain view."""
    easel, steel = Easel(124, 48), (palette["k"], palette["n"], palette["m"], palette["l"])
    for x in (3, 120):
        easel.beam((61.5, 6), (x, 46), 1.5, (palette["k"], palette["m"], palette["m"], palette["m"]))
    easel.ring(62, 6, 5, steel, shade=1)
    easel.ring(62, 6, 2, (palette["n"], palette["Y"], palette["y"], palette["y"]), shade=1)
    return easel.picture
