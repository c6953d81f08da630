"""A pack's `player` and `kinds`, through the commands that read and write its levels."""

import json
import zipfile

import pytest

from command_line import run, succeed
from game_maker import GRID, Maker, write

KEYS = "20R 10RJ 30R"
PACK = {"name": "Three Caves", "levels": ["caves/one.json"], "hud": {"timer": False},
        "player": {"run_speed": 100, "jump_speed": 300, "health": 3},
        "kinds": {"brute": {"type": "walker", "speed": 90, "hits": 2, "chase": 80}}}
LEVEL = {"player": {"run_speed": 180}, "kinds": {"brick": {"breakable": True, "blink": {"on": 9, "off": 1}}},
         "grid": {"rows": ["....k.........", "..............", ".P.......b...G", "##############"],
                  "legend": {"b": {"type": "brute"}, "k": {"type": "brick"}}}}


@pytest.fixture
def maker(tmp_path):
    maker = Maker(tmp_path)
    write(maker.pack, {"pack.json": PACK, "caves/one.json": LEVEL})
    return maker


def trace(level, **options):
    return succeed("simulate", level, "--keys", KEYS, **options)


def test_a_conversion_plays_the_same_in_the_pack_and_out_of_it(maker):
    level = maker.pack / "caves" / "one.json"
    for output in (maker.pack / "copy.json", maker.folder / "copy.json"):
        succeed("convert", level, "-o", output)
        assert "brute" not in output.read_text(encoding="utf-8")
        assert trace(output) == trace(level)


def test_an_edition_keeps_its_replays_after_the_pack_has_changed(maker):
    level, replay = maker.pack / "caves" / "one.json", maker.folder / "run.json"
    (level.parent / "earlier").mkdir()
    succeed("solve", level, "-o", replay)
    succeed("convert", level, "-o", level.parent / "earlier" / "one.json")
    before = trace(level)
    write(maker.pack, {"pack.json": PACK | {"player": {"gravity": 500}}})
    assert trace(level) != before
    assert trace("one.json", cwd=level.parent / "earlier") == before
    result = run("simulate", level, "--replay", replay)
    assert result.returncode == 0 and "earlier edition" in result.stderr


def test_an_error_in_the_pack_is_told_once_at_its_place(maker):
    write(maker.pack, {"pack.json": PACK | {"kinds": {"brute": {"type": "brute"}}}})
    for named in (maker.pack, maker.pack / "caves" / "one.json"):
        result = run("check", named)
        assert result.returncode == 1
        (error,) = [line for line in result.stderr.splitlines() if ": error: " in line]
        assert error.startswith(f"{maker.pack / 'pack.json'}:") and "`brute` in `kinds`" in error


def test_an_export_keeps_the_keys_and_plays_the_same(maker):
    write(maker.pack, {"pack.json": PACK | {"levels": ["caves/one.json", "extra/two.json"]}, "extra/two.json": GRID,
                       "extra/pack.json": {"name": "A draft", "levels": ["two.json"]}})
    before = trace(maker.pack / "caves" / "one.json"), trace(maker.pack / "extra" / "two.json")
    maker.exported()
    with zipfile.ZipFile(maker.zip) as game:
        assert len(game.namelist()) == len(set(game.namelist()))
    folder = maker.unzip()
    pack = json.loads((folder / "pack.json").read_text(encoding="utf-8"))
    assert all(pack[key] == PACK[key] for key in ("player", "kinds", "hud"))
    assert json.loads((folder / "caves" / "one.json").read_text(encoding="utf-8")) == LEVEL
    assert (trace(folder / "caves" / "one.json"), trace(folder / "extra" / "two.json")) == before
