"""The buildings, great trees and other large pictures of world 1."""

import math

from meadow_brushes import (BARK, BRASS, GLASS, LAMP, PLASTER, RED, SLATE, STONE, STRAW, WOOD, Ramp, arch, beam,
                            boards, bricks, furrow, lay, limb, oblong, ramp, rgb, rippled, sway_foliage, swing, thatch,
                            window)
from pixels import CLEAR, Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon, stamp

STEEL = ramp(rgb("aab4cc"))


def _around(x: float, y: float, turn: float, out: float, aside: float = 0) -> tuple[int, int]:
    return (round(x + out * math.cos(turn) - aside * math.sin(turn)),
            round(y + out * math.sin(turn) + aside * math.cos(turn)))


def _smoke(frames: Frames, x: int, y: int, rise: int, drift: int, tones: Ramp) -> None:
    """Puffs swell and thin away. In one loop, each goes to the place of the next."""
    for step, frame in enumerate(frames):
        for puff in range(4):
            age = (puff + step / len(frames)) / 4
            across, radius = x + drift * age**2 + 1.5 * math.sin(age * 9), 1.5 + 3.5 * math.sin(age**1.5 * math.pi)
            disc(frame, across, y - rise * age, radius, tones[3])
            disc(frame, across - 0.7, y - rise * age - 0.7, radius - 1, tones[5])


def oak(leaves: Ramp) -> Frames:
    frames = [blank(400, 400) for _ in range(10)]
    sway_foliage(frames, [(110, 120, 52), (290, 115, 52), (200, 90, 64), (150, 165, 40), (262, 170, 40)],
                 [mix(tone, leaves[1], 0.4) for tone in leaves], 1.2)
    wood = blank(400, 400)
    for path, start, end in (([(190, 240), (130, 190), (84, 130)], 15, 5),
                             ([(205, 220), (262, 170), (310, 120)], 15, 5),
                             ([(186, 370), (168, 396), (140, 404)], 18, 7),
                             ([(214, 370), (232, 396), (262, 404)], 18, 7),
                             ([(200, 400), (196, 320), (204, 240), (196, 160), (204, 80)], 36, 11)):
        limb(wood, path, start, end)
    wood = furrow(wood)
    disc(wood, 202, 252, 10, BARK[4], 1.0)
    disc(wood, 203, 253, 8, BARK[0], 1.0)
    for frame in frames:
        stamp(frame, wood, 0, 0)
    sway_foliage(frames, [(62, 236, 26), (352, 330, 24), (56, 130, 38), (344, 104, 36), (110, 72, 42), (290, 62, 42),
                          (200, 46, 48), (160, 92, 30), (246, 96, 28)], leaves, 2.2)
    return frames


