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
    frame = blank(20, 20)
    for x, y in points(frame):
        radius = math.hypot(x - 9.5, y - 9.5)
        along_tooth = (math.atan2(y - 9.5, x - 9.5) / math.tau * SAW_TEETH - phase) % 1
        if radius < 5.4 + 4.1 * along_tooth:
            rings = ((1, "k"), (2.6, "r"), (3.6, "n"), (5, "m" if x + y > 17 else "l"), (6, "l"), (10, "w"))
            frame.putpixel((x, y), palette[next(key for limit, key in rings if radius < limit)])
    return outlined(frame, palette["k"])
