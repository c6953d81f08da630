"""What lights and furnishes the first four places of the mine."""

import math

from cavern_easel import Easel, faint, polar, pulse, ramp
from cavern_props import heap
from flows import flow_sprites
from meadow_brushes import rgb
from pixels import Colour, Dice, Frames, Picture, blank, box, disc, glow, line, mix, polygon
from sources import Palette


def works(name: str, palette: Palette) -> dict[str, Frames]:
    match name:
        case "adit":
            return {"lamp_toadstools": _toadstools(palette), "lamp_glow_worms": _glow_worms(palette),
                    "lamp_seam": _seam(palette, "y"), "lamp_daylight": [_cone(112, 96, 22, palette["z"])]}
        case "grinder":
            return {"lamp_work_light": [_work_light(palette)], "prop_chute": _chute(palette),
                    "prop_tools": [_tools(palette)], "lamp_seam": _seam(palette, "b")}
        case "clockworks":
            return {"lamp_window": [_window(palette)], "prop_orrery": _orrery(palette),
                    "prop_hourglass": _hourglass(palette)} | _acid(palette)
        case "forge":
            return {"wall_guide": [_guide(palette)], "prop_tools": [_tools(palette)], "prop_bellows": _bellows(palette),
                    "lamp_work_light": [_work_light(palette)], "lamp_seam": _seam(palette, "Y")}
        case _:
            return {}


def _acid(palette: Palette) -> dict[str, Frames]:
    """The usual acid would pass for water in so green a place."""
    flows = flow_sprites(palette | {"x": rgb("fbffb0"), "g": rgb("d4f03c"), "G": rgb("86b818")})
    return {name: frames for name, frames in flows.items() if name.endswith("_acid")}


