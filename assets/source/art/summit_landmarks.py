"""What stands on the mountain: a landmark for each level, and the smaller things round it."""

import math

from PIL import ImageChops

from pixels import (CLEAR, Colour, Dice, Frames, Picture, blank, box, disc, is_opaque, line, mix, outlined, points,
                    polygon, silhouette, stamp)
from summit_skies import Outline, colours

# Each material runs from its outline to its highlight.
Material = list[Colour]
STONE = colours("3d3a5e 5c5880 78749c 9c98bc")
WOOD = colours("3f2c38 62434a 84605a a88270")
STEEL = colours("39445e 55627e 74829c 9eacc0")
SNOW = colours("7f8cb8 b4c2e4 dde6f8 f8fbff")
ICE = colours("5484bc 689cd0 80b4e0 b4dcf4")
OLD_ICE = colours("4a6ea4 527aae 5c88ba 78a4d0")
BRASS = colours("5a3c30 94683c c39850 ecd088")
CLOTH = colours("5c2c44 96424e bd5c58 e08c70")
STRAW = colours("5c4038 8c6848 b89058 dcbc7c")
IDOL = colours("141f2c 3c5a62 5c8280 8cb0a0")
AMETHYST = colours("3c2478 6a3cb4 9a62dc dcb0ff")
FLAGS = colours("6c94d0 e8e4f0 d0686c 6cb48c e4c470")
DOWN = colours("5c4038 d8b050 f4dc78 fff4b8")
EMBER = colours("7c2c2c d0582c f8a040 fff0b0")


def carve(target: Picture, shape: Picture, material: Material, depth: int = 2) -> None:
    """Draws a shape in relief: outlined, and lit from the top left."""
    outline, shade, body, light = material
    mask = shape.getchannel("A")
    relief = silhouette(shape, body)
    relief.paste(shade, mask=ImageChops.subtract(mask, ImageChops.offset(mask, -depth, -depth)))
    relief.paste(light, mask=ImageChops.subtract(mask, ImageChops.offset(mask, 1, 1)))
    target.alpha_composite(outlined(relief, outline))


def facet(target: Picture, corners: Outline, material: Material, depth: int = 2) -> None:
    shape = blank(*target.size)
    polygon(shape, corners, material[0])
    carve(target, shape, material, depth)


