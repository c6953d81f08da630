"""An exported game holds the game and its credits, and nothing else of its maker's."""

import io
import json
import re
import struct

import pytest
from PIL import Image, PngImagePlugin

from command_line import ROOT, run, succeed
from game_maker import GRID, Maker, door, write

# These start the program hundreds of times, which takes minutes under the sanitizers.
pytestmark = pytest.mark.slow

SECRET = "not for anyone else"
OWN_PATH = "/home/someone/my plans/cave.png"
WAV = next((ROOT / "assets" / "sounds").glob("*.wav")).read_bytes()
OGG = (ROOT / "assets" / "music" / "ending.ogg").read_bytes()
XML_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">{}
<objectgroup name="collision"><object id="1" x="0" y="48" width="128" height="16"/></objectgroup>
<objectgroup><object id="2" name="spawn" x="16" y="48"/>
<object id="3" name="goal" x="96" y="16" width="16" height="32"/>
</objectgroup></map>"""


def tiled_map(*layers, **keys):
    things = [{"id": 1, "name": "spawn", "x": 16, "y": 48}, {"id": 2, "name": "goal", "x": 96, "y": 16, "width": 16,
                                                             "height": 32}]
    floor = [{"id": 3, "x": 0, "y": 48, "width": 128, "height": 16}]
    return {"width": 8, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [
        *layers, {"type": "objectgroup", "objects": things},
        {"type": "objectgroup", "name": "collision", "objects": floor}]} | keys


def ldtk_project(name, value):
    field = {"__identifier": name, "__value": value, "realEditorValues": [{"params": [value.replace("\\", "\\\\")]}]}
    sign = {"__identifier": "Sign", "iid": "s", "px": [16, 0], "width": 16, "height": 16, "fieldInstances": [field]}
    layer = {"__gridSize": 16, "__cWid": 4, "__cHei": 2}
    return {"jsonVersion": "1.5.3", "customCommands": [{"command": OWN_PATH}], "defs": {}, "levels": [{
        "identifier": "One", "pxWid": 64, "pxHei": 32, "layerInstances": [
            layer | {"__identifier": "Things", "__type": "Entities", "entityInstances": [sign]},
            layer | {"__identifier": "Collision", "__type": "IntGrid", "intGridCsv": [0] * 4 + [1] * 4}]}]}


def picture(kind, **options):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(data, kind, **options)
    return data.getvalue()


def pack(**keys):
    return {"pack.json": {"name": "Three Caves", "levels": ["one.json"]} | keys}


def game_of(maker):
    return {name.split("/game/")[1]: content for name, content in maker.exported().items() if "/game/" in name}


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)


@pytest.mark.parametrize("files", [
    {"one.json": tiled_map({"type": "imagelayer", "visible": False, "image": "diary.txt"})},
    {"one.json": tiled_map({"type": "imagelayer", "image": "../diary.txt"})},
    {"one.json": tiled_map(tilesets=[{"firstgid": 1, "source": "diary.txt"}])},
    pack(logo="diary.txt", title_scene="diary.txt"),
    {"records/one.json": SECRET, "earlier/one.json": SECRET, "earlier/pack.json": SECRET, "earlier/one.txt": SECRET}])
def test_what_is_not_read_as_what_it_claims_to_be_stays_behind(maker, files):
    write(maker.pack, {"diary.txt": SECRET, "../diary.txt": SECRET} | files)
    assert game_of(maker).keys() == {"pack.json", "one.json"}


def test_a_theme_takes_no_file_that_only_has_the_name_of_a_picture_sound_or_font(maker):
    write(maker.pack, pack(theme="./look") | {"look/theme.json": {"font": "a.ttf", "music": "a.ogg"}} |
          {f"look/{name}": SECRET for name in ("a.ttf", "a.ogg", "coin.png", "sounds/jump.wav")})
    assert game_of(maker).keys() == {"pack.json", "one.json", "look/theme.json"}


def test_other_json_does_not_pass_for_a_room_or_a_theme(maker):
    rooms = [{"file": name, "x": 0, "y": 0} for name in ("hall.json", "other.json")]
    write(maker.pack, {"one.json": {"rooms": rooms}, "hall.json": GRID, "other.json": {"password": SECRET}})
    assert "other.json" in maker.refusal()
    write(maker.pack, pack(theme="./look") | {"one.json": GRID, "look/theme.json": SECRET})
    assert "theme.json" in maker.refusal()


def test_a_tileset_that_no_tile_is_from_still_goes_along(maker):
    write(maker.pack, {"one.json": tiled_map(tilesets=[{"firstgid": 1, "source": "spare.tsx"}]),
                       "spare.tsx": '<!-- <map> --><tileset tilewidth="16" tileheight="16"/>'})
    assert "spare.tsx" in game_of(maker)


@pytest.mark.parametrize("reference, link, target", [
    ("../shared/two.json", None, None), ("two.json", "two.json", "../shared/two.json"),
    ("linked/two.json", "linked", "../shared")])
def test_a_file_outside_is_refused_with_its_real_path_until_it_is_included(maker, reference, link, target):
    write(maker.pack, {"one.json": door(reference), "../shared/two.json": GRID, "../share/x": ""})
    if link:
        (maker.pack / link).symlink_to(target)
    real = maker.pack.parent / "shared" / "two.json"
    for maker.included in ([], [real.parents[1] / "share"]):
        assert f"`{real}`" in maker.refusal()
    for maker.included in ([real], [real.parent], [real.parents[1] / "share", f"{real.parents[2]}/"]):
        assert sum(name.endswith("two.json") for name in game_of(maker)) == 1
    maker.included = [real, maker.folder / "missing"]
    assert "missing" in maker.refusal()


def test_only_the_classes_of_a_tiled_project_go(maker):
    goo = {"type": "class", "name": "Goo", "members": [{"name": "deadly", "type": "bool", "value": True}]}
    project = {"commands": [{"command": SECRET}], "folders": [OWN_PATH],
               "propertyTypes": [{"type": "enum", "name": "Plans", "values": [SECRET]}, goo]}
    layer = {"type": "objectgroup", "objects": [{"id": 4, "type": "Goo", "x": 56, "y": 40, "width": 8, "height": 8}]}
    write(maker.pack, {"one.json": tiled_map(layer), "../../work.tiled-project": project, "../../LICENSE": SECRET})
    before = succeed_quietly("simulate", maker.pack / "one.json", "--keys", "60R")
    files = game_of(maker)
    assert json.loads(files["work.tiled-project"]) == {"propertyTypes": [goo]} and len(files) == 3
    assert "death" in before and succeed_quietly("simulate", maker.unzip() / "one.json", "--keys", "60R") == before


def succeed_quietly(*words):
    result = run(*words)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_licences_and_credits_come_from_each_folder_that_is_taken_from(maker):
    notices = ["Credits.txt", "COPYING", "art/license.md", "art/png/LICENCE-CC0", "look/ofl.txt"]
    write(maker.pack, pack(logo="art/png/logo.png", theme="./look") | {name: OWN_PATH for name in notices} | {
        "art/png/logo.png": (8, 8), "look/theme.json": {}, "unused/LICENSE": SECRET, "LICENSES/x": SECRET,
        "store/coin.png": (8, 8), "store/ofl.txt": "the coin's"})
    (maker.pack / "look/coin.8x8.png").symlink_to("../store/coin.png")
    files = game_of(maker)
    assert {name for name, content in files.items() if content == OWN_PATH.encode()} == set(notices)
    assert files["look/ofl-2.txt"] == b"the coin's" and SECRET.encode() not in files.values()


def test_a_licence_that_is_a_link_to_elsewhere_is_refused(maker):
    write(maker.pack, {"../diary.txt": SECRET})
    (maker.pack / "LICENSE").symlink_to("../diary.txt")
    assert str(maker.pack.parent / "diary.txt") in maker.refusal()
    (maker.pack / "LICENSE").unlink()
    write(maker.pack, {"one.json": door("../two.json"), "../two.json": GRID, "../COPYING": "terms"})
    maker.included = [maker.pack.parent / "two.json"]
    assert game_of(maker)["COPYING"] == b"terms"
    (maker.pack.parent / "LICENSE").symlink_to("diary.txt")
    assert str(maker.pack.parent / "diary.txt") in maker.refusal()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "GIF"])
def test_a_picture_is_judged_by_its_content(maker, kind):
    write(maker.pack, pack(logo="logo.webp") | {"logo.webp": picture(kind)})
    assert game_of(maker)["logo.webp"] == picture(kind)


@pytest.mark.parametrize("files, why", [
    (pack(logo="logo.png") | {"logo.png": picture("WEBP")}, "cannot read WebP"),
    (pack(logo="logo.png") | {"logo.png": picture("PPM")}, "save it as PNG"),
    (pack(logo="logo.png") | {"logo.png": picture("PNG")[:40]}, "cannot use this"),
    (pack(theme="./") | {"theme.json": {"music": "a.ogg"}, "a.ogg": b"ID3\4" + bytes(99)}, "cannot read MP3"),
    (pack(theme="./") | {"theme.json": {}, "sounds/jump.wav": b"fLaC" + bytes(99)}, "cannot read FLAC")])
def test_what_the_package_cannot_read_is_refused(maker, files, why):
    write(maker.pack, files)
    assert why in maker.refusal()


@pytest.mark.parametrize("path", [OWN_PATH, "D:\\someone\\cave.png", "d:/someone/cave.png", "\\\\school\\someone\\a",
                                  "file:///someone", "/c/someone/a", "“/Users/someone/a”", "/My Drive/someone/a",
                                  "D:\\[art]\\someone\\a"])
def test_a_comment_with_a_full_path_is_taken_out_and_any_other_stays(maker, path):
    kept = "by Ann, https://example.org/ann/art and/or ../art/tiles/a.png"
    level = f"// from {path}\r\n/* {kept} */ {json.dumps(door('two.tmx'))} /* see\n{path}*/ //{path}"
    write(maker.pack, {"one.json": level.encode("utf-16"),
                       "two.tmx": XML_MAP.format(f"<!-- {path} --><!-- {kept} --><?note {path}?>")})
    files = game_of(maker)
    for text in (files["one.json"].decode("utf-16"), files["two.tmx"].decode()):
        assert "someone" not in text and kept in text
    assert succeed_quietly("check", maker.unzip()).count(": ok") == 2


@pytest.mark.parametrize("level", [
    XML_MAP.format(f'<editorsettings><export target="{OWN_PATH}" format="json"/></editorsettings>'),
    tiled_map(editorsettings={"export": {"target": OWN_PATH}}), ldtk_project("text", "Hello")])
def test_the_settings_of_a_map_editor_are_taken_out(maker, level):
    write(maker.pack, {"one.json": level})
    assert b"someone" not in game_of(maker)["one.json"]
    succeed_quietly("check", maker.unzip())


@pytest.mark.parametrize("level", [
    GRID | {"note": f"traced from {OWN_PATH}"}, ldtk_project("source", OWN_PATH),
    GRID | {"triggers": [{"x": 0, "y": 0, "width": 8, "height": 8, "name": OWN_PATH}]},
    json.dumps(GRID | {"note": OWN_PATH}).replace("/", "\\/"),
    tiled_map(properties=[{"name": "name", "value": "Cave"}, {"name": "source", "value": "C:\\someone\\a.psd"}]),
    XML_MAP.format('<properties><property name="notes">one\nfrom &#47;home/someone/a</property></properties>')])
def test_a_full_path_that_players_do_not_see_is_refused(maker, level):
    write(maker.pack, {"one.json": level})
    assert "this is a full path" in maker.refusal()


@pytest.mark.parametrize("text", ["A:/ to jump", "C:\\GAMES\\CAVE.EXE", "Hide in /home/me/", "// /usr/bin/cat"])
def test_text_that_players_see_is_no_path(maker, text):
    box = {"x": 0, "y": 0, "width": 16, "height": 16}
    sign = {"type": "objectgroup", "objects": [box | {"id": 9, "type": "sign", "properties": [
        {"name": "text", "value": text}]}]}
    files = pack(name=text, ending=text, levels=["one.json", "two.tmj", "three.ldtk"]) | {
        "one.json": {"name": text, "triggers": [box | {"text": text, "exit_text": text}],
                     "grid": {"rows": [".P..G", "#####", "/##/#"], "legend": {"T": {"text": text + "!"}}}},
        "two.tmj": tiled_map(sign), "three.ldtk": ldtk_project("text", text) | {"customCommands": []}}
    write(maker.pack, files)
    assert all(json.dumps(text).encode() in content for content in game_of(maker).values())


def notes_in_png():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Source", OWN_PATH)
    notes.add_text("Packed", OWN_PATH, zip=True)
    notes.add_text("Author", "by Ann")
    return picture("PNG", pnginfo=notes) + f"after the end: {OWN_PATH}".encode()


@pytest.mark.parametrize("content", [
    notes_in_png(), *(picture(kind, comment=f"by Ann, {OWN_PATH}".encode()) for kind in ("GIF", "JPEG"))],
    ids=["PNG", "GIF", "JPEG"])
def test_a_pictures_notes_lose_their_full_paths(maker, content):
    write(maker.pack, pack(logo="logo.png") | {"logo.png": content})
    taken = game_of(maker)["logo.png"]
    assert b"someone" not in taken and b"Packed" not in taken and b"by Ann" in taken
    assert Image.open(io.BytesIO(taken)).tobytes() == Image.open(io.BytesIO(content)).tobytes()


def test_a_tgas_note_loses_its_full_path(maker):
    write(maker.pack, pack(logo="logo.tga") | {"logo.tga": picture("TGA", id_section=f"by Ann, {OWN_PATH}".encode())})
    taken = game_of(maker)["logo.tga"]
    assert b"someone" not in taken and b"by Ann" in taken


def ogg_with_tag(tag):
    """The second page gets one more tag. Its first packet is made as long as before, at the encoder's name's cost."""
    body = 58 + 27 + OGG[58 + 26]
    (length,) = struct.unpack_from("<I", OGG, body + 7)
    (count,) = struct.unpack_from("<I", OGG, body + 11 + length)
    name = b"x" * (length - 4 - len(tag))
    start = struct.pack("<I", len(name)) + name + struct.pack("<II", count + 1, len(tag)) + tag
    ogg = bytearray(OGG[:body + 7] + start + OGG[body + 15 + length:])
    ogg[80:84] = ogg_checksum(ogg)
    return bytes(ogg)


def ogg_checksum(ogg):
    body = 58 + 27 + ogg[58 + 26]
    total = 0
    for byte in ogg[58:80] + bytes(4) + ogg[84:body + sum(ogg[85:body])]:
        total ^= byte << 24
        for _ in range(8):
            total = (total << 1 ^ (0x104C11DB7 if total >> 31 else 0))
    return struct.pack("<I", total)


def test_a_sounds_tags_lose_their_full_paths(maker):
    note = b"INFOICMT" + struct.pack("<I", 32) + OWN_PATH.encode().ljust(32, b"\0")
    wav = b"RIFF" + struct.pack("<I", len(WAV) + len(note)) + WAV[8:] + b"LIST" + struct.pack("<I", len(note)) + note
    write(maker.pack, pack(theme="./") | {"theme.json": {"music": "a.ogg", "title_music": "b.ogg"}, "b.ogg": OGG,
                                          "a.ogg": ogg_with_tag(b"A=/me/x"), "sounds/jump.wav": wav})
    files = game_of(maker)
    assert files["a.ogg"] == ogg_with_tag(b"A=     ") and files["b.ogg"] == OGG
    assert files["sounds/jump.wav"] == wav.replace(OWN_PATH.encode(), b" " * len(OWN_PATH))
    succeed("check", maker.unzip())


def test_control_characters_reach_neither_the_terminal_nor_the_names_in_the_zip(maker):
    text = "a\x1b[2J\x7f\x9b\x07b"
    box = {"x": 32, "y": 0, "width": 16, "height": 16}
    write(maker.pack, pack(name=text, id=text, theme=text, **{text: 1}) | {"one.json": GRID | {
        "name": text, "triggers": [box | {"id": text}],
        "entities": [{"type": "key", "id": "k" + text, "x": 0, "y": -99}],
        "blocks": [box | {"y": -300, "lock": "k" + text}]}})
    level = maker.pack / "one.json"
    results = [maker.export(), run("check", "--solve", maker.pack), run("simulate", level, "--keys", "60R"),
               run("playtest", maker.pack), run("playtest", "--json", level), run("solve", level, "-o", "/dev/stdout"),
               run("convert", level, "-o", "/dev/stdout")]
    assert results[0].returncode == 0 and json.dumps(text).replace("\x7f", "\\u007f") in results[2].stdout
    for shown in [*maker.exported(), *(result.stdout + result.stderr for result in results)]:
        assert not re.search("[\0-\t\v-\x1f\x7f-\x9f]", shown)


def test_a_folder_that_a_path_only_passes_through_needs_a_plain_name_too(maker):
    write(maker.pack, pack(levels=["a\x9b/../one.json"]) | {"a\x9b/unused.txt": ""})
    assert "rename it" in maker.refusal()
