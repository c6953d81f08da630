"""The one great thing in each place of the mine."""

import math

from cavern_easel import Easel, faint, polar, pulse, ramp
from pixels import Dice, Frames, box, disc, line, mix
from sources import Palette


def headframe(palette: Palette) -> Frames:
    wood, iron, rust = ramp(palette, "u", 0.8), ramp(palette, "m", 0.7), ramp(palette, "O", 0.8)
    tower = Easel(160, 176)
    for start, end in (((72, 48), (52, 175)), ((88, 48), (108, 175))):
        tower.beam(start, end, 3, ramp(palette, "u", 0.4))
    for top, bottom in ((56, 88), (88, 126)):
        for side in (-1, 1):
            tower.beam((80 + side * top * 0.26, top), (80 - side * bottom * 0.28, bottom), 4, wood)
    tower.beam((86, 44), (152, 178), 7, wood)
    tower.beam((112, 134), (122, 114), 4, wood)
    for side in (-1, 1):
        tower.beam((80 + side * 9, 34), (80 + side * 44, 178), 8, wood)
        tower.beam((80 + side * 39, 152), (80, 112), 4, wood)
        tower.rivets([(80 + side * (9 + (y - 34) * 0.243), y) for y in (56, 88, 126, 152, 168)], iron)
    tower.shape([(62, 52), (68, 30), (92, 30), (98, 52), (80, 44)], iron)
    frames = []
    for step in range(4):
        easel = Easel(160, 176)
        line(easel.picture, [(53, 32), (53, 175)], iron[2])
        line(easel.picture, [(104, 20), (158, 175)], iron[1])
        easel.picture.alpha_composite(tower.picture)
        easel.wheel(80, 32, 28, 8, step / 32, rust)
        easel.ring(80, 32, 3, iron)
        frames.append(easel.picture)
    return frames


