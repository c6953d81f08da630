"""The backdrops of the mountain's levels: one day and night, with the peak a little nearer in each."""

import math

from landscape import (HEIGHT, WIDTH, cloud, fill_below, gradient, halo, haze, hill, layer, mountain, place, rolling,
                       tint)
from pixels import Colour, Dice, Picture, blank, box, disc, line, mix, polygon, stamp
from scenery import pine

Layers = dict[str, Picture]
Outline = list[tuple[int, int]]

# In hundredths of the peak's height.
HORN: Outline = [(30, 100), (52, 66), (60, 50), (63, 36), (68, 24), (72, 12), (79, 4), (86, 0), (93, 2), (88, 6),
                 (86, 13), (88, 26), (93, 38), (96, 52), (106, 68), (114, 78), (134, 100)]
HORN_FACE: Outline = HORN[:8] + [(81, 8), (78, 18), (80, 28), (75, 40), (80, 52), (74, 66), (83, 80), (78, 100)]
FALSE_SUMMIT: Outline = [(0, 100), (14, 76), (22, 60), (28, 51), (40, 50), (46, 57), (58, 70), (76, 100)]
FALSE_FACE: Outline = FALSE_SUMMIT[:4] + [(36, 50), (33, 62), (39, 74), (34, 86), (40, 100)]


def colours(text: str) -> list[Colour]:
    return [(red, green, blue, 255) for red, green, blue in map(bytes.fromhex, text.split())]


def sky(shades: str, horizon: int) -> Picture:
    top, middle, bottom = colours(shades)
    return gradient(top, middle, bottom, horizon)


