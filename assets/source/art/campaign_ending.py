"""The ending's pictures: the top of the horn at sunrise, over a sea of cloud."""

import math
from itertools import pairwise

import strata
from landscape import HEIGHT, WIDTH, cloud, fill_below, gradient, halo, layer, place, rolling, tint
from peak_landmarks import with_spindrift
from pixels import Colour, Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon, stamp
from relief import billows, crag, hazed, path, ragged, rim, rounded, shape, within
from sources import Palette, read_palette, read_sprites

HORIZON = 168
SUN = (306, 156)
# Where the hero walks, as in scenes/ending.json. The ground there is clear, and the horn is painted in its place.
CREST = "0,112 32,96 48,96 80,80 96,80 128,64 192,64 224,48 272,48 304,32 412,32"
# A picture must be of the size that the base theme has. Nobody here needs a balloon to ask for a hearing.
HIDDEN = {"terrain_fill": (64, 64), "terrain_deep": (strata.WIDTH, strata.HEIGHT), "terrain_frame": (48, 48),
          "terrain_inner": (16, 16), "decor_floor": (16, 16), "decor_tall": (32, 48), "decor_ceiling": (16, 16),
          "speech": (12, 12)}


def pictures() -> dict[str, dict[str, Frames]]:
    palette = read_palette("sunrise")
    stills = {"sky": _sky(palette), "wisps": _wisps(palette), "far": _far(palette), "mid": _mid(palette),
              "near": _near(palette)}
    stills |= {name: blank(*size) for name, size in HIDDEN.items()}
    sprites = read_sprites("sunrise", palette)
    sprites |= {"prop_horn": _horn(palette), "prop_tea": _steaming(sprites["prop_tea"][0], palette),
                "prop_wreckage": _wobbling(sprites["prop_wreckage"][0])}
    return {"scenes/sunrise": sprites | {name: [picture] for name, picture in stills.items()}}


def _steaming(tea: Picture, palette: Palette) -> Frames:
    frames = []
    for frame in range(6):
        picture = blank(tea.width, tea.height + 10)
        for x, y in ((2, 15), (17, 17), (22, 17)):
            for up in range(12):
                if (up - frame + x) % 6 < 4:
                    sway = round(math.sin((up - frame) * math.tau / 6) * up / 9)
                    box(picture, x + sway, y - up, 1, 1, (*palette["9"][:3], 250 - up * 12))
        stamp(picture, tea, 0, 10)
        frames.append(picture)
    return frames


def _wobbling(spring: Picture) -> Frames:
    frames = []
    for lean in (0, 2, 0, -2, 0, 1, 0, -1, 0, 0, 0, 0):
        picture = blank(*spring.size)
        for y in range(spring.height):
            picture.paste(spring.crop((0, y, spring.width, y + 1)), (round(lean * (1 - y / spring.height)), y))
        frames.append(picture)
    return frames


def _sky(palette: Palette) -> Picture:
    sky = gradient(palette["sky_top"], palette["sky_middle"], palette["sky_bottom"], HORIZON)
    dice = Dice(3)
    for _ in range(36):
        x, y = dice.roll(0, WIDTH - 1), int(dice.between(0, 7) ** 2)
        box(sky, x, y, 1, 1, mix(sky.getpixel((x, y)), palette["sun"], dice.roll(1, 3) / 5))
    # Short enough to end within the picture, which repeats in a wide window.
    for reach in (148, 124, 100):
        rays = layer()
        for angle in range(184, 360, 23):
            ends = [(round(SUN[0] + reach * math.cos(turn)), round(SUN[1] + reach * math.sin(turn)))
                    for turn in (math.radians(angle), math.radians(angle + 10))]
            polygon(rays, [SUN, *ends], palette["glow"])
        tint(sky, rays, palette["glow"], 0.07)
    halo(sky, *SUN, (112, 88, 70, 57), palette["glow"], 0.2)
    disc(sky, *SUN, 47, mix(palette["glow"], palette["sun"], 0.4))
    disc(sky, *SUN, 43, palette["sun"])
    box(sky, 0, HORIZON + 4, WIDTH, HEIGHT, palette["cloud_warm"])
    return sky


