"""The sky and the three parallax layers of each theme."""

from landscape import (HEIGHT, WIDTH, cloud, fill_below, gradient, halo, haze, hill, layer, mountain, place, rolling,
                       tint)
from pixels import CLEAR, Colour, Dice, Picture, blank, box, disc, line, mix, polygon
from scenery import pine
from sources import Palette


def backdrops(theme: str, palette: Palette) -> dict[str, Picture]:
    painter = {"meadow": _meadow, "cavern": _cavern, "summit": _summit}[theme]
    return dict(zip(("sky", "far", "mid", "near"), painter(palette)))


def _sky(palette: Palette, horizon: int) -> Picture:
    return gradient(palette["sky_top"], palette["sky_middle"], palette["sky_bottom"], horizon)


def _range(palette: Palette, depth: str, peaks: list[tuple[int, int]]) -> Picture:
    picture = layer()
    for x, height in peaks:
        peak = mountain(height, x, palette[depth], palette[f"{depth}_light"], palette[f"{depth}_cap"])
        place(picture, peak, x, HEIGHT)
    return picture


def _round_tree(radius: int, shade: Colour, light: Colour) -> Picture:
    picture = blank(radius * 4, radius * 3)
    box(picture, radius * 2 - 1, radius, 2, radius * 2, shade)
    for across, down, size in ((2, 0.9, 0.85), (1.4, 1.6, 0.75), (2.6, 1.7, 0.7)):
        disc(picture, across * radius, down * radius, size * radius, shade)
        disc(picture, (across - 0.15) * radius, (down - 0.2) * radius, size * radius * 0.7, light)
    return picture


def _windmill(shade: Colour, light: Colour) -> Picture:
    picture = blank(40, 46)
    polygon(picture, [(17, 18), (23, 18), (26, 45), (14, 45)], light)
    polygon(picture, [(21, 18), (23, 18), (26, 45), (22, 45)], shade)
    polygon(picture, [(15, 19), (20, 13), (25, 19)], shade)
    box(picture, 18, 35, 2, 4, shade)
    for x, y in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        line(picture, [(20, 17), (20 + 12 * x, 17 + 12 * y)], shade)
        line(picture, [(20 + 4 * x - y, 17 + 4 * y + x), (20 + 11 * x - y, 17 + 11 * y + x)], shade, 3)
    return picture


def _meadow(palette: Palette) -> list[Picture]:
    dice = Dice(11)
    sky = _sky(palette, 210)
    halo(sky, 92, 58, (46, 32, 22), palette["sun"], 0.16)
    disc(sky, 92, 58, 15, palette["sun"])
    for x, y, width in ((190, 50, 44), (410, 36, 58), (215, 122, 50)):
        place(sky, cloud(width, x, palette["cloud_shade"], mix(palette["cloud_shade"], palette["sky_top"], 0.2)), x, y)

    far = layer()
    for x, y, width in ((70, 122, 96), (290, 88, 84), (440, 104, 56)):
        place(far, cloud(width, x, palette["cloud"], palette["cloud_shade"]), x, y)
    far.alpha_composite(_range(palette, "far", [(150, 170), (372, 158), (270, 134), (30, 132)]))
    haze(far, 160, 9, palette["far_haze"])

    mid = layer()
    back, front = rolling(186, 3, {2: 11, 3: 6, 7: 1.5}), rolling(205, 8, {2: 8, 5: 4})
    place(mid, _windmill(mix(palette["mid"], palette["far"], 0.6), palette["far_cap"]), 330, back(330) + 4)
    for curve, colour in ((back, mix(palette["mid"], palette["far_haze"], 0.35)), (front, palette["mid"])):
        hill(mid, curve, colour, mix(palette["mid_light"], colour, 0.1))
        for _ in range(9):
            grove = dice.roll(0, WIDTH)
            for x in range(grove, grove + dice.roll(1, 4) * 6, 6):
                tree = _round_tree(dice.roll(3, 5), mix(colour, palette["near"], 0.5), colour)
                place(mid, tree, x, curve(x) + dice.roll(3, 7))
    haze(mid, 214, 7, palette["mid_haze"])

    near = layer()
    ground = rolling(238, 5, {1: 7, 3: 6})
    for x in range(0, WIDTH, 12):
        tree = _round_tree(dice.roll(7, 14), palette["near"], palette["near_light"])
        place(near, tree, x + dice.roll(-4, 4), ground(x) + dice.roll(8, 18))
    fill_below(near, lambda x: ground(x) + 4, palette["near"])
    haze(near, 240, 6, palette["near_haze"])
    return [sky, far, mid, near]


