"""What fills the rooms of world 1: the badger's house, the keep and the caves in the chalk."""

import math

from meadow_brushes import (BARK, BRASS, LAMP, PLASTER, RED, SHADOW, SLATE, STONE, WOOD, Ramp, arch, beam, boards,
                            bricks, lay, muted, oblong, ramp, rgb, swing)
from pixels import Dice, Frames, Picture, blank, box, disc, glow, line, mix, outlined, polygon, stamp

BOTTLE, CHINA, CARROT = (ramp(rgb(body)) for body in ("4f9e6c", "8fb8e8", "e88438"))


def stove() -> Frames:
    """Its fire is shut in, so that nobody fears it."""
    frames = []
    for step in range(4):
        frame = blank(64, 56)
        glow(frame, 32, 42, 29 + step % 2, rgb("ff9a50"))
        beam(frame, 35, 0, 4, 34, SLATE)
        for x in (23, 39):
            beam(frame, x, 50, 2, 6, SLATE)
        beam(frame, 21, 33, 22, 18, SLATE)
        disc(frame, 27, 29, 4, BRASS[2])
        line(frame, [(24, 29), (20, 26)], BRASS[2])
        for bar in range(4):
            box(frame, 25 + bar * 4, 39, 2, 7, mix(RED[3], LAMP, 0.3 + (bar + step) % 4 / 6))
        frames.append(frame)
    return frames


def dresser() -> Picture:
    picture = blank(44, 40)
    beam(picture, 3, 2, 38, 38)
    box(picture, 5, 4, 34, 20, WOOD[1])
    for x in range(10, 38, 8):
        disc(picture, x, 9, 3.5, PLASTER[4])
        disc(picture, x, 9, 1.6, CHINA[2])
        box(picture, x - 2, 18, 4, 6, (RED, BRASS, BOTTLE)[x % 3][3])
    box(picture, 5, 13, 34, 2, WOOD[4])
    for x in (6, 23):
        beam(picture, x, 27, 15, 11)
        box(picture, x + 7, 31, 2, 2, LAMP)
    return picture


def armchair() -> Picture:
    picture = blank(28, 28)
    arch(picture, 4, 2, 20, 22, BOTTLE[0])
    arch(picture, 5, 3, 18, 20, BOTTLE[2])
    beam(picture, 6, 18, 16, 7, BOTTLE)
    for x in (2, 22):
        beam(picture, x, 14, 4, 11, BOTTLE)
        box(picture, x + 1, 26, 2, 2, WOOD[2])
    return picture


def portrait() -> Picture:
    """The badger."""
    picture = blank(22, 24)
    beam(picture, 1, 1, 20, 22, BRASS)
    box(picture, 3, 3, 16, 18, BOTTLE[1])
    box(picture, 5, 16, 12, 5, STONE[2])
    polygon(picture, [(5, 6), (16, 6), (16, 12), (11, 18), (10, 18), (5, 12)], PLASTER[5])
    for x in (7, 13):
        box(picture, x, 5, 2, 9, SHADOW)
        box(picture, x + (x < 10), 10, 1, 1, PLASTER[5])
    box(picture, 10, 16, 2, 2, SHADOW)
    return picture


def carrots() -> Picture:
    picture = blank(64, 24)
    line(picture, [(0, 1), (20, 4), (44, 4), (63, 1)], PLASTER[2])
    for x in range(8, 60, 8):
        polygon(picture, [(x - 2, 9), (x + 2, 9), (x + 1, 16), (x, 18 + x % 3)], CARROT[3])
        box(picture, x - 2, 9, 1, 4, CARROT[5])
        box(picture, x - 1, 4, 3, 5, BOTTLE[3])
    return outlined(picture, BARK[0])