def _wisps(palette: Palette) -> Picture:
    picture = layer()
    for x, y, width in ((60, 118, 110), (230, 84, 80), (400, 136, 120), (450, 58, 70)):
        place(picture, cloud(width, x, palette["cloud"], palette["cloud_warm"], 0.25), x, y)
    return picture


def _bank(palette: Palette, level: int, radii: tuple[int, int], haze: float) -> Picture:
    dice, swell = Dice(level), rolling(level, level, {3: radii[0] / 3, 7: radii[0] / 4})
    body = layer()
    fill_below(body, swell, palette["cloud"])
    x = 0.0
    while x < WIDTH:
        radius = dice.between(*radii)
        for shift in (-WIDTH, 0, WIDTH):
            disc(body, x + shift, swell(x) + 1, radius, palette["cloud"], 0.55 - haze / 3)
        x += radius * dice.between(0.9, 1.4)
    deep, shade, warm, light = hazed([palette[f"cloud{key}"] for key in ("_deep", "_shade", "_warm", "")],
                                     palette["glow"], haze)
    paint = blank(WIDTH, HEIGHT, mix(deep, shade, 0.6))
    for depth, colour in ((radii[1], shade), (radii[1] * 3 // 5, warm), (radii[1] // 4, light)):
        rim(paint, body, 0, depth, colour)
    return within(paint, body)


def _lesser_peak(height: int, rock: list[Colour], snow: list[Colour]) -> Picture:
    reach = height + 6
    edges = [(reach, 0), (0, height)], [(reach, 0), (reach + 2, height // 2), (reach - 2, height)], \
        [(reach, 0), (reach * 2, height)]
    return crag((reach * 2, height), edges, height // 3, rock, snow)


def _far(palette: Palette) -> Picture:
    picture = _bank(palette, HORIZON + 2, (5, 10), 0.7)
    rock = [palette["far"], palette["far"], palette["far_light"], palette["far_light"]]
    for level, radii, haze, peaks in ((180, (7, 12), 0.5, ((30, 22), (160, 18), (184, 25), (420, 20))),
                                      (194, (9, 16), 0.3, ((96, 38), (124, 27), (456, 33)))):
        for x, height in peaks:
            peak = _lesser_peak(height, hazed(rock, palette["cloud_warm"], haze / 2), hazed(rock, palette["9"], 0.6))
            place(picture, peak, x, level + 2)
        stamp(picture, _bank(palette, level, radii, haze), 0, 0)
    return picture


def _mid(palette: Palette) -> Picture:
    """It stays still, so that the gap with the meadows in it is never hidden by the horn."""
    picture, dice = _bank(palette, 208, (9, 20), 0.15), Dice(6)
    gap = layer()
    for x, y, radius in ((396, 226, 50), (372, 232, 44), (420, 230, 42), (400, 240, 60)):
        disc(gap, x, y, radius, palette["k"], 0.3)
    land = _meadows(398, dice)
    rim(land, gap, 0, 4, mix(palette["cloud_deep"], read_palette("meadow")["7"], 0.55))
    rim(land, gap, 0, 2, palette["cloud_deep"])
    stamp(picture, within(land, gap), 0, 0)
    ramp = hazed([palette[key] for key in ("cloud_shade", "cloud_warm", "cloud")], palette["glow"], 0.1)
    puffs = [(float(x), float(y), dice.between(9, 14))
             for x, y in path("322,232 334,226 340,236 326,242 352,220 462,224 452,230 466,236 446,217")]
    stamp(picture, billows(picture.size, puffs, ramp, 0.45), 0, 0)
    stamp(picture, _bank(palette, 248, (9, 20), 0.08), 0, 0)
    return picture


def _near(palette: Palette) -> Picture:
    """Its shreds pass over the meadows, which would otherwise look like an island."""
    picture = _bank(palette, 262, (12, 26), 0)
    for x, y, width in ((20, 228, 44), (110, 238, 56), (190, 224, 36), (290, 235, 50), (380, 222, 34), (450, 240, 48)):
        place(picture, cloud(width, x, palette["cloud"], palette["cloud_warm"], 0.55), x, y)
    return picture


def _meadows(middle: int, dice: Dice) -> Picture:
    near = read_palette("meadow")
    palette = {name: mix(colour, near["far"], 0.35) for name, colour in near.items()}
    land = blank(WIDTH, HEIGHT, palette["8"])
    for key in "7987y9" * 9:
        x, y, width = middle + dice.roll(-70, 60), dice.roll(208, 246), dice.roll(6, 13)
        polygon(land, [(x, y), (x + width, y), (x + width - 3, y + 2), (x - 3, y + 2)], palette[key])
    river = [(middle + x, y) for x, y in rounded(path("24,208 0,218 20,226 -12,232 -4,250"))]
    line(land, river, palette["water"], 3)
    line(land, river, palette["water_light"])
    for _ in range(34):
        box(land, middle + dice.roll(-62, 62), dice.roll(212, 246), 2, 2, palette["6"])
    for x, y in path("-20,225 -36,233 28,232 34,230"):
        box(land, middle + x, y, 3, 2, palette["w"])
        box(land, middle + x, y - 1, 3, 1, palette["r"])
    for lean in (-2, 2):
        line(land, [(middle - 19 - lean, 220), (middle - 19 + lean, 224)], palette["w"])
    return land


def _horn(palette: Palette) -> Frames:
    """The hook at the very tip, which the map shows from afar."""
    size, dice, crest = (432, 112), Dice(5), path(CREST)
    underside = ragged(path("412,32 424,36 428,44 408,46 386,54 370,68 362,88 364,112"), dice)
    body = shape(size, crest + underside)
    paint = blank(size[0], size[1], palette["2"])
    # Ribs of rock sweep up to the hook, each lit along its upper edge.
    for x in range(-20, 400, 23):
        top, lean = dice.roll(40, 66), dice.roll(40, 64)
        edge = ragged([(x, 112), (x + lean // 3, 84), (x + lean, top)], dice, 7, 2)
        polygon(paint, [*edge, (x + lean + 30, top), (x + 50, 112)], palette["1"])
        polygon(paint, [*edge, (x + lean // 2 + 12, 86), (x + 20, 112)], palette["2"])
        polygon(paint, [*edge, (x + lean // 3 + 7, 88), (x + 4, 112)], palette["3"])
        line(paint, edge[dice.roll(2, 5):], palette["4"])
    for depth, key in ((5, "3"), (2, "5")):
        rim(paint, body, -depth, 0, palette[key])
    drift = rolling(13, 2, {9: 3, 23: 2.5, 47: 1.2})
    for (x, y), (to_x, to_y) in pairwise([*crest, (432, 38)]):
        for column in range(x, to_x):
            top = y + (to_y - y) * (column - x) // (to_x - x)
            depth = round(drift(column) * min(1, 0.3 + (432 - column) / 90))
            for rows, key in ((depth + 2, "1"), (depth, "6"), (depth - 2, "7"), (depth * 3 // 5, "8"), (3, "9")):
                box(paint, column, top - 1, 1, rows + 1, palette[key])
    horn = within(paint, body)
    for x, y in path("420,44 413,45 409,45 401,48 394,50 390,52"):
        polygon(horn, [(x - 1, y), (x + 1, y), (x, y + dice.roll(5, 13))], palette["c"])
    horn = outlined(horn, palette["0"])
    puffs = [(float(x), float(y), dice.between(13, 19))
             for x, y in path("20,110 42,108 66,112 88,116 322,116 342,111 364,106 386,110 406,115")]
    stamp(horn, billows(size, puffs, [palette[key] for key in ("cloud_shade", "cloud_warm", "cloud")]), 0, 0)
    return with_spindrift(horn, path("32,96 80,80 128,64 224,48 304,32 360,32 412,32"), 4)
