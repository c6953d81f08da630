"""Themes and packs of one's own, as the commands see them."""

import json
import re
import struct
import subprocess
import wave
import zlib

import pytest
from PIL import Image

from command_line import ROOT, run, save, stand_in_package, succeed, unzipped_package

GRID = {"grid": {"rows": ["........", ".P.o..G.", "########"]}}


def picture(level):
    succeed("render", level, "-o", level.with_suffix(".png"))
    return Image.open(level.with_suffix(".png")).convert("RGB").tobytes()


@pytest.mark.slow
def test_the_manual_leads_to_a_themed_game_of_three_rooms_that_passes_its_playtest(tmp_path):
    page = (ROOT / "docs" / "making-a-game.md").read_text(encoding="utf-8")
    folder, said = unzipped_package(tmp_path / "foothold").parent, ""
    stand_in_package(tmp_path / "foothold-windows.zip", {"foothold.exe": b"MZ"})
    for file, kind, block in re.findall(r"(?:`([^`\s]+)`:\n\n)?```(sh|json)\n(.*?)```", page, re.DOTALL):
        if kind == "json":
            (folder / file).write_text(block, encoding="utf-8")
            continue
        # `play` opens a window on what `check` reads.
        result = subprocess.run(["sh", "-ec", block.replace(" play ", " check ")], cwd=folder, capture_output=True,
                                encoding="utf-8")
        assert (result.returncode, result.stderr) == (0, ""), block
        said += result.stdout
    assert "the whole game can be finished" in said
    assert "`The Lighthouse` for Linux" in said and "`The Lighthouse.exe` for Windows" in said
    game = folder / "lighthouse"
    assert len(list((game / "records").iterdir())) == 4
    assert len(json.loads((game / "2-the-house.json").read_text())["rooms"]) == 3
    assert picture(save(game, GRID)) != picture(save(tmp_path, GRID))


@pytest.mark.slow
def test_the_starter_game_is_fair_and_its_field_pays_for_its_bonus_level(tmp_path):
    succeed("new", "--game", tmp_path)
    succeed("check", tmp_path)
    assert "the whole game can be finished" in succeed("playtest", tmp_path)

    field, route = tmp_path / "1-the-field.json", tmp_path / "route.json"
    succeed("solve", field, "--all-coins", "-o", route)
    ticks = [json.loads(line) for line in succeed("simulate", field, "--replay", route).splitlines()]
    events = [event["type"] for tick in ticks for event in tick["events"]]
    assert events.count("coin") >= json.loads((tmp_path / "pack.json").read_text())["bonus"]["orchard.json"]


@pytest.mark.parametrize("base", ["meadow", "summit"])
def test_a_new_theme_looks_like_its_base_until_it_is_repainted(tmp_path, base):
    succeed("new", "--theme", tmp_path / "look", "--base", base)
    own = save(tmp_path, GRID | {"theme": "./look"}, "own.json")
    assert picture(own) == picture(save(tmp_path, GRID | {"theme": base}))
    Image.new("RGBA", (20, 10), "blue").save(tmp_path / "look" / "things" / "coin.10x10.png")
    assert picture(own) != picture(tmp_path / "level.json")
    assert "is used by" in run("render", own, "-o", tmp_path / "look" / "backdrop" / "sky.png").stderr


def test_the_guide_of_a_new_theme_and_the_manual_name_what_there_is(tmp_path):
    succeed("new", "--theme", tmp_path)
    guide = (tmp_path / "README.txt").read_text()
    assert all(f"\n{folder.name}/" in guide for folder in tmp_path.iterdir() if folder.is_dir())
    manual = (ROOT / "docs" / "themes.md").read_text(encoding="utf-8")
    for kind in ("sounds", "music"):
        assert all(f"`{file.stem}`" in manual for file in (ROOT / "assets" / kind).iterdir())


@pytest.mark.parametrize("flag, in_the_way", [("--game", "pack.json"), ("--theme", "theme.json")])
def test_new_writes_nothing_if_a_file_is_in_the_way(tmp_path, flag, in_the_way):
    save(tmp_path, "mine", in_the_way)
    result = run("new", flag, tmp_path)
    assert result.returncode == 1 and in_the_way in result.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(in_the_way, "mine")]


def test_a_new_game_is_named_after_its_folder_and_holds_no_path(tmp_path):
    folder = tmp_path / 'Café "@ID@"'
    succeed("new", "--game", folder)
    assert json.loads((folder / "pack.json").read_text(encoding="utf-8"))["name"] == folder.name
    assert not any(tmp_path.name in file.read_text(encoding="utf-8") for file in folder.rglob("*.json"))


def test_check_names_each_file_that_cannot_be_used_and_the_game_stays_sound(tmp_path):
    look = tmp_path / "look"
    (look / "sounds").mkdir(parents=True)
    save(look, {"music": "tune.ogg", "font": "letters.ttf", "base": "../look"}, "theme.json")
    for name in ("tune.ogg", "letters.ttf", "coin.png", "sounds/jump.wav"):
        save(look, "junk", name)
    with wave.open(str(look / "sounds" / "land.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    header = b"IHDR" + struct.pack(">IIBBBBB", 60000, 60000, 8, 6, 0, 0, 0)
    save(look, b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header)), "sky.png")
    save(tmp_path, GRID | {"entities": [{"type": "prop", "x": 48, "y": 20, "look": "barel"}]})
    save(tmp_path, {"levels": ["level.json"], "theme": "./look", "logo": "logo.png"}, "pack.json")

    result = run("check", tmp_path)
    assert result.returncode == 0
    for words in ("`tune.ogg` is not", "`letters.ttf` is not", "coin.png:", "jump.wav:", "limit of 64,000,000 pixels",
                  "itself based on", "`logo.png` is not", "did you mean `barrel`?"):
        assert result.stderr.count(words) == 1, words
    assert "land.wav" not in result.stderr


def test_convert_keeps_the_way_to_a_theme(tmp_path):
    (tmp_path / "look").mkdir()
    (tmp_path / "out").mkdir()
    save(tmp_path / "look", {}, "theme.json")
    succeed("convert", save(tmp_path, GRID | {"theme": "./look"}), "-o", tmp_path / "out" / "level.json")
    assert json.loads((tmp_path / "out" / "level.json").read_text())["theme"] == "../look"


def test_check_says_when_a_record_no_longer_fits(tmp_path):
    (tmp_path / "records").mkdir()
    level = save(tmp_path, GRID)
    succeed("solve", level, "-o", tmp_path / "records" / level.name)
    succeed("check", level)
    save(tmp_path, GRID | {"player": {"run_speed": 99}})
    assert "no medals" in run("check", level).stderr
