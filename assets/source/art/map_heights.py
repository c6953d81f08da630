"""The map's sky and mountain: the ridge, the false summit and the horn."""

import math

from landscape import cloud, tint
from pixels import Dice, Picture, blank, box, disc, line, mix, outlined, stamp
from relief import Size, billows, crag, hazed, path, rim, stand
from sources import read_palette

SUN = (456, 86)
# From the furthest: each one's left edge, spine, right edge and snow line.
CRAGS = (
    ("586,128 560,160 500,260", "586,128 592,160 580,200 590,260", "586,128 610,150 640,168 700,260", 164),
    ("528,122 522,126 510,150 490,220", "528,122 531,140 526,170 534,220", "528,122 535,128 548,156 590,220", 160),
    ("515,54 497,57 484,66 479,78 471,84 467,98 458,110 452,128 436,150 420,170 400,360",
     "515,54 498,62 490,74 493,86 485,104 493,126 484,156 500,200 490,360",
     "515,54 505,63 501,72 503,84 510,94 511,110 519,128 524,150 548,176 590,200 640,250 700,360", 166),
    ("420,104 413,105 402,120 388,136 366,150 300,360", "420,104 423,120 416,138 426,160 420,360",
     "420,104 428,106 438,128 450,141 470,143 492,166 560,360", 168),
    ("343,114 336,116 326,130 312,138 300,156 284,170 262,200 240,360", "343,114 347,130 341,146 352,170 340,360",
     "343,114 353,118 364,134 384,141 404,164 460,360", 162),
)


def sky(size: Size) -> Picture:
    day, dawn = read_palette("meadow"), read_palette("sunrise")
    picture = blank(*size)
    for y in range(0, size[1], 6):
        share = min(y / 150, 1) * 2
        box(picture, 0, y, size[0], 6, mix(mix(day["sky_top"], dawn["sky_top"], 0.4), day["sky_middle"], share)
            if share < 1 else mix(day["sky_middle"], day["sky_bottom"], share - 1))
    for radius in range(300, 20, -12):
        area = blank(*size)
        disc(area, SUN[0] + radius // 4, SUN[1] + radius // 8, radius, dawn["glow"], 0.72)
        warmth = "sky_middle" if radius > 190 else "cloud_warm" if radius > 120 else "sky_bottom"
        tint(picture, area, dawn[warmth], 0.13 if radius > 120 else 0.2)
    for radius in range(200, 80, -8):
        night = blank(*size)
        disc(night, 660, 10, radius, dawn["sky_top"], 0.72)
        tint(picture, night, dawn["dusk" if radius > 152 else "night"], 0.13)
    for x in range(522, size[0]):
        y = round(82 - (x - 520) * 0.3 + 6 * math.sin(x / 9))
        for up in range(16 + round(5 * math.sin(x * 1.3))):
            share = min((x - 521) / 18, 1) * (0.7 - up // 4 * 0.13)
            picture.putpixel((x, y - up), mix(picture.getpixel((x, y - up)), dawn["aurora"], share))
    disc(picture, *SUN, 27, dawn["glow"])
    disc(picture, *SUN, 22, dawn["sun"])
    for x, y, width in ((130, 92, 70), (250, 74, 48), (30, 60, 60), (196, 36, 56)):
        stand(picture, cloud(width, x, day["cloud"], day["cloud_shade"]), x, y)
    for x, y, width in ((280, 98, 64), (400, 62, 70), (360, 26, 80), (580, 122, 80)):
        stand(picture, cloud(width, x, dawn["cloud"], dawn["cloud_warm"], 0.35), x, y)
    for x, y in path("300,118 310,111 318,119 306,126 322,106 290,110"):
        line(picture, [(x - 3, y - 1), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 3, y - 1)], dawn["V"])
    for x, y in path("20,112 96,122 226,118 160,126 276,122 390,122 556,136 630,126"):
        edges = [(x, y), (x - 64, 180)], [(x, y), (x + 5, y + 14), (x - 2, 180)], [(x, y), (x + 64, 180)]
        rock = hazed([day["far"], day["far"], day["far_light"], day["far_light"]], dawn["far_light"], min(x / 600, 1))
        stamp(picture, crag(size, edges, y + 9, rock, hazed(rock, dawn["9"], 0.6)), 0, 0)
    return picture


def draw_mountain(picture: Picture, landmarks: dict[str, Picture]) -> None:
    palette = read_palette("sunrise")
    rock, snow = [palette[key] for key in "2345"], [palette[key] for key in "6789"]
    snow[1:3] = mix(snow[0], snow[1], 0.5), mix(snow[1], snow[2], 0.55)
    for index, (left, spine, right, snow_line) in enumerate(CRAGS):
        if index == 2:
            _draw_ring(picture, range(180, 361, 20))
        haze = 0.35 if index == 0 else 0
        peak = crag(picture.size, (path(left), path(spine), path(right)), snow_line,
                    hazed(rock, palette["far"], haze), hazed(snow, palette["far_light"], haze))
        stamp(picture, outlined(peak, palette["3"] if index else palette["far"]), 0, 0)
        if index == 2:
            _draw_ring(picture, range(0, 181, 15))
    for x, y in ((356, 123), (406, 118)):
        line(picture, [(x - 2, y), (x, y - 14), (x + 2, y)], palette["N"])
        box(picture, x - 2, y - 15, 5, 2, palette["N"])
    line(picture, path("356,108 368,110 381,110 394,107 406,103"), palette["N"])
    stand(picture, landmarks["cable_car"], 382, 120)
    stand(picture, landmarks["warden"], 466, 146)
    for x, y in path("309,148 334,152"):
        stand(picture, landmarks["crystals"], x, y)


def _draw_ring(picture: Picture, angles: range) -> None:
    palette, dice = read_palette("sunrise"), Dice(angles[0])
    turns = [math.radians(angle) for angle in angles]
    puffs = [(488 + 34 * math.cos(turn), 103 + 7 * math.sin(turn) - 3 * math.cos(turn) + dice.roll(-2, 2),
              dice.between(5, 11)) for turn in turns]
    ring = billows(picture.size, puffs, [palette[key] for key in ("cloud_shade", "cloud_warm", "9")])
    stamp(picture, ring, 0, 0)
    rim(picture, ring, 0, -1, palette["cloud_deep"])
