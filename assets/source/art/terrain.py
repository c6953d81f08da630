"""The textures and edges from which the game tiles solid ground."""

import math
from collections.abc import Callable
from functools import cache

from pixels import Colour, Dice, Frames, Picture, blank, box, disc, points
from sources import Palette
from strata import deep_ground

SIZE = 64
CUT: Colour = (255, 0, 255, 255)
StoneAt = Callable[[int, int], int]

# How many rows of grass, moss or snow cover each of the 32 columns of a top edge.
COVER_DEPTHS = {
    "meadow": "56776556654567765566776545665455",
    "cavern": "44554334466544334554433457543344",
    "summit": "55667776655445566665556777766555",
}
# Where a side or an underside is notched, so that walls do not look ruled.
NOTCHES = "00001100000000011100000001000000"


def terrain_sprites(theme: str, palette: Palette) -> dict[str, Frames]:
    stone_at = {"meadow": cobbles(6, 7, 1), "cavern": cobbles(4, 7, 2), "summit": masonry}[theme]
    return {
        "terrain_fill": [_fill(theme, stone_at, palette)],
        "terrain_deep": [deep_ground(theme, palette)],
        "terrain_frame": [_frame(COVER_DEPTHS[theme], palette)],
        "terrain_inner": [_inner(palette)],
    }


@cache
def cobbles(columns: int, rows: int, seed: int) -> StoneAt:
    dice = Dice(seed)
    centres = [((column + row % 2 / 2 + dice.between(-0.3, 0.3)) * SIZE / columns,
                (row + dice.between(-0.3, 0.3)) * SIZE / rows) for row in range(rows) for column in range(columns)]

    def nearest(x: int, y: int) -> int:
        distances = [math.hypot(math.remainder(x - across, SIZE) * columns, math.remainder(y - down, SIZE) * rows)
                     for across, down in centres]
        return distances.index(min(distances))

    owners = [[nearest(x, y) for x in range(SIZE)] for y in range(SIZE)]
    return lambda x, y: owners[y % SIZE][x % SIZE]


def masonry(x: int, y: int) -> int:
    course = y % SIZE // 8
    along = (x + (0, 9, 3, 26, 16, 40, 5, 29)[course]) % SIZE
    return course * 5 + sum(along >= joint for joint in (16, 28, 44, 53))


def stones(stone_at: StoneAt, tones: Callable[[int], tuple[Colour, Colour, Colour]]) -> Picture:
    """Rounded stones lit from above; `tones` gives each one's joint, face and top."""
    def is_joint(x: int, y: int) -> bool:
        return stone_at(x, y) != stone_at(x + 1, y) or stone_at(x, y) != stone_at(x, y + 1)

    picture = blank(SIZE, SIZE)
    for x, y in points(picture):
        joint, face, top = tones(stone_at(x, y))
        is_corner = (is_joint(x - 1, y) or is_joint(x + 1, y)) and (is_joint(x, y - 1) or is_joint(x, y + 1))
        is_top = is_joint(x, y - 1) or (is_joint(x, y - 2) and is_joint(x - 1, y - 1))
        picture.putpixel((x, y), joint if is_joint(x, y) or is_corner else top if is_top else face)
    return picture


def _fill(theme: str, stone_at: StoneAt, palette: Palette) -> Picture:
    joint = palette["2" if theme == "meadow" else "1"]
    dark, light = (joint, palette["3"], palette["4"]), (joint, palette["4"], palette["5"])
    return stones(stone_at, lambda stone: light if Dice(stone).roll(0, 2) == 0 else dark)


def _frame(cover_depths: str, palette: Palette) -> Picture:
    picture = blank(48, 48)
    for along in range(48):
        outline = 2 if NOTCHES[(along - 8) % 32] == "1" else 1
        # A lit rim inside the outline keeps walls and ceilings visible against a dark backdrop.
        for depth in range(outline + 1):
            for point, rim in (((depth, along), "5"), ((47 - depth, along), "4"), ((along, 47 - depth), "3")):
                picture.putpixel(point, palette["0" if depth < outline else rim])
    for x in range(48):
        depth = 7 if x in (1, 2, 45, 46) else 6 if x in (3, 44) else int(cover_depths[(x - 8) % 32])
        column = "09" + ("9" if x % 16 in (2, 3, 4, 9, 12, 13) else "8") + "8" * (depth - 5) + "76"[depth < 5:] + "1"
        for y, key in enumerate(column):
            picture.putpixel((x, y), palette[key])
    box(picture, 0, 0, 1, 48, palette["0"])
    box(picture, 47, 0, 1, 48, palette["0"])
    box(picture, 0, 47, 48, 1, palette["0"])
    for x, inward_x in ((0, 1), (47, -1)):
        for y, inward_y in ((0, 1), (47, -1)):
            picture.putpixel((x + inward_x, y + inward_y), palette["0"])
            for cut in ((x, y), (x + inward_x, y), (x, y + inward_y)):
                picture.putpixel(cut, CUT)
    return picture


def _inner(palette: Palette) -> Picture:
    picture = blank(16, 16)
    disc(picture, 8, 8, 2, palette["1"])
    # Below the point of air a floor meets a wall: its cover curls in under the wall.
    for radius, key in ((5, "6"), (4, "7"), (2.6, "8")):
        cover = blank(16, 8)
        disc(cover, 8, 0.5, radius, palette[key])
        picture.alpha_composite(cover, (0, 8))
    box(picture, 7, 7, 2, 2, palette["0"])
    return picture
