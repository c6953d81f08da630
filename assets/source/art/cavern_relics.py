"""What is older than the mine, in the main shaft and the geode; and the gunners' stores."""

import math

from cavern_easel import Easel, Ramp, faint, polar, pulse, ramp
from pixels import Dice, Frames, Picture, blank, box, disc, line, mix
from relief import path, rounded
from sources import Palette


def _limb(easel: Easel, joints: str, width: int, tones: Ramp) -> None:
    """A curved bone with round ends, so that it is not taken for a spike."""
    shape = blank(*easel.picture.size)
    curve = rounded(rounded(path(joints)))
    line(shape, curve, tones[0], width)
    for x, y in curve:
        disc(shape, x + 0.5, y + 0.5, width / 2, tones[0])
    easel.lay(shape.getchannel("A"), tones, 2)


def wyrm(palette: Palette) -> Picture:
    """Its back arches over one pool, and its skull lies in the next."""
    bone, far = ramp(palette, "q", 0.36), ramp(palette, "q", 0.24)
    easel = Easel(704, 200)

    def spine(x: int) -> int:
        return round(112 - 70 * math.sin((x - 250) / 470 * math.pi * 1.25) + max(0, x - 600) * 0.5)

    for x in range(410, 620, 30):
        y = spine(x)
        _limb(easel, f"{x + 8},{y} {x + 34},{y + 40} {x + 28},{y + 104}", 5, far)
        _limb(easel, f"{x},{y} {x - 24},{y + 44} {x - 12},{y + 110} {x + 2},{y + 134}", 7, bone)
    for x in range(690, 190, -15):
        y = spine(x) if x > 250 else 112 + (250 - x) // 8
        _limb(easel, f"{x},{y} {x + 2},{y - 8} {x + 6},{y - 15}", 5, bone)
        easel.ring(x, y, 8, bone)
    _limb(easel, "168,92 196,66 226,62 244,40", 9, far)
    _limb(easel, "176,150 130,180 60,184", 13, far)
    for x in range(60, 130, 14):
        _limb(easel, f"{x},140 {x},148 {x + 1},156", 6, bone)
    easel.shape(rounded(path("40,146 38,116 62,112 104,108 124,82 170,78 198,104 194,150 160,160 140,144")), bone, 5)
    _limb(easel, "152,88 174,56 200,48 212,22", 10, bone)
    disc(easel.picture, 144, 110, 15, bone[0], 0.8)
    disc(easel.picture, 58, 124, 6, bone[0], 0.6)
    disc(easel.picture, 104, 126, 13, bone[1], 0.4)
    for x, length, turns in ((140, 15, -0.05), (147, 20, 0.03)):
        easel.crystal((x, 121), length, turns, ramp(palette, "v", 0.8))
    return easel.picture


def agate(palette: Palette) -> Frames:
    """A split boulder. Light runs inwards through its bands."""
    frames = []
    for step in range(10):
        easel = Easel(200, 184)
        for band, key in enumerate("4VqBvbVq"):
            radius = 94 - band * 8
            corners = [polar(100, 98, radius * (1 + 0.04 * math.sin(at / 16 * math.tau) + 0.02 * math.sin(at)), at / 48)
                       for at in range(48)]
            easel.shape(corners, ramp(palette, key, 0.3 + 0.1 * pulse(step - band, 10)), 1)
        disc(easel.picture, 100, 98, 31, palette["sky_top"])
        for x, length, turns in ((88, 26, -0.07), (112, 30, 0.06), (100, 44, 0)):
            easel.crystal((x, 126), length, turns, ramp(palette, "v", 0.45))
        frames.append(easel.picture)
    return frames


