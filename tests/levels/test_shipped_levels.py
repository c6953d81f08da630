"""Every shipped level is clean, is in its pack, and can be finished with keys that a person could press."""

import pytest

from shipped import CAMPAIGN, LESSONS, LEVELS, SEARCH_SECONDS, as_lists, each_of, event_types, foothold, read, simulated


@pytest.mark.parametrize("name, levels", [("campaign", CAMPAIGN), ("lessons", LESSONS)])
def test_pack_lists_each_of_its_levels_once(name, levels):
    assert sorted(read(LEVELS / name / "pack.json")["levels"]) == [level.name for level in levels]


@each_of(CAMPAIGN + LESSONS)
def test_level_has_no_warning(level):
    assert foothold("check", level).stderr == ""


@pytest.mark.parametrize("level", [*(pytest.param(it, marks=pytest.mark.slow) for it in CAMPAIGN), *LESSONS],
                         ids=lambda level: level.stem)
def test_level_can_be_finished_with_every_coin(level, tmp_path):
    route = tmp_path / "route.json"
    foothold("solve", level, "-o", route, "--all-coins", "--min-hold", 4, "--seconds", SEARCH_SECONDS)
    events = event_types(simulated(level, "--replay", route))
    assert "goal" in events
    assert "death" not in events
    entities = as_lists(level, tmp_path).get("entities", [])
    assert events.count("coin") == sum(entity["type"] == "coin" for entity in entities)


def test_zone_lesson_shows_its_three_messages_in_order():
    level = LEVELS / "lessons" / "zone.json"
    zones = {zone["id"]: zone for zone in read(level)["triggers"]}
    text_key = {"trigger_enter": "text", "trigger_exit": "exit_text"}

    events = [event for tick in simulated(level, "--keys", "600R") for event in tick["events"]]
    crossings = [event for event in events if event.get("id") in zones]
    messages = [zones[event["id"]].get(text_key[event["type"]]) for event in crossings]

    assert [message.splitlines()[0] for message in messages if message] == [
        "A zone is a box that stops nothing. It only notices you.", "Trigger Activated!", "Zone Cleared"]
    assert events[-1]["type"] == "goal"
