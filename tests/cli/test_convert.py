"""`convert`, on real files."""

import json
from pathlib import Path

from command_line import Json, run, save


def tiled_map(*objects: Json) -> Json:
    return {
        "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
        "layers": [
            {"type": "tilelayer", "name": "ground", "width": 4, "height": 3, "data": [0] * 8 + [1] * 4},
            {"type": "objectgroup", "name": "things", "objects": [{"name": "spawn", "x": 8, "y": 32}, *objects]},
        ],
    }


def test_the_level_plays_as_the_map_and_its_doors_still_lead_there(tmp_path: Path) -> None:
    save(tmp_path, {"tilewidth": 16, "tileheight": 16}, "set.tsj")
    save(tmp_path, tiled_map(), "next.tmj")
    source = save(tmp_path, tiled_map({"type": "door", "x": 56, "y": 32, "properties": {"to": "next"}}), "first.tmj")
    output = tmp_path / "out" / "first.json"
    output.parent.mkdir()

    result = run("convert", source, "-o", output)
    assert result.returncode == 0 and "art is left behind" in result.stderr
    level = json.loads(output.read_text())
    assert level["blocks"] == [{"x": 0, "y": 32, "width": 64, "height": 16}]
    assert level["triggers"][0]["to"] == "../next.tmj"
    played = [run("simulate", file, "--keys", "10RJ 60R 5U").stdout for file in (source, output)]
    assert played[0] == played[1] and '"goal"' in played[0]


def test_nothing_that_the_map_needs_is_overwritten(tmp_path: Path) -> None:
    tileset = save(tmp_path, {"tilewidth": 16, "tileheight": 16}, "set.tsj")
    source = save(tmp_path, tiled_map(), "first.tmj")
    for output in (source, tileset):
        before = output.read_bytes()
        result = run("convert", source, "-o", output)
        assert result.returncode == 1 and "choose another output file" in result.stderr
        assert output.read_bytes() == before