def toadstools(palette: Palette) -> Frames:
    """They are faint, so that nobody tries to land on one."""
    frames = []
    for step in range(12):
        easel = Easel(168, 152)
        for x, top, half, depth in ((120, 62, 36, 0.1), (66, 10, 54, 0), (30, 96, 24, 0.1)):
            cap, brim = faint(palette, depth), top + half * 2 // 3
            _limb(easel, f"{x},{brim} {x + 8},{brim + 30} {x + 2},160", half // 4 + 2, cap)
            disc(easel.picture, x, brim, half - 3, cap[0], 0.16)
            easel.shape([(x + half * math.cos(at * math.pi / 16), brim - (brim - top) * math.sin(at * math.pi / 16))
                         for at in range(17)], cap, 4)
            for spot, (across, up) in enumerate(((-0.55, 0.2), (-0.15, 0.45), (0.2, 0.18), (0.5, 0.32))):
                disc(easel.picture, x + across * half, brim - up * half, half / 9,
                     mix(cap[3], palette["b"], 0.15 + 0.25 * pulse(step + spot * 3, 12)), 0.7)
        frames.append(easel.picture)
    return frames


def glow_worms(palette: Palette) -> Frames:
    frames = []
    for step in range(12):
        picture, dice = blank(160, 96), Dice(5)
        for x in range(4, 158, 7):
            length, beat = dice.roll(24, 92) - abs(x - 80) // 4, dice.roll(0, 11)
            box(picture, x, 0, 1, length, (*palette["b"][:3], 36))
            for y in range(length, 0, -11):
                box(picture, x, y, 1, 2, (*palette["c"][:3], round(40 + 130 * pulse(step + beat - y // 11, 12))))
        frames.append(picture)
    return frames


def sentinel(palette: Palette) -> Frames:
    """One of the mountain king's guard, leaning on his hammer."""
    stone, dark = ramp(palette, "5", 0.5), ramp(palette, "5", 0.34)
    body = Easel(96, 136)
    body.shape(path("22,50 74,50 82,136 14,136"), dark, 5)
    for side in (-1, 1):
        body.beam((48 + side * 31, 58), (48 + side * 33, 82), 14, stone)
        body.ring(48 + side * 29, 54, 12, stone, shade=3)
        _limb(body, f"{48 + side * 14},22 {48 + side * 32},20 {48 + side * 30},4", 6, stone)
    body.slab(33, 24, 30, 20, dark)
    body.shape(path("31,36 48,40 65,36 63,60 48,78 33,60"), stone, 3)
    for x in (39, 45, 51, 57):
        line(body.picture, [(x, 46), (48 + (x - 48) * 2 // 3, 66)], stone[1])
    body.shape(rounded(path("29,30 31,12 48,4 65,12 67,30")), stone, 3)
    body.slab(46, 24, 5, 15, stone)
    body.slab(45, 78, 6, 36, stone)
    for side in (-1, 1):
        body.beam((48 + side * 33, 84), (48 + side * 6, 87 + side * 4), 11, stone)
    body.ring(48, 87, 8, stone)
    body.shape(rounded(path("24,110 48,114 72,110 72,138 24,138")), stone, 4)
    frames = [body.picture.copy() for _ in range(12)]
    for step, frame in enumerate(frames):
        ember = mix(stone[0], palette["glow"], 0.35 + 0.45 * pulse(step, 12))
        for x in (37, 54):
            box(frame, x, 31, 6, 2, ember)
        line(frame, path("42,124 48,118 54,124 48,130 42,124"), ember)
    return frames


def alarm_bell(palette: Palette) -> Frames:
    """It swings, as the mountain shakes."""
    bronze, iron, frames = ramp(palette, "Y", 0.32), ramp(palette, "m", 0.4), []
    for step in range(14):
        easel, lean = Easel(136, 128), 0.022 * math.sin(step / 14 * math.tau)

        def at(across: float, down: float) -> tuple[float, float]:
            return polar(*polar(68, 34, down, 0.5 + lean), across, 0.25 + lean)

        for y in range(2, 34, 7):
            easel.ring(68, y, 4, iron, 1.5, 1)
        easel.ring(*polar(68, 34, 82, 0.5 - lean), 7, iron)
        profile = ((8, 4), (19, 9), (25, 22), (28, 50), (34, 66), (43, 76))
        easel.shape([at(x, y) for x, y in profile] + [at(-x, y) for x, y in reversed(profile)], bronze, 7)
        for half, down in ((26, 24), (35, 65), (44, 76)):
            easel.beam(at(-half, down), at(half, down), 4, bronze)
        easel.ring(*at(0, 44), 8, bronze, 4, 1)
        easel.ring(68, 35, 6, bronze, 2, 1)
        frames.append(easel.picture)
    return frames


def sunbeam(palette: Palette) -> Picture:
    picture = blank(208, 224)
    for y in range(picture.height):
        for left, width in ((44, 26), (78, 44), (132, 14), (152, 16)):
            box(picture, left + (left - 130) * y // 500, y, width + y // 24, 1,
                (*palette["s"][:3], (picture.height - y) // 28 * 7))
    return picture


def target(palette: Palette) -> Picture:
    """Every shot has missed the middle."""
    easel, wood = Easel(56, 64), ramp(palette, "u", 0.55)
    for foot in (12, 44):
        easel.beam((28, 20), (foot, 66), 4, wood)
    for radius, key in ((23, "t"), (17, "R"), (11, "t"), (5, "R")):
        easel.ring(28, 26, radius, ramp(palette, key, 0.5), shade=1)
    for x, y in path("14,16 42,34 20,41 47,12"):
        disc(easel.picture, x, y, 4, palette["sky_top"])
    return easel.picture


def pier(palette: Palette) -> Picture:
    """It hides the straight end of a back wall."""
    easel, stone = Easel(32, 144), faint(palette, 0.25)
    for y in range(0, 144, 12):
        inset = 3 if y % 24 else 7
        easel.slab(inset, y, 32 - 2 * inset, 11, stone, 2)
    return easel.picture
