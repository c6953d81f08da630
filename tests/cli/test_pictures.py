"""Every kind of PNG file is drawn as its plain RGBA copy is."""

import itertools
import random
import struct
import zlib

from PIL import Image

from command_line import run, save

WIDTH, HEIGHT = 11, 9
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
DEPTHS = {GREY: (1, 2, 4, 8, 16), RGB: (8, 16), PALETTE: (1, 2, 4, 8), GREY_ALPHA: (8, 16), RGBA: (8, 16)}
TRANSPARENCIES = {GREY: ("none", "key"), RGB: ("none", "key"), PALETTE: ("none", "key", "alphas")}
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
KINDS = [(colour, depth, transparency, interlaced) for colour, depths in DEPTHS.items()
         for depth, transparency, interlaced in itertools.product(depths, TRANSPARENCIES.get(colour, ["none"]), (0, 1))]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def stored_row(pixels, depth):
    """With the filter that subtracts the pixel to the left."""
    bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
    plain = [int(bits[at:at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8)]
    left = [0] * max(1, len(pixels[0]) * depth // 8) + plain
    return bytes([1] + [(byte - before) % 256 for byte, before in zip(plain, left)])


def sample_of(colour, depth, transparency, interlaced):
    """The file, and the picture that it holds."""
    chance = random.Random(1)
    key = tuple(chance.randrange(2 ** depth) for _ in range(CHANNELS[colour]))
    # One colour differs from the transparent one in its last bit alone.
    choices = [key, key[:-1] + (key[-1] ^ 1,)] + [tuple(chance.randrange(2 ** depth) for _ in key) for _ in range(3)]
    rows = [[chance.choice(choices) for _ in range(WIDTH)] for _ in range(HEIGHT)]
    more = b""
    if colour == PALETTE:
        palette = [tuple(chance.randbytes(3)) for _ in range(2 ** depth)]
        palette[key[0] ^ 1] = palette[key[0]]
        alphas = [{"none": 255, "key": 0 if (at,) == key else 255, "alphas": at * 77 % 256}[transparency]
                  for at in range(2 ** depth)]
        more = chunk(b"PLTE", bytes(itertools.chain(*palette)))
        more += chunk(b"tRNS", bytes(alphas)) if transparency != "none" else b""
    elif transparency == "key":
        more = chunk(b"tRNS", struct.pack(f">{len(key)}H", *key))

    def as_rgba(pixel):
        if colour == PALETTE:
            return palette[pixel[0]] + (alphas[pixel[0]],)
        samples = [sample >> 8 if depth == 16 else sample * 255 // (2 ** depth - 1) for sample in pixel]
        alpha = samples.pop() if colour in (GREY_ALPHA, RGBA) else 0 if transparency == "key" and pixel == key else 255
        return (*(samples * 3)[:3], alpha)

    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    picture.putdata([as_rgba(pixel) for row in rows for pixel in row])
    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    data = b"".join(stored_row(row[x::step_x], depth) for x, y, step_x, step_y in passes for row in rows[y::step_y])
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, depth, colour, 0, 0, interlaced))
    packed = zlib.compress(data)
    body = chunk(b"IDAT", packed[:9]) + chunk(b"IDAT", packed[9:])
    return b"\x89PNG\r\n\x1a\n" + header + more + body + chunk(b"IEND", b""), picture


def kinds_that_differ(tmp_path, make_level):
    """`make_level` lays out the pictures `prop_N.png`, one in every 16 px."""
    drawn = []
    for folder in (tmp_path / "own", tmp_path / "plain"):
        folder.mkdir()
        for at, kind in enumerate(KINDS):
            file, picture = sample_of(*kind)
            if folder.name == "own":
                save(folder, file, f"prop_{at}.png")
            else:
                picture.save(folder / f"prop_{at}.png")
        result = run("render", make_level(folder), "-o", folder / "_drawn.png")
        assert result.returncode == 0 and ".png" not in result.stderr, result.stderr
        drawn.append(Image.open(folder / "_drawn.png").convert("RGB"))
    cells = [[image.crop((at * 16, 0, at * 16 + 16, 16)).tobytes() for at in range(len(KINDS))] for image in drawn]
    assert len(set(cells[1])) > 20, "the pictures are shown"
    return [kind for kind, own, plain in zip(KINDS, *cells) if own != plain]


def test_a_theme_takes_every_kind_of_png(tmp_path):
    def level(folder):
        save(folder, {"backdrop": []}, "theme.json")
        props = [{"type": "prop", "x": at * 16, "y": 0, "look": str(at)} for at in range(len(KINDS))]
        return save(folder, {"theme": "./", "entities": props, "spawn": {"x": 0, "y": 80},
                             "bounds": {"x": 0, "y": 0, "width": len(KINDS) * 16, "height": 96}})

    assert kinds_that_differ(tmp_path, level) == []


def test_a_map_takes_every_kind_of_png(tmp_path):
    def level(folder):
        count = len(KINDS)
        layers = "".join(f'<imagelayer name="art" offsetx="{at * 16}"><image source="prop_{at}.png"/></imagelayer>'
                         for at in range(count))
        cells = ",".join(["0"] * count * 5 + ["1"] * count)
        Image.new("RGB", (16, 16), "green").save(folder / "tile.png")
        return save(folder, f'''<map orientation="orthogonal" width="{count}" height="6" tilewidth="16" tileheight="16"
            backgroundcolor="#336699"><tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1"
            columns="1"><image source="tile.png" width="16" height="16"/></tileset>{layers}
            <layer name="solid" width="{count}" height="6"><data encoding="csv">{cells}</data></layer>
            </map>''', "map.tmx")

    assert kinds_that_differ(tmp_path, level) == []
