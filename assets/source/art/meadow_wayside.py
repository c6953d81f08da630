"""What stands along the way in world 1, between its landmarks."""

import math

from meadow_brushes import (BARK, BRASS, LAMP, PLASTER, RED, SHADOW, SLATE, STONE, STRAW, WOOD, Ramp, arch, beam,
                            boards, bricks, foliage, furrow, lay, limb, muted, oblong, ramp, rgb, rippled,
                            sway_foliage, swing, thatch, window)
from pixels import CLEAR, Colour, Dice, Frames, Picture, blank, box, disc, glow, line, mix, outlined, stamp

SKY_BLUE, STEM = ramp(rgb("5c9ad8")), ramp(rgb("5a9a4c"))


def birch(leaves: Ramp) -> Frames:
    wood, dice = blank(104, 152), Dice(8)
    for path, width in (([(50, 152), (48, 110), (53, 70), (50, 30)], 6), ([(50, 100), (34, 80), (28, 62)], 3),
                        ([(52, 84), (68, 66), (74, 52)], 3), ([(58, 152), (66, 124), (76, 100)], 4)):
        line(wood, path, PLASTER[2], width)
        line(wood, [(x - 1, y) for x, y in path], PLASTER[5], width - 2)
    marked = wood.copy()
    for _ in range(260):
        box(marked, dice.roll(20, 84), dice.roll(30, 150), dice.roll(2, 4), 1, BARK[1])
    wood.paste(marked, mask=wood.copy())
    frames = [outlined(wood, BARK[1]) for _ in range(12)]
    sway_foliage(frames, [(78, 94, 13), (28, 60, 16), (74, 50, 17), (44, 40, 16), (52, 22, 17)],
                 leaves[1:] + [mix(leaves[5], STRAW[5], 0.5)], 1.8)
    return frames


def poplar(leaves: Ramp) -> Frames:
    picture = blank(56, 144)
    limb(picture, [(28, 146), (28, 100)], 4, 3)
    picture = furrow(picture)
    for y, radius in ((110, 12), (96, 15), (80, 16), (64, 15), (49, 13), (35, 10), (23, 7), (13, 4)):
        foliage(picture, 28, y, radius, leaves)
    return rippled(picture, 12, 3, 144, 400)


