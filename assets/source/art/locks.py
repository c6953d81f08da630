"""Keys and their locks, in four colours."""

from pixels import Frames, Picture, mix, points
from sources import Palette, read_sprites


def lock_sprites(palette: Palette) -> dict[str, Frames]:
    sprites = {}
    # Not violet, which a theme may change for its enemies' sake.
    for look, shades in (("", "zyYO"), ("_2", "cbB"), ("_3", "xgG"), ("_4", "prR")):
        ramp = [palette[key] for key in shades]
        ramp.append(mix(ramp[2], palette["k"], 0.45))
        if look == "_4":
            ramp[0] = mix(ramp[0], palette["w"], 0.45)
        drawn = read_sprites("locks", palette | dict(zip("zyYO", ramp)))
        sprites[f"key{look}"] = _glinting(drawn[f"key{look}"][0], palette)
        sprites[f"keyhole{look}"] = drawn[f"keyhole{look}"]
        sprites[f"block_lock{look}"] = drawn["block_lock"]
    return sprites


def _glinting(key: Picture, palette: Palette) -> Frames:
    frames = [key.copy() for _ in range(6)]
    for x, y in points(key):
        step, within = divmod(x + y - 6, 5)
        if 0 <= step < 3 and within < 2 and key.getpixel((x, y))[3] and key.getpixel((x, y)) != palette["k"]:
            frames[3 + step].putpixel((x, y), palette["w"])
    return frames
