"""Which files of a theme are used, and what `check` says of the others."""

import struct

import pytest

from command_line import ROOT, run, save

GRID = {"grid": {"rows": ["........", ".P.o..G.", "########"]}}


def wav(tag=1, bits=16, rate=8000, block=2, extra=b"", data=bytes(1024)):
    form = struct.pack("<HHIIHH", tag, 1, rate, rate * block, block, bits) + extra
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


ADPCM = wav(tag=0x11, bits=4, block=256, extra=struct.pack("<HH", 2, 505))
FLOAT_64 = wav(tag=3, bits=64, block=8)


def warnings_about(folder, files, level=None):
    for name, content in ({"look/theme.json": {}} | files).items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            save(folder, content, name)
    result = run("check", save(folder, GRID | {"theme": "./look"} | (level or {})))
    assert result.returncode == 0, result.stderr
    return [line for line in result.stderr.splitlines() if ": warning: " in line]


@pytest.mark.parametrize("files", [
    {"look/Sounds/Jump.WAV": wav()},
    {"look/sounds/jump.wav": ADPCM},
    {"look/sounds/saw.wav": wav(), "look/sounds/Chaser_Big_Bear.wav": wav()},
    {"look/theme.json": {"music": "sounds/water_level.wav"}, "look/sounds/water_level.wav": FLOAT_64},
    {"look/theme.json": {"music": "tune.wav"}, "look/tune.wav": FLOAT_64},
    {"look/theme.json": {"music": "music\\tune.wav"}, "look/Music/Tune.WAV": wav()},
    {"look/theme.json": {"music": "sounds/tune.wav"}, "look/sounds/tune.wav": wav()},
    {"look/theme.json": {"music": "a/b/tune.wav"}, "look/a/b/tune.wav": wav()},
    {"look/theme.json": None, "LOOK/Theme.JSON": {"base": "../other"}, "Other/theme.json": {}},
    {"look/sounds/Thumbs.db": "", "look/sounds/LICENSE": "", "look/sounds/jump.txt": "", "look/_old/a/b.wav": ""}])
def test_files_as_people_save_them_get_no_warning(tmp_path, files):
    assert warnings_about(tmp_path, files) == []


@pytest.mark.parametrize("files, name, words", [
    ({"look/SOUNDS/jump.wav": "junk"}, "jump.wav", "cannot be played"),
    ({"look/sounds/jump.wav": FLOAT_64}, "jump.wav", "16-bit"),
    ({"look/sounds/jump.wav": wav(rate=100, data=bytes(70_000))}, "jump.wav", "limit of 5 minutes"),
    ({"look/theme.json": {"music": "tune.wav"}, "look/tune.wav": "junk"}, "tune.wav", "cannot be played"),
    ({"look/sounds/saw_burr.wav": "junk"}, "saw_burr.wav", "cannot be played"),
    ({"look/sounds/jump_high.wav": wav()}, "jump_high.wav", "no sound called"),
    ({"look/sounds/jmup.wav": wav()}, "jmup.wav", "did you mean `jump`?"),
    ({"look/sounds/jump.ogg": wav(), "look/sounds/jump.wav": wav()}, "jump.ogg:", "`sounds/jump.wav` is played"),
    ({"look/sfx/jump.wav": wav()}, "jump.wav", "folder `sounds`"),
    ({"look/tune.ogg": ""}, "tune.ogg", "as music"),
    ({"look/sounds/hero/jump.wav": wav()}, "jump.wav", "more than one folder deep"),
    ({"look/art/things/coin.png": ""}, "coin.png", "more than one folder deep"),
    ({"look/letters.TTF": ""}, "letters.TTF", "`font`"),
    ({"look/theme.json": {"base": "../gone"}}, "../gone", "there is no `theme`")])
def test_a_file_that_is_not_used_is_named_once(tmp_path, files, name, words):
    [warning] = warnings_about(tmp_path, files)
    assert name in warning and words in warning


def test_a_chain_of_bases_has_a_limit(tmp_path):
    def chain(length):
        return ({"look/theme.json": {"base": "../1"}, f"{length}/theme.json": {}, f"{length}/coin.png": "junk"}
                | {f"{at}/theme.json": {"base": f"../{at + 1}"} for at in range(1, length)})

    [warning] = warnings_about(tmp_path / "long", chain(32))
    assert "coin.png" in warning
    [warning] = warnings_about(tmp_path / "too-long", chain(33))
    assert "limit of 32 bases" in warning


def test_the_missing_theme_of_a_pack_is_told_once(tmp_path):
    level = save(tmp_path, GRID)
    save(tmp_path, {"levels": ["level.json"], "theme": "./gone"}, "pack.json")
    for checked in (tmp_path, level):
        assert run("check", checked).stderr.count(": warning: ") == 1


def part(kind, look, x=32, **more):
    group = {"solid": "blocks", "one_way": "blocks", "water": "triggers", "goal": "triggers"}.get(kind, "entities")
    return {group: [{"type": kind, "x": x, "y": 0, "width": 16, "height": 16, "look": look} | more]}


@pytest.mark.parametrize("level, words", [
    (part("coin", "raft"), "it needs `coin_raft.png`"),
    (part("goal", "lava"), "it needs `goal_lava.png`"),
    (part("water", "owl"), "it needs `liquid_owl.png`"),
    (part("prop", "owl"), "it needs `prop_owl.png`, `wall_owl.png` or `lamp_owl.png`"),
    (part("solid", "barrel"), "it needs `block_barrel.png`"),
    (part("one_way", "barrel", slope="left"), "it needs `plank_barrel.png`"),
    (part("solid", "crate", slope="left"), "no picture can give this part"),
    (part("character", "minor", lines=["Hello"]), "did you mean `miner`?")])
def test_a_look_must_suit_its_part(tmp_path, level, words):
    [warning] = warnings_about(tmp_path, {}, level)
    assert words in warning


def test_a_look_comes_from_the_theme_of_its_room_in_any_letter_case(tmp_path):
    files = {"look/Coin_Gem.png": (ROOT / "assets/themes/meadow/things/prop.png").read_bytes()}
    rooms = {"rooms": [{"x": 64, "y": 0, "width": 64, "height": 48, "theme": "cavern"}]}
    assert warnings_about(tmp_path, files, rooms | part("coin", "Gem")) == []
    [warning] = warnings_about(tmp_path, files, rooms | part("coin", "Gem", x=80))
    assert "`coin_gem.png`" in warning