def slab(target: Picture, x: int, y: int, width: int, height: int, material: Material) -> None:
    outline, shade, body, light = material
    box(target, x - 1, y, width + 2, height, outline)
    box(target, x, y - 1, width, height + 2, outline)
    box(target, x, y, width, height, shade)
    box(target, x, y, width - 1, height - 1, light)
    box(target, x + 1, y + 1, width - 2 - width // 8, height - 2 - height // 8, body)
    box(target, x + width - 1 - width // 8, y + 1, width // 8, height - 1, shade)
    box(target, x + 1, y + height - 1 - height // 8, width - 1, height // 8, shade)


def ball(target: Picture, x: float, y: float, radius: float, material: Material, squash: float = 1) -> None:
    for colour, shift, size in zip(material, (0, 0, 0.14, 0.4), (radius + 1, radius, radius * 0.8, radius * 0.3)):
        disc(target, x - shift * radius, y - shift * radius * squash, size, colour, squash)


def beam(target: Picture, path: Outline, material: Material, width: int = 3) -> None:
    shape = blank(*target.size)
    line(shape, path, material[0], width)
    carve(target, shape, material, 1)


def glow(target: Picture, x: int, y: int, radius: int, colour: Colour) -> None:
    for share, strength in ((1, 14), (0.75, 28), (0.5, 46)):
        disc(target, x, y, radius * share, (*colour[:3], strength))


def wheel(target: Picture, x: int, y: int, radius: int, material: Material, turn: float, teeth: int = 0) -> None:
    shape, ink = blank(*target.size), material[0]
    disc(shape, x, y, radius, ink)
    disc(shape, x, y, radius * 0.76, CLEAR)
    for spoke in range(6):
        angle = (spoke + turn) * math.tau / 6
        line(shape, [(x, y), (round(x + radius * 0.9 * math.cos(angle)), round(y + radius * 0.9 * math.sin(angle)))],
             ink, 3)
    for tooth in range(teeth):
        angle = (tooth / teeth + turn / 6) * math.tau
        disc(shape, x + (radius + 1) * math.cos(angle), y + (radius + 1) * math.sin(angle), 2.6, ink)
    carve(target, shape, material, 1)
    ball(target, x, y, max(radius / 5, 2), material)


def bunting(target: Picture, start: tuple[int, int], end: tuple[int, int], flutter: int) -> None:
    count = abs(end[0] - start[0]) // 8
    knots = [(round(start[0] + (end[0] - start[0]) * at / count),
              round(start[1] + (end[1] - start[1]) * at / count + 8 * math.sin(math.pi * at / count)))
             for at in range(count + 1)]
    line(target, knots, STONE[0])
    for index, (x, y) in enumerate(knots[1:-1]):
        blown = (0, 1, 3, 2)[(index + flutter) % 4]
        polygon(target, [(x - 2, y + 1), (x + 2, y + 1), (x + 2 + blown, y + 6), (x - 2 + blown, y + 7)],
                FLAGS[index % len(FLAGS)])


def waterfall() -> Frames:
    picture, dice = blank(176, 228), Dice(3)
    facet(picture, [(6, 228), (18, 120), (14, 60), (34, 16), (70, 4), (120, 2), (174, 10), (174, 228)],
          colours("5f7cab 6f8dba 7b9ac4 a4bfe0"), 5)
    for top, bottom, left, right in ((130, 228, 30, 150), (62, 156, 40, 142), (8, 90, 54, 132)):
        for _ in range(26):
            x, half = dice.roll(left, right), dice.roll(3, 7)
            start, end = top + abs(x - 92) // 7 + dice.roll(0, 6), bottom + dice.roll(-30, 10)
            facet(picture, [(x - half, start + 7), (x - 1, start), (x + 2, start), (x + half, start + 7),
                            (x + half - 1, end - 28), (x, end), (x - half + 1, end - 34)], ICE, 3)
    for x in range(30, 160, 15):
        ball(picture, x, 228 - dice.roll(0, 5), dice.roll(9, 14), ICE, 0.7)
    return [_with_meltwater(picture, step) for step in range(4)]


def _with_meltwater(ice: Picture, step: int) -> Picture:
    picture, dice = ice.copy(), Dice(4)
    for left, width, top, bottom in ((76, 14, 8, 76), (68, 20, 72, 146), (56, 26, 142, 226)):
        box(picture, left, top, width, bottom - top, ICE[0])
        for x in range(left + 1, left + width - 1, 2):
            start, length = dice.roll(0, 31), dice.roll(6, 14)
            for y in range(top, bottom):
                if (y - start - step * 8) % 32 < length:
                    box(picture, x, y, 2, 1, ICE[3 if length < 10 else 2])
        for index, x in enumerate(range(left - 2, left + width + 4, 5)):
            disc(picture, x, bottom - 2, (3, 4, 5, 4)[(index * 3 + step) % 4], SNOW[2 + index % 2])
    return picture


def ice_wall() -> Frames:
    picture, dice = blank(64, 64, OLD_ICE[1]), Dice(6)
    for index in range(14):
        x, y, length = dice.roll(3, 58), dice.roll(0, 63), dice.roll(14, 34)
        for top in (y, y - 64):
            polygon(picture, [(x - 3, top + 3), (x, top), (x + 3, top + 3), (x, top + length)], OLD_ICE[index % 2 * 2])
    return [picture]


def ice_pillar() -> Frames:
    """It hides the edge of a wall of ice."""
    picture = blank(44, 144)
    facet(picture, [(2, 0), (42, 0), (33, 24), (29, 70), (33, 116), (42, 143), (2, 143), (12, 112), (16, 66), (11, 28)],
          OLD_ICE, 5)
    for x, length in ((8, 44), (34, 52), (20, 36)):
        facet(picture, [(x - 4, 0), (x + 4, 0), (x, length)], ICE)
    frames = [picture.copy() for _ in range(8)]
    for step, frame in enumerate(frames):
        for x, tip, age in ((8, 44, step), (34, 52, (step + 3) % 8)):
            box(frame, x, tip + age * age * 3 // 2, 1, 2 + age // 3, SNOW[3])
    return frames


def shrine() -> Frames:
    picture = blank(80, 76)
    for x in (12, 60):
        for y in range(28, 76, 12):
            slab(picture, x, y, 8, 11, STONE)
    slab(picture, 8, 24, 64, 5, STONE)
    facet(picture, [(2, 19), (14, 18), (40, 5), (66, 18), (77, 19), (72, 24), (8, 24)], CLOTH)
    facet(picture, [(5, 17), (14, 15), (40, 2), (66, 15), (74, 17), (62, 19), (50, 14), (40, 11), (26, 17)], SNOW, 1)
    frames = [picture.copy() for _ in range(4)]
    for flutter, frame in enumerate(frames):
        bunting(frame, (16, 29), (64, 29), flutter)
    return frames


def crystals(size: int, material: Material) -> Frames:
    """A cluster that pulses from its middle outwards."""
    return [_cluster(size, material, step / 8) for step in range(8)]


def _cluster(size: int, material: Material, phase: float) -> Picture:
    picture = blank(size * 3 // 2, size + size // 4)
    reach = round(size * (0.7 + 0.05 * math.cos(phase * math.tau)))
    glow(picture, picture.width // 2, picture.height - size // 2, reach, material[2])
    for lean, length, half in ((-0.75, 0.5, 0.07), (0.8, 0.45, 0.07), (-0.36, 0.78, 0.09), (0.4, 0.7, 0.09),
                               (0.03, 1, 0.12), (-0.3, 0.3, 0.06), (0.25, 0.36, 0.06)):
        def corner(across: float, up: float) -> tuple[int, int]:
            return (round(picture.width / 2 + size * (across + lean * (up + 0.12))),
                    round(picture.height - size * (up - lean * across)))

        neck = length - half * 1.3
        lit = [mix(colour, material[3], 0.15 + 0.15 * math.cos((phase - abs(lean) / 2) * math.tau))
               for colour in material[1:]]
        facet(picture, [corner(-half, -0.1), corner(-half, neck), corner(0, length), corner(half, neck),
                        corner(half, -0.1)], [material[0], *lit], max(round(size * half * 0.7), 1))
        line(picture, [corner(-half / 3, 0), corner(-half / 3, neck), corner(0, length - 0.01)], material[3])
    return picture


def great_crystal(shades: Material, outline: Colour) -> Frames:
    """The game's crystal, cut larger. A gleam crosses it."""
    dark, body, light, white = shades
    gem = blank(28, 28)
    for x, y in points(gem):
        across, down = x - 13.5, y - 13.5
        edge = abs(across) + abs(down) * 0.85
        if edge < 11.5:
            is_table = edge < 6
            gem.putpixel((x, y), ((white, body, body, body) if is_table else (light, body, body, dark))
                         [(across > 0) + 2 * (down > 0)])
    frames = [gem.copy() for _ in range(4)]
    for step, frame in enumerate(frames[1:]):
        for x, y in points(gem):
            if is_opaque(gem, x, y) and 0 <= x + y - 18 - step * 8 < 3:
                frame.putpixel((x, y), white)
    return [outlined(frame, outline) for frame in frames]


def great_crystal_spent(colour: Colour) -> Frames:
    picture = blank(28, 28)
    for x, y in points(picture):
        if 10.5 < abs(x - 13.5) + abs(y - 13.5) * 0.85 < 11.5 and y % 3:
            picture.putpixel((x, y), colour)
    return [picture]


def _add_nest(picture: Picture, x: int, y: int, radius: int, step: int) -> None:
    """A gosling bobs up behind the eggs."""
    dice = Dice(radius)
    head = y - radius // 2 - (0, 2, 4, 4, 3, 4, 2, 0)[step % 8]
    slab(picture, x - 2, head, 3, y - head, DOWN)
    ball(picture, x, head, 3, DOWN)
    box(picture, x + 3, head, 3, 2, EMBER[1])
    box(picture, x + 1, head - 1, 1, 1, DOWN[0])
    for egg in (-0.4, 0.4, 0):
        ball(picture, x + egg * radius, y - radius * 0.2, radius / 4, colours("5c7c88 9cc0c0 c8e4dc f4fff4"))
    facet(picture, [(x - radius, y - 1), (x + radius, y - 1), (x + radius * 2 // 3, y + radius // 2),
                    (x - radius * 2 // 3, y + radius // 2)], STRAW)
    for _ in range(radius * 3):
        down = dice.roll(0, radius // 2 - 1)
        across = x + dice.roll(down - radius, radius - down)
        line(picture, [(across - 3, y + down), (across + 3, y + down + dice.roll(-2, 2))], STRAW[dice.roll(0, 3)])


def nest() -> Frames:
    frames = [blank(34, 22) for _ in range(8)]
    for step, frame in enumerate(frames):
        _add_nest(frame, 17, 16, 11, step)
    return frames


def _swayed(picture: Picture, reach: float) -> Picture:
    """The top leans by `reach`, and the foot stays."""
    result = blank(*picture.size)
    for y in range(picture.height):
        lean = round(reach * (1 - y / picture.height) ** 2)
        result.paste(picture.crop((0, y, picture.width, y + 1)), (lean, y))
    return result


def _add_dead_tree(picture: Picture, limbs: list[tuple[Outline, int]]) -> None:
    """Each limb is a path and a width. The first is the trunk."""
    shape = blank(*picture.size)
    for path, width in limbs:
        for index, (start, end) in enumerate(zip(path, path[1:])):
            line(shape, [start, end], WOOD[0], max(width - index * 2, 2))
            disc(shape, *start, (width - index * 2) / 2, WOOD[0])
    x = limbs[0][0][0][0]
    polygon(shape, [(x - 20, 127), (x - 8, 112), (x + 8, 112), (x + 22, 127)], WOOD[0])
    carve(picture, shape, WOOD, 3)


def snag() -> Frames:
    """The ravens' tree, whose two boughs hold planks."""
    picture = blank(176, 128)
    _add_dead_tree(picture, [([(88, 128), (84, 98), (90, 66), (82, 34), (70, 8)], 13),
                             ([(84, 108), (56, 96), (32, 84)], 7), ([(90, 70), (114, 56), (128, 36)], 7),
                             ([(86, 50), (62, 42), (52, 26)], 4), ([(86, 96), (110, 88), (120, 76)], 4)])
    return [_swayed(picture, 2 * math.sin(step * math.tau / 8)) for step in range(8)]


def roost() -> Frames:
    """A dead pine, bent by the wind, with a nest in every fork."""
    picture, dice = blank(168, 128), Dice(8)
    limbs = [([(80, 128), (76, 100), (84, 72), (80, 44)], 15), ([(78, 98), (50, 82), (28, 78), (12, 60)], 7),
             ([(84, 78), (112, 66), (136, 64), (156, 44)], 7), ([(80, 48), (60, 32), (54, 12)], 5),
             ([(82, 48), (102, 30), (110, 8)], 5), ([(48, 82), (42, 58), (32, 46)], 3),
             ([(120, 66), (126, 42), (136, 30)], 3), ([(80, 110), (108, 102), (124, 104)], 4)]
    _add_dead_tree(picture, limbs)
    for y in range(54, 122, 5):
        box(picture, 77 + dice.roll(0, 4) + (2 if y < 88 else -2), y, 1, dice.roll(3, 7), WOOD[1])
    disc(picture, 79, 96, 4, WOOD[0])
    frames = [picture.copy() for _ in range(8)]
    for step, frame in enumerate(frames):
        for x, y, radius in ((81, 34, 24), (30, 72, 12), (134, 58, 13)):
            _add_nest(frame, x, y, radius, step + radius)
    return [_swayed(frame, 3 * math.sin(step * math.tau / 8)) for step, frame in enumerate(frames)]


def station() -> Frames:
    frames = []
    house = blank(132, 104)
    for y in range(46, 88, 6):
        slab(house, 14, y, 76, 5, WOOD)
    for y in (88, 96):
        for x in range(14 - y % 16 // 2, 84, 13):
            slab(house, x + 2, y, 12, 7, STONE)
    slab(house, 68, 8, 9, 24, STONE)
    facet(house, [(14, 47), (52, 18), (90, 47)], WOOD)
    beam(house, [(4, 52), (52, 15), (100, 52)], CLOTH, 6)
    beam(house, [(4, 47), (52, 10), (100, 47)], SNOW, 5)
    ball(house, 52, 36, 6, SNOW)
    line(house, [(52, 32), (52, 36), (55, 37)], WOOD[0])
    for x in (22, 68):
        slab(house, x, 58, 14, 14, [WOOD[0], *colours("e0a050 f8d080 fff0b8")])
        box(house, x + 6, 58, 1, 14, WOOD[0])
        box(house, x, 64, 14, 1, WOOD[0])
    slab(house, 44, 74, 16, 30, [WOOD[0], WOOD[0], WOOD[1], WOOD[1]])
    for turn in range(4):
        picture = blank(*house.size)
        beam(picture, [(96, 103), (110, 76), (124, 103)], STEEL)
        wheel(picture, 110, 76, 18, CLOTH, turn / 4)
        picture.alpha_composite(house)
        box(picture, 22 + turn // 2 * 46, 65, 6, 6, EMBER[2 + turn % 2])
        frame = blank(house.width, house.height + 36)
        for puff in range(4):
            age = puff + turn / 4
            disc(frame, 72 - age * age, 42 - age * 9, 3 + age, (*SNOW[3][:3], round(220 - age * 50)))
        frame.alpha_composite(picture, (0, 36))
        frames.append(frame)
    return frames


def pylon() -> Frames:
    picture = blank(56, 440)
    for y in range(16, 440, 24):
        above, below = 4 + y // 22, 4 + (y + 24) // 22
        line(picture, [(28 - above, y), (28 + below, y + 24)], STEEL[2])
        line(picture, [(28 + above, y), (28 - below, y + 24)], STEEL[1])
    for side in (-1, 1):
        beam(picture, [(28 + side * 3, 6), (28 + side * 23, 439)], STEEL, 2)
    facet(picture, [(16, 6), (40, 6), (28, 18)], STEEL)
    frames = [picture.copy() for _ in range(4)]
    for turn, frame in enumerate(frames):
        for x in (19, 28, 37):
            ball(frame, x, 5, 3.5, STEEL)
            box(frame, x + (-2, 0, 0, -2)[turn], (3, 3, 5, 5)[turn], 2, 2, STEEL[0])
    return frames


def mast() -> Frames:
    """It holds a saw, and is striped as a warning."""
    picture = blank(8, 440)
    slab(picture, 2, 1, 4, 439, STEEL)
    for y in range(12, 60, 6):
        box(picture, 2, y, 4, 6, STEEL[0] if y % 12 else EMBER[2])
    return [picture]


def trestle() -> Frames:
    picture = blank(32, 32)
    line(picture, [(0, 0), (31, 31)], WOOD[2], 2)
    line(picture, [(31, 0), (0, 31)], WOOD[1], 2)
    for x, shade in ((0, 2), (1, 1), (30, 3), (31, 2)):
        box(picture, x, 0, 1, 32, WOOD[shade])
    box(picture, 0, 0, 32, 2, WOOD[2])
    return [picture]


def cairn(height: int) -> Picture:
    picture, dice = blank(height, height), Dice(height)
    for y in range(height - 3, 4, -6):
        reach = y * 0.36
        count = max(round(reach / 5), 1)
        for stone in range(count):
            ball(picture, height / 2 + (stone + 0.5 - count / 2) * 9 + dice.roll(-1, 1), y, dice.between(4.5, 6),
                 STONE, 0.7)
    return picture


def flagged_cairn() -> Frames:
    frames = []
    pole = blank(128, 92)
    beam(pole, [(64, 60), (64, 4)], WOOD, 2)
    ball(pole, 64, 4, 2.5, BRASS)
    stamp(pole, cairn(48), 40, 44)
    for flutter in range(4):
        picture = blank(*pole.size)
        for end in ((2, 88), (122, 88)):
            bunting(picture, (64, 8), end, flutter)
            bunting(picture, (64, 26), ((end[0] * 3 + 64) // 4, 90), flutter + 1)
        picture.alpha_composite(pole)
        frames.append(picture)
    return frames


def windsock() -> Frames:
    """It points left, as the gale blows."""
    frames = []
    for flutter in range(4):
        picture = blank(56, 40)
        for ring in reversed(range(5)):
            droop = round(math.sin(ring * 1.2 - flutter * math.pi / 2) * ring / 3)
            half = 4 - ring * 2 // 3
            box(picture, 23 - ring * 5, 7 - half + droop, 5, half * 2, (SNOW if ring % 2 else CLOTH)[2])
            box(picture, 23 - ring * 5, 6 + half + droop, 5, 1, (SNOW if ring % 2 else CLOTH)[1])
        picture = outlined(picture, STONE[0])
        slab(picture, 28, 2, 2, 38, STEEL)
        frames.append(picture)
    return frames


def draught() -> Frames:
    """Pale rising streaks, so that the edges of an updraught can be seen."""
    frames = []
    for step in range(4):
        picture = blank(32, 64, (255, 255, 255, 26))
        for x, y in ((3, 0), (11, 38), (20, 18), (27, 50)):
            for down in range(16):
                picture.putpixel((x, (y + down - step * 16) % 64), (255, 255, 255, 110 - down * 5))
        frames.append(picture)
    return frames


def river() -> Frames:
    """Streaks that run right and a little up, as the river of wind carries a player."""
    frames = []
    for step in range(4):
        picture = blank(96, 48, (255, 255, 255, 26))
        for x, y in ((0, 4), (58, 7), (26, 14), (80, 0)):
            for along in range(26):
                across = along + step * 24
                picture.putpixel(((x + across) % 96, (y * 3 - across // 2) % 48), (255, 255, 255, 30 + along * 5))
        frames.append(picture)
    return frames


def brazier() -> Frames:
    frames = []
    for lick in (-2, 0, 2, 1):
        picture = blank(56, 48)
        glow(picture, 28, 24, 23 + lick // 2, EMBER[2])
        for colour, half, tall in zip(EMBER[1:], (5, 3, 1), (14, 10, 5)):
            polygon(picture, [(28 - half, 28), (28 - half, 24), (28 + lick, 28 - tall - lick), (28 + half, 25),
                              (28 + half, 28)], colour)
        slab(picture, 27, 32, 3, 16, IDOL)
        facet(picture, [(20, 28), (36, 28), (32, 33), (24, 33)], BRASS, 1)
        frames.append(picture)
    return frames


def tent() -> Frames:
    picture = blank(64, 36)
    line(picture, [(0, 35), (20, 4), (44, 6), (63, 35)], STONE[0])
    facet(picture, [(20, 4), (44, 6), (58, 35), (30, 35)], CLOTH, 3)
    facet(picture, [(20, 4), (35, 35), (5, 35)], [CLOTH[0], CLOTH[2], CLOTH[3], CLOTH[3]])
    polygon(picture, [(20, 14), (26, 35), (14, 35)], CLOTH[0])
    beam(picture, [(22, 4), (43, 6)], SNOW, 2)
    frames = [blank(64, 48) for _ in range(4)]
    for flutter, frame in zip((0, 2, 1, -1), frames):
        box(frame, 20, 1, 1, 16, STONE[0])
        polygon(frame, [(19, 1), (14, 3 - flutter // 2), (8 + abs(flutter), 4 + flutter), (19, 7)], FLAGS[4])
        frame.alpha_composite(picture, (0, 12))
    return frames
