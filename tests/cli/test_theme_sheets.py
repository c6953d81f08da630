"""Art as artists deliver it: what is drawn from sheets, what `check` says of them, and what `export` takes."""

import itertools

import pytest
from PIL import Image

from command_line import run, save
from game_maker import Maker, write

# These start the program hundreds of times, which takes minutes under the sanitizers.
pytestmark = pytest.mark.slow

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def rect(x, y, width, height, **more):
    return {"x": x, "y": y, "width": width, "height": height} | more


FLOOR = rect(0, 208, 720, 64)
# It is wide enough to be rendered a pixel to a level's pixel.
FIELD = {"theme": "./look", "spawn": {"x": 40, "y": 194}, "bounds": rect(0, 0, 720, 272), "blocks": [FLOOR],
         "triggers": [rect(690, 176, 16, 32, type="goal")]}


def make(folder, theme, files, level=None):
    (folder / "look").mkdir(parents=True, exist_ok=True)
    for name, content in ({"theme.json": theme} | files).items():
        if isinstance(content, Image.Image):
            content.save(folder / "look" / name)
        else:
            save(folder, content, "look/" + name)
    return save(folder, FIELD | (level or {}))


def said(folder, theme, files, level=None):
    result = run("check", make(folder, theme, files, level))
    assert result.returncode == 0, result.stderr
    return [line for line in result.stderr.splitlines() if ": warning: " in line]


def drawn(folder, theme, files, level=None):
    assert said(folder, theme, files, level) == []
    assert run("render", make(folder, theme, files, level), "-o", folder / "out.png").returncode == 0
    return Image.open(folder / "out.png").convert("RGB")


def box_of(image, colour):
    mask = Image.new("1", image.size)
    mask.putdata([pixel == colour for pixel in image.getdata()])
    return mask.getbbox()


def plain(width, height, colour=RED):
    return Image.new("RGB", (width, height), colour)


def aseprite(tags, image="robot.png", count=2):
    frames = [{"frame": {"x": 10 * at, "y": 0, "w": 10, "h": 20},
               "spriteSourceSize": {"x": 4, "y": 12, "w": 10, "h": 20},
               "sourceSize": {"w": 32, "h": 32}, "duration": 100} for at in range(count)]
    return {"frames": frames, "meta": {"image": image,
                                       "frameTags": [{"name": name, "from": at, "to": at} for name,
                                                     at in tags.items()]}}


@pytest.mark.parametrize("kind", ["coin", "key", "crystal", "flyer", "saw", "spring", "crate", "cannon", "walker",
                                  "prop"])
@pytest.mark.parametrize("player", [{}, {"width": 24, "height": 28}])
def test_a_sprite_stands_on_its_box_at_its_own_size(tmp_path, kind, player):
    image = drawn(tmp_path, {"sprites": {kind: "Any Name.png"}}, {"Any Name.png": plain(22, 18)},
                  {"entities": [rect(280, 168, 40, 40, type=kind, id="it")], "player": player,
                   "spawn": {"x": 40, "y": 100}})
    assert box_of(image, RED) == (289, 190, 311, 208)


def test_a_sprite_is_flipped_scaled_and_moved(tmp_path):
    sheet = plain(30, 10, BLUE)
    sheet.paste(RED, (10, 0, 12, 10))
    keys = {"file": "a.png", "frame": [10, 10], "first": 1, "count": 1, "flip": True, "scale": 2, "offset": [3, -5]}
    image = drawn(tmp_path, {"sprites": {"prop_it": keys}}, {"a.png": sheet},
                  {"entities": [rect(292, 192, 16, 16, type="prop", look="it")]})
    assert (box_of(image, BLUE), box_of(image, RED)) == ((293, 183, 309, 203), (309, 183, 313, 203))


def test_a_trimmed_frame_keeps_its_place_and_a_missing_pose_is_the_heros_own(tmp_path):
    sheet = plain(20, 20)
    sheet.paste(GREEN, (10, 0, 20, 20))
    image = drawn(tmp_path, {"sprites": {"hero": "robot.json"}},
                  {"robot.png": sheet, "robot.json": aseprite({"Attack": 0, "WALK": 1})})
    assert (box_of(image, RED), box_of(image, GREEN)) == (None, (34, 188, 44, 208))


def tile_sheet():
    """Every pixel has a colour of its own, which says where it lies."""
    sheet = Image.new("RGB", (112, 64))
    sheet.putdata([(x, y, 7) for y in range(64) for x in range(112)])
    return sheet