def reeds() -> Frames:
    frames = []
    for step in range(10):
        frame, dice = blank(48, 80), Dice(3)
        for x in range(6, 42, 3):
            top, lean = dice.roll(2, 18) + abs(x - 24) // 2, (x - 24) // 4 + swing(step, 10, 1.5, x / 9)
            line(frame, [(x, 80), (x + lean // 2, 32), (x + lean, top)], STEM[dice.roll(1, 4)], 1 + x % 2)
            if x % 9 == 6:
                beam(frame, x + lean, top + 3, 1, 6, WOOD[1:])
        frames.append(frame)
    return frames


def washing() -> Frames:
    linen = blank(88, 48)
    lay(linen, blank(88, 48, PLASTER[5]), oblong(12, 9, 20, 22), PLASTER[1], True)
    shirt = [(37, 10), (57, 10), (58, 16), (53, 16), (53, 26), (41, 26), (41, 16), (36, 16)]
    lay(linen, blank(88, 48, SKY_BLUE[3]), shirt, SKY_BLUE[1], True)
    for x in (63, 71):
        lay(linen, blank(88, 48, RED[3]), [(x, 9), (x + 2, 9), (x + 2, 17), (x + 5, 19), (x, 20)], RED[1])
    frames = rippled(linen, 8, 5, 8, 50)
    for frame in frames:
        line(frame, [(4, 6), (24, 8), (62, 8), (83, 6)], BARK[1])
        for x in (3, 83):
            beam(frame, x, 4, 2, 44, BARK)
    return frames


def hives() -> Picture:
    picture = blank(56, 32)
    for x in (8, 45):
        beam(picture, x, 24, 3, 8, BARK)
    for x in (15, 40):
        dome = [(x - 9, 21), (x - 8, 10), (x - 4, 4), (x + 4, 4), (x + 8, 10), (x + 9, 21)]
        lay(picture, bricks(56, 32, STRAW, 3, 56), dome, STRAW[0], True)
        arch(picture, x - 2, 17, 5, 5, STRAW[0])
    beam(picture, 3, 22, 50, 2, BARK)
    return picture


def balloon(silk: Ramp) -> Frames:
    size = (56, 84)
    envelope = blank(*size)
    for y in range(2, 58):
        half = math.sqrt(24**2 - (y - 25.5) ** 2) if y < 38 else 20.5 - (y - 38) * 0.76
        edges = [round(28 - half * math.cos(gore * math.pi / 7)) for gore in range(8)]
        for gore, (left, right) in enumerate(zip(edges, edges[1:])):
            box(envelope, left, y, right - left, 1, (PLASTER if gore % 2 else silk)[4 - gore // 3])
    picture = outlined(envelope, silk[1])
    for side in (-1, 1):
        line(picture, [(28 + side * 6, 58), (28 + side * 4, 69)], BARK[2])
    lay(picture, bricks(*size, WOOD, 2, 4), oblong(23, 69, 11, 7), WOOD[1])
    frames = [blank(*size) for _ in range(24)]
    for step, frame in enumerate(frames):
        stamp(frame, picture, 0, 3 + swing(step, 24, 2.4))
    return frames


def stilt_hut() -> Frames:
    """A fisher's hut, with a net that is hung out to dry."""
    size = (144, 176)
    picture, net = blank(*size), blank(*size)
    for left, right in ((20, 52), (52, 84)):
        line(picture, [(left, 84), (right, 120)], BARK[1], 2)
        line(picture, [(right, 84), (left, 120)], BARK[1], 2)
    for x in (18, 50, 82):
        beam(picture, x, 78, 4, 98, BARK)
    line(picture, [(84, 70), (136, 26)], BARK[2], 3)
    lay(picture, boards(*size, SKY_BLUE, 6), oblong(16, 36, 72, 46), SKY_BLUE[0], True)
    lay(picture, thatch(*size, STRAW), [(48, 4), (56, 4), (100, 42), (4, 42)], STRAW[0], True)
    window(picture, 26, 52, 13, 15, LAMP, PLASTER)
    for radius, colour in ((9, RED[0]), (8, PLASTER[5]), (4, SKY_BLUE[1])):
        disc(picture, 66, 61, radius, colour)
    for x, y in ((64, 53), (64, 65), (58, 59), (70, 59)):
        box(picture, x, y, 4, 4, RED[3])
    for x in range(104, 141, 6):
        line(net, [(124, 37), (x, 72), (122 + (x - 122) // 3, 94)], PLASTER[1])
    for y, half in ((58, 11), (65, 15), (72, 18), (79, 14), (86, 10), (94, 6)):
        box(net, 122 - half, y, half * 2 + 1, 1, PLASTER[1])
    frames = rippled(net, 12, 7, 37, 300)
    for frame in frames:
        stamp(frame, picture, 0, 0)
    return frames


def ruin(bays: int, height: int, stone: Ramp, leaves: Ramp) -> Picture:
    """Two tiers of arches, which have fallen away at both ends."""
    width, dice = bays * 96 + 24, Dice(bays)
    wall, gaps = bricks(width, height, stone), blank(width, height)
    box(wall, 0, 70, width, 3, stone[5])
    box(wall, 0, 73, width, 2, stone[1])
    arches = [(x, 88, 72, height - 88) for x in range(24, width, 96)]
    for x, y, span, rise in arches + [(x, 28, 20, 40) for x in range(18, width - 20, 32)]:
        arch(wall, x - 5, y - 5, span + 10, rise + 5, stone[1])
        arch(wall, x - 4, y - 4, span + 8, rise + 4, stone[4])
        arch(wall, x, y, span, rise, stone[1])
        arch(gaps, x + 3, y + 2, span - 3, rise - 2, SHADOW)
    for x in range(0, width, 8):
        fallen = max(0, 64 - x, (x - width + 130) * 2 // 3)
        box(gaps, x, 0, 8, (8 + fallen + dice.roll(0, 9)) // 8 * 8, SHADOW)
    wall.paste(CLEAR, mask=gaps)
    wall = outlined(wall, stone[1])
    for x in range(108, width - 24, 96):
        for y in range(dice.roll(56, 76), dice.roll(100, height - 30), 9):
            foliage(wall, x + dice.roll(-7, 7), y, dice.roll(4, 8), leaves)
    return wall


def rainbow() -> Picture:
    picture = blank(240, 128)
    for band, digits in enumerate(("ff6a6a", "ffb050", "fff070", "70e080", "60b0ff", "b080f0")):
        disc(picture, 120, 128, 118 - band * 4, (*rgb(digits)[:3], 84))
    disc(picture, 120, 128, 94, CLEAR)
    return picture


def sea_arch(chalk: Ramp) -> Picture:
    """It has no turf, so that nobody tries to stand on it."""
    size = (224, 152)
    rock, dice = blank(*size, chalk[3]), Dice(5)
    for _ in range(170):
        box(rock, dice.roll(-10, 224), dice.roll(0, 152), dice.roll(5, 26), 1, chalk[dice.roll(2, 5)])
    crest = [(26, 30), (48, 14), (96, 6), (140, 12), (176, 26), (190, 40)]
    legs = [(198, 84), (208, 110), (220, 151), (168, 151), (164, 104), (150, 70), (124, 52), (100, 56), (84, 82),
            (80, 120), (74, 151), (4, 151), (14, 104), (16, 62)]
    picture = blank(*size)
    lay(picture, rock, crest + legs, chalk[1], True)
    return picture


def sunflowers() -> Frames:
    picture = blank(72, 56)
    for x, y in ((10, 24), (23, 10), (36, 20), (49, 8), (61, 26)):
        line(picture, [(x, y), (x - 1, 56)], STEM[1], 2)
        for side, down in ((-1, 14), (1, 21)):
            disc(picture, x + side * 4, y + down, 4, STEM[2], 0.5)
        for petal in range(10):
            turn = petal * math.tau / 10
            disc(picture, x + 4.5 * math.cos(turn), y + 4.5 * math.sin(turn), 2, STRAW[4 + petal % 2])
        disc(picture, x, y, 3.2, WOOD[1])
    return rippled(picture, 10, 2.4, 56, 200)


def silo() -> Picture:
    size = (80, 152)
    picture = blank(*size)
    lay(picture, bricks(*size, STONE, 14, 20), oblong(12, 36, 56, 116), STONE[0], True)
    dome = [(round(40 - 31 * math.cos(at * math.pi / 10)), round(38 - 28 * math.sin(at * math.pi / 10)))
            for at in range(11)]
    lay(picture, boards(*size, RED, 6), dome, RED[0], True)
    beam(picture, 39, 3, 2, 7, SLATE)
    window(picture, 35, 52, 9, 12)
    arch(picture, 30, 124, 20, 28, RED[1])
    return picture


def _paper_lantern(target: Picture, x: int, y: int, radius: int, colour: Colour) -> None:
    disc(target, x, y, radius, mix(colour, RED[2], 0.35))
    disc(target, x, y - 0.5, radius - 1.5, colour)
    disc(target, x, y, radius / 2.4, mix(colour, PLASTER[5], 0.6))
    for down in (-radius - 1, radius - 1):
        box(target, x - radius // 2, y + down, radius // 2 * 2, 2, BARK[1])


def lantern_tree(leaves: Ramp, night: Colour) -> Frames:
    """Its lanterns are long and dim, so that none is taken for a coin."""
    wood = blank(224, 256)
    for path, start, end in (([(108, 130), (70, 96), (24, 78)], 8, 2), ([(116, 112), (156, 82), (204, 70)], 8, 2),
                             ([(110, 84), (84, 52), (66, 36)], 6, 2),
                             ([(110, 262), (114, 212), (104, 164), (116, 116), (110, 76), (130, 34)], 18, 4)):
        limb(wood, path, start, end)
    wood = furrow(wood)
    for x, y, radius in ((36, 62, 24), (188, 54, 24), (70, 34, 28), (150, 36, 28), (110, 26, 26)):
        foliage(wood, x, y, radius, leaves)
    wood, frames = muted(wood, night, 0.55), []
    for step in range(8):
        frame = wood.copy()
        for x, top, y in ((30, 80, 102), (66, 96, 126), (150, 88, 112), (192, 74, 104)):
            at = x + swing(step, 8, 1.4, x / 40)
            glow(frame, at, y, 22, rgb("ff9a50"))
            line(frame, [(x, top), (at, y - 7)], BARK[1])
            beam(frame, at - 3, y - 7, 7, 14, ramp(rgb("d8763c")))
            box(frame, at - 1, y - 4, 3, 8, rgb("f4b868"))
        frames.append(frame)
    return frames


def moth_light() -> Frames:
    """The lamp that the moths have come for."""
    frames = []
    for step in range(12):
        frame = blank(96, 72)
        glow(frame, 48, 34, 33 + swing(step, 12, 1.5), LAMP)
        box(frame, 47, 0, 2, 24, BRASS[1])
        _paper_lantern(frame, 48, 34, 11, LAMP)
        for moth in range(4):
            turn = (step / 12 + moth / 4) * math.tau
            box(frame, round(47 + (17 + moth * 3) * math.cos(turn)), round(33 + 14 * math.sin(turn + moth)),
                2 + step % 2, 2 - step % 2, PLASTER[5])
        frames.append(frame)
    return frames


def moonflowers() -> Frames:
    frames, petal = [], rgb("8fe8f0")
    for step in range(10):
        frame = blank(64, 48)
        for x, y in ((17, 28), (31, 17), (45, 25)):
            at = x + swing(step, 10, 1.3, x / 12)
            glow(frame, at, y + 2, 14, rgb("50b0d8"))
            line(frame, [(30 + (x - 30) // 2, 48), (at - 5, y + 2), (at - 3, y - 4), (at, y - 3)], rgb("3f9a96"))
            arch(frame, at - 2, y - 2, 5, 6, petal)
            box(frame, at - 3, y + 3, 7, 1, PLASTER[5])
        frames.append(frame)
    return frames
