"""The commands that search: `solve`, `check --solve` and `playtest`."""

import itertools
import json
import re

import pytest
from PIL import Image

from command_line import run, save, succeed, ticks_of


def with_door(to):
    return {"grid": {"rows": [".P..D", "#####"], "legend": {"D": {"type": "door", "to": to}}}}


def test_a_door_is_a_finish_only_if_its_file_exists(tmp_path):
    level = save(tmp_path, with_door("next.json"))
    assert run("solve", level).returncode == 3
    assert run("check", "--solve", level).returncode != 0
    save(tmp_path, {"grid": {"rows": ["PG", "##"]}}, "next.json")
    assert "solved: the door to `next.json` in" in succeed("solve", level)


WELL = {"grid": {"rows": ["P......G", *["##...###"] * 5, "########"]}}
FLAT = {"grid": {"rows": ["P..G", "####"]}}
WALLED_IN = {"grid": {"rows": ["..###", "P.#G#", "#####"]}}


def test_a_trap_is_a_warning_at_its_line_with_keys_that_lead_into_it(tmp_path):
    level = save(tmp_path, json.dumps(WELL, indent=1))
    result = run("playtest", level)
    assert result.returncode == 4 and "1 finding; the search was complete" in result.stdout
    line, column, keys = re.search(r"level.json:(\d+):(\d+): warning: trap at .*; keys: (.*)", result.stderr).groups()
    rows = level.read_text().splitlines()
    assert rows[int(line) - 1][int(column) - 1] == "." and "########" in rows[int(line)]
    assert ticks_of(succeed("simulate", level, "--keys", keys, "--last"))[0]["y"] > 80


@pytest.mark.slow
def test_a_finding_names_its_cause_and_points_at_it(tmp_path):
    gate = {"id": "gate", "active": False, "x": 96, "y": 16, "width": 8, "height": 64}
    switch = {"type": "switch", "targets": ["gate"], "once": True, "x": 48, "y": 24, "width": 8, "height": 8}
    rows = ["#" * 9, *["." * 9] * 3, "P.......G", "#" * 9]
    level = save(tmp_path, f'{{"grid": {json.dumps({"rows": rows})},\n"blocks": [{json.dumps(gate)}],\n'
                           f'"triggers": [{json.dumps(switch)}]}}')
    why = "after the switch at line 3 shut `gate`"
    result = run("playtest", level)
    assert re.search(rf"level.json:3:14: warning: trap at .*, {why}", result.stderr) and "states" not in result.stdout
    assert [finding["why"] for finding in json.loads(run("playtest", level, "--json").stdout)["findings"]] == [why]


@pytest.mark.slow
def test_json_gives_a_line_for_each_level_and_the_gravest_status(tmp_path):
    flat, well, walled_in = (save(tmp_path, level, f"{n}.json") for n, level in enumerate((FLAT, WELL, WALLED_IN)))
    report = json.loads(succeed("playtest", flat, "--json"))
    assert report | {"route": "", "states": 0} == {
        "level": str(flat), "verdict": "solved", "complete": True, "narrowest_window_ticks": None,
        "narrowest_window_at": None, "expected_deaths": 0, "route": "", "states": 0, "findings": []}
    result = run("playtest", well, walled_in, "--json")
    assert result.returncode == 3
    assert [report["verdict"] for report in ticks_of(result.stdout)] == ["solved", "impossible"]
    assert ticks_of(result.stdout)[1]["findings"] == [
        {"kind": "unreached", "what": "goal", "x": 48, "y": 16, "why": "as walls or hazards enclose it"}]
    assert run("playtest", well, walled_in, tmp_path / "missing.json").returncode == 1


def test_a_folder_says_whether_the_whole_game_can_be_finished(tmp_path):
    save(tmp_path, {"name": "Game", "levels": ["1.json", "2.json"]}, "pack.json")
    save(tmp_path, with_door("room.json"), "1.json")
    save(tmp_path, with_door("2.json"), "room.json")
    save(tmp_path, FLAT, "2.json")
    table = succeed("playtest", tmp_path).splitlines()
    assert len(table) == 8 and table[-1].endswith("the whole game can be finished")
    assert [line.split(":")[0] for line in table[-3:-1]] == table[0].split()[1:3]
    save(tmp_path, with_door("1.json"), "room.json")
    assert "the game cannot be finished" in run("playtest", tmp_path).stdout


