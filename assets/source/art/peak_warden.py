"""The Warden: its face, its fists and the works inside it."""

from PIL import ImageChops

from pixels import CLEAR, Frames, Picture, blank, box, disc, line, mix, polygon
from summit_landmarks import BRASS, CLOTH, EMBER, IDOL, SNOW, carve, facet, glow, slab, wheel
from summit_skies import Outline, colours

WORKS = colours("141c28 26343e 32464c 44605e")


def warden_face() -> tuple[Picture, Picture]:
    """The two halves of its head, which stand on each side of its throat."""
    def half(flipped: bool) -> Picture:
        picture = blank(80, 144, IDOL[0])

        def across(corners: Outline) -> Outline:
            return [(79 - x if flipped else x, y) for x, y in corners]

        slab(picture, 1, 1, 78, 142, IDOL)
        for x in range(3, 76, 15):
            slab(picture, x, 3, 13, 14, BRASS)
            disc(picture, x + 6, 10, 2.5, CLOTH[1])
        slab(picture, 1, 19, 78, 4, BRASS)
        facet(picture, across([(14, 48), (66, 60), (62, 76), (24, 74)]), [IDOL[0]] * 4)
        facet(picture, across([(23, 55), (60, 63), (58, 72), (28, 70)]), EMBER, 1)
        box(picture, 33 if flipped else 43, 61, 4, 10, EMBER[0])
        facet(picture, across([(5, 32), (76, 46), (76, 60), (8, 45)]), IDOL, 4)
        facet(picture, across([(77, 62), (77, 108), (56, 108), (58, 98), (68, 88)]), IDOL, 3)
        facet(picture, across([(6, 82), (40, 86), (32, 104), (10, 110)]), IDOL, 3)
        facet(picture, across([(77, 113), (44, 113), (16, 126), (8, 140), (40, 130), (77, 128)]), SNOW, 3)
        line(picture, across([(30, 24), (34, 29), (31, 35)]), IDOL[0])
        return picture

    return half(False), half(True)


def fist() -> Frames:
    picture, stone = blank(64, 48), colours("141f2c 4c7470 78a094 b0d0b8")
    slab(picture, 2, 8, 60, 20, stone)
    for finger in range(4):
        x = 4 + finger * 14
        facet(picture, [(x, 26), (x + 2, 22), (x + 11, 22), (x + 13, 26), (x + 13, 43), (x + 10, 46), (x + 3, 46),
                        (x, 43)], stone, 3)
        line(picture, [(x + 3, 34), (x + 10, 34)], stone[1])
    facet(picture, [(1, 12), (12, 10), (20, 18), (36, 20), (39, 25), (35, 30), (10, 30), (1, 24)], stone, 3)
    box(picture, 29, 22, 6, 4, stone[3])
    slab(picture, 1, 1, 62, 8, BRASS)
    for x in range(6, 62, 10):
        box(picture, x, 4, 2, 2, BRASS[0])
    return [picture]


def chain() -> Frames:
    picture = blank(16, 16)
    slab(picture, 4, 2, 8, 11, WORKS[:1] + IDOL[:3])
    box(picture, 7, 5, 2, 5, CLEAR)
    for y in (-5, 11):
        slab(picture, 7, y, 2, 9, IDOL)
    return [ImageChops.offset(picture, 8, 0)]


def gears() -> Frames:
    frames = []
    for step in range(3):
        picture = blank(104, 64)
        wheel(picture, 32, 32, 26, WORKS, step / 9, 18)
        wheel(picture, 78, 40, 17, WORKS, -step / 6, 12)
        frames.append(picture)
    return frames


def heart() -> Frames:
    frames = []
    for swell in (0, 2, 1, 0, 0, 0):
        picture, shape = blank(112, 112), blank(112, 112)
        glow(picture, 56, 56, 48 + swell * 3, EMBER[1])
        wheel(picture, 56, 56, 33, WORKS[:2] + BRASS[:2], 0, 18)
        for side in (-1, 1):
            disc(shape, 56 + side * 9, 49, 11 + swell, EMBER[0])
        polygon(shape, [(38 - swell, 55), (73 + swell, 55), (56, 75 + swell)], EMBER[0])
        carve(picture, shape, [mix(colour, WORKS[1], 0.3 - swell / 10) for colour in EMBER], 4)
        frames.append(picture)
    return frames