def _rock_tower(width: int, height: int, seed: int, shade: Colour, light: Colour) -> Picture:
    dice = Dice(seed)
    picture = blank(width * 2, height)
    y, above = 0, 1
    while y < height:
        reach = round(width * (0.1 + 0.6 * (y / height) ** 1.3)) + dice.roll(0, 2)
        tall = dice.roll(8, 20)
        for colour, left, right in ((shade, -reach, reach), (light, -reach, -reach // 3)):
            polygon(picture, [(width + left * above // reach, y), (width + right * above // reach, y),
                              (width + right, y + 6), (width + right, y + tall), (width + left, y + tall),
                              (width + left, y + 6)], colour)
        above = reach
        y += tall
    return picture


def _crystals(size: int, shade: Colour, light: Colour) -> Picture:
    picture = blank(size * 2, size)
    for lean, length in ((-0.55, 0.6), (0.5, 0.72), (-0.08, 1.0), (0.95, 0.36)):
        def corner(across: float, up: float) -> tuple[int, int]:
            return round(size * (1 + across + lean * up)), round(size * (1 - up + lean * across))

        spine = [corner(0, length), corner(0, -0.1)]
        for side, colour in ((0.11, shade), (-0.11, light)):
            polygon(picture, spine + [corner(side, -0.1), corner(side, length - 0.11)], colour)
    return picture


def _headframe(colour: Colour, lamp: Colour) -> Picture:
    """The winding tower over a shaft. It has no level deck, which would look like somewhere to stand."""
    picture = blank(80, 96)
    disc(picture, 30, 12, 11, colour)
    disc(picture, 30, 12, 9, CLEAR)
    for x, y in ((9, 0), (0, 9), (7, 7), (7, -7)):
        line(picture, [(30 - x, 12 - y), (30 + x, 12 + y)], colour)
    for foot in (10, 48, 76):
        line(picture, [(30, 12), (foot, 96)], colour, 3)
    line(picture, [(24, 38), (39, 56), (16, 74), (48, 94)], colour, 2)
    line(picture, [(35, 38), (20, 56), (43, 74), (11, 94)], colour, 2)
    disc(picture, 30, 12, 2, lamp)
    return picture


def _cavern(palette: Palette) -> list[Picture]:
    dice = Dice(21)
    sky = _sky(palette, 240)
    for x, width in ((120, 26), (165, 10), (350, 34)):
        for inset in (0, 5):
            shaft = layer()
            polygon(shaft, [(x + inset, 0), (x + width - inset, 0), (x + width * 2 - 70 - inset, HEIGHT),
                            (x - 90 + inset, HEIGHT)], palette["glow"])
            tint(sky, shaft, palette["glow"], 0.035)
    for key, level, longest in (("roof_far", 36, 105), ("roof", 14, 58)):
        roof = layer()
        fill_below(roof, rolling(HEIGHT - level, level, {2: 6, 7: 4, 19: 2}), palette[key])
        for x in range(0, WIDTH, 30):
            tower = _rock_tower(dice.roll(14, 30), dice.roll(longest // 3, longest), x, palette[key], palette[key])
            place(roof, tower, x + dice.roll(-10, 10), HEIGHT)
        sky.alpha_composite(roof.rotate(180))
    for _ in range(60):
        glow_worm = mix(palette["roof"], palette["glow"], dice.roll(1, 4) / 6)
        box(sky, dice.roll(0, WIDTH), dice.roll(4, 90), 1, 1, glow_worm)

    far = layer()
    for x in range(0, WIDTH, 40):
        tower = _rock_tower(dice.roll(34, 60), dice.roll(100, 200), x, palette["far"], palette["far_light"])
        place(far, tower, x + dice.roll(-12, 12), HEIGHT)
    haze(far, 160, 13, palette["far_haze"])

    mid = layer()
    ground = rolling(216, 4, {2: 9, 5: 5, 13: 2, 31: 1})
    for x, size in ((66, 78), (180, 46), (296, 66), (416, 54)):
        place(mid, _crystals(size, palette["gem"], palette["gem_light"]), x, ground(x) + 10)
    for x in (10, 128, 232, 356):
        place(mid, _rock_tower(44, dice.roll(90, 135), x, palette["mid"], palette["mid_light"]), x, HEIGHT)
    hill(mid, ground, palette["mid"], palette["mid_light"])
    haze(mid, 220, 8, palette["mid_haze"])

    near = layer()
    place(near, _headframe(palette["near"], mix(palette["near"], palette["lamp"], 0.6)), 240, 256)
    for x, width, height in ((140, 36, 62), (340, 40, 72), (362, 26, 46), (40, 34, 50)):
        place(near, _rock_tower(width, height, x, palette["near"], palette["near_light"]), x, HEIGHT)
    hill(near, rolling(250, 9, {3: 5, 8: 3, 23: 1}), palette["near"], palette["near_light"])
    haze(near, 248, 5, palette["near_haze"])
    return [sky, far, mid, near]


def _ruin(shade: Colour, light: Colour) -> Picture:
    picture = blank(110, 84)
    polygon(picture, [(20, 38), (62, 38), (66, 43), (84, 43), (90, 52), (98, 54), (104, 84), (20, 84)], shade)
    box(picture, 4, 6, 20, 78, shade)
    box(picture, 4, 6, 5, 78, light)
    for x in (2, 11, 20):
        box(picture, x, 0, 6, 9, light if x == 2 else shade)
    for x, top, radius in ((15, 20, 3), (37, 54, 7), (58, 54, 7), (79, 58, 7)):
        disc(picture, x, top, radius, CLEAR)
        box(picture, x - radius, top, radius * 2, radius * 3, CLEAR)
    return picture


def _summit(palette: Palette) -> list[Picture]:
    dice = Dice(31)
    sky = _sky(palette, 190)
    for _ in range(70):
        x, y = dice.roll(0, WIDTH - 1), int(dice.between(0, 9) ** 2)
        box(sky, x, y, 1, 1, mix(sky.getpixel((x, y)), palette["sun"], dice.roll(1, 4) / 5))
    halo(sky, 128, 132, (72, 52, 37), palette["sun"], 0.12)
    disc(sky, 128, 132, 25, palette["sun"])
    for x, y, width in ((80, 128, 110), (210, 100, 80), (410, 112, 120)):
        place(sky, cloud(width, x, palette["cloud"], palette["cloud_shade"], 0.3), x, y)

    far = _range(palette, "far", [(320, 200), (212, 146), (430, 156), (40, 138), (130, 112)])
    haze(far, 146, 10, palette["far_haze"])

    mid = _range(palette, "mid", [(90, 112), (392, 106), (250, 96), (170, 80), (476, 84)])
    haze(mid, 200, 8, palette["mid_haze"])

    near = layer()
    ground = rolling(238, 6, {2: 8, 5: 3})
    place(near, _ruin(palette["near"], palette["near_light"]), 300, ground(300) + 18)
    for x in range(-110, 236, 11):
        tree = pine(dice.roll(22, 46), palette["near"], palette["near"], palette["near_light"])
        place(near, tree, x + dice.roll(-4, 4), ground(x) + dice.roll(5, 14))
    hill(near, ground, palette["near"], palette["near_light"])
    haze(near, 242, 6, palette["near_haze"])
    return [sky, far, mid, near]
