"""Backdrop layers so wide that they never repeat, so that each stretch of a level has a view of its own."""

import math

from landscape import HEIGHT, WIDTH, gradient, rolling, tint
from pixels import CLEAR, Colour, Dice, Picture, blank, box, disc, is_opaque, line, mix, polygon
from relief import hazed, path, ragged, stand
from scenery import pine
from summit_landmarks import FLAGS, Material, ball, beam, facet, slab
from summit_skies import Layers, Outline, colours, peak

SPAN = 3 * WIDTH


def _land(picture: Picture, skyline: str, rock: Material) -> None:
    edge = ragged(path(skyline), Dice(len(skyline)))
    mass, dice = blank(*picture.size), Dice(len(edge))
    polygon(mass, [(edge[0][0], HEIGHT), *edge, (edge[-1][0], HEIGHT)], rock[2])
    gullies = blank(*picture.size)
    for (x, y), (next_x, next_y) in zip(edge, edge[1:]):
        if next_y > y + 1:
            polygon(gullies, [(x, y), (next_x + 1, next_y), (x - dice.roll(2, 14), y + dice.roll(20, 52))], rock[1])
    tint(mass, gullies, rock[1], 1)
    line(mass, edge, rock[3])
    picture.alpha_composite(mass)


def _mist(picture: Picture, top: int, colour: Colour) -> Picture:
    for band in range(6):
        area, edge = blank(*picture.size), rolling(top + band * 8, band, {2: 2, 5: 1})
        for x in range(picture.width):
            box(area, x, round(edge(x)), 1, HEIGHT, colour)
        tint(picture, area, colour, 0.16)
    return picture


