"""Trees, timbers and ruins: the tall decoration, also reused in the backdrops."""

from pixels import CLEAR, Colour, Dice, Frames, Picture, blank, box, disc, line, polygon
from sources import Palette

WIDTH, HEIGHT = 32, 48


def tall_decor(theme: str, palette: Palette) -> Frames:
    if theme == "meadow":
        return [
            _tree(palette, [(16, 9, 8), (9, 16, 8), (23, 16, 8), (16, 19, 8), (8, 24, 6), (24, 24, 6)]),
            _tree(palette, [(16, 7, 5), (15, 14, 7), (18, 21, 7), (13, 26, 7), (19, 31, 6)]),
            _tree(palette, [(15, 23, 7), (22, 29, 6), (10, 30, 7)]),
            _tree(palette, [(15, 39, 7), (24, 44, 6), (7, 44, 6), (16, 47, 7)]),
        ]
    if theme == "cavern":
        return [_lamp_post(palette), _fungus(palette, [(15, 14, 13), (25, 36, 6)]), _pit_prop(palette),
                _fungus(palette, [(20, 26, 10), (8, 37, 7)])]
    return [pine(46, palette["d"], palette["e"], palette["f"]), _column(palette, 10),
            pine(32, palette["d"], palette["e"], palette["f"]), _column(palette, 28)]


def pine(height: int, shade: Colour, needles: Colour, snow: Colour) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    top = HEIGHT - height
    box(picture, 15, top + 6, 3, height, shade)
    for tier in reversed(range((height - 6) // 8)):
        y, reach = top + tier * 7, 5 + tier * 2
        polygon(picture, [(16, y), (16 + reach, y + 11), (16, y + 13), (16 - reach, y + 11)], shade)
        polygon(picture, [(16, y), (17, y + 10), (16 - reach, y + 10)], needles)
        polygon(picture, [(16, y), (14 + reach, y + 8), (17, y + 6), (15, y + 8), (13, y + 7), (17 - reach, y + 9)],
                snow)
    return picture


def _tree(palette: Palette, clumps: list[tuple[int, int, int]]) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    is_bush = clumps[-1][1] > 40
    if not is_bush:
        polygon(picture, [(14, 24), (17, 24), (18, 44), (20, 47), (11, 47), (14, 43)], palette["D"])
        line(picture, [(16, 37), (22, 28)], palette["D"], 2)
        line(picture, [(14, 33), (14, 44), (12, 47)], palette["E"], 2)
    dice = Dice(len(clumps))
    for x, y, radius in clumps:
        disc(picture, x, y, radius, palette["d"])
        disc(picture, x - 0.5, y - 1.5, radius - 1.2, palette["e"])
        disc(picture, x - 2, y - radius / 2, radius / 2, palette["f"], 0.7)
        for key, drop in (("f", -1), ("f", -2), ("d", 2), ("e", radius - 3), ("e", -3)):
            box(picture, x + dice.roll(2 - radius, radius - 4), y + drop, 2, 1, palette[key])
    return picture


def _fungus(palette: Palette, caps: list[tuple[int, int, int]]) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for x, y, radius in caps:
        stalk = [(x, y), (x - 2, (y + HEIGHT) // 2), (x - 1, HEIGHT)]
        line(picture, stalk, palette["d"], 2 + radius // 4)
        line(picture, [(across - 1, down) for across, down in stalk], palette["e"])
        cap = blank(WIDTH, y + 1)
        disc(cap, x, y, radius, palette["e"], 0.8)
        for across, up, size in ((-0.5, 0.3, 0.17), (0, 0.55, 0.2), (0.5, 0.25, 0.14)):
            disc(cap, x + across * radius, y - up * radius, size * radius, palette["f"])
        disc(picture, x, y + 1, radius - 1, palette["d"], 0.2)
        picture.alpha_composite(cap)
    return picture


def _timber(picture: Picture, x: int, y: int, width: int, height: int, palette: Palette) -> None:
    box(picture, x, y, width, height, palette["D"])
    box(picture, x, y, width - 1, height - 1, palette["E"])
    for down in range(y + 1, y + height - 5, 9):
        box(picture, x + down % 2, down, 1, 5, palette["F"])


def _lamp_post(palette: Palette) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    line(picture, [(10, 22), (18, 13)], palette["D"], 2)
    _timber(picture, 8, 8, 4, 41, palette)
    _timber(picture, 6, 11, 19, 3, palette)
    box(picture, 22, 14, 1, 3, palette["F"])
    box(picture, 20, 17, 5, 8, palette["E"])
    box(picture, 21, 19, 3, 4, palette["lamp"])
    box(picture, 22, 20, 1, 2, palette["z"])
    return picture


def _pit_prop(palette: Palette) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    line(picture, [(6, 44), (25, 24)], palette["D"], 3)
    line(picture, [(6, 18), (25, 42)], palette["D"], 3)
    _timber(picture, 4, 10, 5, 39, palette)
    _timber(picture, 23, 19, 5, 30, palette)
    box(picture, 6, 10, 3, 2, CLEAR)
    for x, y in ((4, 19), (23, 24), (4, 42), (23, 41)):
        box(picture, x, y, 5, 1, palette["F"])
    return picture


def _column(palette: Palette, top: int) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    for x, key in enumerate("EFFEFFEEEDED", start=10):
        broken = top + (2, 1, 0, 0, 0, 1, 3, 3, 4, 6, 6, 7)[x - 10]
        box(picture, x, broken, 1, HEIGHT, palette[key])
        box(picture, x, broken, 1, 2, palette["f"])
    for y in range(top + 11, 40, 10):
        line(picture, [(10, y), (15, y), (16, y + 1), (21, y + 1)], palette["D"])
    for x, y, width in ((8, 42, 16), (6, 45, 20)):
        box(picture, x, y, width, 3, palette["D"])
        box(picture, x, y, width - 3, 3, palette["E"])
        box(picture, x, y, width - 1, 1, palette["F"])
    return picture