def chandelier() -> Frames:
    frames = []
    for step in range(4):
        frame = blank(88, 72)
        glow(frame, 44, 32, 32 + step % 2, rgb("ffb060"))
        box(frame, 44, 0, 1, 18, SLATE[1])
        for x in (26, 44, 62):
            line(frame, [(44, 16), (x, 38)], SLATE[1])
        line(frame, [(24, 37), (34, 41), (54, 41), (64, 37)], BRASS[1], 3)
        for x, y in ((25, 30), (37, 33), (50, 33), (62, 30)):
            box(frame, x, y, 2, 6, PLASTER[4])
            box(frame, x + (step + x) % 4 // 3, y - 4, 2, 3, LAMP)
        frames.append(frame)
    return frames


def banquet() -> Picture:
    picture = blank(88, 36)
    for x in (2, 83):
        beam(picture, x, 6, 3, 30, BARK)
        beam(picture, min(x, 76), 26, 10, 2, BARK)
    for x in (20, 65):
        beam(picture, x, 22, 3, 14, BARK)
    beam(picture, 14, 20, 60, 6, PLASTER)
    box(picture, 14, 24, 60, 1, RED[3])
    disc(picture, 44, 16, 7, WOOD[3], 0.6)
    box(picture, 35, 18, 18, 1, STONE[5])
    for x, tones in ((22, BOTTLE), (29, BRASS), (58, BRASS), (66, RED)):
        box(picture, x - 1, 14, 4, 5, tones[3])
        box(picture, x, 11, 2, 3, tones[2])
    return picture


def arms() -> Picture:
    """A shield on two crossed spears."""
    picture = blank(40, 40)
    for side in (-1, 1):
        line(picture, [(20 - side * 16, 37), (20 + side * 16, 3)], WOOD[2], 2)
        line(picture, [(20 + side * 13, 6), (20 + side * 17, 2)], STONE[4], 3)
    field = blank(40, 40, CHINA[2])
    box(field, 20, 0, 20, 19, BRASS[3])
    box(field, 0, 19, 20, 21, BRASS[3])
    lay(picture, field, [(11, 9), (28, 9), (28, 22), (24, 29), (20, 32), (15, 29), (11, 22)], SHADOW, True)
    return picture


def bottle_rack() -> Picture:
    picture, dice = blank(56, 44), Dice(4)
    beam(picture, 1, 1, 54, 43, BARK)
    for y in (3, 17, 31):
        box(picture, 3, y, 50, 11, BARK[0])
        for x in range(5, 50, 6):
            if dice.roll(0, 4):
                tones = (BOTTLE, BOTTLE, RED, BRASS)[dice.roll(0, 3)]
                box(picture, x, y + 4, 4, 7, tones[2])
                box(picture, x + 1, y + 1, 2, 3, tones[2])
                box(picture, x, y + 5, 1, 4, tones[5])
    return picture


def vaulting(tones: Ramp) -> Picture:
    picture = bricks(96, 256, tones)
    arch(picture, 6, 26, 84, 230, mix(tones[4], STONE[3], 0.14))
    arch(picture, 11, 31, 74, 225, mix(tones[1], SHADOW, 0.3))
    niche = blank(96, 256)
    arch(niche, 15, 34, 70, 222, SHADOW)
    picture.paste(muted(bricks(96, 256, tones), SHADOW, 0.3), mask=niche)
    return picture


def sea_dragon(bone: Ramp) -> Picture:
    """The bones of a plesiosaur."""
    picture = blank(176, 64)
    spine = [(x, round(30 - 13 * math.sin((x - 20) / 21) * (x < 86) + 4 * math.sin(x / 19))) for x in range(24, 172, 4)]
    for x, y in spine:
        if 78 < x < 134 and x % 8:
            reach = round(9 + 8 * math.sin((x - 78) / 56 * math.pi))
            line(picture, [(x, y - 5), (x, y), (x + 3, y + reach // 2), (x + 1, y + reach)], bone[3], 2)
        box(picture, x - 1, y - 2, 3, 5 if x < 146 else 3, bone[4])
    for x in (78, 132):
        line(picture, [(x, 34), (x - 2, 44)], bone[4], 3)
        for finger in range(3):
            line(picture, [(x - 3 + finger * 2, 46), (x + 5 + finger * 5, 60 - finger * 3)], bone[3])
    polygon(picture, [(3, 32), (12, 26), (23, 26), (24, 35), (6, 38), (17, 33)], bone[4])
    box(picture, 16, 28, 3, 3, bone[0])
    return outlined(picture, bone[1])


def ammonite(bone: Ramp) -> Picture:
    picture = blank(48, 44)

    def whorl(step: int) -> tuple[int, int]:
        size, turn = 22 * 0.972**step, step * math.tau / 24
        return round(22 + size * math.cos(turn)), round(20 + size * math.sin(turn))

    polygon(picture, [whorl(step) for step in range(25)], bone[4])
    for step in range(48):
        line(picture, [whorl(step), whorl(step + 24)], bone[2])
    line(picture, [whorl(step) for step in range(24, 90)], bone[1])
    return outlined(picture, bone[1])


def contraband() -> Frames:
    """A smuggler's chest, with his lantern on it."""
    chest = blank(64, 56)
    lay(chest, boards(64, 56, WOOD, 5), [(18, 42), (21, 38), (43, 38), (46, 42), (46, 55), (18, 55)], WOOD[0], True)
    box(chest, 18, 44, 29, 1, WOOD[0])
    beam(chest, 31, 43, 3, 4, BRASS)
    beam(chest, 29, 28, 6, 9, [SLATE[0], LAMP, LAMP, PLASTER[5], LAMP, LAMP])
    box(chest, 30, 25, 4, 2, SLATE[1])
    lay(chest, blank(64, 56, PLASTER[2]), oblong(50, 44, 9, 12), PLASTER[0], True)
    frames = [blank(64, 56) for _ in range(6)]
    for step, frame in enumerate(frames):
        glow(frame, 32, 32, 28 + swing(step, 6, 1.5), LAMP)
        stamp(frame, chest, 0, 0)
    return frames
