"""The campaign is fair by the game's own playtest, gets harder, needs its ideas and keeps the player busy."""

import functools
import json
import re
import statistics
from pathlib import Path

import pytest

from shipped import CAMPAIGN, SEARCH_SECONDS, as_lists, each_of, event_types, foothold, read, simulated

# For each level, the parts that are its idea: those with all of these values, where true stands for any.
IDEAS = {name: idea for file in (Path(__file__).parent / "ideas").iterdir() for name, idea in read(file).items()}


@functools.cache
def playtest(level):
    return json.loads(foothold("playtest", level, "--json", "--seconds", SEARCH_SECONDS).stdout)


def record_of(level):
    return level.parent / "records" / level.name


@pytest.mark.slow
@each_of(CAMPAIGN)
def test_level_has_no_finding_and_no_exact_jump(level):
    report = playtest(level)
    assert report["complete"]
    assert report["findings"] == []
    assert report["narrowest_window_ticks"] is None or report["narrowest_window_ticks"] >= 3


@pytest.mark.slow
def test_each_world_rises_to_its_end_and_is_harder_than_the_last():
    worlds = [[playtest(level)["expected_deaths"] for level in CAMPAIGN if level.name[0] == world] for world in "123"]
    first, second, third = map(statistics.mean, worlds)
    assert first < second < third
    for *main, bonus in worlds:
        assert sum(main[:3]) < sum(main[-3:]) and max(main[:3]) <= max(main[-3:])
        assert bonus >= statistics.median(main)


@pytest.mark.parametrize("world", "123")
def test_each_world_has_creatures_of_its_own_that_hop_and_chase(world, tmp_path):
    levels = [as_lists(level, tmp_path) for level in CAMPAIGN if level.name[0] == world]
    for habit in ("hop", "chase"):
        assert any(habit in entity and "look" in entity for level in levels for entity in level["entities"])


def overlap(one, other):
    return all(one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
               for start, size in (("x", "width"), ("y", "height")))


@each_of(CAMPAIGN)
def test_no_sign_on_dry_ground_can_be_jumped_over(level, tmp_path):
    jump_height = float(re.search(r"jump height (\S+) px", foothold("check", level).stdout)[1])
    whole = as_lists(level, tmp_path)
    pools = [part for part in whole["triggers"] if part.get("type") == "water"]
    for sign in (part for part in whole["triggers"] if "text" in part and "look" not in part):
        if sign["height"] > jump_height or any(overlap(sign, pool) for pool in pools):
            continue
        way_over = sign | {"y": sign["y"] + sign["height"] - jump_height, "height": jump_height - sign["height"]}
        assert any(overlap(way_over, block) for block in whole["blocks"]), sign["text"]


@each_of(CAMPAIGN)
def test_fastest_route_takes_ten_seconds_and_seldom_waits(level):
    ticks = simulated(level, "--replay", record_of(level))
    assert "goal" in event_types(ticks)
    assert len(ticks) >= 600
    waiting = sum(int(run) for run in read(record_of(level))["keys"].split() if re.fullmatch(r"\d+", run))
    assert waiting <= len(ticks) / 5


@each_of(CAMPAIGN)
def test_record_is_of_this_edition(level):
    assert foothold("simulate", level, "--replay", record_of(level), "--last").stderr == ""


@each_of(CAMPAIGN)
def test_holding_right_does_not_win(level):
    assert "goal" not in event_types(simulated(level, "--keys", "3600R"))


@pytest.mark.ideas
@each_of(CAMPAIGN)
def test_level_cannot_be_finished_without_its_idea(level, tmp_path):
    def is_idea(part):
        return all(key in part and value in (True, part[key]) for key, value in IDEAS[level.name].items())

    whole = as_lists(level, tmp_path)
    lists = [name for name in ("blocks", "triggers", "entities") if name in whole]
    without = whole | {name: [part for part in whole[name] if not is_idea(part)] for name in lists}
    assert without != whole
    # What led to a part that is gone leads nowhere.
    ids = {part.get("id") for name in lists for part in without[name]}
    for part in (part for name in lists for part in without[name]):
        if "targets" in part:
            part["targets"] = [target for target in part["targets"] if target in ids]
        if part.get("lock") not in ids | {None}:
            del part["lock"]
    without["triggers"] = [part for part in without["triggers"] if part.get("targets") != []]

    (tmp_path / "without.json").write_text(json.dumps(without))
    answer = foothold("playtest", tmp_path / "without.json", "--json", "--seconds", SEARCH_SECONDS, status=3)
    assert json.loads(answer.stdout)["verdict"] in ("impossible", "exhausted")
