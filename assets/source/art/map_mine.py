"""The map's mine, seen where the mountain is cut away."""

import math

from landscape import tint
from pixels import Dice, Picture, blank, box, disc, line, mix, outlined, polygon, stamp
from relief import path, ragged, rim, rounded, shape, stand, within
from sources import Palette, read_palette
from strata import deep_ground

CUT = "299,186 306,174 334,168 366,170 392,162 430,162 462,170 500,170 528,190 544,226 548,280 524,314 440,324 " \
      "350,312 310,284 299,240 299,186"
# Each one's left, top, right and floor.
HALLS = ((302, 178, 332, 194), (308, 206, 350, 232), (344, 226, 390, 250), (396, 220, 446, 250), (452, 210, 516, 244),
         (396, 190, 462, 209), (342, 182, 380, 204), (384, 168, 430, 184))
# Each one's left, top, width and height.
TUNNELS = ((311, 190, 9, 20), (336, 228, 14, 12), (386, 241, 14, 9), (442, 235, 14, 9), (456, 198, 10, 18),
           (376, 196, 24, 8), (346, 160, 11, 26), (374, 176, 14, 9))
GEARS = ((339, 215, 8, "zYO"), (326, 210, 5, "lmn"), (372, 232, 4, "lmn"), (382, 231, 3, "zYO"))
LAVA = "314,260 536,260 538,276 518,302 440,314 356,302 322,280 314,260"
FITTINGS = {"lever": "351,251 383,251", "stamper": "404,239 432,232 418,230", "cannon": "454,210 414,210",
            "hoard": "507,245 480,245", "cart": "327,195", "gem": "492,203 474,202 314,250 328,252"}


def draw_mine(picture: Picture, landmarks: dict[str, Picture]) -> None:
    palette, dice = read_palette("cavern"), Dice(8)
    cut = shape(picture.size, ragged(path(CUT), dice, 7, 2))
    face = blank(*picture.size)
    stamp(face, deep_ground("cavern", palette), 250, 120)
    tint(face, cut, palette["3"], 0.15)
    rim(face, cut, 3, 4, palette["0"])
    _draw_lava(face, palette, dice)
    stamp(picture, outlined(outlined(within(face, cut), palette["k"]), read_palette("sunrise")["5"]), 0, 0)
    _draw_halls(picture, palette, dice)
    for x, top, bottom in ((313, 190, 226), (349, 160, 200), (459, 202, 222)):
        for y in range(top, bottom, 3):
            box(picture, x, y, 5, 1, palette["t"])
        for across in (0, 4):
            box(picture, x + across, top, 1, bottom - top, palette["u"])
    for x, y, radius, shades in GEARS:
        stand(picture, _gear(radius, shades, palette), x, y + radius + 4)
    for x in (404, 432, 418):
        box(picture, x - 1, 221, 3, 8, palette["m"])
    _draw_vault(picture, 492, 228, palette)
    for name, places in FITTINGS.items():
        for x, y in path(places):
            stand(picture, landmarks[name], x, y)
    for x, y in path("440,203 403,203"):
        disc(picture, x, y, 2, palette["p"])
    for left, y, width in ((362, 202, 18), (390, 182, 38)):
        box(picture, left, y, width, 3, palette["r"])
        box(picture, left, y, width, 1, palette["y"])