def tiles_at(image, x, y, columns, rows):
    """The column and row in the sheet of each tile, each of which must be whole."""
    sheet, found = tile_sheet(), []
    for row in range(rows):
        found.append([])
        for column in range(columns):
            tile = image.crop((x + 16 * column, y + 16 * row, x + 16 * column + 16, y + 16 * row + 16))
            left, top, _ = tile.getpixel((0, 0))
            assert tile.tobytes() == sheet.crop((left, top, left + 16, top + 16)).tobytes(), (column, row)
            found[-1].append(f"{left // 16}{top // 16}")
    return [" ".join(row) for row in found]


TILES = {"sheet": "tiles.png", "tile": 16, "inner": [64, 0]}


@pytest.mark.parametrize("x, y", [(96, 96), (101, 93)])
@pytest.mark.parametrize("keys", [{}, {"look": "Lab"}, {"look": "lab", "crumble": 1}])
def test_tiles_are_whole_on_the_grid_and_off_it(tmp_path, x, y, keys):
    image = drawn(tmp_path, {"materials": {"lab": TILES}} if keys else {"terrain": TILES}, {"tiles.png": tile_sheet()},
                  {"blocks": [FLOOR, rect(x, y, 64, 48, **keys), rect(x + 128, y, 48, 16, **keys)],
                   "player": {"width": 20, "height": 26}, "spawn": {"x": 40, "y": 100}})
    assert tiles_at(image, x, y, 4, 3) == ["00 10 10 20", "01 11 11 21", "02 12 12 22"]
    assert tiles_at(image, x + 128, y, 3, 1) == ["00 10 20"]


def test_inner_corners_surround_a_hole(tmp_path):
    ring = [rect(96, 32, 112, 48), rect(96, 96, 112, 48), rect(96, 80, 48, 16), rect(160, 80, 48, 16)]
    image = drawn(tmp_path, {"terrain": TILES}, {"tiles.png": tile_sheet()}, {"blocks": [FLOOR, *ring]})
    assert tiles_at(image, 112, 64, 5, 1) + tiles_at(image, 112, 96, 5, 1) == ["11 40 12 50 11", "11 41 10 51 11"]


def test_thin_ground_has_tiles_of_its_own(tmp_path):
    theme = {"terrain": TILES | {"ledge": [0, 48], "pillar": [48, 0], "single": [48, 48]}}
    image = drawn(tmp_path, theme, {"tiles.png": tile_sheet()},
                  {"blocks": [FLOOR, rect(96, 32, 48, 16), rect(192, 32, 16, 48), rect(240, 32, 16, 16)]})
    assert tiles_at(image, 96, 32, 3, 1) == ["03 13 23"]
    assert tiles_at(image, 192, 32, 1, 3) == ["30", "31", "32"]
    assert tiles_at(image, 240, 32, 1, 1) == ["33"]


def test_a_slope_has_its_own_tiles_or_else_the_top_tile(tmp_path):
    theme = {"terrain": TILES | {"slopes": [{"x": 96, "y": 0, "below": 16, "slope": "right"}]}}
    hill = [rect(96, 176, 32, 32, slope="right"), rect(128, 176, 64, 32), rect(192, 176, 96, 32, slope="left")]
    image = drawn(tmp_path, theme, {"tiles.png": tile_sheet()}, {"blocks": [FLOOR, *hill]})
    assert tiles_at(image, 96, 192, 1, 2) == tiles_at(image, 112, 176, 1, 2) == ["60", "61"]
    for x in range(192, 288):
        column = [image.getpixel((x, y)) for y in range(170, 240)]
        assert [green for red, green, blue in column if blue == 7 and 16 <= red < 32][:16] == list(range(16)), x


def test_decoration_and_parts_can_be_hidden(tmp_path):
    theme = {"sprites": {"decor": False, "goal": False, "hero": False, "block_unseen": False},
             "backdrop": [{"picture": "sky"}]}
    image = drawn(tmp_path, theme, {"sky.png": plain(64, 64)}, {"blocks": [FLOOR, rect(96, 96, 32, 32, look="unseen")]})
    assert image.crop((0, 0, 720, 208)).getcolors() == [(720 * 208, RED)]


def test_a_small_backdrop_tile_fills_the_sky(tmp_path):
    tile = plain(64, 64)
    tile.paste(GREEN, (0, 0, 8, 8))
    image = drawn(tmp_path, {"backdrop": [{"picture": "Blue Sky.png"}]}, {"Blue Sky.png": tile})
    assert all(image.getpixel((x, y)) == GREEN for x, y in itertools.product(range(0, 640, 64), (16, 80)))


@pytest.mark.parametrize("in_front", [False, True])
def test_a_prop_may_hide_the_hero(tmp_path, in_front):
    image = drawn(tmp_path, {"sprites": {"hero": "a.png", "prop_bush": "b.png"}},
                  {"a.png": plain(12, 14), "b.png": plain(32, 32, GREEN)},
                  {"entities": [rect(38, 192, 16, 16, type="prop", look="bush", in_front=in_front)]})
    assert (box_of(image, RED) is None) == in_front


