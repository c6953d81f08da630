"""What furnishes the inside of world 1: the burrow in Spring Hill, and the village under the mill pond."""

import math

from meadow_brushes import (BARK, BRASS, LAMP, PLASTER, RED, SHADOW, SLATE, STONE, WOOD, Ramp, arch, beam, boards,
                            bricks, foliage, furrow, lay, limb, muted, oblong, ramp, rgb, swing, window)
from pixels import Dice, Frames, Picture, blank, box, disc, glow, line, mix, outlined, polygon
from sources import Palette

PANES = [rgb(digits) for digits in ("ffd878", "58c8f0", "f08a68", "8ce8a8")]


def burrow(palette: Palette) -> dict[str, Frames]:
    return {"prop_roots": [muted(_roots(), rgb("584850"), 0.45)], "lamp_porthole": _porthole(palette),
            "prop_burrow_door": [muted(_burrow_door(), SHADOW, 0.22)],
            "wall_post": [muted(boards(8, 32, BARK), SHADOW, 0.12)]}


def village() -> dict[str, Frames]:
    """Each stretch of the swim has a wall of its own colour, so that the player can tell where they are."""
    return {"wall_tower": [bricks(64, 64, _flat("4a68b0"))], "wall_street": [_street()],
            "wall_well": [bricks(64, 64, _flat("40805c"), 8, 8)], "wall_cloister": [_cloister()],
            "wall_crypt": [bricks(64, 64, _flat("584490"), 16, 32)],
            "wall_belfry": [boards(64, 64, _flat("603c34"))],
            "lamp_bakery": [_shop(ramp(rgb("e8c890")), RED)], "lamp_inn": [_shop(PLASTER, SLATE)],
            "lamp_cobbler": [_shop(ramp(rgb("e09a88")), ramp(rgb("4f9e6c")))],
            "lamp_streetlight": [_street_lamp(step) for step in range(6)],
            "lamp_glass": [_stained_glass(step) for step in range(8)],
            "lamp_clock": [_clock(step) for step in range(12)], "prop_bucket": [_bucket(step) for step in range(12)]}


def _flat(body: str) -> Ramp:
    """A back wall has less contrast than any ground."""
    return [mix(rgb(body), tone, 0.35) for tone in ramp(rgb(body))]


def _roots() -> Picture:
    picture = blank(96, 104)
    for path, start in (([(48, 0), (44, 26), (52, 50), (46, 84)], 7), ([(44, 6), (26, 26), (20, 48), (8, 62)], 5),
                        ([(52, 8), (68, 28), (72, 50), (86, 70)], 5), ([(46, 34), (34, 54), (32, 72)], 3),
                        ([(66, 24), (82, 28), (92, 42)], 3)):
        limb(picture, path, start, 1)
    return furrow(picture)


