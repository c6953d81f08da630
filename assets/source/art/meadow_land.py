"""The sky, the distance and the ground of each place in world 1."""

import math

from landscape import HEIGHT, WIDTH, cloud, fill_below, gradient, halo, haze, hill, layer, place, rolling
from meadow_brushes import PLACES, SHADOW, SUNLIGHT, Corners, bricks, ramp
from pixels import Colour, Dice, Frames, Picture, blank, box, disc, line, mix, polygon
from scenery import pine, tall_decor
from sources import Palette, read_sprites
from terrain import terrain_sprites

# Where the sun or the moon is, and its radius.
SUNS = {"dawn": (120, 128, 20), "blossom": (70, 44, 14), "keep": (90, 96, 18), "river": (130, 60, 13),
        "chalk": (150, 70, 11), "pond": (210, 34, 14), "harvest": (150, 138, 32), "night": (170, 92, 46)}
# Where the peak stands, if not on the right.
PEAKS = {"dawn": 340, "blossom": 220, "keep": 400, "river": 280, "chalk": 390, "pond": 90}
# In hundredths of the peak's height.
PEAK = [(0, 100), (22, 78), (34, 70), (50, 49), (58, 44), (72, 43), (80, 48), (90, 55), (101, 40), (107, 22), (114, 9),
        (122, 2), (132, 0), (127, 7), (126, 17), (131, 34), (142, 52), (156, 66), (170, 74), (198, 100)]
LIT_FACES = [PEAK[:5] + [(66, 44), (62, 58), (68, 70), (56, 100)],
             PEAK[7:13] + [(121, 8), (117, 22), (119, 40), (112, 58), (120, 76), (110, 100), (78, 100), (88, 72)]]
# The places whose ground is masonry.
BUILT = ("keep", "pond")


def land(name: str, palette: Palette) -> dict[str, Frames]:
    layers = {"sky": _sky(name, palette), "far": _far(name, palette), "mid": _mid(name, palette),
              "near": _near(name, palette)}
    ground = terrain_sprites("meadow", palette)
    if name in BUILT:
        ground["terrain_fill"] = terrain_sprites("summit", palette)["terrain_fill"]
        del ground["terrain_deep"]
        ground["terrain_deep.128x128"] = [_foundations(palette)]
    tufts = read_sprites("meadow", palette)
    return ({key: [picture] for key, picture in layers.items()} | ground
            | {"decor_floor": tufts["decor_floor"], "decor_ceiling": tufts["decor_ceiling"],
               "decor_tall": tall_decor("meadow", palette)})


def _sky(name: str, palette: Palette) -> Picture:
    sky = gradient(palette["sky_top"], palette["sky_middle"], palette["sky_bottom"], 200)
    dice = Dice(len(name))
    for _ in range(130 if name == "night" else 0):
        box(sky, dice.roll(0, WIDTH), dice.roll(0, 170), 1, 1, mix(palette["far"], palette["sun"], dice.between(0, 1)))
    x, y, radius = SUNS[name]
    halo(sky, x, y, (radius + 34, radius + 18, radius + 7), palette["sun"], 0.1 if name == "night" else 0.16)
    disc(sky, x, y, radius, palette["sun"])
    if name == "night":
        for across, down, size in ((-16, -14, 10), (14, 8, 13), (-12, 22, 6), (16, -24, 5), (-30, 6, 4)):
            disc(sky, x + across, y + down, size, mix(palette["sun"], palette["sky_middle"], 0.14))
    # The peak is a little nearer in each level.
    place(sky, _peak(112 + PLACES.index(name) * 8, name == "night", palette), PEAKS.get(name, 366), 214)
    return sky


