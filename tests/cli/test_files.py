"""Levels and replays as people save and name them, and at the sizes that are promised."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from command_line import LEVEL, Json, run, save, succeed, ticks_of

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file names")

FORMS: dict[str, Callable[[str], str | bytes]] = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR and comments": lambda text: text.replace("\n", ' // "note\r'),
    "block comments": lambda text: text.replace('": ', '" /* a, */ : /** b **/') + "// no line end",
    "Latin-1 in a comment": lambda text: b"// caf\xe9\n" + text.encode(),
    "trailing commas": lambda text: text.replace("\n}", ", /* last */\n}").replace("16}", "16,},"),
    "tabs on one line": lambda text: text.replace("\n", "\t"),
    "other spellings": lambda text: text.replace(": 100", ": 1E+2").replace(": 1,", ": 1.0,").replace('"x', r'"\u0078'),
}
REPLAY = '{\n  "format": 1,\n  "keys": "30 20RJ 200R"\n}\n'


@pytest.mark.parametrize("form", FORMS)
def test_every_form_plays_like_the_clean_one(tmp_path: Path, form: str) -> None:
    expected = succeed("simulate", save(tmp_path, LEVEL), "--keys", "30 20RJ 200R")
    level, replay = save(tmp_path, FORMS[form](LEVEL)), save(tmp_path, FORMS[form](REPLAY), "run.json")
    assert succeed("simulate", level, "--replay", replay) == expected


@pytest.mark.parametrize("form", ["byte-order mark", "UTF-16 BE", "CRLF", "CR and comments"])
def test_the_form_does_not_move_an_error(tmp_path: Path, form: str) -> None:
    level = save(tmp_path, FORMS[form](LEVEL.replace(']",', ']", "theme": 1,')))
    assert ":2:48: error: `theme`" in run("check", level).stderr


@pytest.mark.parametrize("name", ["no extension", "LEVEL.JSON.txt", "map.tmx", "洞窟 é.json", "a#b {0} %s.json", "-x"])
def test_any_name_will_do(tmp_path: Path, name: str) -> None:
    save(tmp_path, LEVEL, name)
    assert succeed("check", "--", name, cwd=tmp_path).startswith(f"{name}: ok")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows a name that is not Unicode")
def test_a_name_is_shown_without_its_control_characters(tmp_path: Path) -> None:
    name = os.fsdecode(b"a\x1b\n\xe9.json")
    save(tmp_path, "", name)
    assert run("check", name, cwd=tmp_path).stderr.startswith("a\\u001b\\u000a\ufffd.json:1:1: error: the file")


@posix_only
def test_a_level_may_come_through_a_pipe() -> None:
    assert len(ticks_of(succeed("simulate", "/dev/stdin", "--keys", "3", input=LEVEL))) == 3


def test_a_folder_is_no_level(tmp_path: Path) -> None:
    result = run("simulate", tmp_path, "--keys", "1")
    assert result.returncode == 1
    assert result.stderr.startswith(f"{tmp_path}:1:1: error: this is a folder")


def test_a_door_is_relative_to_its_level(tmp_path: Path) -> None:
    level = save(tmp_path, LEVEL.replace('"goal"', '"door", "to": "next.json"'))
    assert "no such file" in run("check", level).stderr
    save(tmp_path, LEVEL, "next.json")
    succeed("check", level)


def test_a_file_over_256_megabytes_is_refused(tmp_path: Path) -> None:
    level = save(tmp_path, LEVEL)
    os.truncate(level, 256 * 2**20 + 1)
    result = run("check", level)
    assert result.returncode == 1 and "limit of 256 MB" in result.stderr


@pytest.mark.slow
def test_the_limit_on_blocks_is_exact_and_loses_no_row_of_a_grid(tmp_path: Path) -> None:
    rows = ["P" + "o" * 3000] + ["#." * 1000, ".#" * 1000] * 1000 + ["G"]
    assert "2000000 blocks (0 moving), 1 trigger" in succeed("check", save(tmp_path, {"grid": {"rows": rows}}))
    result = run("check", save(tmp_path, {"grid": {"rows": rows + ["#"]}}))
    assert result.returncode == 1 and "limit of 2,000,000 blocks" in result.stderr


def test_the_promised_counts_fit_and_all_work(tmp_path: Path) -> None:
    def row(count: int, y: int, **keys: object) -> list[Json]:
        return [{"x": 32 + n * 4096 / count, "y": y, "width": 1, "height": 1, **keys} for n in range(count)]

    level = {
        "spawn": {"x": 0, "y": 86},
        "blocks": [{"x": 0, "y": 100, "width": 4400, "height": 16}, *row(1024, 10, id="gate"),
                   *row(256, 20, path=[{"x": 0, "y": 20}], speed=30)],
        "triggers": [*row(1024, 90, type="switch", targets=["gate"]),
                     {"type": "goal", "x": 4300, "y": 0, "width": 16, "height": 100}],
        "entities": row(4096, 90, type="coin") + row(256, 40, type="flyer"),
    }
    ticks = ticks_of(succeed("simulate", save(tmp_path, level), "--keys", "2000R"))
    events = [event["type"] for tick in ticks for event in tick["events"]]
    assert [events.count(name) for name in ("coin", "switch", "goal")] == [4096, 1024, 1]