def tree(leaves: Ramp, weeping: bool = False) -> Frames:
    picture = blank(160, 144)
    for path, start, end in (([(78, 104), (54, 76), (40, 56)], 6, 3), ([(80, 98), (106, 72), (120, 56)], 6, 3),
                             ([(80, 146), (76, 110), (84, 50)], 11, 5)):
        limb(picture, path, start, end)
    picture = furrow(picture)
    frames, dice = [picture.copy() for _ in range(12)], Dice(2)
    for x in range(16, 146, 3) if weeping else ():
        for y in range(56, dice.roll(84, 132) - 30 * (abs(x - 80) < 18), 4):
            tone = leaves[dice.roll(2, 4)]
            for step, frame in enumerate(frames):
                box(frame, x + y // 4 % 2 + swing(step, 12, (y - 50) / 18, x / 50 + y / 40), y, 2, 4, tone)
    sway_foliage(frames, [(36, 56, 26), (124, 54, 26), (80, 32, 34), (62, 58, 18), (102, 60, 16)], leaves, 1.6)
    return frames


def cottage() -> Picture:
    size = (112, 88)
    picture = blank(*size)
    lay(picture, bricks(*size, STONE, 4, 6), oblong(76, 4, 12, 30), STONE[0], True)
    beam(picture, 12, 46, 88, 42, PLASTER)
    for x in (12, 42, 68, 97):
        beam(picture, x, 46, 3, 42, BARK)
    box(picture, 12, 50, 88, 4, PLASTER[1])
    lay(picture, thatch(*size, STRAW), [(24, 16), (88, 16), (98, 26), (109, 50), (2, 50), (14, 26)], STRAW[0], True)
    arch(picture, 48, 62, 17, 26, WOOD[0])
    arch(picture, 49, 63, 15, 25, RED[2])
    box(picture, 60, 76, 2, 2, LAMP)
    for x in (23, 78):
        window(picture, x, 62, 11, 12, LAMP)
    return picture


def smoking_cottage() -> Frames:
    frames, house = [blank(112, 132) for _ in range(6)], cottage()
    _smoke(frames, 82, 48, 46, 20, ramp(rgb("e4e0e8")))
    for frame in frames:
        stamp(frame, house, 0, 44)
    return frames


def windmill() -> Frames:
    size = (176, 184)
    tower = blank(*size)
    lay(tower, bricks(*size, PLASTER, 6, 12), [(70, 88), (106, 88), (120, 183), (56, 183)], PLASTER[0], True)
    lay(tower, bricks(*size, RED, 4, 6), [(64, 90), (68, 74), (88, 60), (108, 74), (112, 90)], RED[0], True)
    window(tower, 83, 118, 9, 14)
    arch(tower, 78, 156, 20, 28, WOOD[0])
    arch(tower, 79, 157, 18, 27, WOOD[2])
    frames = []
    for step in range(10):
        sails = blank(*size)
        for arm in range(4):
            turn = (arm + step / 10) * math.tau / 4 + 0.5
            polygon(sails, [_around(88, 84, turn, out, aside) for out, aside in ((20, 0), (78, 0), (78, 18), (20, 14))],
                    PLASTER[5])
            for out in range(20, 79, 8):
                line(sails, [_around(88, 84, turn, out), _around(88, 84, turn, out, 15)], WOOD[4])
            line(sails, [(88, 84), _around(88, 84, turn, 80)], WOOD[2], 3)
        disc(sails, 88, 84, 5, WOOD[3])
        disc(sails, 87, 83, 2, WOOD[5])
        frames.append(tower.copy())
        stamp(frames[-1], outlined(sails, WOOD[0]), 0, 0)
    return frames


def turret() -> Frames:
    size = (112, 176)
    tower = blank(*size)
    lay(tower, bricks(*size, STONE), oblong(22, 96, 68, 80), STONE[0], True)
    lay(tower, bricks(*size, STONE, 6, 8), oblong(16, 88, 80, 14), STONE[0], True)
    lay(tower, bricks(*size, SLATE, 5, 6), [(55, 24), (57, 24), (78, 66), (104, 90), (8, 90), (34, 66)], SLATE[0], True)
    for radius, colour in ((18, BRASS[0]), (17, BRASS[3]), (14, PLASTER[4])):
        disc(tower, 56, 128, radius, colour)
    for hour in range(12):
        box(tower, *_around(55.5, 127.5, hour * math.tau / 12, 11), 1, 1, BRASS[0])
    line(tower, [(56, 118), (56, 128), (62, 132)], BRASS[0], 2)
    box(tower, 55, 2, 2, 24, BRASS[1])
    frames = []
    for step in range(4):
        frames.append(tower.copy())
        for x in range(26):
            wave = round(math.sin(x / 4 - step * math.tau / 4) * x / 12)
            box(frames[-1], 57 + x, 4 + x // 6 + wave, 1, 10 - x // 3, RED[3 if wave < 1 else 2])
    return frames


def dovecote() -> Frames:
    size = (112, 96)
    picture = blank(*size)
    lay(picture, boards(*size, PLASTER), oblong(16, 1, 80, 95), PLASTER[0], True)
    for y in (22, 44, 66):
        for x in (26, 50, 74):
            arch(picture, x, y, 10, 12, PLASTER[1])
        beam(picture, 14, y + 13, 84, 2)
    frames = [picture.copy() for _ in range(12)]
    for step, frame in enumerate(frames):
        for x, y, pecks in ((29, 30, (1, 3)), (77, 30, (5, 10)), (53, 52, (6, 8))):
            bow = 3 * (step in pecks)
            disc(frame, x + 1, y + 2, 4, PLASTER[5], 0.7)
            disc(frame, x + 4 + bow // 2, y - 1 + bow, 2, PLASTER[5])
            box(frame, x + 6 + bow // 2, y - 1 + bow, 2, 1, BRASS[3])
    return frames


def bridge() -> Picture:
    picture = blank(160, 56)
    lay(picture, bricks(160, 56, STONE), oblong(1, 1, 158, 54), STONE[0])
    for x in (14, 86):
        arch(picture, x - 6, 20, 72, 35, STONE[1])
        arch(picture, x - 5, 21, 70, 34, STONE[4])
        for step in range(1, 12):
            line(picture, [(x + 30, 56), _around(x + 30, 56, -step * math.pi / 12, 35)], STONE[1])
        arch(picture, x, 26, 60, 30, STONE[0])
        arch(picture, x + 5, 31, 54, 25, mix(STONE[0], STONE[1], 0.5))
    for x in range(1, 159, 16):
        beam(picture, x, 1, 14, 5, STONE[:2] + STONE[3:] + STONE[5:])
    return picture


def waterfall() -> Frames:
    water = [rgb(digits) for digits in ("4f9ab8", "6fb8d0", "9fd8e4", "e4f6f4")]
    frames = []
    for step in range(4):
        frame, dice = blank(128, 184), Dice(4)
        for x in range(0, 116, 2):
            top = 2 + round(max(0, x - 50) ** 3 / 7000)
            box(frame, x, top, 2, 184, water[dice.roll(0, 3) > 0])
            start, length, tone = dice.roll(0, 63), dice.roll(8, 30), water[dice.roll(1, 3)]
            for y in range(top, 184):
                if (y - start - step * 16) % 64 < length:
                    box(frame, x, y, 2, 1, tone)
            box(frame, x, top, 2, 3 + (x // 2 + step) % 3, water[3])
        for x in range(6, 120, 9):
            radius = 9 + 3 * math.sin(x + step * math.tau / 4)
            disc(frame, x, 174, radius, water[2])
            disc(frame, x - 1, 172, radius - 2, water[3])
        frames.append(frame)
    return frames


def lighthouse() -> Frames:
    size = (192, 144)
    stripes = bricks(*size, PLASTER, 6, 12)
    for y in (56, 100):
        stamp(stripes, bricks(size[0], 22, RED, 6, 12), 0, y)
    frames = []
    for reach in (0, 40, 90, 40, 0, -40, -90, -40):
        frame = blank(*size)
        polygon(frame, [(96, 26), (96 + reach, 24 - abs(reach) // 8), (96 + reach, 30 + abs(reach) // 8), (96, 29)],
                mix(LAMP, PLASTER[5], 0.6))
        lay(frame, stripes, [(82, 40), (110, 40), (119, 143), (73, 143)], PLASTER[0], True)
        beam(frame, 86, 19, 20, 18, [SLATE[0], LAMP, BRASS[4], LAMP, PLASTER[5], LAMP])
        for x in range(78, 115, 6):
            box(frame, x, 31, 1, 8, SLATE[1])
        box(frame, 78, 31, 37, 1, SLATE[1])
        beam(frame, 77, 38, 38, 3, SLATE)
        lay(frame, blank(*size, RED[3]), [(82, 18), (90, 9), (96, 3), (102, 9), (110, 18)], RED[0], True)
        window(frame, 93, 84, 7, 10)
        arch(frame, 89, 124, 14, 20, SLATE[1])
        frames.append(frame)
    return frames


def wreck() -> Frames:
    size = (144, 128)
    picture = blank(*size)
    line(picture, [(66, 100), (88, 6)], WOOD[1], 4)
    line(picture, [(56, 16), (116, 34)], WOOD[1], 2)
    sail = blank(*size)
    lay(sail, blank(*size, PLASTER[3]), [(58, 19), (113, 36), (106, 66), (96, 54), (88, 70), (76, 52), (56, 56)],
        PLASTER[1], True)
    hull = [(4, 72), (50, 92), (100, 100), (108, 112), (124, 108), (130, 127), (28, 127)]
    lay(picture, bricks(*size, WOOD, 6, 36), hull, WOOD[0])
    for x in (44, 64, 84):
        disc(picture, x, 98 + x // 7, 3, WOOD[0])
    frames = []
    for rag in rippled(sail, 6, 11, 22, 44):
        frames.append(picture.copy())
        stamp(frames[-1], rag, 0, 0)
    return frames


def mill() -> Picture:
    """It is centred on a block of 96 by 224."""
    size = (128, 256)
    picture = blank(*size)
    lay(picture, bricks(*size, STONE), oblong(17, 136, 94, 103), STONE[0])
    beam(picture, 17, 52, 94, 86, PLASTER)
    for x in (17, 48, 77, 107):
        beam(picture, x, 52, 4, 86, BARK)
    for y in (94, 134):
        beam(picture, 17, y, 94, 4, BARK)
    for y in (68, 108):
        line(picture, [(22, y + 24), (46, y - 8)], BARK[2], 3)
        line(picture, [(106, y + 24), (82, y - 8)], BARK[2], 3)
        window(picture, 58, y, 13, 16)
    lay(picture, bricks(*size, RED, 5, 8), [(24, 12), (104, 12), (125, 58), (2, 58)], RED[0], True)
    window(picture, 58, 150, 13, 14, frame=STONE)
    return picture


def wheel() -> Frames:
    frames = []
    for step in range(4):
        frame = blank(112, 112)
        for radius, colour in ((48, WOOD[1]), (47, WOOD[3]), (43, WOOD[2]), (41, CLEAR), (28, WOOD[2]), (25, CLEAR)):
            disc(frame, 56, 56, radius, colour)
        for spoke in range(12):
            turn = (spoke + step / 4) * math.tau / 12
            line(frame, [(56, 56), _around(56, 56, turn, 44)], WOOD[3], 3)
            for paddle in (turn, turn + math.tau / 24):
                line(frame, [_around(56, 56, paddle, 43), _around(56, 56, paddle, 53)], WOOD[4], 3)
        disc(frame, 56, 56, 8, SLATE[2])
        disc(frame, 55, 55, 4, SLATE[4])
        frames.append(outlined(frame, WOOD[0]))
    return frames


def bell() -> Frames:
    body = blank(64, 56)
    lay(body, blank(64, 56, BRASS[3]), [(26, 10), (38, 10), (44, 16), (46, 34), (54, 44), (10, 44), (18, 34), (20, 16)],
        BRASS[0], True)
    box(body, 19, 33, 27, 1, BRASS[1])
    box(body, 12, 41, 41, 1, BRASS[5])
    frames = []
    for clapper in (0, 3, 5, 3, 0, -3, -5, -3):
        frame = blank(64, 56)
        disc(frame, 32 + clapper, 47, 4, BRASS[1])
        stamp(frame, body, 0, 0)
        beam(frame, 29, 0, 6, 9, SLATE)
        frames.append(frame)
    return frames


def barn() -> Frames:
    size = (192, 144)
    picture = blank(*size)
    gable = [(10, 66), (40, 24), (96, 4), (152, 24), (182, 66)]
    lay(picture, boards(*size, RED), gable + [(182, 143), (10, 143)], RED[0])
    for colour, width in ((SLATE[0], 8), (SLATE[3], 5), (SLATE[5], 1)):
        line(picture, [(4, 74)] + gable[1:4] + [(188, 74)], colour, width)
    beam(picture, 14, 72, 92, 72, PLASTER)
    box(picture, 18, 76, 84, 68, RED[0])
    beam(picture, 110, 76, 44, 68, PLASTER)
    stamp(picture, boards(38, 62, RED), 113, 79)
    line(picture, [(113, 79), (150, 140)], PLASTER[3], 3)
    line(picture, [(150, 79), (113, 140)], PLASTER[3], 3)
    window(picture, 86, 32, 21, 24, STRAW[2], PLASTER)
    frames = [blank(192, 168) for _ in range(8)]
    for step, frame in enumerate(frames):
        box(frame, 95, 11, 2, 16, SLATE[1])
        for blade in range(4):
            turn = (blade + step / 4) * math.tau / 4
            polygon(frame, [(96, 11), _around(96, 11, turn, 10, -3), _around(96, 11, turn, 10, 3)],
                    (PLASTER[4], SLATE[2])[blade % 2])
        stamp(frame, picture, 0, 24)
    return frames


def harvester() -> Frames:
    """It is centred on a hazard of 60 by 60."""
    frames = [blank(64, 108) for _ in range(4)]
    _smoke(frames, 10, 24, 21, -3, ramp(rgb("6a6470")))
    for step, frame in enumerate(frames):
        stamp(frame, _harvester(step / len(frames)), 0, 12)
    return frames


def _harvester(turn: float) -> Picture:
    """The blades and the wheel have gone `turn` of the way from one tooth to the next."""
    size = (64, 84)
    picture = blank(*size)
    beam(picture, 9, 13, 4, 18, SLATE)
    lay(picture, blank(*size, RED[3]), [(2, 28), (18, 28), (20, 14), (43, 14), (48, 36), (48, 60), (2, 60)], RED[0])
    box(picture, 3, 29, 15, 2, RED[5])
    box(picture, 2, 54, 46, 6, RED[2])
    beam(picture, 17, 12, 30, 3, STRAW)
    box(picture, 2, 42, 44, 2, STRAW[4])
    for x in range(5, 18, 3):
        box(picture, x, 33, 1, 7, RED[1])
    # Its windows scowl.
    polygon(picture, [(22, 18), (41, 18), (44, 33), (22, 33)], GLASS)
    polygon(picture, [(24, 21), (31, 26), (31, 30), (24, 30)], LAMP)
    polygon(picture, [(41, 21), (35, 26), (35, 30), (42, 30)], LAMP)
    for x in (29, 38):
        box(picture, x, 27, 2, 3, RED[0])
    for radius, colour in ((14, SLATE[0]), (12, SLATE[1]), (7, STRAW[1]), (6, STRAW[3]), (2, RED[1])):
        disc(picture, 15, 58, radius, colour)
    for tread in range(12):
        box(picture, *_around(14, 57, (tread + turn) * math.tau / 12, 11), 2, 2, SLATE[0])
    for x, y, radius in ((53, 38, 10), (48, 57, 15)):
        blade = blank(*size)
        polygon(blade, [_around(x - 0.5, y, (tooth // 2 + turn) * math.tau / 10, radius * (1 - tooth % 2 * 0.32))
                        for tooth in range(20)], STEEL[5])
        disc(blade, x, y, radius * 0.58, STEEL[2])
        disc(blade, x - 1, y - 1, radius * 0.45, STEEL[3])
        disc(blade, x, y, 2.5, RED[3])
        stamp(picture, outlined(blade, SLATE[0]), 0, 0)
    return picture


def mine_mouth() -> Picture:
    picture = blank(96, 96)
    for x in (8, 40):
        beam(picture, x, 14, 8, 82)
    line(picture, [(14, 40), (34, 18)], WOOD[2], 4)
    beam(picture, 2, 10, 92, 9)
    box(picture, 26, 20, 1, 22, SLATE[1])
    beam(picture, 23, 42, 7, 9, [SLATE[0], LAMP, BRASS[3], LAMP, PLASTER[5], LAMP])
    for x in range(2, 96, 10):
        box(picture, x, 94, 6, 2, WOOD[2])
    box(picture, 0, 92, 96, 2, STEEL[2])
    return picture


def henge() -> Frames:
    size = (144, 128)
    rock = blank(*size, STONE[3])
    dice = Dice(6)
    for _ in range(260):
        box(rock, dice.roll(0, 144), dice.roll(0, 128), dice.roll(1, 3), dice.roll(1, 6),
            mix(STONE[3], STONE[dice.roll(2, 4)], 0.7))
    stones = blank(*size)
    for corners in ([(20, 28), (46, 28), (50, 80), (48, 127), (12, 127), (14, 70)],
                    [(98, 28), (124, 28), (131, 84), (132, 127), (96, 127), (94, 64)],
                    [(8, 10), (60, 4), (132, 6), (138, 28), (80, 32), (6, 30)]):
        lay(stones, rock, corners, STONE[0], True)
    frames = []
    for share in (0.5, 0.7, 0.9, 1, 0.9, 0.7):
        frames.append(stones.copy())
        for x, y in ((31, 56), (113, 60), (72, 18), (30, 92), (113, 98)):
            line(frames[-1], [_around(x, y, step / 2.5 + x, step * 0.26) for step in range(34)],
                 mix(STONE[3], rgb("9ffff0"), share))
    return frames
