"""The shipped levels, and the executable that the FOOTHOLD environment variable names."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import pytest

LEVELS = Path(__file__).resolve().parents[2] / "levels"
CAMPAIGN = sorted((LEVELS / "campaign").glob("?-?-*.json"))
LESSONS = [path for path in sorted((LEVELS / "lessons").glob("*.json")) if path.name != "pack.json"]
# Far more than any level needs, so that a slow machine does not fail a test.
SEARCH_SECONDS = 300

Json = dict[str, Any]


def each_of(levels: list[Path]) -> pytest.MarkDecorator:
    return pytest.mark.parametrize("level", levels, ids=[level.stem for level in levels])


def read(file: Path) -> Any:
    return json.loads(file.read_text(encoding="utf-8"))


def foothold(*arguments: object, status: int = 0) -> subprocess.CompletedProcess[str]:
    command = [os.environ["FOOTHOLD"], *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == status, result.stdout + result.stderr
    return result


def simulated(level: Path, *keys: object) -> list[Json]:
    return [json.loads(line) for line in foothold("simulate", level, *keys).stdout.splitlines()]


def event_types(ticks: list[Json]) -> list[str]:
    return [event["type"] for tick in ticks for event in tick["events"]]


def as_lists(level: Path, folder: Path) -> Json:
    """With the parts of its grid and its rooms in `blocks`, `triggers` and `entities`."""
    foothold("convert", level, "-o", folder / "lists.json")
    lists: Json = read(folder / "lists.json")
    return lists
