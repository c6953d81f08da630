"""`check` on whole games: packs, and the levels that doors lead to."""

import json
import re

import pytest
from command_line import run, save, succeed

FLOOR = "####...#####"


def room(row=".P.......D.G", **door):
    return {"grid": {"rows": [row, FLOOR], "legend": {"D": {"type": "door"} | door}}}


def checked(output):
    return re.findall(r"^(.*): ok", output, re.MULTILINE)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "deep").mkdir()
    save(tmp_path, room(to="deep/cellar.json"), "one.json")
    save(tmp_path, room(to="../one.json"), "deep/cellar.json")
    save(tmp_path, room(to="./deep/../deep/cellar.json"), "two.json")
    save(tmp_path, {"levels": ["one.json", "two.json"]}, "pack.json")
    return tmp_path


@pytest.mark.parametrize("words", [
    ["."], ["pack.json"], ["--solve", "one.json", "pack.json", "two.json", "./one.json"]])
def test_each_level_of_a_game_is_checked_once(game, words):
    assert [name.removeprefix("./") for name in checked(succeed("check", *words, cwd=game))] == [
        "one.json", "deep/cellar.json", "two.json"]


def test_a_fault_behind_a_door_is_reported_once_in_its_own_file(game):
    save(game, '{"blocks": [', "deep/cellar.json")
    result = run("check", ".", cwd=game)
    assert result.returncode == 1 and result.stderr.count("deep/cellar.json:1:13: error") == 1
    assert len(checked(result.stdout)) == 2


def test_a_broken_pack_fails_and_the_rest_are_still_checked(game):
    save(game, {"levels": ["none.json"]}, "pack.json")
    result = run("check", "pack.json", "deep", "two.json", cwd=game)
    assert result.returncode == 1 and "`none.json`" in result.stderr and "no pack.json" in result.stderr
    assert len(checked(result.stdout)) == 3


@pytest.mark.parametrize("x, y, said", [
    (-112, 0, None), (-64, 0, "lands at 82, 2 in `b.json`, where a player who stands still falls"),
    (900, 0, "lands outside `b.json`,"), (0, 99, "lands outside `b.json`,"),
    (0, 16, "in one of its walls")])
def test_where_a_door_lands(tmp_path, x, y, said):
    save(tmp_path, room(), "b.json")
    result = run("check", save(tmp_path, room(to="b.json", offset={"x": x, "y": y}), "a.json"))
    assert result.returncode == 0
    assert re.search(r"a\.json:1:\d+: warning: this door .*" + said, result.stderr) if said else result.stderr == ""


@pytest.mark.parametrize("spawn_x, warnings", [(146, 1), (16, 0)])
def test_automatic_doors_that_loop(tmp_path, spawn_x, warnings):
    for name, to, x in (("a.json", "b.json", 146), ("b.json", "c.json", 146), ("c.json", "b.json", spawn_x)):
        save(tmp_path, room(".........D.G", to=to, automatic=True) | {"spawn": {"x": x, "y": 2}}, name)
    assert run("check", tmp_path / "a.json").stderr.count("for ever") == warnings


def test_a_deadly_checkpoint_is_warned_of_where_it_is_written(tmp_path):
    level = save(tmp_path, json.dumps({"grid": {"rows": [".P...C....G", FLOOR]}}, indent=1))
    assert "level.json:4:10: warning: a player who returns to this checkpoint" in run("check", level).stderr


def test_a_file_that_is_a_room_of_another_is_not_checked_as_a_level(tmp_path):
    room = save(tmp_path, {"grid": {"rows": ["..G", "###"]}}, "cellar.json")
    world = save(tmp_path, {"grid": {"rows": ["P", "#"]}, "rooms": [{"file": "cellar.json", "x": 16, "y": 0}]})
    assert run("check", room).returncode == 1
    for command in (["check", "--solve"], ["playtest"]):
        assert "cellar" not in succeed(*command, room, world)
    save(tmp_path, {"rooms": [{"file": "level.json", "x": 0, "y": 0}]}, "cellar.json")
    assert "includes itself" in run("check", room, world).stderr


@pytest.mark.parametrize("name, holds", [("m.tmx", "a map, so save it again from Tiled"), ("M.TMJ", "a map"),
                                         ("m.ldtk", "a project, so save it again from LDtk"), ("m.world", "a world")])
def test_an_empty_map_is_told_what_it_should_hold(tmp_path, name, holds):
    for file in (save(tmp_path, " \r\n", name), save(tmp_path, {"rooms": [{"file": name, "x": 0, "y": 0}]})):
        result = run("check", file)
        assert result.returncode == 1 and "the file is empty; it should hold " + holds in result.stderr


@pytest.mark.parametrize("name, holds, use", [
    ("t.tsx", "a tileset", '<tileset firstgid="1" source="t.tsx"/>'),
    ("t.tx", "a template", '<objectgroup><object id="1" template="t.tx" x="0" y="0"/></objectgroup>')])
@pytest.mark.parametrize("content, fault", [("", "is empty"), ("version https://git-lfs", "does not start with `<`")])
def test_a_damaged_part_of_a_map_is_not_taken_for_json(tmp_path, name, holds, use, content, fault):
    save(tmp_path, content, name)
    layer = '<layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer>'
    tiled_map = f'<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">{use}{layer}</map>'
    said = run("check", save(tmp_path, tiled_map, "m.tmx")).stderr
    assert f"{name}:1:1: error" in said and f"the file {fault}" in said and holds in said and "JSON" not in said
