"""Back walls and furnishings, for any level to use."""

from pixels import Colour, Dice, Frames, Picture, blank, box, disc, mix, stamp
from sources import Palette, read_sprites
from terrain import SIZE, cobbles, masonry, stones


def interior_sprites(palette: Palette) -> dict[str, Frames]:
    # Darker than any ground, so that a wall is never taken for it.
    dark = mix(palette["0"], palette["k"], 0.5)

    def shades(colour: Colour) -> list[Colour]:
        return [mix(dark, colour, share) for share in (0.1, 0.2, 0.26, 0.34)]

    earth, stone = shades(palette["3"]), shades(mix(palette["m"], palette["3"], 0.4))
    wood = shades(mix(palette["u"], palette["3"], 0.35))
    sprites = read_sprites("furnishings", palette)
    lantern = zip(sprites["lamp_lantern"], (0, 1, 0, -1))
    return sprites | {
        "wall_earth": [stones(cobbles(5, 7, 9), lambda at: _tones(earth, at))],
        "wall_stone": [stones(masonry, lambda at: _tones(stone, at))],
        "wall_planks": [_planks(wood)],
        "lamp_lantern": [_glowing(frame, flare, palette) for frame, flare in lantern],
    }


def _tones(shades: list[Colour], stone: int) -> tuple[Colour, Colour, Colour]:
    face = 1 + Dice(stone).roll(0, 2) // 2
    return shades[0], shades[face], shades[face + 1]


def _planks(shades: list[Colour]) -> Picture:
    """Upright, as a level board would look like somewhere to stand."""
    dice = Dice(3)
    picture = blank(SIZE, SIZE, shades[0])
    for x, joint in zip(range(0, SIZE, 8), (6, 38, 20, 54, 10, 44, 26, 58)):
        face = dice.roll(1, 2)
        box(picture, x, 0, 7, SIZE, shades[face])
        box(picture, x, 0, 1, SIZE, shades[face + 1])
        for _ in range(4):
            grain = mix(shades[face], shades[0], 0.5)
            box(picture, x + dice.roll(2, 5), dice.roll(0, SIZE - 12), 1, dice.roll(4, 12), grain)
        box(picture, x, joint, 7, 1, shades[0])
        for across in (2, 5):
            box(picture, x + across, joint + 2, 1, 1, shades[3])
            box(picture, x + across, joint - 2, 1, 1, shades[3])
    return picture


def _glowing(lantern: Picture, flare: int, palette: Palette) -> Picture:
    picture = blank(48, 48)
    for radius, opacity in ((22, 14), (17, 30), (12, 52), (8, 80)):
        disc(picture, 24, 24, radius + flare * 0.7, (*palette["y"][:3], opacity))
    stamp(picture, lantern, (48 - lantern.width) // 2, 48 - lantern.height)
    return picture