def gap(width):
    return {"spawn": {"x": 16, "y": 86},
            "triggers": [{"type": "goal", "x": 170 + width, "y": 68, "width": 16, "height": 32}],
            "blocks": [{"x": x, "y": 100, "width": 100, "height": 16} for x in (0, 100 + width)]}


@pytest.mark.slow
def test_the_picture_of_a_pack_has_a_longer_bar_for_a_harder_level(tmp_path):
    save(tmp_path, {"name": "Game", "levels": ["1.json", "2.json", "3.json"]}, "pack.json")
    for name, width in (("1.json", 136), ("2.json", 144), ("3.json", 140)):
        save(tmp_path, gap(width), name)
    succeed("playtest", tmp_path, "--picture", tmp_path / "curve.png")
    picture = Image.open(tmp_path / "curve.png").convert("RGB")
    bar_colours = {(0xFF, 0x40, 0x40), (0xFF, 0x9F, 0x43), (0xFF, 0xF2, 0x7A)}
    rows = [sum(picture.getpixel((x, y)) in bar_colours for x in range(270, picture.width))
            for y in range(48, picture.height - 48)]
    first, second, third = [length for length, _ in itertools.groupby(rows) if length > 0]
    assert first < third < second


@pytest.mark.slow
def test_deaths_are_printed_with_one_digit_and_given_to_programs_with_two(tmp_path):
    level = save(tmp_path, gap(136))
    assert re.search(r"narrowest window: \d+ ticks, at .*; expected deaths: about 0\.\d\n", succeed("playtest", level))
    assert re.search(r'"expected_deaths": 0\.\d\d?,', succeed("playtest", level, "--json"))


def test_a_blind_spot_says_what_killed_when_it_was_seen_and_what_would_mend_it(tmp_path):
    level = save(tmp_path, """{"spawn": {"x": 16, "y": 226}, "ceiling": true,
"blocks": [{"x": 0, "y": 240, "width": 1000, "height": 32}], "bounds": {"x": 0, "y": 0, "width": 1000, "height": 272},
"triggers": [{"type": "goal", "x": 960, "y": 208, "width": 16, "height": 32},
{"type": "hazard", "x": 500, "y": 232, "width": 32, "height": 8, "id": "spikes", "active": false},
{"type": "switch", "x": 460, "y": 0, "width": 2, "height": 240, "targets": ["spikes"], "action": "on"}]}""")
    result = run("playtest", level)
    assert result.returncode == 4
    assert re.search(r"level.json:4:1: warning: blind spot at .*killed by the hazard at line 4, which has been there "
                     r"for only 0\.1\d s at the last chance to avoid it; let the switch at line 5 turn it on at least "
                     r"0\.2 s earlier, which is 36 px for a runner", result.stderr)
    [finding] = json.loads(run("playtest", level, "--json").stdout)["findings"]
    last = ticks_of(succeed("simulate", level, "--keys", finding["keys"]))[-1]
    assert finding["kind"] == "blind" and {"type": "death"} in last["events"]


def test_a_search_that_is_cut_short_says_so(tmp_path):
    endless = {"spawn": {"x": 0, "y": -14}, "blocks": [{"x": -9e6, "y": 0, "width": 18e6, "height": 16}],
               "triggers": [{"type": "goal", "x": 0, "y": -500, "width": 16, "height": 16}]}
    result = run("playtest", save(tmp_path, endless), "--seconds", "0.05")
    assert result.returncode == 3 and "unknown" in result.stdout and "not complete" in result.stdout


@pytest.mark.slow
def test_a_route_with_a_search_that_is_cut_short_is_status_5(tmp_path):
    endless = save(tmp_path, {"spawn": {"x": 0, "y": -14}, "blocks": [{"x": -9e6, "y": 0, "width": 18e6, "height": 16}],
                              "triggers": [{"type": "goal", "x": 50, "y": -16, "width": 16, "height": 16}]})
    assert run("playtest", endless, "--seconds", "2").returncode == 5
    assert run("playtest", endless, save(tmp_path, WELL, "well.json"), "--seconds", "8").returncode == 4


def test_solve_says_exhausted_of_a_ledge_too_high(tmp_path):
    result = run("solve", save(tmp_path, {"grid": {"rows": ["..G", *["..#"] * 6, "P.#", "###"]}}), "--seconds", "100")
    assert result.returncode == 3 and "exhausted" in result.stdout
