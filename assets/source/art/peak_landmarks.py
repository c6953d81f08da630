"""What stands on the peak, above the clouds and under the northern lights."""

import math

from landscape import cloud
from pixels import CLEAR, Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon
from summit_landmarks import BRASS, CLOTH, SNOW, STEEL, STONE, WOOD, ball, beam, bunting, carve, facet, slab
from summit_skies import colours


def bell_gate() -> Frames:
    gate = blank(144, 88)
    for x in (46, 92):
        slab(gate, x, 22, 6, 60, CLOTH)
        slab(gate, x - 2, 80, 10, 8, STONE)
    slab(gate, 40, 26, 64, 4, CLOTH)
    facet(gate, [(30, 10), (46, 14), (98, 14), (114, 10), (108, 20), (36, 20)], WOOD)
    facet(gate, [(32, 8), (46, 10), (72, 8), (98, 10), (112, 8), (98, 15), (46, 15)], SNOW, 1)
    frames = []
    for flutter, swing in enumerate((0, 1, 0, -1)):
        picture = blank(*gate.size)
        bunting(picture, (36, 20), (4, 82), flutter)
        bunting(picture, (108, 20), (134, 82), flutter)
        picture.alpha_composite(gate)
        ball(picture, 72 - swing * 2, 55, 2, BRASS)
        facet(picture, [(69, 32), (75, 32), (79, 37), (80 + swing, 48), (84 + swing, 53 - swing),
                        (60 + swing, 53 + swing), (64 + swing, 48), (65, 37)], BRASS, 3)
        line(picture, [(65 + swing, 47), (79 + swing, 47)], BRASS[1])
        frames.append(picture)
    return frames


def with_spindrift(rock: Picture, crest: list[tuple[int, int]], count: int) -> Frames:
    """Snow blows to the left from each point of the crest."""
    frames = []
    for frame in range(count):
        picture, dice = blank(*rock.size), Dice(2)
        for x, y in crest * 4:
            age, lift = (dice.between(0, 1) + frame / count) % 1, dice.between(2, 10)
            box(picture, round(x - age * 30), round(y - lift * age**0.5), round(4 - age * 3), 1,
                (255, 250, 240, round(240 - age * 170)))
        picture.alpha_composite(rock)
        frames.append(picture)
    return frames


def drifting_cloud() -> Frames:
    light, shade = colours("fff0e4 ecc0c8")
    still, frames = cloud(190, 4, light, shade, 0.5), []
    for shift in (0, 0, 1, 2, 3, 3, 2, 1):
        frames.append(blank(still.width + 4, still.height))
        frames[-1].paste(still, (shift, 0))
    return frames


def horn() -> Frames:
    """The hook at the very tip."""
    picture = blank(72, 104)
    facet(picture, [(2, 104), (8, 74), (14, 62), (17, 40), (30, 18), (48, 6), (69, 2), (54, 16), (46, 34), (45, 58),
                    (52, 80), (58, 104)], colours("845478 a87094 bc84a0 e8b0b0"), 9)
    facet(picture, [(14, 60), (17, 40), (30, 17), (48, 5), (68, 2), (48, 14), (40, 28), (35, 25), (30, 44), (25, 40)],
          colours("b890c0 f0c4cc fff0e0 ffffff"))
    roomy = blank(120, 116)
    roomy.paste(picture, (24, 12))
    return with_spindrift(roomy, [(41, 52), (47, 40), (54, 29), (64, 22), (74, 17), (90, 14)], 8)


def observatory() -> Frames:
    """Its telescope sweeps the sky, and its lamp flickers."""
    return [_observatory(math.radians(45 + 7 * math.sin(frame * math.tau / 18)), frame % 5 == 0) for frame in range(18)]


def _observatory(elevation: float, is_dim: bool) -> Picture:
    picture = blank(112, 112)
    for ends, width in (((0, 42), 9), ((34, 56), 13)):
        beam(picture, [(round(56 + end * math.cos(elevation)), round(52 - end * math.sin(elevation))) for end in ends],
             BRASS, width)
    dome = blank(*picture.size)
    disc(dome, 50, 66, 36, STEEL[0])
    box(dome, 0, 66, 112, 46, CLEAR)
    polygon(dome, [(56, 52), (62, 28), (80, 40), (66, 56)], CLEAR)
    carve(picture, dome, colours("1c3c4c 2f6470 468c8c 84c8b0"), 5)
    for reach in (-24, -10, 6):
        line(picture, [(50 + reach // 4, 32), (50 + reach * 4 // 5, 46), (50 + reach, 64)], colours("2f6470")[0])
    for row, y in enumerate(range(72, 112, 8)):
        for x, width in [(16, 8), (25, 16), (42, 16), (59, 16), (76, 8)] if row % 2 else [
                (16 + at * 17, 16) for at in range(4)]:
            slab(picture, x, y, width, 7, STONE)
    slab(picture, 12, 66, 76, 5, BRASS)
    for x, y, radius, height in ((50, 92, 7, 20), (27, 84, 3, 8), (73, 84, 3, 8)):
        for colour, margin in ((STONE[0], 1), (mix(BRASS[3], BRASS[2], is_dim / 2), 0)):
            disc(picture, x, y, radius + margin, colour)
            box(picture, x - radius - margin, y, (radius + margin) * 2, height + margin, colour)
    return picture


def star() -> Frames:
    """A saw of ice."""
    frames = []
    for step in range(4):
        picture = blank(20, 20)
        angles = [(point + step / 2) * math.tau / 12 for point in range(12)]
        polygon(picture, [(round(9.5 + reach * math.cos(angle)), round(9.5 + reach * math.sin(angle)))
                          for angle, reach in zip(angles, (8.4, 3.6) * 6)], colours("fff4d0")[0])
        ball(picture, 10, 10, 2.6, colours("f8c060 9e2848 e8453c ff9478"))
        frames.append(outlined(picture, colours("221a30")[0]))
    return frames
