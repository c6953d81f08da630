"""The vault's four side rooms: the archive, the still room, the weighing room and the foundry."""

import math

from cavern_easel import Easel, polar, pulse, ramp
from pixels import Dice, Frames, Picture, blank, box, disc, line, mix
from sources import Palette
from terrain import SIZE

# The air of each room, from dark to light, and its glow.
AIRS = {"archive": "140c20 2c1a38 4c2c54 ffd870", "still": "06161a 0e3030 1a5048 8cf0b0",
        "weighing": "0a1426 142c48 22507c b4f0ff", "foundry": "1a0a10 3c161c 6c2c24 ffa040"}


def in_room(palette: Palette, room: str) -> Palette:
    shades = [bytes.fromhex(digits) for digits in AIRS[room].split()]
    names = ("sky_top", "sky_middle", "sky_bottom", "glow")
    return palette | {name: (red, green, blue, 255) for name, (red, green, blue) in zip(names, shades)}


def ledgers(palette: Palette) -> Picture:
    """The shelves are darker than the books, so that none is taken for a ledge."""
    picture, dice = blank(SIZE * 2, SIZE * 2, palette["sky_top"]), Dice(5)
    for left in (0, SIZE):
        box(picture, left, 0, 5, SIZE * 2, palette["sky_middle"])
        for floor in range(0, SIZE * 2, 32):
            x = left + 6
            while x < left + SIZE - 5:
                width, height = dice.roll(3, 5), dice.roll(17, 27)
                spine = mix(palette["sky_top"], palette["RVBUG"[dice.roll(0, 4)]], dice.between(0.16, 0.3))
                if dice.roll(0, 8):
                    box(picture, x, floor + 30 - height, width, height, spine)
                    box(picture, x, floor + 34 - height, width, 1, mix(spine, palette["glow"], 0.12))
                x += width + 1
    return picture


def tiles(palette: Palette) -> Picture:
    picture, dice = blank(SIZE, SIZE, mix(palette["sky_top"], palette["sky_middle"], 0.4)), Dice(3)
    for y in range(0, SIZE, 8):
        for x in range(0, SIZE, 8):
            box(picture, x, y, 7, 7, mix(palette["sky_middle"], palette["sky_bottom"], dice.between(0, 1) ** 4 * 0.5))
    return picture


def panels(palette: Palette) -> Picture:
    picture = blank(SIZE // 2, SIZE, palette["sky_middle"])
    lattice = mix(palette["sky_middle"], palette["sky_bottom"], 0.3)
    line(picture, [(16, 0), (32, 32), (16, 64), (0, 32), (16, 0)], lattice)
    disc(picture, 16.5, 32.5, 2.6, lattice)
    return picture


def rose_window(palette: Palette) -> Frames:
    stone, frames = ramp(palette, "4", 0.5), []
    for step in range(12):
        easel = Easel(120, 120)
        easel.ring(60, 60, 58, stone, shade=3)
        disc(easel.picture, 60, 60, 52, stone[0])
        for pane in range(12):
            light = 0.4 + 0.16 * pulse(step + pane, 12)
            petal = ((14, 0.5), (34, 0.08), (40, 0.5), (34, 0.92))
            easel.shape([polar(60, 60, reach, (pane + along) / 12) for reach, along in petal],
                        ramp(palette, "rb"[pane % 2], light), 0)
            easel.ring(*polar(60, 60, 43.5, pane / 12), 7, ramp(palette, "vg"[pane % 2], light), shade=0)
        easel.ring(60, 60, 11, ramp(palette, "Y", 0.55), 5)
        frames.append(easel.picture)
    return frames


def alembic(palette: Palette) -> Frames:
    copper, glass, frames = ramp(palette, "O", 0.6), ramp(palette, "c", 0.26), []
    # Green would be taken for acid.
    brew = mix(palette["sky_middle"], palette["b"], 0.3)
    for step in range(8):
        easel = Easel(208, 192)
        for x, foot in ((34, 18), (78, 94), (168, 168)):
            easel.beam((x, 116), (foot, 194), 5, copper)
        coil = [(56, 30), (76, 12), (150, 12)] + [(168 + side * 15, 22 + turn * 8)
                                                  for turn, side in enumerate((1, -1) * 3)] + [(168, 72), (168, 90)]
        for start, end in zip(coil, coil[1:]):
            easel.beam(start, end, 5, copper)
        for x, y, radius in ((56, 92, 40), (168, 112, 22)):
            easel.slab(x - radius // 4, y - radius * 3 // 2, radius // 2, radius, glass)
            easel.ring(x, y - radius * 3 // 2, radius // 4 + 1, copper)
            easel.ring(x, y, radius, glass)
            liquid = blank(208, 192)
            disc(liquid, x, y, radius - 3, brew)
            easel.picture.alpha_composite(liquid, (0, y - radius // 4), (0, y - radius // 4))
            for bubble in range(5):
                age = (step / 8 + bubble * 0.37) % 1
                disc(easel.picture, x + (bubble - 2) * radius / 4, y + radius * (0.65 - age * 0.8), 1 + age * 2,
                     mix(brew, palette["glow"], 0.3))
            line(easel.picture, [(round(a), round(b)) for a, b in
                                 (polar(x, y, radius - 7, turns / 40) for turns in range(33, 38))], glass[3], 2)
        frames.append(easel.picture)
    return frames


def scales(palette: Palette) -> Frames:
    """The pans are heaped and dim, so that nobody tries to land in one."""
    brass, gold, frames = ramp(palette, "Y", 0.5), ramp(palette, "y", 0.55), []
    for step in range(12):
        easel, tilt = Easel(168, 192), 0.012 * math.sin(step / 12 * math.tau)
        easel.slab(79, 22, 10, 170, brass, 3)
        easel.shape([(56, 191), (76, 160), (91, 160), (111, 191)], brass, 3)
        for side in (0.25, 0.75):
            x, y = polar(84, 26, 58, side + tilt)
            easel.beam((84, 26), (x, y), 5, brass)
            for rim in (-21, 21):
                line(easel.picture, [(round(x), round(y)), (round(x + rim), round(y + 50))], brass[2])
            for row in range(4):
                for coin in range(row + 2):
                    easel.ring(x + (coin - (row + 1) / 2) * 7, y + 34 + row * 5, 3.5, gold, shade=1)
            easel.shape([(x - 22, y + 50), (x + 22, y + 50), (x + 12, y + 59), (x - 12, y + 59)], brass)
            easel.ring(x, y, 4, brass)
        easel.beam((84, 26), polar(84, 26, 22, tilt * 2), 3, brass)
        easel.ring(84, 26, 9, brass, 3)
        frames.append(easel.picture)
    return frames
