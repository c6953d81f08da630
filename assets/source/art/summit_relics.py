"""What the ice has kept and what the wind has bent, along the mountain's longer stretches."""

import math

from PIL import Image, ImageFilter

from landscape import tint
from pixels import Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon, silhouette
from relief import hazed, path, rounded, shape
from summit_landmarks import CLOTH, FLAGS, STEEL, STONE, WOOD, Material, ball, beam, carve, facet, slab, wheel
from summit_skies import colours
from summit_vistas import balloon

CLEAR_ICE, GLEAM = colours("2c74b0 6cb8e0")
FUR = colours("241c3c 4c3444 6c4848 906450")
IVORY = colours("3c4468 a8a8b0 d8d4c8 f8f4e4")


def _frozen(thing: Picture, outline: str) -> Frames:
    """A thing in a patch of clear ice, which has no edge that could be taken for a ledge."""
    picture, streaks, dice = blank(*thing.size), blank(*thing.size), Dice(thing.width)
    patch = shape(thing.size, rounded(path(outline))).getchannel("A")
    for strength in (50, 100, 150, 200):
        picture.paste((*CLEAR_ICE[:3], strength), mask=patch)
        patch = patch.filter(ImageFilter.MinFilter(9))
    for x in range(20, thing.width + 60, 46):
        line(streaks, [(x, 0), (x - thing.height // 2, thing.height)], GLEAM, dice.roll(2, 9))
    tint(thing, thing, CLEAR_ICE, 0.44)
    tint(thing, streaks, GLEAM, 0.16)
    picture.alpha_composite(thing)
    frames = [picture.copy() for _ in range(2048 // thing.width)]
    for start in range(0, len(frames), 2):
        x, y = dice.roll(thing.width // 4, thing.width * 3 // 4), dice.roll(thing.height // 4, thing.height - 20)
        for frame, reach in zip(frames[start:], (1, 3, 2)):
            box(frame, x - reach, y, reach * 2 + 1, 1, GLEAM)
            box(frame, x, y - reach, 1, reach * 2 + 1, GLEAM)
    return frames


def mammoth() -> Frames:
    picture, dice = blank(184, 128), Dice(2)
    far = [FUR[0], FUR[0], FUR[1], FUR[1]]
    for x, tones in ((86, far), (124, far), (70, FUR), (136, FUR)):
        facet(picture, [(x, 80), (x + 18, 80), (x + 15, 108), (x + 17, 122), (x, 122), (x + 2, 106)], tones, 4)
    beam(picture, path("152,62 162,76 161,92"), FUR)
    facet(picture, rounded(path("56,50 74,22 100,28 140,42 160,62 154,100 110,98 62,100")), FUR, 6)
    for _ in range(70):
        x, y = dice.roll(72, 146), dice.roll(48, 92)
        line(picture, [(x, y), (x + 1, y + dice.roll(4, 9))], FUR[1 if y > 66 else 3])
    beam(picture, rounded(path("48,56 40,78 42,102 32,112 26,104")), FUR, 8)
    facet(picture, rounded(path("40,68 38,40 52,18 72,24 80,50 66,74")), FUR, 4)
    facet(picture, rounded(path("64,40 80,38 82,60 68,64")), far)
    beam(picture, rounded(path("52,68 42,86 22,86 12,68 20,54")), IVORY, 4)
    disc(picture, 51, 48, 3, IVORY[3])
    box(picture, 49, 47, 2, 3, FUR[0])
    return _frozen(picture, "0,150 0,60 26,8 90,0 160,20 183,70 183,150")


def longship() -> Frames:
    picture = blank(248, 168)
    beam(picture, [(124, 130), (124, 22)], WOOD, 4)
    sail = blank(*picture.size)
    facet(sail, path("82,36 166,36 174,68 168,102 126,96 88,102 92,68"), IVORY, 4)
    stripes = blank(*picture.size)
    for x in range(84, 170, 24):
        line(stripes, [(x + 3, 36), (x + 11, 68), (x + 7, 102)], CLOTH[2], 11)
    tint(sail, stripes, CLOTH[2], 0.9)
    picture.alpha_composite(sail)
    beam(picture, [(78, 35), (170, 35)], WOOD)
    beam(picture, rounded(path("60,130 36,112 34,84 42,68")), WOOD, 9)
    facet(picture, path("46,58 48,72 34,76 22,76 32,71 20,68 32,62"), WOOD)
    box(picture, 36, 65, 2, 2, IVORY[3])
    beam(picture, rounded(path("190,130 214,110 216,84 204,78 202,90")), WOOD, 6)
    facet(picture, path("40,112 70,122 180,122 210,110 198,140 176,152 74,152 52,140"), WOOD, 4)
    for y in (134, 142):
        line(picture, [(54, y - 4), (74, y + 2), (176, y + 2), (196, y - 4)], WOOD[0])
    for index, x in enumerate(range(76, 180, 16)):
        ball(picture, x, 124, 6, CLOTH if index % 2 else IVORY)
        disc(picture, x, 124, 1.5, WOOD[0])
    return _frozen(picture.rotate(-7, Image.Resampling.NEAREST), "0,200 0,70 50,14 130,0 210,26 247,90 247,200")


def shoal() -> Frames:
    picture, scales = blank(112, 72), colours("5c3c48 c8704c f0a060 ffe0a8")
    for x, y in path("34,30 58,20 54,42 78,36 32,54 74,58"):
        facet(picture, [(x + 4, y), (x + 12, y - 4), (x + 12, y + 4)], scales, 1)
        ball(picture, x, y, 7, scales, 0.5)
        box(picture, x - 4, y - 1, 1, 1, scales[0])
    return _frozen(picture, "0,96 2,28 36,0 86,6 111,40 111,96")


def bent_pine() -> Frames:
    """The gale has combed it to the left."""
    needles, frames = colours("3c3c60 485074 586484 9490b0"), []
    for step in range(6):
        picture = blank(96, 64)
        beam(picture, rounded(path("50,66 52,44 44,24 26,14")), WOOD, 5)
        for index, (x, y, length) in enumerate(((52, 42, 34), (48, 28, 42), (38, 15, 32))):
            whip = round(2 * math.sin((step / 6 + index / 3) * math.tau))
            facet(picture, [(x + 5, y), (x - 2, y - 6), (x - length // 2, y - 5), (x - length, y - 3 + whip),
                            (x - length + 9, y), (x - length + 3, y + 3 + whip), (x - 8, y + 4)], needles)
        frames.append(picture)
    return frames


def larch() -> Frames:
    """In its autumn gold."""
    needles, frames = colours("8c5444 b87448 d8984c f0c070"), []
    for step in range(8):
        picture, dice = blank(64, 96), Dice(3)
        beam(picture, [(32, 96), (32, 30)], WOOD, 4)
        for tier in reversed(range(7)):
            x, y, half = 32 + round((7 - tier) / 4 * math.sin(step / 8 * math.tau)), 3 + tier * 10, 6 + tier * 3
            hem = [(x + across, y + 14 + index % 2 * 4 + dice.roll(0, 2))
                   for index, across in enumerate(range(half, -half - 1, -3))]
            facet(picture, [(x - half // 3, y + 7), (x, y), (x + half // 3, y + 7), *hem], needles, 3)
        frames.append(picture)
    return frames


def wind_pump() -> Frames:
    frames = []
    for step in range(4):
        picture = blank(72, 96)
        line(picture, path("28,95 42,76 31,60 39,46 34,34"), STEEL[1])
        for foot in (26, 46):
            beam(picture, [(foot, 96), (36, 24)], STEEL, 2)
        beam(picture, [(36, 22), (8, 22)], STEEL, 2)
        facet(picture, path("2,15 14,19 14,25 2,29"), CLOTH, 1)
        wheel(picture, 38, 22, 17, WOOD, -step / 4)
        frames.append(picture)
    return frames


def kite() -> Frames:
    """It is tied to a stake at the middle of the picture's foot."""
    frames = []
    for step in range(12):
        picture, swing = blank(168, 104), step / 12 * math.tau
        x, y = 42 + round(2 * math.cos(swing)), 20 + round(4 * math.sin(swing))
        line(picture, rounded([(84, 94), (58, 66), (x, y)]), STONE[3])
        tail = [(x - 8 - at * 4, y + 10 + at + round(3 * math.sin(at - swing * 2))) for at in range(8)]
        line(picture, tail, STONE[3])
        for index, (across, down) in enumerate(tail[1::2]):
            box(picture, across - 1, down - 1, 3, 3, FLAGS[index])
        facet(picture, [(x + 7, y - 9), (x + 7, y + 3), (x - 9, y + 11), (x - 5, y - 7)], CLOTH, 3)
        line(picture, [(x + 6, y - 8), (x - 8, y + 10)], CLOTH[3])
        slab(picture, 83, 93, 2, 11, WOOD)
        frames.append(picture)
    return frames


def moored_balloon() -> Frames:
    """Its ropes hold up a plank two cells wide."""
    envelope, frames = balloon(22, hazed(CLOTH, IVORY[3], 0.25), IVORY[3]).crop((0, 0, 48, 54)), []
    for sway in (0, 0, 1, 1, 1, 0, 0, -1, -1, -1):
        picture = blank(52, 100)
        for side in (-1, 1):
            line(picture, [(26 + sway + side * 4, 52), (26 + side * 15, 99)], WOOD[1])
        picture.alpha_composite(envelope, (2 + sway, 0))
        frames.append(picture)
    return frames


def hollow(rock: Material) -> Frames:
    """The back of a cave."""
    picture, dice = blank(64, 64, rock[1]), Dice(9)
    for y in range(0, 64, 8):
        for _ in range(3):
            x, width, tone = dice.roll(0, 63), dice.roll(10, 24), rock[dice.roll(0, 1) * 2]
            for left in (x, x - 64):
                box(picture, left + 2, y + 1, width - 4, 5, tone)
                box(picture, left, y + 2, width, 3, tone)
    return [picture]


def cave_mouth(rock: Material) -> Frames:
    """It hides the straight edge of a `hollow`."""
    picture, pillar = blank(48, 144), blank(48, 144)
    polygon(pillar, path("0,0 47,0 45,22 36,40 33,76 36,112 46,143 2,143 12,110 15,70 11,38 2,20"), rock[0])
    carve(picture, pillar, rock, 6)
    for x, y in path("16,30 22,52 18,84 21,108 14,126"):
        line(picture, [(x, y), (x + 6, y + 2), (x + 11, y + 1)], rock[1])
    return [picture]


def rimmed(frames: Frames) -> Frames:
    """With a pale line round it, so that a dark or a small thing shows against a dusky sky."""
    pale = mix(IVORY[3], STONE[3], 0.2)
    return [outlined(frame, pale) for frame in frames]


def haloed(frames: Frames) -> Frames:
    """On a patch of night, so that a green crystal shows against green light."""
    result = []
    for step, frame in enumerate(frames):
        picture, gem = blank(28, 28), blank(28, 28)
        for radius, strength in ((14, 60), (12, 130)):
            disc(picture, 14, 14, radius, (7, 11, 36, strength))
        gem.alpha_composite(frame, (7, 7))
        picture.alpha_composite(outlined(silhouette(gem, IVORY[3]), mix(IVORY[3], FLAGS[3], step % 2 * 0.4)))
        picture.alpha_composite(gem)
        result.append(picture)
    return result
