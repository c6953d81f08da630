"""What the Warden fights with: its belly, heart and crown, and the parts of its arena."""

from pixels import CLEAR, Frames, Picture, blank, box, disc, line, outlined, polygon
from relief import path
from summit_landmarks import BRASS, EMBER, IDOL, SNOW, STEEL, Material, ball, carve, facet, slab
from summit_skies import colours

INK = colours("221a30")[0]
COPPER = colours("221a30 a04c2c dc8444 ffc884")
GOLD = colours("221a30 c88428 f8c848 fff4b8")
RUBY = colours("221a30 b02444 f04858 ffb0a8")
VELVET = colours("221a30 384c94 5070c0 84a4e4")


def _add_scowl(picture: Picture, x: int, y: int, apart: int) -> None:
    for side in (-1, 1):
        left = x + side * apart - 2
        box(picture, left, y, 4, 4, SNOW[3])
        box(picture, left + 2, y + 1, 2, 3, INK)
        line(picture, [(left + 2 + side * 3, y - 2), (left + 1 - side * 2, y)], INK, 2)


def _stove(step: int, tuck: int, heat: int) -> Picture:
    """Its lid is flat, so that it asks to be landed on."""
    picture = blank(40, 32)
    for x, raised in ((10, step == 1), (25, step == 3)):
        slab(picture, x, 26 - raised * 2 - tuck, 6, 5, STEEL)
    bob = step % 2
    ball(picture, 20, 17 - bob, 16, COPPER, 0.7)
    slab(picture, 9, 4 - bob - heat // 2 * (step % 2) * 2, 22, 3, GOLD)
    _add_scowl(picture, 22, 12 - bob, 6)
    box(picture, 14, 19 - bob, 16, 6, INK)
    for x in range(15, 29, 3):
        box(picture, x, 20 - bob, 2, 4, EMBER[heat + (x + step) % 2])
    return picture


def belly() -> dict[str, Frames]:
    return {"walker_belly": [_stove(step, 0, 1) for step in range(4)],
            "walker_belly_tell": [_stove(step, 0, 2) for step in (0, 1)],
            "walker_belly_jump": [_stove(0, 2, 2)]}


def _add_wings(picture: Picture, root: int, y: int, beat: int) -> None:
    for side in (-1, 1):
        corners = ((0, 0), (5, beat - 3), (11, beat * 2 - 2), (9, beat + 3), (5, beat // 2 + 5), (0, 5))
        facet(picture, [(picture.width // 2 + side * (root + x) - (side < 0), y + down) for x, down in corners],
              [INK, *SNOW[1:]], 1)


def flying_heart() -> Frames:
    frames = []
    for swell, beat in ((1, -3), (0, 0), (0, 3), (0, 0)):
        picture, shape = blank(48, 24), blank(48, 24)
        _add_wings(picture, 11, 10, beat)
        for side in (-1, 1):
            disc(shape, 24 + side * 6, 9, 6.5 + swell, INK)
        polygon(shape, [(12 - swell, 11), (35 + swell, 11), (24, 22), (23, 22)], INK)
        carve(picture, shape, RUBY)
        _add_scowl(picture, 24, 9, 4)
        frames.append(picture)
    return frames


def _add_crown(picture: Picture, top: int) -> None:
    """A cushion rises above its points, which end in balls, since it is safe to land on."""
    ball(picture, 32, top + 7, 18, VELVET, 0.5)
    corners = path("-20,4 -13,10 -7,4 0,10 6,4 12,10 19,4 17,19 -18,19")
    facet(picture, [(32 + x, top + y) for x, y in corners], GOLD)
    for x in (-19, -6, 6, 19):
        ball(picture, 32 + x, top + 3, 2.4, GOLD)
    line(picture, [(14, top + 18), (49, top + 18)], RUBY[1], 2)
    for x in (-13, 13):
        ball(picture, 32 + x, top + 14, 1.8, RUBY)


def worn_crown() -> Picture:
    picture = blank(64, 44)
    _add_crown(picture, 23)
    ball(picture, 32, 37, 2.6, RUBY)
    return picture


def flying_crown() -> Frames:
    frames = []
    for beat in (-3, 0, 3, 0):
        picture = blank(64, 24)
        _add_wings(picture, 18, 11, beat)
        _add_crown(picture, 3)
        _add_scowl(picture, 32, 15, 4)
        frames.append(picture)
    return frames


def padlock() -> Frames:
    picture, shackle = blank(32, 32), blank(32, 32)
    disc(shackle, 16, 11, 10, INK)
    disc(shackle, 16, 11, 5.5, CLEAR)
    carve(picture, shackle, [INK, *SNOW[:3]], 1)
    slab(picture, 1, 11, 30, 20, GOLD)
    for x in (13.5, 18.5):
        disc(picture, x, 19, 3, RUBY[1])
    polygon(picture, path("11,20 20,20 16,26 15,26"), RUBY[1])
    for crack in ("6,11 8,15 5,19 7,23", "27,30 24,26 27,22"):
        line(picture, path(crack), INK)
    return [picture]


def grate() -> Frames:
    picture = blank(16, 8)
    for x in (2, 10):
        box(picture, x, 0, 5, 8, STEEL[2])
    for y, colour in ((0, SNOW[3]), (1, SNOW[2]), (2, STEEL[3]), (3, INK), (6, STEEL[2]), (7, INK)):
        box(picture, 0, y, 16, 1, colour)
    return [picture]


def shelf() -> Frames:
    picture = blank(16, 8)
    slab(picture, 1, 1, 14, 6, [INK, *BRASS[1:]])
    box(picture, 1, 1, 14, 2, SNOW[3])
    return [picture]


def arms() -> Frames:
    """It lays them across the fire as it falls asleep, with a hand at each end of the shelf."""
    picture = blank(448, 32)

    def piece(start: int, y: int, width: int, height: int, material: Material) -> None:
        for x in (224 + start, 224 - start - width):
            slab(picture, x, y, width, height, material)

    for start in range(97, 224, 32):
        piece(start, 1, 31, 24, IDOL)
    piece(60, 1, 26, 22, IDOL)
    piece(86, 1, 10, 26, BRASS)
    for finger, length in enumerate((27, 27, 24, 19)):
        piece(60 - length, 1 + finger * 5, length, 4, IDOL)
    piece(33, 1, 190, 2, [INK, *SNOW[1:]])
    return [picture]


def glare() -> Frames:
    """The game shows it half clear as a warning, so it is broad and white enough to be seen even then."""
    frames = []
    for step in range(4):
        picture = blank(16, 16)
        for y, colour in ((1, (*RUBY[2][:3], 130)), (3, RUBY[2]), (4, GOLD[2]), (5, SNOW[3])):
            box(picture, 0, y, 16, 16 - y * 2, colour)
        for y in (1, 13):
            box(picture, (step * 4 + y // 13 * 8) % 16, y, 4, 2, GOLD[3])
        frames.append(picture)
    return frames


def glare_spot() -> Frames:
    """It stays lit at each end of a beam, and so marks where the beam will strike."""
    picture = blank(8, 18)
    for colour, radius in ((INK, 8), (RUBY[2], 7), (GOLD[2], 4.5), (SNOW[3], 2.5)):
        disc(picture, 0, 9, radius, colour)
    return [picture]


def knuckles() -> Frames:
    """They glow before a fist comes down."""
    picture = blank(14, 10)
    for colour, radius in zip(RUBY[1:], (6, 4.5, 2.5)):
        disc(picture, 7, 5, radius, colour, 0.8)
    return [picture]


def pip() -> Frames:
    """A white rim keeps a hit that is left in sight against the red face."""
    frames = []
    for fill, rim in ((RUBY[2], SNOW[3]), (INK, STEEL[2])):
        picture = blank(11, 10)
        for x, y, width in ((3, 2, 2), (6, 2, 2), (3, 3, 5), (3, 4, 5), (4, 5, 3), (5, 6, 1)):
            box(picture, x, y, width, 1, fill)
        frames.append(outlined(outlined(picture, rim), INK))
    return frames


def shot() -> Frames:
    """It is white hot, since the usual shot is lost against the night and the face."""
    frames = []
    for corners in ("6,1 8,5 12,6 8,8 7,12 5,8 1,7 5,5", "2,2 6,4 11,2 9,6 11,11 7,9 2,11 4,7"):
        picture = blank(14, 14)
        polygon(picture, path(corners), RUBY[2])
        for colour, radius in ((RUBY[2], 4.5), (EMBER[2], 3.5), (SNOW[3], 2.5)):
            disc(picture, 7, 7, radius, colour)
        frames.append(outlined(picture, INK))
    return frames


def gate() -> Frames:
    picture = blank(16, 16)
    for x in (1, 7, 13):
        slab(picture, x, -1, 2, 18, [INK, *STEEL[1:]])
    slab(picture, 1, 6, 14, 3, [INK, *BRASS[1:]])
    return [picture]