def _porthole(palette: Palette) -> Frames:
    """A round window on the orchard. Dust sinks through its sunbeam."""
    view = blank(80, 80, palette["sky_middle"])
    disc(view, 16, 44, 16, palette["mid"])
    foliage(view, 34, 30, 7, ramp(palette["leaves"]))
    picture, pane = blank(80, 80), blank(80, 80)
    polygon(picture, [(11, 26), (33, 10), (79, 79), (36, 79)], (*LAMP[:3], 34))
    for radius, colour in ((18, WOOD[0]), (17, WOOD[3]), (14, WOOD[1])):
        disc(picture, 22, 19, radius, colour)
    disc(pane, 22, 19, 13, SHADOW)
    picture.paste(view, mask=pane)
    box(picture, 21, 5, 2, 28, WOOD[2])
    box(picture, 8, 18, 28, 2, WOOD[2])
    frames = [picture.copy() for _ in range(12)]
    for step, frame in enumerate(frames):
        for x, y in ((30, 40), (46, 42), (40, 52), (56, 56), (44, 66), (62, 67)):
            age = (step + x) % 12
            box(frame, x + age // 3, y + age, 1, 1, (*LAMP[:3], round(200 * math.sin(age * math.pi / 12))))
    return frames


def _burrow_door() -> Picture:
    """It is shut, and too small for the hero to take it for a way on."""
    picture = blank(40, 40)
    arch(picture, 3, 24, 18, 16, STONE[2])
    arch(picture, 5, 26, 14, 14, rgb("4f9e6c"))
    box(picture, 15, 33, 2, 2, LAMP)
    window(picture, 27, 24, 7, 8, LAMP)
    return picture


def _street() -> Picture:
    """Far roofs, against green water."""
    light, far = rgb("58b8a4"), rgb("3c8c8c")
    picture, dice = blank(160, 112), Dice(5)
    for y in range(0, 112, 8):
        box(picture, 0, y, 160, 8, mix(far, light, y / 104))
    for x in range(0, 160, 32):
        eaves = dice.roll(52, 78)
        polygon(picture, [(x, eaves), (x + 15, eaves - 18), (x + 30, eaves), (x + 28, 112), (x + 2, 112)], far)
        box(picture, x + 13, eaves + 4, 5, 7, light)
    return picture


def _cloister() -> Picture:
    tones = _flat("6c4868")
    picture = bricks(64, 128, tones)
    arch(picture, 7, 29, 50, 99, tones[5])
    arch(picture, 11, 33, 42, 95, mix(tones[0], SHADOW, 0.3))
    for x in (0, 53):
        beam(picture, x, 56, 11, 3, tones)
    return picture


def _shop(walls: Ramp, roof: Ramp) -> Picture:
    size = (112, 88)
    picture = blank(*size)
    lay(picture, bricks(*size, walls, 6, 12), oblong(12, 36, 88, 52), walls[0], True)
    lay(picture, bricks(*size, roof, 5, 8), [(26, 10), (86, 10), (108, 40), (4, 40)], roof[0], True)
    arch(picture, 48, 60, 17, 28, WOOD[0])
    arch(picture, 49, 61, 15, 27, roof[2])
    picture = muted(picture, rgb("3c8c8c"), 0.25)
    for x, y in ((22, 56), (77, 56), (50, 19)):
        window(picture, x, y, 13, 14, LAMP)
    return picture


def _street_lamp(step: int) -> Picture:
    picture = blank(56, 80)
    glow(picture, 28, 28, 25 + swing(step, 6, 2), LAMP)
    beam(picture, 27, 34, 2, 46, SLATE)
    beam(picture, 25, 72, 6, 8, SLATE)
    beam(picture, 24, 23, 8, 10, [SLATE[0], LAMP, LAMP, PLASTER[5], LAMP, LAMP])
    polygon(picture, [(21, 22), (27, 16), (28, 16), (34, 22)], SLATE[1])
    return picture


def _stained_glass(step: int) -> Picture:
    picture, glass, opening = blank(64, 64), blank(64, 64, SLATE[0]), blank(64, 64)
    glow(picture, 32, 32, 31, PANES[1])
    for row in range(8):
        for column in range(4):
            pane = PANES[(row + round(abs(column - 1.5) + 0.5)) % len(PANES)]
            shine = 0.15 + 0.15 * math.sin((step - row - column) * math.tau / 8)
            box(glass, 22 + column * 5, 12 + row * 5, 4, 4, mix(pane, PLASTER[5], shine))
    arch(picture, 19, 9, 25, 45, STONE[2])
    arch(opening, 21, 11, 21, 41, SHADOW)
    picture.paste(glass, mask=opening)
    return picture


def _clock(step: int) -> Picture:
    picture = blank(72, 72)
    glow(picture, 36, 36, 35, LAMP)
    for radius, colour in ((22, BRASS[0]), (21, BRASS[3]), (18, PLASTER[4])):
        disc(picture, 36, 36, radius, colour)
    hours = [(round(35.5 + 15 * math.sin(hour * math.tau / 12)), round(35.5 - 15 * math.cos(hour * math.tau / 12)))
             for hour in range(12)]
    for x, y in hours:
        box(picture, x, y, 1, 2, BRASS[0])
    line(picture, [(28, 41), (36, 36), hours[step]], BRASS[0], 2)
    return picture


def _bucket(step: int) -> Picture:
    picture, x = blank(40, 176), 20 + swing(step, 12, 4)
    line(picture, [(20, 0), (x, 146), (x - 8, 156), (x + 8, 156), (x, 146)], PLASTER[2])
    lay(picture, boards(40, 176, WOOD, 4), [(x - 9, 156), (x + 9, 156), (x + 7, 173), (x - 7, 173)], WOOD[1], True)
    for y in (159, 168):
        box(picture, x - 8, y, 17, 2, SLATE[3])
    return outlined(picture, BARK[1])
