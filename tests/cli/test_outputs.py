"""No output destroys a level, an input or another output. With no display, a refusal shows that it came first."""

import json
import sys
from pathlib import Path

import pytest

from command_line import LEVEL, ROOT, run, save, succeed

MAP = {"width": 4, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
       "layers": [{"type": "tilelayer", "name": "ground", "width": 4, "height": 1, "data": [1] * 4}]}
TILESET = {"tilewidth": 16, "tileheight": 16, "image": "tiles.png", "imagewidth": 16, "imageheight": 16, "columns": 1}
LEVELS: dict[str, str | bytes] = {"sound": LEVEL, "broken": '{"name": oops, "blocks": [',
                                  "UTF-16": LEVEL.encode("utf-16")}
OTHER_WORK = {"pack": '{"levels": ["a.json"]}', "Tiled": json.dumps(MAP), "XML": "<map></map>",
              "LDtk": '{"jsonVersion": "1.5.3"}'}
WRITERS = [("render", "-o"), ("solve", "-o"), ("solve", "--picture"), ("play", "--record")]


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
