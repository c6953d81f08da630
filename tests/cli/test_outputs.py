"""An output replaces only its own kind, and nothing in use. With no display, a refusal shows that it came first."""

import json
import resource
import sys
from pathlib import Path

import pytest

from command_line import LEVEL, ROOT, run, save, stand_in_package, succeed
from game_maker import GRID, door, write

# These start the program hundreds of times, which takes minutes under the sanitizers.
pytestmark = pytest.mark.slow

MAP = {"width": 4, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
       "layers": [{"type": "tilelayer", "name": "ground", "width": 4, "height": 1, "data": [1] * 4}]}
TILESET = {"tilewidth": 16, "tileheight": 16, "image": "tiles.png", "imagewidth": 16, "imageheight": 16, "columns": 1}
LEVELS: dict[str, str | bytes] = {"sound": LEVEL, "broken": '{"name": oops, "blocks": [',
                                  "UTF-16": LEVEL.encode("utf-16")}
OTHER_WORK = {"pack": '{"levels": ["a.json"]}', "Tiled": json.dumps(MAP), "XML": "<map></map>",
              "LDtk": '{"jsonVersion": "1.5.3"}', "notes": 'Try "grid": it is quick', "theme": '{"base": "cavern"}',
              "settings": '{"keys": {"jump": "Z"}, "window": {"grid": 8}}', "sound": "RIFF\0\0\0\0WAVE"}
WRITERS = [("render", "-o"), ("solve", "-o"), ("solve", "--picture"),
           ("play", "--record"), ("playtest", "--picture")]


def assert_refused(victim: Path, *words: str | Path) -> None:
    before = victim.exists() and victim.read_bytes()
    result = run(*words)
    assert result.returncode == 1 and "choose another output file" in result.stderr, result.stderr
    assert (victim.exists() and victim.read_bytes()) == before


@pytest.mark.parametrize("command, flag", WRITERS)
def test_no_level_map_or_pack_is_replaced(tmp_path: Path, command: str, flag: str) -> None:
    for content in (*LEVELS.values(), *OTHER_WORK.values()):
        other = save(tmp_path, content, "other")
        assert_refused(other, command, save(tmp_path, LEVEL), flag, other)


def test_convert_replaces_a_level_but_no_map_or_pack(tmp_path: Path) -> None:
    level = save(tmp_path, LEVEL)
    succeed("convert", level, "-o", save(tmp_path, LEVEL, "other"))
    for content in OTHER_WORK.values():
        assert_refused(tmp_path / "other", "convert", level, "-o", save(tmp_path, content, "other"))


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize("command, flag", [*WRITERS, ("convert", "-o")])
def test_a_maps_picture_is_not_replaced_by_any_name(tmp_path: Path, command: str, flag: str) -> None:
    save(tmp_path, TILESET, "set.tsj")
    picture = save(tmp_path, (ROOT / "assets" / "icon.png").read_bytes(), "tiles.png")
    (tmp_path / "soft").symlink_to("tiles.png")
    (tmp_path / "hard").hardlink_to(picture)
    (tmp_path / "folder").symlink_to(".")
    for name in ("tiles.png", "soft", "hard", "folder/tiles.png"):
        assert_refused(picture, command, save(tmp_path, MAP, "map.tmj"), flag, tmp_path / name)


def test_a_recording_replaces_neither_the_replay_being_played_nor_a_level_of_the_pack(tmp_path: Path) -> None:
    level, replay = save(tmp_path, LEVEL), save(tmp_path, {"keys": "9R"}, "run.json")
    assert_refused(replay, "play", level, "--replay", replay, "--record", replay)
    assert_refused(level, "play", save(tmp_path, {"levels": ["level.json"]}, "pack.json"), "--record", level)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_two_outputs_are_never_one_file(tmp_path: Path) -> None:
    (tmp_path / "link").symlink_to("both")
    for name in ("both", "link"):
        assert_refused(tmp_path / "both", "solve", save(tmp_path, LEVEL), "-o", tmp_path / "both", "--picture",
                       tmp_path / name)


