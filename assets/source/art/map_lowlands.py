"""The map's meadows: hills, the river and the coast, fields, woods and buildings."""

import math

from pixels import Colour, Dice, Picture, blank, box, disc, line, mix, outlined, polygon, stamp
from relief import hazed, path, ragged, rim, rounded, shape, stand, within
from sources import Palette, read_palette

# From the furthest: each one's skyline, and how hazy it is.
HILLS = (
    ("0,146 40,134 90,152 150,138 200,150 236,140 280,152 292,170 270,200", 0.55),
    ("0,170 50,150 110,166 180,152 214,160 244,140 270,150 284,176 280,220", 0.3),
    ("110,200 136,170 166,162 196,182 230,170 270,176 300,192 298,240", 0.1),
    ("0,196 50,182 84,200 108,178 134,184 160,214 200,222 240,196 290,200 296,270 330,320 420,334 540,326 570,250 "
     "600,222 640,214", 0),
    ("0,236 50,216 100,226 140,224 176,246 180,300", 0),
)
ROAD = "60,266 100,258 122,252 126,204 162,184 194,214 214,238 230,204 258,184 286,189"
RIVER = "206,153 196,160 208,170 192,184 186,204 176,224 184,244 176,266"
COAST = "120,360 130,300 160,262 190,252 210,256 236,256 262,250 280,262 284,300 320,360"
# Each bluff's left, width, top and foot.
CLIFFS = ((191, 8, 246, 252), (198, 12, 243, 255), (209, 15, 244, 259), (223, 9, 242, 256), (231, 19, 244, 260),
          (249, 11, 242, 255), (259, 13, 244, 255), (271, 8, 251, 258), (277, 6, 259, 263))
BUILDINGS = {"henge": "262,152", "keep": "160,175", "barn": "238,180", "adit": "289,190", "windmill": "110,196",
             "mill": "268,214", "ferry": "178,232", "cottage": "100,252 58,206", "lighthouse": "240,244",
             "sheep": "160,212 144,230 152,246 86,216 78,224", "stook": "222,192 272,178",
             "wreck": "256,272", "boulder": "288,206 293,256 278,168 146,262"}
# Each one's corners, crop and furrows.
FIELDS = (("216,180 246,181 242,192 212,194", "y", "Y"), ("250,168 274,172 278,180 250,178", "z", "y"),
          ("30,232 66,228 72,244 26,250", "y", "Y"))
# Each one's middle, reach and number of trees.
WOODS = ((24, 200, 44, 40), (60, 160, 30, 16), (128, 162, 14, 6), (186, 158, 8, 4), (222, 156, 8, 4), (30, 300, 64, 70),
         (96, 330, 30, 22), (207, 192, 4, 2), (274, 236, 6, 3), (80, 240, 4, 2),
         (160, 244, 5, 2))
FIRS = ((284, 164, 2, 1), (294, 164, 2, 1), (290, 172, 1, 1), (291, 222, 3, 2), (292, 242, 3, 2),
        (296, 276, 5, 4), (316, 310, 10, 8), (596, 250, 40, 50), (600, 320, 50, 60),
        (380, 350, 50, 30), (490, 352, 60, 34))