def _draw_halls(picture: Picture, palette: Palette, dice: Dice) -> None:
    hollow = blank(*picture.size)
    for left, top, right, floor in HALLS:
        roof = [(left, top + 6), (left + 6, top), (right - 6, top), (right, top + 6)]
        polygon(hollow, [(left, floor - 1), *ragged(roof, dice, 4), (right, floor - 1)], palette["k"])
    for tunnel in TUNNELS:
        box(hollow, *tunnel, palette["k"])
    paint = blank(picture.width, picture.height, palette["mid_light"])
    lamps = path("322,182 360,231 364,187 428,194 468,218 510,220 441,228 312,214 394,173")
    for radius, share in ((20, 0.1), (13, 0.22), (7, 0.4)):
        for x, y in lamps:
            disc(paint, x, y, radius, mix(palette["sky_bottom"], palette["y"], share - 0.1))
    for left, top, right, floor in HALLS:
        for x in (left + 4, right - 5):
            box(paint, x, top, 2, floor - top, palette["F"])
        box(paint, left, top + 3, right - left, 1, palette["E"])
    rim(paint, hollow, 1, 2, palette["near"])
    for x, y in lamps:
        box(paint, x, y - 8, 1, 8, palette["k"])
        box(paint, x - 1, y - 1, 3, 3, palette["z"])
    halls = outlined(within(paint, hollow), palette["0"])
    stamp(picture, outlined(halls, palette["3"]), 0, 0)
    rim(picture, halls, 0, -1, palette["8"])


def _draw_lava(face: Picture, palette: Palette, dice: Dice) -> None:
    lake = shape(face.size, path(LAVA)[:1] + ragged(path(LAVA)[1:], dice, 5, 2))
    glow = lake
    for _ in range(3):
        for _ in range(3):
            glow = outlined(glow, palette["r"])
        tint(face, glow, palette["r"], 0.14)
    paint = blank(face.width, face.height, palette["R"])
    for depth, key in ((30, "r"), (12, "Y"), (4, "y"), (1, "z")):
        box(paint, 0, 260, face.width, depth, palette[key])
    for _ in range(90):
        y = dice.roll(262, 310)
        box(paint, dice.roll(312, 540), y, dice.roll(2, 7), 1, palette["y" if y < 272 else "Y" if y < 286 else "r"])
    stamp(face, within(paint, lake), 0, 0)
    for x, reach, top in ((338, 7, 254), (350, 4, 260), (398, 5, 258), (452, 9, 255), (466, 4, 261), (504, 6, 254)):
        disc(face, x, 268, reach + 3, palette["z"], 0.2)
        polygon(face, [(x - reach, 267), (x - 2, top + 2), (x, top), (x + reach, 267)], palette["1"])
        line(face, [(x - reach, 267), (x - 2, top + 2), (x, top)], palette["R"])
    fall = rounded(path("516,199 526,202 524,216 532,228 525,244 528,262"))
    for key, width in (("R", 6), ("Y", 4), ("y", 2)):
        line(face, fall, palette[key], width)
        disc(face, 515, 199, width + 4, palette[key], 0.45)


def _gear(radius: int, shades: str, palette: Palette) -> Picture:
    picture = blank(radius * 2 + 7, radius * 2 + 7)
    for y in range(-radius - 2, radius + 3):
        for x in range(-radius - 2, radius + 3):
            reach = math.hypot(x, y)
            is_tooth = math.cos(math.atan2(y, x) * 8) > -0.1
            if 1 < reach < radius + (2.2 if is_tooth else 0):
                shade = 2 if radius * 0.4 < reach < radius * 0.65 else 0 if x + y < -radius * 0.6 else 1
                picture.putpixel((x + radius + 3, y + radius + 3), palette[shades[shade]])
    return outlined(picture, palette["k"])


def _draw_vault(picture: Picture, x: int, y: int, palette: Palette) -> None:
    for shift, radius, key in ((0, 14, "k"), (0, 13, "O"), (-0.5, 12.4, "z"), (0, 11.6, "y"), (0, 9, "k"), (0, 8, "l"),
                               (0.6, 7.4, "m")):
        disc(picture, x + 0.5 + shift, y + 0.5 + shift, radius, palette[key])
    for across, down in ((1, 0), (0, 1), (0.7, 0.7), (0.7, -0.7)):
        line(picture, [(x - round(across * 5), y - round(down * 5)), (x + round(across * 5), y + round(down * 5))],
             palette["N"])
        for side in (-10.5, 10.5):
            box(picture, x + round(across * side), y + round(down * side), 1, 1, palette["O"])
    disc(picture, x + 0.5, y + 0.5, 2.5, palette["y"])
