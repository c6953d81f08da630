"""The logo and the window icon."""

from PIL import ImageDraw

from pixels import CLEAR, Frames, Picture, blank, box, disc, enlarged, is_opaque, outlined, points, polygon, stamp
from sources import Palette

LETTER_WIDTH, LETTER_HEIGHT = 26, 32
GRASS_DEPTHS = "45544334554344565433455443"
# A letter is rounded bars (left, top, right, bottom, radius); a negative radius carves the bar out.
LETTERS = {
    "F": [(0, 0, 8, 31, 2), (0, 0, 22, 8, 2), (0, 14, 18, 21, 2)],
    "O": [(0, 0, 23, 31, 8), (9, 9, 14, 23, -2)],
    "T": [(0, 0, 23, 8, 2), (7, 0, 16, 31, 2)],
    "H": [(0, 0, 8, 31, 2), (15, 0, 23, 31, 2), (0, 13, 23, 20, 2)],
    "L": [(0, 0, 8, 31, 2), (0, 23, 25, 31, 2)],
    "D": [(0, 0, 23, 31, 9), (0, 0, 10, 31, 2), (9, 9, 14, 23, -2)],
}


def logo(sprites: dict[str, Frames], palette: Palette) -> Picture:
    """The letters are ledges that climb to the right, and the hero has found a foothold on the L."""
    picture = blank(220, 48)
    for character, x, y in zip("FOOTHOLD", (3, 28, 55, 81, 107, 134, 161, 190), (11, 9, 10, 7, 8, 5, 7, 3)):
        stamp(picture, _letter(character, palette), x, y)
    picture = outlined(picture, palette["k"])
    stamp(picture, sprites["hero_idle"][0], 168, 7)
    return picture


def _letter(character: str, palette: Palette) -> Picture:
    shape = blank(LETTER_WIDTH, LETTER_HEIGHT)
    for *bounds, radius in LETTERS[character]:
        ImageDraw.Draw(shape).rounded_rectangle(bounds, abs(radius), fill=palette["O"] if radius > 0 else CLEAR)
    picture = blank(LETTER_WIDTH, LETTER_HEIGHT + 3)
    for drop in (3, 2, 1):
        stamp(picture, shape, 0, drop)
    for x, y in points(shape):
        if not is_opaque(shape, x, y):
            continue
        depth = next(up for up in range(LETTER_HEIGHT + 1) if not is_opaque(shape, x, y - up - 1))
        is_open_to_sky = not any(is_opaque(shape, x, above) for above in range(y - depth))
        grass = int(GRASS_DEPTHS[x]) if is_open_to_sky and y - depth < 24 else -1
        if depth <= grass:
            key = "9" if depth == 0 else "8" if depth < grass - 1 else "7" if depth < grass else "Y"
        elif not is_opaque(shape, x + 1, y) or not is_opaque(shape, x, y + 1):
            key = "Y"
        elif not is_opaque(shape, x - 1, y):
            key = "w"
        else:
            key = "z" if y < 17 or y == 18 else "y"
        picture.putpixel((x, y), palette[key])
    return picture


def icon(sprites: dict[str, Frames], palette: Palette) -> Picture:
    scene = blank(26, 26, palette["sky_top"])
    disc(scene, 13, 14, 11, palette["sky_middle"])
    polygon(scene, [(0, 19), (3, 15), (10, 22), (22, 13), (25, 16), (25, 25), (0, 25)], palette["far_cap"])
    for y, key in enumerate("k987", start=22):
        box(scene, 0, y, 26, 1, palette[key])
    stamp(scene, sprites["hero_idle"][1], 2, -1)
    tile, picture = blank(128, 128), blank(128, 128)
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 127, 127), 24, fill=palette["k"])
    ImageDraw.Draw(tile).rounded_rectangle((4, 4, 123, 123), 20, fill=palette["k"])
    picture.paste(enlarged(scene, 5).crop((1, 5, 129, 133)), mask=tile)
    return picture
