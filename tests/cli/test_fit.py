"""`fit`, on real files."""

import json
import struct
from pathlib import Path

import jsonschema  # type: ignore[import]
import pytest

from command_line import LEVEL, ROOT, run, save, succeed

SCHEMA = jsonschema.Draft7Validator(json.loads((ROOT / "levels" / "map.schema.json").read_text(encoding="utf-8")))
WALLED = {
    "width": 12, "height": 8, "tilewidth": 16, "tileheight": 16,
    "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tile.tga"}],
    "layers": [
        {"type": "tilelayer", "name": "ground", "data": [0] * 24 + ([0] * 6 + [1] + [0] * 5) * 5 + [1] * 12},
        {"type": "objectgroup", "name": "things",
         "objects": [{"name": "spawn", "x": 8, "y": 112}, {"name": "goal", "x": 180, "y": 112}]},
    ],
}
TGA = struct.pack("<BBB5xHHHHBB", 0, 0, 2, 0, 0, 16, 16, 24, 0) + b"\x20\x40\x80" * 256


def test_check_names_fit_and_fit_mends_the_map_once(tmp_path: Path) -> None:
    save(tmp_path, TGA, "tile.tga")
    source = save(tmp_path, WALLED, "wall.tmj")
    assert "cannot be played as it is read" in (said := run("check", source).stderr) and "`foothold fit`" in said
    assert "chosen: the player has a `jump_speed`" in succeed("fit", source, "--seconds", "40")
    own = tmp_path / "wall.tmj.foothold.json"
    SCHEMA.validate(json.loads(own.read_text()))
    assert "warning" not in run("check", source).stderr and run("solve", source).returncode == 0

    before = own.read_bytes()
    assert "it needs nothing" in succeed("fit", source, "--seconds", "40")
    assert run("convert", source, "-o", own).returncode == 1
    assert (own.read_bytes(), json.loads(source.read_text())) == (before, WALLED)


@pytest.mark.slow
def test_fit_owns_up_to_its_guesses_and_names_the_editor(tmp_path: Path) -> None:
    save(tmp_path, TGA, "tile.tga")
    unnamed = WALLED | {"layers": [{"type": "tilelayer", "name": "1", "data": [0] * 84 + [1] * 12}]}
    said = succeed("fit", save(tmp_path, unnamed, "my map.tmj"), "--seconds", "40")
    assert all(f"guessed: the {what}" in said for what in ("floor", "start", "finish"))
    assert 'foothold edit "' in said
    SCHEMA.validate(json.loads((tmp_path / "my map.tmj.foothold.json").read_text()))


def test_the_status_says_what_is_left(tmp_path: Path) -> None:
    source = save(tmp_path, WALLED, "wall.tmj")
    save(tmp_path, {"player": {"jump_speed": 100, "abilities": []}}, "wall.tmj.foothold.json")
    result = run("fit", source, "--seconds", "2")
    assert result.returncode == 3 and "not settled: " in result.stdout
    result = run("fit", save(tmp_path, LEVEL))
    assert result.returncode == 1 and "`fit` is for Tiled and LDtk files" in result.stderr


def test_the_schema_refuses_what_the_game_does() -> None:
    assert SCHEMA.is_valid({"roles": {"Pipes": "solid"},
                            "levels": {"Cellar": {"roles": {"Marks": "hidden"}, "player": {"gravity": 900}}}})
    for faulty in ({"roles": {"Pipes": 3}}, {"levels": {"Cellar": {"levels": {}}}}, {"format": 2},
                   {"rooms": [{"file": "a", "x": 0, "y": 0}]}):
        assert not SCHEMA.is_valid(faulty)
