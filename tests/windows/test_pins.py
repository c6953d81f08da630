"""Holds player.cpp, as the command in PLAYER runs it, to the pinned hashes. scripts/test-windows runs this."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from pins import replay_of, right_trace, trace_hash

TESTS = Path(__file__).resolve().parents[1]
TOURS = [("sim/every_part.json", "sim/replay_test.cpp"), ("sim/later_parts.json", "sim/later_parts_test.cpp")]


def play(runs):
    """For each level and replay: the ticks, and the hashes at the end."""
    output = subprocess.run(shlex.split(os.environ["PLAYER"]), cwd=TESTS, check=True, stdout=subprocess.PIPE, text=True,
                            input="".join(f"{level}\t{replay}\n" for level, replay in runs)).stdout
    ticks = []
    for line in map(json.loads, output.splitlines()):
        if "tick" in line:
            ticks.append(line)
        else:
            yield ticks, line
            ticks = []


def stands_alone(level):
    """The player reads one file, and so has no rooms in files of their own, nor a pack's defaults."""
    pack = json.loads(level.with_name("pack.json").read_bytes())
    return '"file"' not in level.read_text(encoding="utf-8") and not {"player", "kinds"} & pack.keys()


@pytest.mark.parametrize("level, test", TOURS)
def test_a_tour_ends_in_the_state_that_its_own_test_pins(level, test):
    source = (TESTS / test).read_text().split(level)[1]
    keys = re.findall(r'"(\d+R [\dA-Z ]+)"', source)[0]
    ((_, hashes),) = play([(level, json.dumps({"format": 1, "keys": keys}))])
    assert {str(hashes["level"]), str(hashes["state"])} <= set(re.findall(r"\d+", source.replace("'", "")))


@pytest.mark.parametrize("file", sorted(TESTS.glob("released/*/pins.json")), ids=lambda file: file.parent.name)
def test_the_frozen_levels_play_the_same(file):
    pins = json.loads(file.read_text())
    levels = {name: file.parent.relative_to(TESTS) / "levels" / name for name in pins["levels"]}
    runs = [(levels[name], level["fingerprint"], run) for name, level in pins["levels"].items() for run in level["runs"]
            if stands_alone(TESTS / levels[name])]
    assert runs
    played = play((level, replay_of(run, pins)) for level, _, run in runs)
    for (level, fingerprint, run), (ticks, hashes) in zip(runs, played, strict=True):
        assert (f"{hashes['level']:016x}", trace_hash(ticks, pins["events"])) == (fingerprint, right_trace(run)), \
            level