def _peak(height: int, is_dark: bool, palette: Palette) -> Picture:
    """A blunt false summit, and to its right a hooked horn that rises through a ring of cloud."""
    picture = blank(height * 2, height)
    shade = mix(palette["far"], palette["sky_middle"], 0.15)
    snow = mix(palette["sun"], shade, 0.3) if is_dark else mix(palette["sun"], palette["cloud"], 0.6)

    def scaled(corners: Corners) -> Corners:
        return [(x * height // 100, y * height // 100) for x, y in corners]

    def ring(angles: range) -> None:
        for tone, lift in ((mix(palette["cloud"], shade, 0.3), 0), (palette["cloud"], 1.5)):
            for angle in angles:
                x, y = 117 + 25 * math.cos(math.radians(angle)), 37 + 4 * math.sin(math.radians(angle))
                disc(picture, x * height / 100, y * height / 100 - lift, height / 26 + angle % 3 - lift, tone, 0.6)

    ring(range(180, 360, 17))
    polygon(picture, scaled(PEAK), shade)
    for face in LIT_FACES:
        polygon(picture, scaled(face), mix(shade, snow, 0.25))
    snow_line = rolling(height * 0.27, 3, {37: 3, 71: 2})
    for x in range(picture.width):
        for y in range(round(snow_line(x) + (height * 0.27 if x < height * 0.88 else 0))):
            if (tone := picture.getpixel((x, y)))[3]:
                picture.putpixel((x, y), mix(snow, shade, 0.45) if tone == shade else snow)
    ring(range(0, 181, 14))
    return picture


def _cloud(width: int, seed: int, palette: Palette) -> Picture:
    return cloud(width, seed, palette["cloud"], mix(palette["cloud"], palette["far"], 0.3), 0.6)


def _far(name: str, palette: Palette) -> Picture:
    far = layer()
    clouds = [(40, 70, 70), (230, 48, 48)]
    if name in ("chalk", "blossom"):
        clouds += [(140, 40, 130), (330, 30, 110), (440, 62, 80)]
    for x, y, width in clouds:
        place(far, _cloud(width, x, palette), x, y)
    colour = mix(palette["far"], palette["mid"], 0.25)
    if name == "chalk":
        return _sea(far, 176, mix(palette["mid"], palette["haze"], 0.45), 4)
    hill(far, rolling(178, len(name), {2: 9, 3: 6, 8: 2}), colour, mix(colour, palette["sky_bottom"], 0.25))
    haze(far, 182, 8, palette["haze"])
    return far


def _sea(picture: Picture, level: int, colour: Colour, wave: int) -> Picture:
    box(picture, 0, level, WIDTH, HEIGHT, colour)
    dice = Dice(level)
    for _ in range(110):
        crest = blank(dice.roll(wave, wave * 3), 1, mix(colour, SUNLIGHT, dice.between(0.1, 0.4)))
        place(picture, crest, dice.roll(0, WIDTH), dice.roll(level + 1, HEIGHT))
    return picture


def _tree(radius: int, colour: Colour, tall: float = 1) -> Picture:
    picture = blank(radius * 4, round(radius * 3 * tall))
    shade, light = mix(colour, SHADOW, 0.06), mix(colour, SUNLIGHT, 0.12)
    box(picture, radius * 2 - 1, radius, 2, picture.height, shade)
    for across, down, size in ((2, 0.9, 0.85), (1.4, 1.6, 0.75), (2.6, 1.7, 0.7)):
        disc(picture, across * radius, down * radius * tall, size * radius, shade)
        disc(picture, (across - 0.15) * radius, (down * tall - 0.2) * radius, size * radius * 0.7, light)
    return picture


def _tower(height: int, colour: Colour) -> Picture:
    picture = blank(24, height)
    box(picture, 6, 14, 12, height, colour)
    box(picture, 6, 14, 4, height, mix(colour, SUNLIGHT, 0.15))
    polygon(picture, [(3, 15), (11, 0), (12, 0), (20, 15)], mix(colour, SHADOW, 0.1))
    box(picture, 11, 20, 2, 5, mix(colour, SHADOW, 0.2))
    return picture


def _stack(height: int, palette: Palette) -> Picture:
    picture = blank(44, height)
    chalk = mix(palette["soil"], palette["haze"], 0.6)
    polygon(picture, [(12, 2), (28, 0), (33, height // 2), (41, height), (3, height), (9, height // 3)], chalk)
    polygon(picture, [(23, 1), (28, 0), (33, height // 2), (41, height), (26, height)], mix(chalk, palette["mid"], 0.3))
    polygon(picture, [(12, 2), (28, 0), (28, 3), (12, 5)], mix(palette["grass"], chalk, 0.5))
    return picture


def _mid(name: str, palette: Palette) -> Picture:
    mid, dice = layer(), Dice(len(name) + 20)
    if name == "chalk":
        _sea(mid, 212, mix(palette["mid"], palette["haze"], 0.2), 6)
        for x, height in ((80, 62), (118, 40), (146, 24), (350, 48)):
            place(mid, _stack(height, palette), x, 218)
        return mid
    for level, share in ((196, 0.35), (214, 0)):
        curve = rolling(level, level + len(name), {2: 8, 3: 5, 7: 1})
        colour = mix(palette["mid"], palette["haze"], share)
        if name in ("keep", "pond") and share:
            for x, height in ((120, 58), (138, 40), (104, 34), (380, 44)):
                place(mid, _tower(height, mix(colour, palette["far"], 0.6)), x, curve(x) + 8)
        hill(mid, curve, colour, mix(colour, SUNLIGHT, 0.18))
        for x in range(0, WIDTH, 8) if name in ("harvest", "dawn") else ():
            # Furrows, in every other field.
            if x // 80 % 2 == (share > 0):
                line(mid, [(x, round(curve(x)) + 5), (x - 14, round(curve(x)) + 30)], mix(colour, SHADOW, 0.07))
        for _ in range(22 if name in ("river", "night") else 8):
            grove = dice.roll(0, WIDTH)
            for x in range(grove, grove + dice.roll(1, 4) * 7, 7):
                tone = mix(colour, palette["near"], 0.55)
                tree = (pine(dice.roll(22, 40), tone, tone, mix(tone, colour, 0.5)) if name in ("river", "night")
                        else _tree(dice.roll(3, 6), tone))
                place(mid, tree, x, curve(x) + dice.roll(4, 9))
    haze(mid, 224, 7, mix(palette["mid"], palette["haze"], 0.4))
    return mid


def _near(name: str, palette: Palette) -> Picture:
    near, dice, colour = layer(), Dice(len(name) + 40), palette["near"]
    if name == "chalk":
        return _sea(near, 244, palette["mid"], 9)
    ground = rolling(242, len(name), {1: 5, 3: 5})
    if name in ("harvest", "pond"):
        # Wheat, or reeds.
        for x in range(0, WIDTH, 2):
            stalk = blank(3, dice.roll(14, 28))
            box(stalk, 1, 0, 1, stalk.height, colour)
            box(stalk, 0, 1, 2, 5, mix(colour, palette["mid"], dice.between(0, 0.8)))
            place(near, stalk, x, ground(x) + 6)
    else:
        for x in range(0, WIDTH, 14):
            place(near, _tree(dice.roll(7, 15), colour), x + dice.roll(-4, 4), ground(x) + dice.roll(8, 18))
    fill_below(near, lambda x: ground(x) + 4, colour)
    haze(near, 246, 5, mix(colour, palette["mid"], 0.5))
    return near


def _foundations(palette: Palette) -> Picture:
    ground = palette["1"]
    return bricks(128, 128, [mix(ground, tone, 0.3) for tone in ramp(palette["2"])], 16, 32)