def _wood(picture: Picture, left: int, right: int, heights: tuple[int, int], tones: Material) -> None:
    """Pines on whatever is there."""
    dice, ground = Dice(left), picture.copy()
    for x in range(left, right, heights[0] // 3):
        foot = next((y for y in range(HEIGHT) if is_opaque(ground, x, y)), HEIGHT)
        if dice.roll(0, 3):
            stand(picture, pine(dice.roll(*heights), tones[0], tones[1], tones[3]), x, foot + dice.roll(3, 9))


def _house(picture: Picture, x: int, foot: int, size: tuple[int, int], wall: Material, roof: Material) -> None:
    width, height = size
    top = foot - height
    slab(picture, x, top, width, height, wall)
    for y in range(top + 3, foot - 3, 7):
        for across in range(x + 2, x + width - 2, 5):
            box(picture, across, y, 2, 3, wall[0])
    ridge = [(x + 3, top - 6), (x + width - 4, top - 6)] if width > height else [(x + width // 2, top - width * 3 // 2)]
    facet(picture, [(x - 2, top), *ridge, (x + width + 1, top)], roof, 1)


def _pagoda(picture: Picture, x: int, foot: int, storeys: int, wall: Material, roof: Material) -> None:
    for storey in range(storeys):
        half, y = 5 + (storeys - storey) * 2, foot - 13 * (storey + 1)
        slab(picture, x - half, y, half * 2, 13, wall)
        for across in (-half + 3, -1, half - 5):
            box(picture, x + across, y + 4, 2, 4, wall[0])
        facet(picture, [(x - half - 7, y - 3), (x - half, y - 2), (x - half + 4, y - 5), (x + half - 5, y - 5),
                        (x + half - 1, y - 2), (x + half + 6, y - 3), (x + half + 2, y + 1), (x - half - 3, y + 1)],
              roof, 1)
    box(picture, x - 1, foot - 13 * storeys - 17, 1, 12, roof[0])


def _viaduct(picture: Picture, left: int, top: int, arches: int, stone: Material) -> None:
    span = blank(arches * 26 + 6, HEIGHT - top, stone[2])
    for x in range(16, span.width, 26):
        for shift, colour in ((0, stone[1]), (2, CLEAR)):
            disc(span, x + shift, 18, 10 - shift, colour)
            box(span, x - 10 + shift * 2, 18, 20 - shift * 2, HEIGHT, colour)
    box(span, 0, 0, span.width, 1, stone[3])
    box(span, 0, 3, span.width, 1, stone[1])
    picture.alpha_composite(span, (left, top))


def _sagging(start: tuple[int, int], end: tuple[int, int], sag: int) -> Outline:
    count = (end[0] - start[0]) // 6
    return [(round(start[0] + (end[0] - start[0]) * at / count),
             round(start[1] + (end[1] - start[1]) * at / count + sag * math.sin(math.pi * at / count)))
            for at in range(count + 1)]


def pilgrims_way() -> Picture:
    """The old climbers' road: a watchtower, a rope bridge, and the monastery that it leads to."""
    rock, wall = colours("6488be 7498ca 84a8d6 d4e4f6"), colours("7c98c8 b4c8e8 d4e0f4 eef4fc")
    roof = colours("7c7cb0 a484ac bc94b0 e8e4f4")
    picture = blank(SPAN, HEIGHT)
    deck = _sagging((452, 150), (604, 142), 14)
    for lift in (0, 1, 7):
        line(picture, [(x, y - lift) for x, y in deck], rock[0])
    for index, (x, y) in enumerate(deck):
        box(picture, x, y - 7, 1, 7, rock[1])
        box(picture, x + 1, y - 6, 3, 3, mix(FLAGS[index % len(FLAGS)], wall[2], 0.45))
    _house(picture, 196, 166, (12, 30), wall, roof)
    _pagoda(picture, 842, 128, 4, wall, roof)
    for x, foot, size in ((796, 140, (30, 20)), (860, 136, (34, 22)), (886, 156, (24, 18))):
        _house(picture, x, foot, size, wall, roof)
    _land(picture, "0,232 80,214 150,204 176,168 190,163 216,164 236,196 330,218 400,196 424,156 436,149 454,150 "
          "462,190 486,244 570,246 592,196 602,143 630,141 654,170 700,190 760,176 790,139 826,137 832,127 858,128 "
          "864,135 884,136 888,155 914,156 934,204 1040,226 1180,190 1300,222 1439,232", rock)
    for x, foot, size in ((806, 166, (26, 15)), (838, 158, (20, 14)), (776, 186, (20, 12))):
        _house(picture, x, foot, size, wall, roof)
    line(picture, path("790,188 850,180 828,168 866,160 846,130"), rock[3])
    for left, right in ((60, 160), (250, 400), (664, 750), (940, 1400)):
        _wood(picture, left, right, (14, 22), [rock[0], rock[0], rock[2], rock[2]])
    tint(picture, picture, wall[1], 0.15)
    return _mist(picture, 188, colours("a4c4e6")[0])


def _lake(picture: Picture, left: int, right: int, level: int, sail: Material) -> None:
    water, ripple = colours("f8dca8 fff2cc")
    dice = Dice(level)
    box(picture, left, level, right - left, HEIGHT, water)
    for _ in range(70):
        box(picture, dice.roll(left, right - 16), dice.roll(level + 1, HEIGHT), dice.roll(5, 16), 1, ripple)
    for x, y in ((left + 96, level + 7), (left + 150, level + 15), (left + 204, level + 5)):
        polygon(picture, [(x - 6, y), (x + 6, y), (x + 4, y + 2), (x - 4, y + 2)], sail[0])
        facet(picture, [(x, y - 14), (x + 5, y - 3), (x - 4, y - 3)], sail, 1)


def valley() -> Picture:
    """The way back and the way on: a mill and its village, a lake, the mine's railway, and the cable car."""
    rock, wall = colours("a4726a b88272 c8927a e8bc94"), colours("ac7c70 dcb090 f0cca4 fce4bc")
    roof = colours("9c6462 b06c64 c47c6c dc9c80")
    picture = blank(SPAN, HEIGHT)
    _lake(picture, 330, 660, 204, wall)
    _viaduct(picture, 668, 176, 8, [rock[0], rock[1], wall[1], wall[2]])
    for x in range(730, 800, 14):
        slab(picture, x, 169, 11, 5, roof)
    slab(picture, 800, 166, 6, 8, roof)
    slab(picture, 806, 169, 10, 5, roof)
    box(picture, 812, 164, 3, 5, roof[0])
    for puff in range(7):
        disc(picture, 812 - puff * puff - puff * 3, 160 - puff * 2.4, 2 + puff * 0.7, wall[3])
    _land(picture, "0,206 70,190 130,172 170,174 220,194 300,196 350,204 400,236 470,250 560,246 610,214 650,174 "
          "672,175 700,222 780,240 850,214 876,175 904,158 950,182 1010,176 1070,140 1110,134 1170,176 1300,214 "
          "1439,206", rock)
    _house(picture, 143, 176, (13, 24), wall, roof)
    for end in path("166,134 165,164 134,163 135,133"):
        beam(picture, [(150, 149), end], wall, 3)
    _house(picture, 276, 198, (10, 32), wall, roof)
    for x, foot, width in ((286, 199, 22), (232, 200, 16), (252, 204, 18), (314, 205, 15), (296, 213, 18)):
        _house(picture, x, foot, (width, 10), wall, roof)
    cable = _sagging((950, 156), (1092, 110), 6)
    line(picture, cable, rock[0])
    for x, y in (cable[0], cable[-1]):
        line(picture, [(x - 4, y + 28), (x, y), (x + 4, y + 28), (x - 2, y + 16), (x + 2, y + 10)], rock[0])
    for x, y in (cable[7], cable[16]):
        box(picture, x, y, 1, 5, rock[0])
        slab(picture, x - 4, y + 5, 9, 5, roof)
    for left, right in ((0, 110), (590, 640), (890, 940), (970, 1050), (1130, 1400)):
        _wood(picture, left, right, (14, 22), [rock[0], rock[0], rock[2], rock[2]])
    tint(picture, picture, wall[2], 0.22)
    return _mist(picture, 212, colours("e8b488")[0])


def groves() -> Picture:
    """Woods with clearings, through which the valley shows."""
    tones = colours("93655f 93655f 9c6c62 c28f72")
    picture = blank(4 * WIDTH, HEIGHT)
    _land(picture, "0,232 120,240 260,256 480,258 600,244 680,250 820,262 1040,258 1120,240 1200,252 1400,256 "
          "1540,226 1700,218 1919,232", tones)
    for left, right in ((0, 170), (560, 680), (1080, 1190), (1470, 1900)):
        _wood(picture, left, right, (24, 46), tones)
    return picture


def balloon(radius: int, silk: Material, stripe: Colour) -> Picture:
    picture, middle = blank(radius * 2 + 4, radius * 3 + 4), radius + 2
    neck = middle + radius * 4 // 3
    facet(picture, [(middle - radius * 3 // 4, middle + radius * 2 // 3), (middle - radius // 5, neck),
                    (middle + radius // 5, neck), (middle + radius * 3 // 4 - 1, middle + radius * 2 // 3)], silk)
    ball(picture, middle, middle, radius, silk)
    gores = blank(*picture.size)
    for y in range(2, neck):
        half = sum(is_opaque(picture, x, y) for x in range(picture.width)) / 2
        for start, end in ((-0.72, -0.3), (0.2, 0.64)):
            box(gores, round(middle + start * half), y, round((end - start) * half), 1, stripe)
    tint(picture, gores, stripe, 0.7)
    for side in (-1, 1):
        line(picture, [(middle + side * radius // 5, neck), (middle + side, picture.height - 4)], silk[0])
    slab(picture, middle - 2, picture.height - 5, 5, 3, silk)
    return picture


def cloud_islands() -> Picture:
    """What is tall enough to stand out of the clouds, the Warden's nightcap included."""
    rock, wall = colours("9870a8 a882b4 c094b8 ffe0d0"), colours("a87cac e0b0c0 f8d4cc fff0dc")
    roof, wool = colours("94609c b46c9c d0849c f8bcb4"), colours("7c70b8 8884cc a09cdc c8bcec")
    picture = blank(SPAN, HEIGHT)
    for band, colour in enumerate(colours("ff8c9c ffc490 fff4b0 b4ecc0 a4c4f4")):
        disc(picture, 700, 226, 126 - band * 4, (*colour[:3], 70))
    disc(picture, 700, 226, 106, CLEAR)
    slab(picture, 218, 186, 50, 50, colours("7c7ca0 909cb0 a4b4bc c0ccc8"))
    for x in (226, 248):
        line(picture, [(x, 194), (x + 3, 196), (x + 9, 196), (x + 12, 194)], wool[0])
    facet(picture, path("216,182 224,160 238,144 256,140 274,148 284,164 278,166 266,156 264,166 270,182"), wool, 4)
    ball(picture, 282, 169, 5, wall)
    for x, y in path("234,162 250,150 252,170 228,174"):
        box(picture, x, y, 2, 2, wall[3])
    slab(picture, 213, 181, 60, 7, wall)
    for x, y, size in ((204, 170, 4), (196, 156, 5), (200, 138, 7)):
        line(picture, [(x, y), (x + size, y), (x, y + size), (x + size, y + size)], wool[0])
    _pagoda(picture, 486, 186, 3, wall, roof)
    _land(picture, "430,240 456,204 468,186 504,185 518,208 548,240", rock)
    for x, y, radius in ((372, 140, 11), (590, 112, 8), (622, 150, 14)):
        stand(picture, balloon(radius, hazed(roof, wall[2], 0.45), wall[2]), x, y)
    return picture


# Each is some strokes from star to star.
CONSTELLATIONS = {
    (190, 14): ("0,0 10,10 30,10 40,0 42,26 36,54 20,66 4,54 -2,26 0,0", "11,22 20,32 29,22", "12,72 20,66 28,72"),
    (420, 22): ("0,34 22,30 46,34 62,20 76,22", "22,30 14,2 36,12 46,34 34,58 18,62 22,30"),
    (650, 18): ("0,56 16,40 40,30 58,32 72,26 60,16 58,32 70,52", "44,0 60,16 56,-4", "16,40 8,30", "16,40 34,52"),
    (840, 26): ("0,20 10,6 24,12 24,28 10,34 0,20", "24,20 50,20 68,20 68,32", "50,20 50,30"),
}


def constellations() -> Picture:
    """The owl, the goose, the hare and the key."""
    picture = blank(2 * WIDTH, HEIGHT)
    for (left, top), strokes in CONSTELLATIONS.items():
        moved = [[(left + x, top + y) for x, y in path(stroke)] for stroke in strokes]
        for stroke in moved:
            line(picture, stroke, (170, 190, 255, 70))
        for x, y in (star for stroke in moved for star in stroke):
            disc(picture, x + 0.5, y + 0.5, 2.5, (170, 190, 255, 70))
            disc(picture, x + 0.5, y + 0.5, 1.2, (220, 230, 255, 230))
    return picture


def night_range() -> Picture:
    """The peak, seen from outside at last, and the lights of those who live under it."""
    rock, lamp = colours("0c2038 0e2840 12304a 24586c"), colours("c8a860")[0]
    picture = blank(2 * WIDTH, HEIGHT)
    stand(picture, peak(120, "12304a 183c54 306478 204c64"), 560, 250)
    _pagoda(picture, 262, 204, 2, rock, rock)
    for x, y in path("256,195 261,195 266,195 258,182 264,182"):
        box(picture, x, y, 2, 3, lamp)
    _land(picture, "0,240 50,206 80,196 130,232 210,236 244,204 280,203 320,238 440,250 680,250 730,210 760,218 "
          "800,186 850,226 959,240", rock)
    return picture


def _ice_hall(tones: Material, spacing: int, seed: int) -> Picture:
    """Pillars where icicles have met the floor. It is taller than the view, as a layer sinks when the view climbs."""
    height = HEIGHT + 60
    picture, dice = blank(2 * WIDTH, height), Dice(seed)
    for middle in range(spacing // 2, picture.width, spacing):
        x, waist, thick = middle + dice.roll(-20, 20), dice.roll(150, 220), dice.between(0.03, 0.07) * spacing
        for y in range(height):
            half = thick + spacing * 0.3 * (abs(y - waist) / 190) ** 2.4 + math.sin(y / 9 + x)
            for start, end, tone in ((-1, 1, 1), (-1, 0.35, 2), (-0.7, -0.5, 3)):
                box(picture, round(x + start * half), y, round((end - start) * half), 1, tones[tone])
    for x in range(6, picture.width - 6, 9):
        tip = 70 + dice.roll(0, 14) ** 2 // 4
        polygon(picture, [(x - 7, 0), (x + 7, 0), (x + 4, tip - 30), (x, tip), (x - 4, tip - 30)], tones[1])
        line(picture, [(x - 2, 0), (x - 1, tip - 14)], tones[2])
    return picture


def glacier() -> Layers:
    """Noon, seen through a great depth of ice."""
    top, middle, bottom, sun = colours("2c7cb4 1c5490 12326c b4ecff")
    above = gradient(top, middle, bottom, HEIGHT)
    for x, width in ((70, 26), (128, 10), (290, 40), (410, 14)):
        ray = blank(*above.size)
        polygon(ray, [(x, 0), (x + width, 0), (x + width * 2 + 50, HEIGHT), (x + 50, HEIGHT)], sun)
        tint(above, ray, sun, 0.06)
    return {"sky": above, "far": _ice_hall(colours("1c5088 1e5890 24649c 2c70a8"), 120, 1),
            "near": _ice_hall(colours("143c74 184680 1c508c 2868a4"), 320, 2)}