def draw_lowlands(picture: Picture, landmarks: dict[str, Picture]) -> None:
    palette, dice = read_palette("meadow"), Dice(4)
    for skyline, haze in HILLS:
        _draw_hill(picture, skyline, hazed([palette[key] for key in "789"], palette["mid_haze"], haze), dice)
    _draw_fields(picture, palette)
    road = ragged(ragged(path(ROAD), dice, 9), dice, 1, 0)
    for radius, colour in ((3.4, mix(palette["u"], palette["7"], 0.55)), (2.4, palette["t"])):
        for x, y in road:
            disc(picture, x, y, radius, colour)
    _draw_waters(picture, palette, dice)
    _draw_cliffs(picture, palette, dice)
    leaves = [palette["6"], palette["7"], palette["8"]]
    blossom = [palette["A"], palette["a"], mix(palette["a"], palette["w"], 0.6)]
    things = [(landmarks[name], *place) for name, places in BUILDINGS.items() for place in path(places)]
    things += [(_tree(4, blossom, palette), *place) for place in path("94,202 131,186 146,212 108,210")]
    things += [(_tree(4, [palette[key] for key in "OYy"], palette), *place) for place in path("144,176 177,178")]
    things.append((_tree(8, leaves, palette), 108, 234))
    for woods, kinds in ((WOODS, [_tree(radius, leaves, palette) for radius in (3, 4, 5)]),
                         (FIRS, [_fir(tiers, palette) for tiers in (2, 3, 4)])):
        for x, y, reach, count in woods:
            things += [(kinds[dice.roll(0, 1 + (y > 190))], x + dice.roll(-reach, reach),
                        y + dice.roll(-reach, reach) // 2) for _ in range(count)]
    for thing, x, y in sorted(things, key=lambda thing: thing[2]):
        shadow = blank(thing.width + 4, 6)
        disc(shadow, shadow.width / 2, 3, thing.width / 2, (*palette["6"][:3], 90), 4 / thing.width)
        picture.alpha_composite(shadow, (max(x - thing.width // 2, 0), min(y - 4, picture.height - 6)))
        stand(picture, thing, x, y)


def _draw_hill(picture: Picture, skyline: str, greens: list[Colour], dice: Dice) -> None:
    top = rounded(path(skyline))
    hill = shape(picture.size, [*top, (top[-1][0], picture.height), (top[0][0], picture.height)])
    paint = blank(picture.width, picture.height, mix(greens[0], greens[1], 0.55))
    for depth, colour in ((24, mix(greens[0], greens[1], 0.78)), (14, greens[1]), (5, mix(greens[1], greens[2], 0.5)),
                          (2, greens[2])):
        rim(paint, hill, 0, depth, colour)
    for _ in range(420):
        x, y = dice.roll(0, picture.width), dice.roll(140, picture.height)
        line(paint, [(x, y - 1), (x + 1, y), (x + 2, y - 1)], mix(greens[0], greens[1], dice.roll(1, 5) / 4))
    stamp(picture, outlined(within(paint, hill), greens[0]), 0, 0)


def _draw_fields(picture: Picture, palette: Palette) -> None:
    for corners, crop, furrow in FIELDS:
        field = shape(picture.size, path(corners))
        rows = blank(picture.width, picture.height, palette[crop])
        for x in range(0, 400, 4):
            line(rows, [(x, 160), (x - 100, 260)], mix(palette[crop], palette[furrow], 0.7))
        stamp(picture, outlined(within(rows, field), palette["7"]), 0, 0)


def _draw_waters(picture: Picture, palette: Palette, dice: Dice) -> None:
    water = shape(picture.size, rounded(path(COAST)), palette["water"])
    course = rounded(path(RIVER))
    for x, y in ragged(course, dice, 1, 0):
        disc(water, x, y, 1.5 + (y - 153) / 12, palette["water"], 0.7)
    for x, y, radius in ((250, 216, 15), (258, 221, 13)):
        disc(water, x, y, radius, palette["water"], 0.45)
    paint = blank(picture.width, picture.height, palette["water"])
    for depth, share in ((50, 0.12), (28, 0.3), (14, 0.5)):
        rim(paint, water, 0, depth, mix(palette["water"], palette["water_light"], share))
    rim(paint, water, 1, 2, mix(palette["water"], palette["B"], 0.5))
    rim(paint, water, -1, -1, palette["c"])
    for key in ("c", "water_light", "water_light") * 140:
        box(paint, dice.roll(120, 320), dice.roll(150, 360), dice.roll(2, 4), 1, palette[key])
    stamp(picture, outlined(within(paint, water), palette["7"]), 0, 0)


def _draw_cliffs(picture: Picture, palette: Palette, dice: Dice) -> None:
    chalk = [mix(palette["l"], palette["m"], 0.6), mix(palette["l"], palette["s"], 0.25), palette["w"]]
    for left, width, top, foot in CLIFFS:
        for x in range(width):
            bulge = round(3 * math.sin((x + 0.5) / width * math.pi))
            y, tall = top + bulge, foot - top + dice.roll(0, 1)
            shade = 2 if x < width * 0.5 else 1 if x < width * 0.78 else 0
            box(picture, left + x, y, 1, tall, chalk[shade])
            for bed in (4 + left % 3, 9 + left % 2):
                if bed < tall and dice.roll(0, 3):
                    box(picture, left + x, y + bed, 1, 1, mix(chalk[shade], palette["n"], 0.22))
            box(picture, left + x, y - 5, 1, 5, palette["8"])
            box(picture, left + x, y, 1, dice.roll(1, 2), palette["7"])
            box(picture, left + x, y + tall, 1, 1, palette["n"])
            box(picture, left + x, y + tall + 1, 1, 1 + x // 3 % 2, palette["c"])


def _tree(radius: int, leaves: list[Colour], palette: Palette) -> Picture:
    picture = blank(radius * 3 + 2, radius * 5 // 2 + 3)
    middle = picture.width / 2
    box(picture, round(middle) - 1 - radius // 8, radius, 2 + radius // 4, picture.height - radius - 1, palette["u"])
    for across, down, size in ((0, 0.85, 0.85), (-0.6, 1.3, 0.7), (0.6, 1.35, 0.7)):
        x, y, reach = middle + across * radius, 1 + down * radius, size * radius
        disc(picture, x, y, reach, leaves[0])
        disc(picture, x - 0.4, y - 0.8, reach * 0.85, leaves[1])
        disc(picture, x - reach * 0.3, y - reach * 0.4, reach * 0.45, leaves[2])
    return outlined(picture, mix(leaves[0], palette["k"], 0.5))


def _fir(tiers: int, palette: Palette) -> Picture:
    picture = blank(15, tiers * 3 + 7)
    box(picture, 7, 4, 1, picture.height - 5, palette["U"])
    for tier in reversed(range(tiers)):
        y, reach = 1 + tier * 3, 2 + tier
        polygon(picture, [(7, y), (7 + reach, y + 5), (7 - reach, y + 5)], palette["6"])
        polygon(picture, [(7, y), (7, y + 4), (8 - reach, y + 4)], palette["7"])
    return outlined(picture, mix(palette["6"], palette["k"], 0.5))
