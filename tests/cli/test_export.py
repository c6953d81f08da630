"""`foothold export`, with a stand-in for the portable package."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from command_line import FOOTHOLD, ROOT, run, stand_in_package, succeed
from game_maker import GRID, MAP, WINDOWS, Maker, door, write


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)


def test_it_takes_exactly_what_the_game_refers_to_and_that_still_works(maker):
    used = {
        "pack.json": {"name": "Three Caves", "levels": ["one.json", "maps/cave.tmx"], "theme": "../look",
                      "map": {"picture": "map.png", "stops": [{"x": 1, "y": 1}] * 2}, "title_scene": "title.json",
                      "logo": "logo.png"},
        "one.json": {"$schema": str(maker.folder / "schema.json"),
                     "rooms": [{"file": "../../hall.json", "x": 0, "y": 0}]},
        "../../hall.json": door("far/two.json"), "../../far/two.json": GRID | {"theme": "./own"},
        "../../far/own/theme.json": {}, "logo.png": (8, 8), "map.png": (8, 8), "title.json": GRID,
        "earlier/one.json": GRID, "earlier/pack.json": {"levels": ["one.json"]},
        "maps/cave.tmx": MAP, "maps/cave.tmx.foothold.json": {"spawn": {"x": 8, "y": 0}}, "art/tiles.png": (16, 16),
        "art/tiles.tsx": '<tileset tilewidth="16" tileheight="16" columns="1"><image source="tiles.png"/></tileset>',
        "art/goal.tx": '<template><object type="goal" width="16" height="16"/></template>',
        "../look/theme.json": {"base": "../base", "music": "../tune.ogg"}, "../look/things/coin.8x8.png": (8, 8),
        "../tune.ogg": (ROOT / "assets" / "music" / "ending.ogg").read_bytes(),
        "../look/sounds/jump.wav": (ROOT / "assets" / "sounds" / "land.wav").read_bytes(),
        "../look/sounds/saw_burr.ogg": (ROOT / "assets" / "sounds" / "belt.ogg").read_bytes(),
        "../base/theme.json": {}, "../base/coin.9x9.png": (9, 9)}
    unused = {"diary.txt": "", "draft.json": GRID, "../look/README.txt": "", "../look/_sketch.png": (8, 8),
              "art/other.png": (8, 8), "earlier/draft.json": GRID, "records/draft.json": "{}"}
    write(maker.pack, used | unused)
    (maker.pack / "records").mkdir(exist_ok=True)
    succeed("solve", maker.pack / "one.json", "-o", maker.pack / "records" / "one.json")
    maker.included = [maker.folder / "secret"]
    before = run("check", ".", cwd=maker.pack)

    files = maker.exported()
    expected = {os.path.normpath(f"Three Caves/game/_/_/{name}") for name in [*used, "records/one.json"]}
    assert {name for name in files if "/game/" in name} == expected
    assert not [name for name in files if "/levels/" in name]
    assert not [name for name, content in files.items() if str(maker.folder).encode() in content]
    assert maker.export().stdout.count("from outside the folder") == sum(name.startswith("..") for name in used)
    after = run("check", ".", cwd=maker.unzip())
    assert (after.returncode, after.stdout, after.stderr) == (0, before.stdout, before.stderr)


def test_a_folder_keeps_its_name_only_if_a_reference_leads_back_through_it(maker):
    write(maker.pack, {"one.json": door("../../hall.json"), "../../hall.json": door("private/back.json"),
                       "../back.json": door("_/../hall.json"), "../_/unused.txt": "", "../hall.json": GRID})
    maker.included = [maker.folder / "secret"]
    assert "Three Caves/game/private/__/one.json" in maker.exported()
    write(maker.pack, {"../hall.json": door("caves/one.json")})
    assert [name for name in maker.exported() if "one.json" in name] == ["Three Caves/game/private/caves/one.json"]
    assert succeed("check", maker.unzip()).count(": ok") == 4


def test_links_become_files(maker):
    write(maker.folder / "secret", {"shared/two.json": GRID})
    (maker.pack / "linked").symlink_to(maker.folder / "secret" / "shared")
    write(maker.pack, {"one.json": door("linked/two.json")})
    maker.included = [maker.pack / "linked"]
    assert "from outside the folder" in maker.export().stdout
    assert succeed("check", maker.unzip()).count(": ok") == 2


@pytest.mark.parametrize("name, program", [
    ("../a/b: c?", "a b c"), ("..", "game"), ("NUL", "game NUL"), ("Été", "Été"), (None, "caves")])
def test_the_program_is_named_after_the_pack_as_far_as_can_be(maker, name, program):
    write(maker.pack, {"pack.json": {"levels": ["one.json"]} | ({"name": name} if name else {})})
    files = maker.exported(WINDOWS)
    assert files[f"{program}/{program}.exe"] == b"MZ" and all(file.startswith(program + "/") for file in files)


def test_the_pack_keeps_its_hud(maker):
    hud = {"timer": False, "paths": False}
    write(maker.pack, {"pack.json": {"name": "Calm", "levels": ["one.json"], "hud": hud}})
    assert json.loads(maker.exported()["Calm/game/pack.json"])["hud"] == hud


def test_the_lessons_come_if_the_pack_offers_them(maker):
    write(maker.pack, {"pack.json": {"name": "levels", "levels": ["one.json"], "lessons": True}})
    files = maker.exported()
    assert {name.split("/")[2] for name in files if name.startswith("levels/levels/")} == {"lessons"}
    assert files["levels/play-levels"] == b"program"


@pytest.mark.parametrize("files, why", [
    ({"one.json": {"blocks": 3}}, "the game has errors"),
    ({"one.json": door("ONE.json"), "ONE.json": GRID}, "would be one file"),
    ({"one.json": door("é.json"), "é.json": door("É.json"), "É.json": GRID}, "would be one file"),
    ({"one.json": door("what?.json"), "what?.json": GRID}, "rename it"),
    ({"one.json": door("aux/two.json"), "aux/two.json": GRID}, "rename it"),
    ({"one.json": door("C:\\Users\\me\\two.json")}, "one.json:1:"),
    ({"one.json": GRID | {"theme": "/missing"}}, "by its full path")])
def test_a_game_that_would_not_work_there_is_refused(maker, files, why):
    write(maker.pack, files)
    assert why in maker.refusal(WINDOWS)


def test_a_full_path_is_refused_at_its_line(maker):
    write(maker.pack, {"one.json": "\n" + json.dumps(door(maker.pack / "two.json")), "two.json": GRID})
    assert "one.json:2:" in maker.refusal()


@pytest.mark.parametrize("changes, why", [
    ({"version.txt": None}, "no portable package"), ({"version.txt": b"Foothold 0.1"}, "the same version"),
    ({"foothold": None}, "lacks the program"),
    ({"assets/../../x": b""}, "damaged"), ({"assets/..\\x": b""}, "damaged")])
def test_a_package_that_is_not_sound_is_refused(maker, changes, why):
    assert why in maker.refusal(changes)


@pytest.mark.parametrize("damage", [lambda whole: whole[:len(whole) // 2], lambda whole: b"",
                                    lambda whole: whole.replace(b"notice", b"NOTICE")])
def test_a_damaged_zip_is_refused(maker, damage):
    package = stand_in_package(maker.folder / "package.zip", {})
    package.write_bytes(damage(package.read_bytes()))
    result = run("export", maker.pack, "-o", maker.zip, "--with", package)
    assert result.returncode == 1 and "package.zip" in result.stderr and not maker.zip.exists()


def test_the_output_replaces_no_input_and_is_never_part_of_the_game(maker):
    for output in (maker.pack / "one.json", maker.folder / "package.zip"):
        assert "choose another output" in maker.refusal(output=output)
    maker.zip = maker.pack / "game.zip"
    assert maker.exported() == maker.exported()


def test_without_a_package_it_says_how_to_make_one(maker):
    result = run("export", maker.pack, "-o", maker.zip)
    assert result.returncode == 1 and "scripts/package linux" in result.stderr


@pytest.mark.slow
def test_a_package_exports_with_itself_a_program_that_has_no_editor(maker):
    package = maker.folder / "foothold"
    shutil.copytree(ROOT / "assets", package / "assets", ignore=shutil.ignore_patterns("source", "*.ogg"))
    subprocess.run(["strip", FOOTHOLD, "-o", package / "foothold"], check=True)
    write(package, {"version.txt": succeed("--version"), "diary.txt": ""})
    subprocess.run([package / "foothold", "export", maker.pack, "-o", maker.zip], check=True)
    with zipfile.ZipFile(maker.zip) as game:
        assert game.getinfo("Three Caves/Three Caves").external_attr >> 16 & 0o111 == 0o111
        assert {Path(name).parts[1] for name in game.namelist()} == {"Three Caves", "assets", "game"}
    pack = maker.unzip()
    program = pack.parent / "Three Caves"
    program.chmod(0o755)
    subprocess.run([program, "solve", pack / "one.json"], check=True, cwd="/")
    usage = subprocess.check_output([program, "--help"], text=True)
    assert "Three Caves" in usage and "edit" not in usage.lower()