def grinder(palette: Palette) -> Frames:
    """Its only teeth are the level's saws. The player falls past its wheels, so they are smooth and far back."""
    iron, dark, rust = ramp(palette, "m", 0.6), ramp(palette, "n", 0.6), ramp(palette, "O", 0.7)
    housing = Easel(192, 208)
    for x in (14, 168):
        housing.slab(x, 40, 10, 168, dark, 3)
        housing.rivets([(x + 4, y) for y in range(76, 204, 12)], dark)
    housing.shape([(8, 4), (183, 4), (183, 38), (122, 90), (69, 90), (8, 38)], rust, 5)
    for x in range(30, 170, 22):
        line(housing.picture, [(x, 5), (x, 38), (96 + (x - 96) * 3 // 10, 88)], rust[1])
    housing.rivets([(x, 36) for x in range(15, 180, 8)], rust)
    for side in (-1, 1):
        housing.ring(96 + side * 26, 50, 11, iron)
        housing.ring(96 + side * 25, 52, 5, ramp(palette, "y", 0.9))
        housing.beam((96 + side * 42, 35), (96 + side * 12, 46), 7, dark)
    far, frames = faint(palette, 0.35), []
    for step in range(6):
        easel, dice = Easel(192, 208), Dice(4)
        for x, turn in ((46, 1), (146, -1)):
            for foot in (-18, 18):
                easel.beam((x, 160), (x + foot, 210), 6, faint(palette, 0.15))
            easel.wheel(x, 160, 34, 6, turn * step / 36, far)
        for _ in range(16):
            x, y = dice.roll(86, 104), (dice.roll(0, 41) + step * 7) % 42
            for top in (84, 126, 168):
                box(easel.picture, x, top + y, 1, 2, far[0])
        easel.picture.alpha_composite(housing.picture)
        frames.append(easel.picture)
    return frames


def clock(palette: Palette) -> Frames:
    brass, iron, dial = ramp(palette, "y", 0.5), ramp(palette, "4", 0.7), ramp(palette, "x", 0.5)
    face = Easel(208, 224)
    face.ring(104, 70, 62, brass, shade=4)
    face.rivets([polar(104, 70, 57, at / 24) for at in range(24)], brass)
    face.ring(104, 70, 52, (dial[0], dial[2], dial[2], dial[1]))
    face.ring(104, 70, 33, (dial[1], dial[2], dial[2], dial[2]))
    for minute in range(60):
        x, y = polar(104, 70, 49, minute / 60)
        box(face.picture, int(x), int(y), 1, 1, dial[0])
    for hour in range(12):
        face.beam(polar(104, 70, 38, hour / 12), polar(104, 70, 45, hour / 12), 1 if hour % 3 else 3, iron)
    for length, turns in ((28, 0.84), (44, 0.15)):
        face.shape([polar(104, 70, *corner) for corner in ((-9, turns), (9, turns - 0.07), (length, turns),
                                                           (9, turns + 0.07))], iron, 1)
    face.ring(104, 70, 4, brass)
    frames = []
    for step in range(8):
        easel = Easel(208, 224)
        easel.cog(36, 88, 32, 12, step / 48, faint(palette, 0.3))
        easel.cog(172, 54, 30, 12, -step / 48, faint(palette, 0.3))
        easel.cog(160, 108, 22, 8, step / 32, faint(palette, 0.5))
        bob = polar(104, 70, 130, 0.5 + 0.018 * math.sin(step / 8 * math.tau))
        easel.beam((104, 70), bob, 4, ramp(palette, "y", 0.3))
        easel.ring(*bob, 14, ramp(palette, "y", 0.3), shade=4)
        easel.picture.alpha_composite(face.picture)
        frames.append(easel.picture)
    return frames


def furnace(palette: Palette) -> Frames:
    brick, iron, copper = ramp(palette, "5", 0.55), ramp(palette, "m", 0.5), ramp(palette, "O", 0.7)
    body = Easel(144, 208)
    for side in (-1, 1):
        body.beam((72 + side * 24, 66), (72 + side * 62, 96), 9, copper)
        body.beam((72 + side * 62, 94), (72 + side * 62, 208), 9, copper)
        body.ring(72 + side * 62, 96, 7, iron)
    for y in range(0, 208, 8):
        half = round(18 + 34 * math.sin(min(1, max(0, (y - 40) / 110)) * math.pi / 2))
        joints = [-half, *range(-half + (8 if y % 16 else 15), half - 5, 14), half]
        for left, right in zip(joints, joints[1:]):
            tones = ramp(palette, "5", 0.6 - 0.2 * (left + half) / half) if y % 56 != 40 else iron
            body.slab(72 + left, y, right - left, 7, tones)
        if y % 56 == 40:
            body.rivets([(72 + x, y + 3) for x in range(4 - half, half - 2, 7)], iron)
    for stone in range(9):
        turns = (stone - 4) / 16
        body.beam(polar(72, 180, 27, turns), polar(72, 180, 38, turns), 11, brick)
    frames = []
    for step in range(4):
        easel = Easel(144, 208)
        easel.picture.alpha_composite(body.picture)
        for radius, heat in ((27, 0.0), (25, 0.2), (20, 0.36), (14, 0.55)):
            flicker = (step * 3 + radius) % 4 if radius < 25 else 0
            easel.arch(72, 153 + (27 - radius) * 2 + flicker, radius, 208, mix(brick[0], palette["glow"], heat))
        for x in range(53, 92, 9):
            easel.slab(x, 154 + abs(x - 71) // 3, 2, 54, iron)
        for x in (52, 92):
            easel.ring(x, 122, 9, iron)
            disc(easel.picture, x, 122, 6, mix(brick[0], palette["glow"], 0.5 + 0.08 * (step % 2)))
        frames.append(easel.picture)
    return frames


def vault_door(palette: Palette) -> Frames:
    steel, gold, stone = ramp(palette, "m", 0.5), ramp(palette, "y", 0.5), ramp(palette, "4", 0.55)
    easel = Easel(208, 208)
    for at in range(24):
        corners = ((86, at), (102, at), (102, at + 1), (86, at + 1))
        easel.shape([polar(104, 104, radius, turns / 24) for radius, turns in corners], stone)
    easel.ring(104, 104, 86, gold, shade=3)
    easel.ring(104, 104, 80, steel, shade=5)
    easel.rivets([polar(104, 104, 74, (at + 0.5) / 32) for at in range(32)], steel)
    easel.ring(104, 104, 62, ramp(palette, "n", 0.6))
    door, frames = easel.picture, []
    for step in range(9):
        easel = Easel(208, 208)
        easel.picture.alpha_composite(door)
        for bolt in range(8):
            turns, drawn = (bolt + 0.5) / 8, 6 * pulse(step + bolt % 2 * 4, 9)
            easel.beam(polar(104, 104, 36, turns), polar(104, 104, 92 - drawn, turns), 7, steel)
            easel.beam(polar(104, 104, 56, turns), polar(104, 104, 66, turns), 13, gold)
        easel.ring(104, 104, 44, steel, shade=3)
        for spoke in range(6):
            easel.ring(*polar(104, 104, 33, spoke / 6 + step / 54), 4, gold)
        easel.wheel(104, 104, 27, 6, step / 54, gold)
        frames.append(easel.picture)
    return frames


def bombard(palette: Palette) -> Frames:
    """It is corked, so that nobody fears it. When it fires, the blast hides the cork."""
    bronze, wood, iron = ramp(palette, "Y", 0.55), ramp(palette, "u", 0.6), ramp(palette, "n", 0.8)
    easel = Easel(176, 104)

    def along(distance: float) -> tuple[float, float]:
        return polar(30, 70, distance, 0.19)

    easel.ring(*along(-20), 7, bronze)
    easel.ring(*along(4), 21, bronze, shade=5)
    easel.beam(along(120), along(138), 23, ramp(palette, "t", 0.7))
    for start, end, width in ((4, 46, 42), (46, 88, 37), (88, 122, 32)):
        easel.beam(along(start), along(end), width, bronze)
        line(easel.picture, [(round(x), round(y)) for x, y in (polar(*along(at), width * 0.28, -0.06)
                                                               for at in (start + 5, end - 5))], bronze[3], 2)
    for at, width in ((4, 46), (44, 45), (86, 41), (114, 38), (121, 43)):
        easel.beam(along(at), along(at + 5), width, bronze)
    easel.shape([(4, 103), (8, 94), (56, 62), (84, 58), (98, 86), (40, 103)], wood, 3)
    easel.rivets([(18, 95), (32, 86), (46, 77)], iron)
    easel.wheel(78, 76, 26, 10, 0, wood)
    easel.ring(78, 76, 28, iron, 25, 1)
    easel.ring(78, 76, 4, iron)
    line(easel.picture, [(28, 48), (26, 43), (22, 41)], wood[3], 2)
    gun, frames = easel.picture, []
    for step in range(8):
        easel = Easel(176, 104)
        easel.smoke((22, 38), 34, step / 8, palette["m"])
        easel.smoke((152, 40), 22, (step + 3) % 8 / 8, palette["n"])
        easel.picture.alpha_composite(gun)
        easel.glint(21, 40, step % 2 * 2, palette["Y"])
        frames.append(easel.picture)
    return frames


def mountain_king(palette: Palette) -> Frames:
    """He breathes: his eyes and throat glow, and his nostrils smoke."""
    frames = []
    for step in range(12):
        easel = _king(palette, pulse(step, 12))
        for x in (58, 86):
            easel.smoke((x, 80), 30, step % 6 / 6, mix(palette["m"], palette["glow"], 0.4))
        frames.append(easel.picture)
    return frames


def _king(palette: Palette, heat: float) -> Easel:
    stone, dark = ramp(palette, "5", 0.6), ramp(palette, "5", 0.38)
    easel = Easel(144, 144)

    def mirrored(half: list[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(72 + x, y) for x, y in half] + [(71 - x, y) for x, y in reversed(half)]

    easel.shape(mirrored([(44, 30), (58, 60), (62, 104), (70, 143)]), dark, 4)
    easel.shape(mirrored([(40, 30), (44, 66), (36, 96), (20, 110)]), stone, 5)
    for braid in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        for y in range(136, 84 + (4 - abs(braid)) * 5, -9):
            easel.ring(72 + braid * 10, y - abs(braid) * 2, 6.5, stone if abs(braid) < 3 else dark)
    easel.arch(72, 88, 11, 106, stone[0])
    easel.arch(72, 97 - round(heat * 5), 7, 106, mix(stone[0], palette["glow"], 0.25 + heat * 0.45))
    for side in (-1, 1):
        def at(x: int, y: int) -> tuple[int, int]:
            return 72 + side * x, y

        easel.shape([at(10, 56), at(32, 52), at(30, 63), at(13, 64)], (stone[0],) * 4)
        disc(easel.picture, *at(21, 59), 3.5 + heat * 1.5, mix(stone[0], palette["glow"], 0.5 + heat * 0.5), 0.7)
        easel.shape([at(4, 50), at(36, 42), at(40, 51), at(6, 57)], stone)
        easel.shape([at(1, 80), at(18, 79), at(34, 90), at(40, 106), at(24, 97), at(1, 89)], stone, 3)
    easel.shape(mirrored([(4, 52), (7, 70), (12, 78), (5, 83)]), stone, 4)
    easel.shape(mirrored([(0, 1), (12, 20), (24, 6), (33, 22), (48, 10), (44, 38), (0, 42)]), stone, 3)
    for x in (-28, 0, 28):
        easel.ring(72 + x, 31, 4, ramp(palette, "glow", 0.8 - heat * 0.3))
    line(easel.picture, [(96, 14), (92, 24), (95, 30), (91, 40)], stone[0])
    return easel


def geode_heart(palette: Palette) -> Frames:
    shards = ((60, 104, -0.07, "b"), (116, 112, 0.06, "b"), (88, 156, 0.005, "q"), (52, 62, -0.13, "v"),
              (124, 66, 0.125, "v"), (72, 78, -0.04, "q"), (104, 58, 0.05, "c"), (84, 34, -0.02, "v"))
    frames = []
    for step in range(11):
        easel = Easel(176, 160)
        for x, length, turns, key in shards:
            # The beat spreads from the middle outwards.
            glow = 0.52 + 0.22 * pulse(step - abs(x - 88) // 10, 11)
            easel.crystal((x, 164), length, turns, ramp(palette, key, glow))
        for star, (x, y) in enumerate(((80, 44), (46, 86), (134, 78), (64, 108))):
            easel.glint(x, y, (step + star * 3) % 11, palette["9"])
        frames.append(easel.picture)
    return frames
