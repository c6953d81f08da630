"""Doors back, and bonus levels, as the commands judge them."""

import pytest
from command_line import run, save, succeed

WALLED = ["......#..", "D.P...#.G", "#########"]


def level(rows, **doors):
    legend = {symbol: {"type": "door", "to": to} for symbol, to in doors.items()}
    return {"ceiling": True, "grid": {"rows": rows, "legend": legend}}


def plain(coins=0):
    return level(["P" + "o" * coins + ".G", "#" * (coins + 3)])


@pytest.fixture
def game(tmp_path):
    save(tmp_path, plain(), "one.json")
    save(tmp_path, level(WALLED, D="one.json"), "two.json")
    save(tmp_path, {"levels": ["one.json", "two.json"]}, "pack.json")
    return tmp_path


@pytest.mark.parametrize("words", [
    ["solve", "two.json"], ["solve", "two.json", "--fastest"], ["solve", "two.json", "--all-coins"],
    ["playtest", "two.json"], ["check", "--solve", "two.json"], ["check", "--solve", "pack.json"]])
def test_a_door_back_is_no_route(game, words):
    result = run(*words, cwd=game)
    assert result.returncode == 3 and "is no finish: `one.json`" in result.stdout


def test_a_door_back_is_the_finish_where_there_is_no_other(game):
    save(game, level(["D.P", "###"], D="one.json"), "two.json")
    assert "solved: the door to `one.json`" in succeed("solve", game / "two.json")


def test_a_named_pack_gives_the_order_of_levels_that_lie_elsewhere(game):
    (game / "far").mkdir()
    (game / "pack.json").unlink()
    save(game, {"levels": ["../one.json", "../two.json"]}, "far/pack.json")
    succeed("solve", game / "two.json")
    assert run("playtest", game / "far").returncode == run("check", "--solve", game / "far").returncode == 3


def test_the_way_through_a_game_may_lead_through_a_door_back(tmp_path):
    save(tmp_path, level(["P.D", "###"], D="three.json"), "one.json")
    save(tmp_path, level(["P.D", "###"], D="four.json"), "two.json")
    save(tmp_path, level(["D.P.E", "#####"], D="two.json", E="side.json"), "three.json")
    save(tmp_path, level(["P.D", "###"], D="one.json"), "side.json")
    save(tmp_path, plain(), "four.json")
    save(tmp_path, {"levels": ["one.json", "two.json", "three.json", "four.json"]}, "pack.json")
    assert "the whole game can be finished" in succeed("playtest", tmp_path)


def test_a_record_that_ends_at_a_door_back_gives_no_medals(game):
    (game / "records").mkdir()
    pack = (game / "pack.json").rename(game / "aside")
    succeed("solve", game / "two.json", "-o", game / "records/two.json")
    succeed("check", game / "two.json")
    pack.rename(game / "pack.json")
    assert "no medals" in run("check", game / "two.json").stderr


@pytest.mark.slow
def test_a_map_with_a_door_back_is_not_fit_by_that_door(game):
    objects = [{"id": 1, "type": "solid", "x": 0, "y": 144, "width": 320, "height": 16},
               {"id": 2, "type": "spawn", "x": 48, "y": 128, "width": 16, "height": 16},
               {"id": 3, "type": "door", "x": 0, "y": 112, "width": 16, "height": 32,
                "properties": [{"name": "to", "type": "string", "value": "one.json"}]},
               {"id": 4, "type": "solid", "x": 160, "y": 48, "width": 16, "height": 96},
               {"id": 5, "type": "goal", "x": 288, "y": 112, "width": 16, "height": 32}]
    layer = {"type": "objectgroup", "name": "Things", "objects": objects}
    save(game, {"type": "map", "orientation": "orthogonal", "width": 20, "height": 10, "tilewidth": 16,
                "tileheight": 16, "tilesets": [], "layers": [layer]}, "map.tmj")
    assert "it needs nothing" in run("fit", game / "map.tmj", "--seconds", "40").stdout
    save(game, {"levels": ["one.json", "map.tmj"]}, "pack.json")
    assert "foothold fit" in run("check", game / "map.tmj").stderr
    assert "chosen: the player has" in run("fit", game / "map.tmj", "--seconds", "40").stdout


@pytest.mark.parametrize("prices, shut", [
    ({"b.json": 2, "c.json": 5}, []), ({"b.json": 3, "c.json": 2}, []), ({"b.json": 2, "c.json": 6}, ["c.json"]),
    ({"b.json": 3, "c.json": 3}, ["b.json", "c.json"])])
def test_a_bonus_level_needs_coins_that_can_be_had_before_it(tmp_path, prices, shut):
    for name, coins in (("a.json", 2), ("b.json", 3), ("c.json", 9)):
        save(tmp_path, plain(coins), name)
    save(tmp_path, {"levels": ["a.json", "b.json", "c.json"], "bonus": prices}, "pack.json")
    result = run("check", tmp_path)
    assert result.returncode == 0 and [name for name in prices if f"`{name}` never opens" in result.stderr] == shut


def test_coins_behind_a_shut_bonus_door_do_not_count(tmp_path):
    save(tmp_path, level(["Po.D", "####"], D="b.json"), "a.json")
    for name in ("b.json", "c.json"):
        save(tmp_path, plain(5), name)
    for in_order in (True, False):
        save(tmp_path, {"levels": ["a.json", "b.json", "c.json"], "bonus": {"b.json": 2}, "in_order": in_order},
             "pack.json")
        assert ("`b.json` never opens" in run("check", tmp_path).stderr) == in_order


def test_an_ldtk_project_is_a_pack_in_its_own_order(tmp_path):
    def room(name, x):
        floor = {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4, "__cHei": 4,
                 "intGridCsv": [0] * 12 + [1] * 4}
        start = {"__identifier": "Player", "px": [4, 32], "width": 16, "height": 16, "__pivot": [0, 0]}
        things = {"__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": [start]}
        return {"identifier": name, "iid": f"iid-{name}", "worldX": x, "worldY": 0, "pxWid": 64, "pxHei": 64,
                "layerInstances": [things, floor]}

    for names, onward in (("ABC", "C"), ("CBA", "A")):
        levels = [room(name, 64 * "ABC".index(name)) for name in names]
        project = save(tmp_path, {"jsonVersion": "1.5.3", "defs": {}, "levels": levels}, "world.ldtk")
        for name in ("B", "b", "iid-B"):
            assert f"solved: the door to `world.ldtk#{onward}`" in run("solve", project, "--level", name).stdout