def test_an_earlier_output_is_replaced_and_the_draft_of_a_killed_write_goes(tmp_path: Path) -> None:
    level = save(tmp_path, json.loads(LEVEL) | {"name": "grid"})
    for _ in range(2):
        save(tmp_path, "half", ".foothold-123.tmp")
        succeed("solve", level, "-o", "route.json", "--picture", "route.png", cwd=tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["level.json", "route.json", "route.png"]


def test_an_empty_file_is_replaced_and_one_kind_of_output_never_replaces_another(tmp_path):
    level = save(tmp_path, LEVEL)
    write(tmp_path, {"game/pack.json": {"levels": ["one.json"]}, "game/one.json": GRID})
    export = ("export", tmp_path / "game", "--with", stand_in_package(tmp_path / "package.zip", {}))
    commands = {"replay": ("solve", level), "picture": ("render", level), "level": ("convert", level), "zip": export}
    for kind, command in commands.items():
        for _ in range(2):
            (tmp_path / kind).touch()
            succeed(*command, "-o", tmp_path / kind)
    for kind, command in commands.items():
        for other in commands.keys() - {kind}:
            assert_refused(tmp_path / other, *command, "-o", tmp_path / other)
    assert_refused(stand_in_package(tmp_path / "story.odt", {}), *export, "-o", tmp_path / "story.odt")


@pytest.mark.parametrize("command, flag", [("render", "-o"), ("solve", "--picture"), ("playtest", "--picture")])
def test_no_picture_of_the_pack_is_replaced(tmp_path, command, flag):
    pictures = {"logo.png": (3000, 8), "map.png": (8, 8), "base/coin.8x8.png": (8, 8), "tiles.png": (16, 16)}
    write(tmp_path, pictures | {
        "pack.json": {"levels": ["levels/one.json", "two.json"], "logo": "logo.png",
                      "map": {"picture": "map.png", "stops": [{"x": 1, "y": 1}] * 2}},
        "levels/one.json": GRID, "two.json": door("map.tmj") | {"theme": "./look"}, "map.tmj": MAP, "set.tsj": TILESET,
        "look/theme.json": {"base": "../base"}, "base/theme.json": "", "shot.png": (8, 8)})
    for name in [*pictures, "base/theme.json"]:
        assert_refused(tmp_path / name, command, tmp_path / "levels/one.json", flag, tmp_path / name)
    succeed(command, tmp_path / "levels/one.json", flag, tmp_path / "shot.png")
    write(tmp_path, {"pack.json": {"logo": "logo.png", "levels": 3}})
    assert_refused(tmp_path / "logo.png", command, tmp_path / "levels/one.json", flag, tmp_path / "logo.png")


def test_a_damaged_record_is_written_again_but_not_through_a_link(tmp_path):
    write(tmp_path, {"one.json": GRID, "records/one.json": "<<<<<<< HEAD", "notes.txt": "mine"})
    succeed("solve", "one.json", "-o", "records/one.json", cwd=tmp_path)
    record = tmp_path / "records/one.json"
    record.unlink()
    record.symlink_to("../notes.txt")
    assert_refused(record, "solve", tmp_path / "one.json", "-o", record)


@pytest.mark.parametrize("command, flag", [*WRITERS, ("convert", "-o")])
def test_an_output_that_cannot_be_written_is_found_before_the_work(tmp_path, command, flag):
    (tmp_path / "dangling").symlink_to("gone/out")
    for name, why in (("gone/out", "folder does not exist"), ("dangling", "folder does not exist"), (".", "a folder")):
        result = run(command, save(tmp_path, LEVEL), flag, tmp_path / name)
        assert (result.returncode, result.stdout) == (1, "") and why in result.stderr


@pytest.mark.parametrize("target", ["private/settings.json", "private/new.json", "game/look/theme.json"])
def test_fit_does_not_write_through_a_link_that_came_with_the_map(tmp_path, target):
    write(tmp_path, {"private/settings.json": "{}", "game/look/theme.json": "{}",
                     "game/m.tmj": MAP | {"width": 20, "height": 4, "tilesets": [TILESET | {"firstgid": 1}], "layers": [
                         MAP["layers"][0] | {"width": 20, "height": 4, "data": [0] * 60 + [1] * 20}]}})
    link = tmp_path / "game/m.tmj.foothold.json"
    link.symlink_to("../" + target)
    before = link.exists() and link.read_bytes()
    result = run("fit", tmp_path / "game/m.tmj", "--seconds", "100")
    assert result.returncode == 1 and "the link" in result.stderr
    assert (link.exists() and link.read_bytes()) == before
    link.unlink()
    link.symlink_to("shared.json")
    assert run("fit", tmp_path / "game/m.tmj", "--seconds", "100").returncode == 0 and "goal" in link.read_text()


def test_a_link_that_the_user_named_is_written_through(tmp_path):
    write(tmp_path, {"game/one.json": GRID, "elsewhere/route.json": ""})
    (tmp_path / "game/records").symlink_to("../elsewhere")
    succeed("solve", "one.json", "-o", "records/route.json", cwd=tmp_path / "game")
    assert "keys" in (tmp_path / "elsewhere/route.json").read_text()


def test_new_does_not_write_through_links_in_its_folder(tmp_path):
    succeed("new", "--theme", tmp_path / "model")
    inner = next(path.name for path in (tmp_path / "model").iterdir() if path.is_dir())
    for name in ("look", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "look" / inner).symlink_to("../elsewhere")
    assert run("new", "--theme", tmp_path / "look").returncode == 1
    assert [path.name for path in (tmp_path / "look").iterdir()] == [inner]
    (tmp_path / "look/.foothold-schema").symlink_to("../elsewhere/schema")
    succeed("new", tmp_path / "look/level.json")
    assert "elsewhere" not in (tmp_path / "look/level.json").read_text()
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize("words", [("level.json",), ("--game", "new/game"), ("--theme", "new/look")])
@pytest.mark.parametrize("room", [0, 1500, 4000])
def test_new_leaves_nothing_when_the_disk_is_full(tmp_path, words, room):
    result = run("new", *words, cwd=tmp_path,
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert result.returncode == 1 and not list(tmp_path.iterdir())
    succeed("new", *words, cwd=tmp_path)
