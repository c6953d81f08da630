"""The backdrops of the mine: ranks of one kind of thing in each place, fading into its glow."""

import math
from collections.abc import Callable

from PIL import Image

from cavern_easel import Easel, Ramp, polar
from landscape import HEIGHT, WIDTH, cloud, fill_below, gradient, halo, haze, hill, layer, place, rolling, tint
from pixels import CLEAR, Dice, Frames, Picture, blank, box, disc, line, mix, polygon
from sources import Palette

# Draws one thing of about this height.
Motif = Callable[[int, Ramp, Dice], Picture]


def trestle(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel, lean = Easel(100, height), dice.roll(-8, 8)
    for y in range(20, height, 44):
        for side in (-1, 1):
            easel.beam((50 + side * (14 + y / 10), y), (50 - side * (18 + y / 10), y + 44), 3, tones)
    for side in (-1, 1):
        easel.beam((50 + side * 12, 10 + side * lean), (50 + side * (14 + height / 10), height), 6, tones)
    return easel.picture


def millwork(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel, radius = Easel(120, height), dice.roll(30, 54)
    for foot in (28, 92):
        easel.beam((60, radius), (foot, height + 4), 9, tones)
    easel.wheel(60, radius + 2, radius, 6, dice.between(0, 1), tones)
    return easel.picture


def pipework(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel, bend = Easel(84, height), dice.roll(50, 90)
    easel.beam((30, bend - 24), (70, bend + 8), 8, tones)
    easel.beam((70, bend + 6), (70, height), 8, tones)
    easel.ring(70, bend + 7, 7, tones)
    easel.ring(24, 21, 20, tones, shade=6)
    easel.slab(4, 22, 40, height, tones, 10)
    for y in range(20, height, 46):
        easel.slab(2, y, 44, 4, tones)
    return easel.picture


def smokestack(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel, roof = Easel(110, height), height - dice.roll(60, 90)
    easel.shape([(22, 6), (36, 6), (42, height), (16, height)], tones, 6)
    easel.slab(19, 2, 21, 7, tones, 2)
    easel.shape([(34, roof + 22), (70, roof), (70, roof + 22), (106, roof), (106, height), (34, height)], tones, 3)
    for x in range(46, 100, 16):
        easel.arch(x, roof + 30, 3, roof + 44, tones[3])
    return easel.picture


def column(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel = Easel(48, height)
    easel.shape([(24, 0), (33, 12), (27, 24), (21, 24), (15, 12)], tones, 4)
    easel.slab(12, 30, 24, height, tones, 6)
    for x in (17, 22, 27):
        box(easel.picture, x, 42, 1, height, tones[1])
    easel.slab(8, 24, 32, 8, tones, 2)
    for x in (8, 40):
        easel.ring(x, 32, dice.roll(5, 6), tones, 2)
    return easel.picture


def bastion(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel = Easel(112, height)
    easel.shape([(0, height), (6, 44), (56, 2), (105, 44), (111, height)], tones, 5)
    for _ in range(30):
        box(easel.picture, dice.roll(10, 90), dice.roll(8, height // 6) * 6, dice.roll(5, 9), 1, tones[1])
    for stone in range(9):
        easel.beam(polar(56, 84, 28, (stone - 4) / 16), polar(56, 84, 37, (stone - 4) / 16), 10, tones)
    easel.arch(56, 56, 28, height, CLEAR)
    return easel.picture


def basalt(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel = Easel(100, height)
    for x in (42, 28, 56, 14, 70, 0, 84):
        top = abs(x - 42) * height // 90 + dice.roll(0, 20)
        easel.shape([(x, top + 9), (x + 5, top), (x + 14, top + 6), (x + 14, height + 6), (x, height + 6)], tones, 5)
    return easel.picture


def quartz(height: int, tones: Ramp, dice: Dice) -> Picture:
    easel = Easel(200, height)
    for share, turns in ((0.95, dice.between(-0.04, 0.04)), (0.6, -0.08), (0.5, 0.09)):
        easel.crystal((100, height + 10), height * share, turns, tones)
    return easel.picture


def depths(motif: Motif, palette: Palette, seed: int) -> dict[str, Frames]:
    dice = Dice(seed)
    top, middle, bottom = palette["sky_top"], palette["sky_middle"], palette["sky_bottom"]
    sky = gradient(top, middle, bottom, 250)
    for x in (dice.roll(120, 200), dice.roll(330, 420)):
        ray = layer()
        polygon(ray, [(x, 0), (x + 20, 0), (x - 20, HEIGHT), (x - 90, HEIGHT)], bottom)
        tint(sky, ray, palette["glow"], 0.03)
    roof = layer()
    fill_below(roof, rolling(HEIGHT - 22, seed, {3: 8, 11: 6, 29: 5}), top)
    sky.alpha_composite(roof.rotate(180))
    depth = Image.linear_gradient("L").resize(sky.size).point(lambda down: max(0, down - 150) // 12 * 20)
    layers = {"sky": [sky]}
    for name, count, tallest, dark in (("far", 5, 250, 0.2), ("mid", 3, 200, 0.5), ("near", 2, 120, 0.8)):
        face = mix(mix(middle, bottom, 0.5), mix(top, middle, 0.6), dark)
        tones = (mix(face, top, 0.16), mix(face, top, 0.12), face, mix(face, palette["glow"], 0.07))
        picture = layer()
        for at in range(count):
            thing = motif(dice.roll(tallest * 3 // 4, tallest), tones, dice)
            place(picture, thing, (at + dark) * WIDTH / count + dice.roll(-16, 16), HEIGHT)
        hill(picture, rolling(226 + dark * 36, seed + count, {2: 6, 7: 3, 19: 1}), face, tones[3])
        mist = blank(WIDTH, HEIGHT, mix(bottom, face, dark))
        layers[name] = [Image.composite(Image.composite(mist, picture, depth), picture, picture)]
    return layers


def daylight(palette: Palette) -> dict[str, Frames]:
    """The morning outside, with the peak near at last."""
    blue, white = palette["b"], palette["w"]
    sky = gradient(mix(palette["B"], blue, 0.6), palette["i"], mix(white, palette["s"], 0.5), 240)
    halo(sky, 84, 60, (50, 34, 23), white, 0.18)
    disc(sky, 84, 60, 15, white)
    shade = mix(palette["m"], blue, 0.3)
    ridge = [(0, 100), (22, 78), (34, 70), (50, 49), (58, 44), (72, 43), (80, 48), (90, 55), (101, 40), (107, 22),
             (114, 9), (122, 2), (132, 0), (127, 7), (126, 17), (131, 34), (142, 52), (156, 66), (170, 74), (198, 100)]
    faces = [ridge[:5] + [(66, 44), (62, 58), (68, 70), (56, 100)],
             ridge[7:13] + [(121, 8), (117, 22), (119, 40), (112, 58), (120, 76), (110, 100), (78, 100), (88, 72)]]

    def ring(angles: range) -> None:
        for tone, lift in ((mix(white, shade, 0.3), 0), (white, 2)):
            for angle in angles:
                x, y = 324 + 50 * math.cos(math.radians(angle)), 104 + 8 * math.sin(math.radians(angle))
                disc(sky, x, y - lift, 8 + angle % 3 - lift, tone, 0.6)

    ring(range(180, 360, 17))
    peak, snow = layer(), layer()
    for corners, colour in [(ridge, shade)] + [(face, mix(shade, white, 0.3)) for face in faces]:
        polygon(peak, [(90 + x * 2, 30 + y * 2) for x, y in corners], colour)
    for x, y in ((200, 160), (262, 170), (296, 140), (352, 156), (384, 186)):
        line(peak, [(x, y), (x - 5, y + 12), (x - 3, y + 26)], mix(shade, palette["n"], 0.2))
    fill_below(snow, rolling(HEIGHT - 146, 3, {3: 6, 23: 5, 47: 3}), white)
    tint(peak, snow.rotate(180), white, 0.65)
    haze(peak, 180, 9, palette["c"])
    sky.alpha_composite(peak)
    ring(range(0, 181, 14))
    clouds = layer()
    for x in range(0, WIDTH, 60):
        place(clouds, cloud(110 + x % 7 * 4, x, white, mix(white, blue, 0.25)), x, 240 + x % 11)
    box(clouds, 0, 238, WIDTH, 32, mix(white, blue, 0.25))
    return {"sky": [sky], "clouds": [clouds]}