def _cone(width: int, height: int, neck: int, colour: Colour) -> Picture:
    """Light that spreads and fades as it falls."""
    picture = blank(width, height)
    for y in range(height):
        half = neck + (width / 2 - neck) * y / height
        for share, strength in ((1, 44), (0.6, 76)):
            reach = round(half * share)
            box(picture, width // 2 - reach, y, reach * 2, 1, (*colour[:3], strength * (8 - y * 8 // height) // 8))
    return picture


def _work_light(palette: Palette) -> Picture:
    easel, iron = Easel(112, 112), ramp(palette, "m", 0.6)
    easel.picture.paste(_cone(112, 88, 8, palette["z"]), (0, 24))
    box(easel.picture, 55, 0, 1, 18, iron[1])
    disc(easel.picture, 56, 24, 4, palette["z"])
    easel.shape([(53, 16), (58, 16), (65, 23), (46, 23)], iron, 1)
    return easel.picture


def _toadstools(palette: Palette) -> Frames:
    frames = []
    for step in range(10):
        easel, stalk = Easel(88, 72), ramp(palette, "l", 0.55)
        glow(easel.picture, 44, 38, 35 + 2 * pulse(step, 10), palette["G"])
        for foot, x, y, radius in ((46, 42, 28, 17), (34, 24, 50, 10), (54, 63, 46, 11)):
            cap = ramp(palette, "g", 0.52 + 0.16 * pulse(step + x, 10))
            easel.beam((foot, 73), (x, y), 2 + radius // 4, stalk)
            easel.shape([(x + radius * math.cos(at * math.pi / 8), y - 0.8 * radius * math.sin(at * math.pi / 8))
                         for at in range(9)], cap)
            for across, up in ((-0.5, 0.25), (0, 0.55), (0.45, 0.25)):
                disc(easel.picture, x + across * radius, y - up * radius, radius / 8, mix(cap[3], palette["x"], 0.5))
        frames.append(easel.picture)
    return frames


def _glow_worms(palette: Palette) -> Frames:
    frames = []
    for step in range(12):
        frame, dice = blank(96, 64), Dice(11)
        for x in range(5, 92, 6):
            length, shine = dice.roll(22, 58) - abs(x - 48) // 4, pulse(step + dice.roll(0, 11), 12)
            box(frame, x, 0, 1, length, (*palette["i"][:3], 36))
            disc(frame, x + 0.5, length + 0.5, 3.5, (*palette["b"][:3], round(20 + 50 * shine)))
            for y in range(length, 0, -9):
                box(frame, x, y, 1, 1, (*palette["c"][:3], round((90 + 165 * shine) * y / length)))
        frames.append(frame)
    return frames


def _seam(palette: Palette, key: str) -> Frames:
    """A vein of ore, which is laid over the rock."""
    vein, dice = blank(112, 40), Dice(ord(key))
    ore = [mix(palette["1"], palette[key], share) for share in (0.16, 0.34, 0.6)]
    course = [(x, 28 - x // 7 + dice.roll(-4, 4)) for x in range(4, 110, 8)]
    line(vein, course, ore[0], 3)
    for x, y in course[1:-1]:
        line(vein, [(x, y), (x + dice.roll(3, 9), y + dice.roll(-9, 9))], ore[0])
        size = dice.roll(1, 3)
        polygon(vein, [(x - size, y), (x, y - size), (x + size + 1, y), (x, y + size)], ore[1])
        box(vein, x - 1, y - 1, size, 1, ore[2])
    frames = []
    for step in range(14):
        easel = Easel(*vein.size)
        easel.picture.alpha_composite(vein)
        for star in (3, 10):
            easel.glint(*course[star], (step + star) % 14, ore[2])
        frames.append(easel.picture)
    return frames


def _chute(palette: Palette) -> Frames:
    """It pours dust as fine as the weather's, which nobody fears."""
    rust, dust = ramp(palette, "O", 0.4), ramp(palette, "t", 0.5)
    frames = []
    for step in range(4):
        easel, dice = Easel(96, 208), Dice(3)
        for _ in range(26):
            x, y = dice.roll(52, 60), (dice.roll(0, 23) + step * 6) % 24
            for top in (76, 100, 124, 148, 172):
                box(easel.picture, x, top + y, 1, 2, dust[2 + x % 2])
        easel.picture.alpha_composite(heap(64, 2, dust), (24, 176))
        easel.slab(22, 0, 16, 24, rust, 4)
        easel.beam((30, 46), (56, 74), 11, rust)
        easel.shape([(8, 18), (52, 18), (52, 34), (38, 52), (22, 52), (8, 34)], rust, 4)
        easel.rivets([(x, 23) for x in range(13, 50, 7)], rust)
        frames.append(easel.picture)
    return frames


def _tools(palette: Palette) -> Picture:
    easel, wood, iron = Easel(56, 36), ramp(palette, "u", 0.7), ramp(palette, "m", 0.6)
    easel.slab(2, 3, 52, 4, wood)
    easel.slab(9, 6, 2, 20, wood)
    easel.slab(5, 24, 10, 6, iron)
    for side in (-1, 1):
        easel.beam((24 - side * 3, 7), (24 + side * 3, 31), 2, iron)
    easel.slab(36, 6, 2, 17, wood)
    easel.shape([(33, 22), (40, 22), (40, 30), (37, 33), (33, 30)], iron, 1)
    easel.ring(48, 15, 5, iron, 3, 1)
    return easel.picture


def _window(palette: Palette) -> Picture:
    """Amber glass, lit from behind: the one warm thing among the green."""
    easel, frame = Easel(96, 112), faint(palette, 0.7)
    amber = [mix(palette["sky_middle"], rgb("f0a040"), share) for share in (0.3, 0.42, 0.56)]
    glow(easel.picture, 48, 54, 47, amber[1])
    easel.arch(48, 14, 22, 92, frame[3])
    easel.arch(48, 17, 19, 89, palette["sky_top"])
    easel.arch(48, 19, 17, 88, amber[0])
    for top, tone in zip((44, 66), amber[1:]):
        box(easel.picture, 31, top, 34, 88 - top, tone)
    for x in (41, 54):
        box(easel.picture, x, 44, 1, 44, palette["sky_top"])
    for y in range(44, 88, 11):
        box(easel.picture, 31, y, 34, 1, palette["sky_top"])
    for spoke in range(-2, 3):
        across, down = polar(48, 44, 25, spoke / 14)
        line(easel.picture, [(48, 44), (round(across), round(down))], palette["sky_top"])
    return easel.picture


def _orrery(palette: Palette) -> Frames:
    brass, frames = ramp(palette, "y", 0.42), []
    for step in range(18):
        easel = Easel(112, 96)
        easel.shape([(52, 72), (60, 72), (72, 96), (40, 96)], brass, 3)
        easel.slab(54, 30, 4, 46, brass)
        easel.ring(56, 24, 13, ramp(palette, "Y", 0.55), shade=4)
        for y, reach, radius, key, lag in ((54, 24, 4, "r", 0.1), (61, 36, 6, "b", 0.5), (68, 47, 5, "v", 0.8)):
            x = round(56 + reach * math.sin((step / 18 + lag) * math.tau))
            line(easel.picture, [(56, y), (x, y), (x, 36)], brass[2], 2)
            easel.ring(x + 0.5, 34, radius, ramp(palette, key, 0.4))
        frames.append(easel.picture)
    return frames


def _hourglass(palette: Palette) -> Frames:
    wood, sand, glass = ramp(palette, "u", 0.6), ramp(palette, "t", 0.6), faint(palette, 0.9)
    frames = []
    for step in range(3):
        easel = Easel(48, 80)
        half = [(13, 7), (14, 22), (2, 40), (14, 58), (13, 73)]
        easel.shape([(24 + x, y) for x, y in half] + [(23 - x, y) for x, y in reversed(half)], glass)
        polygon(easel.picture, [(12, 23), (35, 23), (24, 39), (23, 39)], sand[2])
        polygon(easel.picture, [(23, 59), (24, 59), (36, 69), (36, 73), (11, 73), (11, 69)], sand[2])
        for y in range(40 + step, 59, 3):
            box(easel.picture, 23, y, 1, 2, sand[3])
        for x in (4, 41):
            easel.slab(x, 5, 3, 70, wood)
        for y in (2, 74):
            easel.slab(2, y, 44, 5, wood)
        frames.append(easel.picture)
    return frames


def _guide(palette: Palette) -> Picture:
    """A rail that a stamper slides on."""
    picture, iron = blank(8, 16), ramp(palette, "n", 0.5)
    for x, width, tone in ((1, 6, 0), (2, 4, 1), (2, 1, 2)):
        box(picture, x, 0, width, 16, iron[tone])
    box(picture, 3, 7, 2, 2, iron[3])
    return picture


def _bellows(palette: Palette) -> Frames:
    wood, hide, iron = ramp(palette, "u", 0.7), ramp(palette, "t", 0.45), ramp(palette, "m", 0.5)
    frames = []
    for step in range(10):
        easel, gape = Easel(104, 64), 10 + 18 * pulse(step, 10)
        for x in (34, 80):
            easel.slab(x, 46, 5, 19, wood)
        easel.smoke((8, 40), 26, step / 10, palette["m"])
        easel.shape([(8, 41), (28, 38), (28, 46), (8, 44)], iron, 1)
        for fold in range(4):
            upper, lower = 45 - gape * (fold + 1) / 4, 45 - gape * fold / 4
            easel.shape([(28, 42), (84, upper), (90, (upper + lower) / 2), (84, lower)], hide, 1)
        easel.beam((27, 40), (99, 40 - gape * 1.15), 4, wood)
        easel.beam((27, 46), (96, 46), 4, wood)
        frames.append(easel.picture)
    return frames
