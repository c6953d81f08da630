"""Every shipped level is clean, is in its pack, and can be finished with keys that a person could press.

FOOTHOLD in the environment is the path of the executable.
"""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import pytest

LEVELS = Path(__file__).resolve().parents[2] / "levels"
PACKS = [LEVELS / "campaign", LEVELS / "lessons"]
# Far more than any level needs, so that a slow machine or a sanitizer build does not fail the test.
SEARCH_SECONDS = 300


def listed_levels(pack: Path) -> list[Path]:
    return [pack / name for name in json.loads((pack / "pack.json").read_text(encoding="utf-8"))["levels"]]


def each_level(*packs: Path) -> pytest.MarkDecorator:
    levels = [level for pack in packs for level in listed_levels(pack)]
    return pytest.mark.parametrize("level", levels, ids=[level.stem for level in levels])


def foothold(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [os.environ["FOOTHOLD"], *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def simulated_events(level: Path, *keys: object) -> list[dict[str, Any]]:
    lines = foothold("simulate", level, *keys).stdout.splitlines()
    return [event for line in lines for event in json.loads(line)["events"]]


def events_on_solved_route(level: Path, folder: Path, *options: str) -> list[str]:
    replay = folder / "route.json"
    foothold("solve", level, "-o", replay, "--min-hold", 4, "--seconds", SEARCH_SECONDS, *options)
    return [event["type"] for event in simulated_events(level, "--replay", replay)]


def coin_count(level: Path) -> int:
    """Counted from the file, so that it does not rest on the program under test."""
    document = json.loads(level.read_text(encoding="utf-8"))
    rows: list[str] = document["grid"]["rows"]
    listed = [entity for entity in document.get("entities", []) if entity["type"] == "coin"]
    return sum(row.count("o") for row in rows) + len(listed)


@pytest.mark.parametrize("pack", PACKS, ids=[pack.name for pack in PACKS])
def test_pack_lists_each_of_its_levels_once(pack: Path) -> None:
    files = [path for path in pack.rglob("*.json") if path.name != "pack.json" and path.parent.name != "earlier"]
    assert files
    assert sorted(listed_levels(pack)) == sorted(files)


@each_level(*PACKS)
def test_level_has_no_warning(level: Path) -> None:
    assert foothold("check", level).stderr == ""


@each_level(*PACKS)
def test_level_can_be_finished(level: Path, tmp_path: Path) -> None:
    events = events_on_solved_route(level, tmp_path)
    assert "goal" in events
    assert "death" not in events


@each_level(*PACKS)
def test_level_can_be_finished_with_every_coin(level: Path, tmp_path: Path) -> None:
    events = events_on_solved_route(level, tmp_path, "--all-coins")
    assert "goal" in events
    assert "death" not in events
    assert events.count("coin") == coin_count(level)


@each_level(LEVELS / "campaign")
def test_holding_right_does_not_win(level: Path) -> None:
    assert "goal" not in [event["type"] for event in simulated_events(level, "--keys", "3600R")]


def test_zone_lesson_shows_its_three_messages_in_order() -> None:
    level = LEVELS / "lessons" / "zone.json"
    zones = {zone["id"]: zone for zone in json.loads(level.read_text(encoding="utf-8"))["triggers"]}
    text_key = {"trigger_enter": "text", "trigger_exit": "exit_text"}

    events = simulated_events(level, "--keys", "600R")
    crossings = [event for event in events if event.get("id") in zones]
    messages = [zones[event["id"]].get(text_key[event["type"]]) for event in crossings]

    assert [message for message in messages if message] == ["Safe", "Trigger Activated!", "Zone Cleared"]
    assert events[-1]["type"] == "goal"
