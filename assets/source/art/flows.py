"""What flows: liquids, and wind."""

import math

from PIL import Image

from pixels import Colour, Dice, Frames, Picture, blank, box, flipped, mix, outlined, points
from sources import Palette

WIDTH = 32
FRAME_COUNT = 8
# A liquid's level lies this far down its picture, which leaves room for the crests.
LEVEL = 2
DEPTHS_SIZE = (128, 64)
# A glow reaches this far above a liquid's level, and as far below.
GLOW_REACH = 32


def clear(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def flow_sprites(palette: Palette) -> dict[str, Frames]:
    light, water = palette["water_light"], palette["water"]
    # From the surface down. The game carries the last colour on to the bottom.
    bands = {
        "water": [palette["w"], clear(mix(light, palette["w"], 0.4), 230), clear(light, 205),
                  clear(mix(light, water, 0.55), 190), clear(water, 180)],
        "lava": [palette[key] for key in ("Y", "z", "y", "lava_hot", "r")],
        "acid": [palette["k"], palette["x"], palette["g"], mix(palette["g"], palette["G"], 0.5), palette["G"]],
    }
    phases = [index / FRAME_COUNT for index in range(FRAME_COUNT)]
    sprites = {f"liquid_{name}": [_surface(colours, phase) for phase in phases] for name, colours in bands.items()}
    sprites["depths_lava"] = [_lava_depths(phase, palette) for phase in phases]
    sprites["glow_lava"] = [_lava_glow(phase, palette) for phase in phases]
    sprites["sheen"] = [_sheen(phase, palette) for phase in phases]
    winds = {"": [_gust(28, 1, phase, palette) for phase in phases],
             "_strong": [_gust(36, 2, phase, palette) for phase in phases],
             "_edge": [_wind_edge(step, palette) for step in range(16)]}
    turns = {"left": Image.Transpose.FLIP_LEFT_RIGHT, "up": Image.Transpose.ROTATE_90,
             "down": Image.Transpose.TRANSPOSE}
    for ending, frames in winds.items():
        sprites[f"gust_right{ending}"] = frames
        sprites |= {f"gust_{way}{ending}": flipped(frames, turn) for way, turn in turns.items()}
    return sprites


def _surface(bands: list[Colour], phase: float) -> Picture:
    def wave(x: int, crests: int, speed: int) -> float:
        return math.sin((x * crests / WIDTH + phase * speed) * math.tau)

    frame = blank(WIDTH, 16)
    for x, y in points(frame):
        top = round(LEVEL - 0.5 + 0.9 * wave(x, 1, -1) + 0.5 * wave(x, 2, 1))
        edges = (top, top + 1, top + 2, 6 + wave(x, 2, -1), 10.5 + 1.5 * wave(x + 9, 1, 1) + (x + y) % 2 * 1.5)
        passed = sum(y >= edge for edge in edges)
        if passed:
            frame.putpixel((x, y), bands[passed - 1])
    return frame


def _lava_depths(phase: float, palette: Palette) -> Picture:
    """Plates of crust, which are Voronoi cells, with molten veins between them that swell and shrink."""
    width, height = DEPTHS_SIZE
    dice = Dice(7)
    plates = [((column + row % 2 / 2 + dice.between(-0.35, 0.35)) * width / 5,
               (row + dice.between(-0.35, 0.35)) * height / 4, dice.between(0, 1))
              for column in range(5) for row in range(4)]
    frame = blank(width, height)
    for x, y in points(frame):
        bent_x = x + 1.5 * math.sin(y / height * 3 * math.tau)
        bent_y = y + 1.2 * math.sin(x / width * 5 * math.tau)
        reaches = []
        for plate_x, plate_y, heat in plates:
            across = (bent_x - plate_x + width / 2) % width - width / 2
            down = (bent_y - plate_y + height / 2) % height - height / 2
            reaches.append((math.hypot(across * 0.7, down), down, heat))
        (nearest, down, heat), (second, _, _) = sorted(reaches)[:2]
        pulse = math.sin((phase + x / width + y / height) * math.tau)
        inland = second - nearest - 0.5 * pulse
        crust = "r" if heat > 0.8 else "lava_deep" if heat > 0.55 else "lava_crust" if down > -2.5 else "R"
        rings = ((0.15, "y"), (1.3, "lava_hot"), (3, "r"), (5, "r" if heat > 0.8 else "lava_deep"), (math.inf, crust))
        frame.putpixel((x, y), palette[next(key for limit, key in rings if inland < limit)])
    return frame


def _lava_glow(phase: float, palette: Palette) -> Picture:
    """Light in the air above the level, and the heat that melts the crust below it."""
    frame = blank(2 * WIDTH, 2 * GLOW_REACH)
    above = ((4, 105), (9, 72), (15, 46), (22, 26), (29, 11))
    below = ((8, "lava_hot", 255), (12, "lava_hot", 190), (17, "lava_hot", 120), (23, "r", 110), (29, "r", 55))
    for x, y in points(frame):
        along = x / frame.width
        swell = math.sin((along + phase) * math.tau) + 0.6 * math.sin((along * 3 - phase) * math.tau)
        distance = abs(y + 0.5 - GLOW_REACH) + swell + (x + y) % 2
        if y < GLOW_REACH:
            colours = [clear(palette["lava_hot"], alpha) for limit, alpha in above if distance < limit]
        else:
            colours = [clear(palette[key], alpha) for limit, key, alpha in below if distance < limit]
        if colours:
            frame.putpixel((x, y), colours[0])
    return frame


def _sheen(phase: float, palette: Palette) -> Picture:
    """A wavering pool of light, in which the dark outline of a swimmer shows."""
    frame = blank(32, 32)
    for x, y in points(frame):
        angle = math.atan2(y - 15.5, x - 15.5)
        radius = math.hypot(x - 15.5, y - 15.5) + 0.7 * math.sin(angle * 3 + phase * math.tau)
        alpha = next((alpha for limit, alpha in ((10, 105), (12.5, 62), (15, 26)) if radius < limit), 0)
        if alpha:
            frame.putpixel((x, y), clear(palette["c"], alpha))
    return frame


def _gust(width: int, heads: int, phase: float, palette: Palette) -> Picture:
    """Bow waves with wisps behind them, unlike anything that hurts. Its dark edge shows against a pale sky."""
    life = math.sin((phase + 0.5 / FRAME_COUNT) * math.pi)
    streak = blank(width, 10)
    tips = range(width - 2, width - 2 - 5 * heads, -5)
    for tip in tips:
        for y, back in enumerate((4, 2, 1, 0, 0, 1, 2, 4), start=1):
            box(streak, tip - back - 1, y, 2, 1, palette["wind"])
    for y, gap, share in ((2, 8, 0.55), (6, 6, 1)):
        end = tips[-1] - gap
        for x in range(round(end - life * share * (end - 1)), end + 1):
            streak.putpixel((x, y + (math.sin((x / 20 + phase) * math.tau) > 0)), palette["wind"])
    frame = outlined(streak, palette["wind_shade"])
    for x, y in points(frame):
        colour = frame.getpixel((x, y))
        if colour[3]:
            strength = min(1, 0.15 + life) * min(1, 0.3 + x / width)
            frame.putpixel((x, y), clear(colour, round(strength * (235 if colour == palette["wind"] else 150))))
    return frame


def _wind_edge(step: int, palette: Palette) -> Picture:
    """A haze that thins inwards, and tapering streaks that run along its sides at 4 px a frame."""
    frame = blank(80, 80)
    for x, y in points(frame):
        from_side, from_end = min(y, 79 - y), min(x, 79 - x)
        depth = min(from_side, from_end)
        streak = (x - 4 * step + 29 * (y > 39)) % 64 / 48
        if from_side < 2 and 0.25 < streak < 1:
            shade, alpha = ("wind", 170) if from_side else ("wind_shade", 120)
            frame.putpixel((x, y), clear(palette[shade], round(streak * alpha)))
        elif depth < 8:
            frame.putpixel((x, y), clear(palette["b"], (40, 56, 48, 38, 28, 20, 12, 6)[depth]))
    return frame