def peak(height: int, shades: str, with_false_summit: bool = True) -> Picture:
    shade, light, snow, vapour = colours(shades)
    picture = blank(height * 135 // 100, height)
    dice = Dice(5)

    def scaled(outline: Outline) -> Outline:
        return [(x * height // 100, y * height // 100) for x, y in outline]

    def draw(outline: Outline, face: Outline, snow_line: float) -> None:
        rock, snowy, snowfield = (blank(*picture.size) for _ in range(3))
        for target, dark, lit in ((rock, shade, light), (snowy, mix(snow, shade, 0.55), snow)):
            polygon(target, scaled(outline), dark)
            polygon(target, scaled(face), lit)
        edge = rolling(height * snow_line, 3, {11: height / 30, 29: height / 40, 67: height / 70})
        for x in range(picture.width):
            box(snowfield, x, 0, 1, round(edge(x)), snow)
        for _ in range(height // 3):
            x, y, length = dice.roll(0, picture.width), dice.roll(height // 8, height), dice.roll(4, height // 10)
            polygon(snowfield, [(x, y), (x - length // 2, y + length), (x + 2, y + length // 2)],
                    (0, 0, 0, 0) if y < height * snow_line else snow)
        rock.paste(snowy, mask=snowfield)
        picture.alpha_composite(rock)

    ring = cloud(height * 62 // 100, 9, vapour, mix(vapour, shade, 0.3), 0.45)
    ring_at = (height * 77 // 100 - ring.width // 2, height * 42 // 100 - ring.height)
    stamp(picture, ring, ring_at[0] + height // 20, ring_at[1] - height // 25)
    draw(HORN, HORN_FACE, 0.62)
    stamp(picture, ring, *ring_at)
    if with_false_summit:
        draw(FALSE_SUMMIT, FALSE_FACE, 0.7)
    return picture


def mountains(shades: str, peaks: list[tuple[int, int]], mist_from: int) -> Picture:
    shade, light, snow, mist = colours(shades)
    picture = layer()
    for x, height in peaks:
        place(picture, mountain(height, x, shade, light, snow), x, HEIGHT)
    haze(picture, mist_from, 9, mist)
    return picture


def forest(shades: str, level: int, seed: int) -> Picture:
    shade, light, mist = colours(shades)
    picture, dice, ground = layer(), Dice(seed), rolling(level, seed, {1: 9, 3: 5})
    for x in range(0, WIDTH, 9):
        if dice.roll(0, 4):
            place(picture, pine(dice.roll(22, 46), shade, shade, light), x, ground(x) + dice.roll(4, 12))
    hill(picture, ground, shade, light)
    haze(picture, level + 4, 7, mist)
    return picture


def clouds(shades: str, places: list[tuple[int, int, int]], squash: float = 0.4) -> Picture:
    light, shade = colours(shades)
    picture = layer()
    for x, y, width in places:
        place(picture, cloud(width, x, light, shade, squash), x, y)
    return picture


def cloud_sea(shades: str, level: int, size: int) -> Picture:
    """Rows of billows, each larger and lower than the last."""
    light, body, shade = colours(shades)
    picture, dice = layer(), Dice(level)
    for y in range(level, HEIGHT + size, size):
        swell = rolling(y, y, {2: size / 4, 5: size / 5})
        billows = [(x, swell(x), dice.between(0.7, 1.3) * size) for x in range(0, WIDTH, size * 5 // 4)]
        fill_below(picture, swell, shade)
        for colour, shift, share in ((light, 0, 1), (body, 0.12, 0.95), (shade, 0.55, 0.9)):
            for x, top, radius in billows:
                for across in (x - WIDTH, x, x + WIDTH):
                    if -2 * size < across < WIDTH + 2 * size:
                        disc(picture, across + shift * size / 2, top + shift * size, radius * share, colour, 0.55)
    return picture


def add_stars(picture: Picture, count: int, lowest: int) -> None:
    dice = Dice(count)
    for index in range(count):
        x, y = dice.roll(1, WIDTH - 2), dice.roll(1, lowest)
        behind = picture.getpixel((x, y))
        if index % 14 == 0:
            box(picture, x - 1, y, 3, 1, mix(behind, (255, 255, 255, 255), 0.3))
            box(picture, x, y - 1, 1, 3, mix(behind, (255, 255, 255, 255), 0.3))
        box(picture, x, y, 1, 1, mix(behind, (255, 255, 255, 255), dice.between(0.25, 0.8)))


def add_sun(picture: Picture, x: int, y: int, radius: int, shade: str) -> None:
    colour, = colours(shade)
    halo(picture, x, y, (radius * 4, radius * 5 // 2, radius * 3 // 2), colour, 0.13)
    disc(picture, x, y, radius, colour)


def add_mist(picture: Picture, foot: int, shade: str) -> None:
    """Hides the foot of the peak."""
    colour, = colours(shade)
    haze(picture, foot - 40, 7, colour)
    fill_below(picture, rolling(foot - 4, foot, {2: 2, 5: 1}), colour)


def morning() -> Layers:
    above = sky("3f7fd0 86bdec dff0f8", 200)
    add_sun(above, 70, 50, 11, "fffbe8")
    place(above, peak(140, "8fb0dc a9c6ea f0f7ff ffffff"), 340, 178)
    add_mist(above, 178, "bcd8f2")
    return {"sky": above,
            "far": mountains("88a9d8 9fbfe6 e2eefb bfd8f0", [(60, 132), (190, 118), (300, 104), (420, 112)], 176),
            "mid": mountains("6f93c6 82a6d4 c3d9f2 9fc0e4", [(130, 92), (260, 76), (390, 86), (10, 70)], 215),
            "near": forest("557bad 8fb0d8 6a8fc0", 246, 4)}


def afternoon() -> Layers:
    above = sky("6f9cc4 f0d49c f7b877", 220)
    add_sun(above, 96, 96, 16, "fff6d0")
    place(above, peak(180, "c79f92 e0b899 fff0d0 fff6e0"), 330, 215)
    add_mist(above, 215, "f2c090")
    skeins, wing = layer(), colours("a47c78")[0]
    for x, y, count in ((60, 50, 4), (240, 110, 3), (380, 36, 5)):
        for rank in range(-count, count + 1):
            across, down = x + abs(rank) * 9, y + rank * 5
            line(skeins, [(across - 2, down - rank % 2 - 1), (across, down), (across + 2, down - rank % 2 - 1)], wing)
    return {"sky": above, "skeins": skeins,
            "far": mountains("bb8a7c d6a384 f7dcb4 eebb8c", [(40, 130), (170, 116), (290, 90), (430, 104)], 185)}


def snowfall() -> Layers:
    """The shower is clearing. Nothing here is white or red, which the snow, the cars and the saws are."""
    above = sky("1f6684 5cb0b4 fbe6ac", 215)
    place(above, peak(215, "569aac 74b2b8 c4e4d4 b4dcd0"), 320, 232)
    add_mist(above, 232, "b8dcc0")
    return {"sky": above, "far": mountains("5c9ca4 74b0ac bcdcc4 a8d0b8", [(70, 122), (200, 96), (430, 90)], 190),
            "mid": forest("549094 8cbcac 7cb0a4", 222, 2), "near": forest("346c78 6ca09c 488084", 256, 7)}


def gale() -> Layers:
    above = sky("2b3560 7a6a92 f09a78", 250)
    place(above, peak(262, "5a5484 84709a d4a0a8 b892a8", False), 352, 272)
    return {"sky": above,
            "scud": clouds("8d7ba0 6d6390", [(40, 40, 130), (250, 150, 110), (400, 196, 150), (130, 120, 80)], 0.25),
            "far": mountains("675a88 87699a d79ea4 b9849a", [(50, 104), (170, 88), (300, 70), (420, 78)], 205),
            "near": cloud_sea("c993a2 a47e9c 846c94", 244, 20)}


def moonlight() -> Layers:
    above = sky("0d1430 1c2f55 3b5a7c", 230)
    add_stars(above, 110, 170)
    add_sun(above, 110, 62, 20, "e4f0e8")
    for x, y, radius in ((104, 55, 4), (117, 68, 5), (103, 70, 2), (118, 52, 2)):
        disc(above, x, y, radius, colours("c4d6d6")[0])
    place(above, peak(300, "243659 324b72 7f9fba 5f7d9e", False), 330, 310)
    return {"sky": above, "near": cloud_sea("62819f 476488 354e74", 236, 18)}


def sunrise() -> Layers:
    above = sky("33459a e796a8 ffe2a0", 176)
    add_stars(above, 24, 36)
    for turn in range(7):
        ray = layer()
        ends = [math.pi * (turn + share) / 7 for share in (0.25, 0.7)]
        polygon(ray, [(120, 168)] + [(round(120 + 600 * math.cos(end)), round(168 - 600 * math.sin(end)))
                                     for end in ends], colours("fff4cc")[0])
        tint(above, ray, colours("fff4cc")[0], 0.07)
    add_sun(above, 120, 164, 22, "fffbe0")
    above.alpha_composite(cloud_sea("fff0c8 fbd2b4 f0b8b0", 176, 6))
    islands = layer()
    shade, light, snow = colours("a682b4 c795b4 ffe0d0")
    for x, height, foot in ((60, 30, 202), (215, 24, 198), (330, 42, 208), (366, 26, 206)):
        place(islands, mountain(height, x, shade, light, snow), x, foot)
    islands.alpha_composite(cloud_sea("ffeed4 f6c8bc dfa8b8", 200, 12))
    return {"sky": above, "far": islands, "near": cloud_sea("fff4e4 efc4c8 c89cc0", 226, 24)}


def _curtain(level: int, seed: int, shades: str) -> Picture:
    hem, fringe = colours(shades)
    picture = layer()
    edge = rolling(level, seed, {1: 26, 3: 13, 7: 3})
    length = rolling(62, seed + 1, {2: 18, 9: 9, 31: 7, 53: 5})
    for x in range(0, WIDTH, 2):
        step = max(round(length(x) / 6), 2)
        for band, strength in enumerate((112, 92, 70, 50, 32, 16)):
            box(picture, x, round(edge(x)) - step * (band + 1), 2, step, (*mix(hem, fringe, band / 5)[:3], strength))
    return picture


def aurora() -> Layers:
    above = sky("070b24 0e2040 17485a", 250)
    add_stars(above, 170, 210)
    above.alpha_composite(_curtain(84, 8, "8a5cd8 4a3ca8"))
    return {"sky": above, "curtain": _curtain(138, 3, "3fd8a0 3a7ad0"),
            "near": cloud_sea("3f8f8c 28627a 1b4262", 238, 16)}