ROBOT = {"robot.png": plain(20, 20), "robot.json": aseprite({"Idle": 0, "Run": 1})}
SHEET = {"a.png": plain(208, 34)}


@pytest.mark.parametrize("theme, files, words", [
    ({"sprites": {"coin": {"file": "a.png", "frame": [50, 34]}}}, SHEET,
     "does not divide the sheet, which is 208 by 34; a width of 26 or 52"),
    ({"sprites": {"coin": {"file": "a.png", "frame": [52, 34], "row": 1}}}, SHEET, "no `row` 1"),
    ({"sprites": {"coin": {"file": "a.png", "frame": [52, 34], "count": 5}}}, SHEET, "frame 4 lies beyond"),
    ({"sprites": {"coin": {"file": "a.png", "frame": "52x34"}}}, SHEET, "two numbers"),
    ({"sprites": {"coin": "gone.png"}}, {}, "no such file"),
    ({"sprites": {"coin": "a.aseprite"}}, {"a.aseprite": "junk"}, "Export Sprite Sheet"),
    ({"sprites": {"coin": "a.json"}}, {"a.json": {"secret": 1}}, "no `frames`"),
    ({"sprites": {"herro": False}}, {}, "did you mean `hero`?"),
    ({"sprites": {"coin": {"file": "robot.json", "tag": "Spin"}}}, ROBOT, "no tag `Spin`; its tags are `Idle`, `Run`"),
    ({"sprites": {"hero": "robot.json"}}, ROBOT | {"robot.json": aseprite({})}, "tick Tags"),
    ({"sprites": {"hero": "robot.json"}}, ROBOT | {"robot.json": aseprite({"Idle": 0, "Run": 2})}, "the last is 1"),
    ({"sprites": {"hero": "robot.json"}}, ROBOT | {"robot.png": plain(10, 20)}, "frame 1 lies beyond the edge"),
    ({"sprites": {"hero": "robot.json"}}, {"robot.json": ROBOT["robot.json"]}, "`robot.png` is missing"),
    ({"terrain": {"sheet": "a.png", "x": 96}}, SHEET, "reach to x = 144, y = 48, beyond the edge"),
    ({"materials": {"lab": {"sheet": "a.png", "tile": 8, "inner": [200, 0]}}}, SHEET, "2 by 2 tiles of `inner`")])
def test_a_fault_in_a_sheet_is_named_once(tmp_path, theme, files, words):
    [warning] = said(tmp_path, theme, files)
    assert words in warning


def game_with_sheets(folder, image):
    maker = Maker(folder)
    theme = {"sprites": {"hero": "Art/deep/robot.json", "coin": "../Gem (8x8).png"}, "terrain": {"sheet": "_tiles.png"}}
    write(maker.pack, {"pack.json": {"name": "Three Caves", "levels": ["one.json"], "theme": "./look"},
                       "look/theme.json": theme,
                       "look/Art/deep/robot.json": aseprite({"idle": 0, "run": 1, "jump": 1}, image),
                       "look/Art/deep/sheet.png": (20, 20),
                       "Gem (8x8).png": (16, 8), "look/_tiles.png": (48, 48), "look/Art/deep/robot.aseprite": "",
                       "../sheet.png": (40, 40)})
    return maker


@pytest.mark.parametrize("image", ["sheet.png", "C:\\Users\\secret\\sheet.png", "{folder}/secret/private/sheet.png"])
def test_export_takes_the_sheets_and_no_full_path(tmp_path, image):
    maker = game_with_sheets(tmp_path, image.format(folder=tmp_path))
    files = {name.split("/game/")[1]: content for name, content in maker.exported().items() if "/game/" in name}
    assert set(files) == {"pack.json", "one.json", "look/theme.json", "look/Art/deep/robot.json",
                          "look/Art/deep/sheet.png", "Gem (8x8).png", "look/_tiles.png"}
    assert not [name for name, content in files.items() if b"secret" in content]
    assert "warning" not in run("check", maker.unzip()).stderr


def test_aseprites_json_lets_no_picture_in_from_outside_the_pack(tmp_path):
    assert "outside the pack's folder" in game_with_sheets(tmp_path, "../../../../sheet.png").refusal()


def test_an_output_does_not_replace_a_sheet(tmp_path):
    pack = game_with_sheets(tmp_path, "sheet.png").pack
    for sheet in ("look/Art/deep/sheet.png", "look/_tiles.png", "Gem (8x8).png"):
        assert "is used by" in run("render", pack / "one.json", "-o", pack / sheet).stderr
