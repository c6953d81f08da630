"""Props whose motion is computed: the saw and the flags."""

import math

from pixels import Frames, Picture, blank, box, outlined, points, stamp
from sources import Palette, read_sprites

FRAME_COUNT = 4
SAW_TEETH = 8


def prop_sprites(palette: Palette) -> dict[str, Frames]:
    sprites = read_sprites("props", palette)
    cairn, lowered, pennant, banner, finial = (
        sprites.pop(name)[0] for name in ("cairn", "pennant_lowered", "pennant", "banner", "finial"))

    def flag(width: int, pole_top: int, cloth: Picture, cloth_top: int, wood: str) -> Picture:
        frame = blank(width, 32)
        stamp(frame, cloth, 6, cloth_top)
        for x, key in enumerate(wood, start=4):
            box(frame, x, pole_top, 1, 30 - pole_top, palette[key])
        stamp(frame, cairn, 1, 26)
        if cloth_top < 8:
            stamp(frame, finial, 3, pole_top - 3)
        return outlined(frame, palette["k"])

    phases = [index / FRAME_COUNT for index in range(FRAME_COUNT)]
    sprites["checkpoint_off"] = [flag(16, 6, lowered, 18, "tu")]
    sprites["checkpoint_on"] = [flag(16, 6, _waving(pennant, phase), 7, "tu") for phase in phases]
    sprites["goal"] = [flag(24, 4, _waving(banner, phase), 5, "yY") for phase in phases]
    sprites["saw"] = [_saw(phase, palette) for phase in phases]
    return sprites


def _waving(cloth: Picture, phase: float) -> Picture:
    result = blank(cloth.width, cloth.height + 2)
    for x in range(cloth.width):
        lift = round(min(x / 4, 1) * math.sin((x / 14 - phase) * math.tau))
        stamp(result, cloth.crop((x, 0, x + 1, cloth.height)), x, 1 + lift)
    return result


def _saw(phase: float, palette: Palette) -> Picture:
    """Its dark body shows against a pale sky, and its bright teeth and hot hub against a dark one."""
    frame = blank(20, 20)
    for x, y in points(frame):
        radius = math.hypot(x - 9.5, y - 9.5)
        along_tooth = (math.atan2(y - 9.5, x - 9.5) / math.tau * SAW_TEETH - phase) % 1
        if radius < 6.3 + 3.2 * along_tooth:
            is_lit = x + y < 19
            rings = ((1, "z"), (2, "y"), (3.1, "r"), (3.9, "R"), (5.2, "N"), (6.5, "n" if is_lit else "N"),
                     (7.3, "m" if is_lit else "n"), (10, "w" if is_lit else "l"))
            frame.putpixel((x, y), palette[next(key for limit, key in rings if radius < limit)])
    return outlined(frame, palette["k"])
