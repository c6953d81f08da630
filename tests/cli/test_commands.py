"""`simulate`, `check`, `new` and `lesson`: what they print, and their exit statuses."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from command_line import FOOTHOLD, LEVEL, ROOT, run, save, succeed, ticks_of

BROKEN = LEVEL.replace('"height": 16', '"height": 0')


def test_every_command_has_help() -> None:
    commands = re.findall(r"^  ([a-z]+)  ", succeed("--help").partition("Subcommands:")[2], re.MULTILINE)
    assert {"simulate", "check", "new", "lesson"} <= set(commands)
    for command in commands:
        assert f"foothold {command}" in succeed(command, "--help")


@pytest.mark.parametrize("words", [
    "simulate", "simulate a.json", "simulate a.json --keys 1 --replay b.json", "simulate a.json --keys R", "check",
    "check a.json --colour", "new", "new a.json b.json", "lesson", "lesson gravity", "lesson overlap --step 0",
    "lesson overlap --step nan", "lesson trigger-zone --target-width -1",
])
def test_wrong_usage_has_status_2_and_does_nothing(tmp_path: Path, words: str) -> None:
    result = run(*words.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "error" in result.stderr
    assert not list(tmp_path.iterdir())


def test_simulate_prints_a_line_a_tick_until_the_keys_end(tmp_path: Path) -> None:
    ticks = ticks_of(succeed("simulate", save(tmp_path, LEVEL), "--keys", "20 10"))
    assert [tick["tick"] for tick in ticks] == list(range(1, 31))
    assert ticks[-1] == {"tick": 30, "x": 20, "y": 85.99, "vx": 0, "vy": 0, "grounded": True, "events": []}


def test_simulate_stops_at_the_goal_and_last_prints_only_that(tmp_path: Path) -> None:
    level = save(tmp_path, LEVEL)
    ticks = ticks_of(succeed("simulate", level, "--keys", "600R"))
    assert ticks[-1]["events"] == [{"type": "trigger_enter", "id": "exit"}, {"type": "goal", "id": "exit"}]
    assert ticks_of(succeed("simulate", level, "--keys", "600R", "--last")) == ticks[-1:]


def test_simulate_keeps_any_id_as_text(tmp_path: Path) -> None:
    odd = 'a "b"\\\n\x1b😀'
    level = save(tmp_path, LEVEL.replace('"exit"', json.dumps(odd)))
    assert ticks_of(succeed("simulate", level, "--keys", "600R", "--last"))[0]["events"][0]["id"] == odd


def test_simulate_plays_nothing_of_a_bad_level_or_a_stale_replay(tmp_path: Path) -> None:
    stale = save(tmp_path, {"keys": "9R", "level": {"fingerprint": "0123456789abcdef"}}, "run.json")
    for result, place in (
        (run("simulate", save(tmp_path, BROKEN), "--keys", "9R"), "level.json:5:48: error: `height`"),
        (run("simulate", save(tmp_path, LEVEL), "--replay", stale), "run.json:1:1: error: this replay is stale"),
    ):
        assert (result.returncode, result.stdout) == (1, "")
        assert place in result.stderr


def test_check_goes_on_after_a_bad_level(tmp_path: Path) -> None:
    save(tmp_path, BROKEN, "bad.json")
    save(tmp_path, LEVEL, "good.json")
    result = run("check", "bad.json", "absent.json", "good.json", cwd=tmp_path)
    assert result.returncode == 1
    assert re.findall(r"^(\S+) error: ", result.stderr, re.MULTILINE) == ["bad.json:5:48:", "absent.json:1:1:"]
    assert result.stdout.startswith("good.json: ok")


def test_check_passes_a_level_with_only_warnings(tmp_path: Path) -> None:
    result = run("check", save(tmp_path, LEVEL.replace('"name"', '"nmae"')))
    assert result.returncode == 0
    assert re.search(r":2:3: warning: .*did you mean `name`\?", result.stderr)


def test_check_gives_the_height_that_a_jump_really_has(tmp_path: Path) -> None:
    level = save(tmp_path, json.loads(LEVEL) | {"player": {"gravity": 900}})
    heights = [tick["y"] for tick in ticks_of(succeed("simulate", level, "--keys", "40 90J"))[39:]]
    assert f"jump height {heights[0] - min(heights):.1f} px" in succeed("check", level)


def check_on_a_terminal(level: Path, no_colour: str) -> bytes:
    ours, theirs = os.openpty()
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as terminal:
        subprocess.run([FOOTHOLD, "check", level], stderr=terminal, env=os.environ | {"NO_COLOR": no_colour})
        return screen.read(4096) or b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_colour_is_only_for_a_terminal_that_wants_it(tmp_path: Path) -> None:
    level = save(tmp_path, BROKEN)
    assert b"\x1b[1;31merror:" in check_on_a_terminal(level, no_colour="")
    assert b" error: " in check_on_a_terminal(level, no_colour="1")
    assert "\x1b" not in run("check", level).stderr


def test_new_writes_a_clean_level_that_can_be_finished(tmp_path: Path) -> None:
    level = tmp_path / "my level.json"
    succeed("new", level)
    succeed("check", level)
    ticks = ticks_of(succeed("simulate", level, "--keys", "8R 10RJ 22R 20RJ 18R 20RJ 11R 25RJ 60R"))
    events = [event["type"] for tick in ticks for event in tick["events"]]
    assert "goal" in events and "death" not in events


def test_new_points_to_a_schema_that_moves_with_the_level(tmp_path: Path) -> None:
    (tmp_path / "here").mkdir()
    for name in ("one.json", "two.json"):
        succeed("new", name, cwd=tmp_path / "here")
    folder = (tmp_path / "here").rename(tmp_path / "there")
    assert json.loads((folder / "two.json").read_text())["$schema"] == "./.foothold-schema"
    assert (folder / ".foothold-schema").read_bytes() == (ROOT / "levels" / "level.schema.json").read_bytes()


def test_new_never_writes_over_anything(tmp_path: Path) -> None:
    mine = save(tmp_path, "mine")
    for path in (mine, tmp_path, tmp_path / "absent" / "level.json"):
        result = run("new", path)
        assert (result.returncode, result.stdout) == (1, "")
        assert result.stderr.startswith(f"{path}:1:1: error: ")
    assert mine.read_text() == "mine"


def test_overlap_lesson() -> None:
    misses = [f"No collision at x = {x}" for x in range(10, 70, 10)]
    assert succeed("lesson", "overlap").splitlines() == [
        "Moving player toward enemy...", *misses, "Collision detected at x = 70!"]


def test_overlap_lesson_does_not_count_touching_and_can_stride_past() -> None:
    assert succeed("lesson", "overlap", "--target-x", "102").endswith("Collision detected at x = 80!\n")
    assert succeed("lesson", "overlap", "--step", "68").splitlines()[1:] == [
        "No collision at x = 68", "No collision at x = 136"]


def test_trigger_zone_lesson_reports_once_at_any_stride() -> None:
    passage = ["Trigger Activated!", "Zone Cleared"]
    assert succeed("lesson", "trigger-zone").splitlines() == ["Safe"] * 6 + passage
    assert succeed("lesson", "trigger-zone", "--step", "500", "--target-width", "1").splitlines() == passage


def test_a_replay_plays_on_the_earlier_edition_that_it_fits(tmp_path: Path) -> None:
    level = save(tmp_path, {"grid": {"rows": ["P...G", "#####"]}})
    succeed("solve", level, "-o", tmp_path / "route.json")
    (tmp_path / "earlier").mkdir()
    level.rename(tmp_path / "earlier" / "other.json")
    save(tmp_path, {"grid": {"rows": ["P.G", "###"]}}, "earlier/level.json")
    save(tmp_path, {"grid": {"rows": ["P......G", "########"]}})
    assert "stale" in run("simulate", level, "--replay", tmp_path / "route.json").stderr

    (tmp_path / "earlier" / "other.json").rename(tmp_path / "earlier" / "level.1.json")
    result = run("simulate", level, "--replay", tmp_path / "route.json", "--last")
    assert "earlier edition" in result.stderr and "level.1.json" in result.stderr
    assert {"type": "goal"} in ticks_of(result.stdout)[0]["events"]
