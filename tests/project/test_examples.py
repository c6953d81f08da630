"""docs/examples build against the installed library and do what they say, and the manual quotes only real code."""

import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOOTHOLD = Path(os.environ["FOOTHOLD"])
LEVEL = ROOT / "docs" / "examples" / "level.json"


def output(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    prefix, build = tmp_path_factory.mktemp("prefix"), tmp_path_factory.mktemp("examples")
    output("cmake", "--install", FOOTHOLD.parent, "--prefix", prefix)
    output("cmake", "-G", "Ninja", "-S", LEVEL.parent, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}",
           "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Werror")
    output("cmake", "--build", build)
    return build


def lines_of(example, runs):
    ticks = "".join(" ".join(str(int(key in keys)) for key in "LRJ") + "\n"
                    for count, keys in runs for _ in range(count))
    return output(example, LEVEL, "--trace", input=ticks).splitlines()


def positions(example, runs):
    return [tuple(map(float, line.split())) for line in lines_of(example, runs) if line[0].isdigit()]


def random_runs(seed):
    dice = random.Random(seed)
    return [(dice.choice([1, 3, 9, 25]), dice.choice(["", "L", "R", "R"]) + dice.choice(["", "J"])) for _ in range(150)]


def traced(level, runs):
    lines = output(FOOTHOLD, "simulate", level, "--keys", " ".join(f"{count}{keys}" for count, keys in runs))
    return [(tick["x"], tick["y"]) for tick in map(json.loads, lines.splitlines())]


def test_the_box_stops_short_of_the_floor_and_the_wall(built):
    assert output(built / "falling_box") == "103.99, 83.99\n"


def test_each_step_of_the_tutorial_does_what_it_says(built):
    assert output(built / "by_hand").splitlines() == [
        "pushed out: 103.99, 83.99", "fast, with no sweep: 200, 84.49", "fast, with the sweep: 103.99, 83.99",
        "tiles: 95.99, 15.99", "carried up: 76, 53.99", "carried down: -44, 173.99", "crushed: 103.99, 83.99",
        "uphill: 120, 51.99", "downhill: 0, 83.99", "ticks in the air: 0"]


@pytest.mark.parametrize("seed", range(4))
def test_the_platformer_moves_as_classic_does(built, seed):
    assert positions(built / "platformer", random_runs(seed)) == traced(LEVEL, random_runs(seed))


@pytest.mark.parametrize("seed", range(4))
def test_the_second_forgives_as_the_game_does(built, tmp_path, seed):
    level = json.loads(LEVEL.read_text())
    level["player"] |= {"coyote_time": 0.1, "jump_buffer": 0.1}
    (tmp_path / "level.json").write_text(json.dumps(level))
    runs = random_runs(seed)
    assert positions(built / "forgiving", runs) == traced(tmp_path / "level.json", runs) != traced(LEVEL, runs)


def test_its_zone_reports_entering_and_leaving_once(built):
    lines = lines_of(built / "forgiving", [(30, "R")])
    assert [(tick, line) for tick, line in enumerate(lines) if not line[0].isdigit()] == [
        (6, "Trigger Activated!"), (22, "Zone Cleared")]


def test_a_body_goes_up_a_slope_and_a_lift_into_a_zone(built):
    assert output(built / "on_a_lift") == "in on tick 170\non the lift\n"


def playground(built, script):
    """Where the hero is after each tick, and what was said."""
    ticks = "".join((" ".join(str(int(key in keys)) for key in "LRDJ") + "\n") * int(count)
                    for count, keys in re.findall(r"(\d+)([A-Z]*)", script))
    lines = output(built / "playground", "--trace", input=ticks).splitlines()
    return ([tuple(map(float, line.split())) for line in lines if line[0].isdigit()],
            [line.split(": ")[1] for line in lines if line.startswith("tick")])


def test_the_playground_is_won_by_the_hill_a_stomp_the_crate_and_the_lift(built):
    to_the_plate = "90R 10 45R 1RJ 14R 60 22R 1RJ 30R 20 60L"
    assert playground(built, to_the_plate + " 30R 100 30R 215 200L")[1] == ["stomp", "the gate opens", "goal"]


def test_in_the_playground_the_enemy_hurts_and_a_plank_is_dropped_through(built):
    assert playground(built, "450")[1] == ["hurt"]
    places, _ = playground(built, "2 1J 60 1DJ 60")
    assert (places[62], places[-1]) == ((24, 177.99), (24, 225.99))


def test_as_a_subproject_it_is_the_library_alone(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.21)
        project(Mine CXX)
        macro(find_package name)
            message(FATAL_ERROR "looked for ${{name}}")
        endmacro()
        add_subdirectory("{ROOT.as_posix()}" foothold)
        add_executable(mine "{(LEVEL.parent / 'falling_box.cpp').as_posix()}")
        target_link_libraries(mine Foothold::collision)""")
    output("cmake", "-G", "Ninja", "-S", tmp_path, "-B", tmp_path / "build")
    commands = output("cmake", "--build", tmp_path / "build", "--verbose")
    assert commands.count(" -c ") == 1 and "-Wall" not in commands
    assert "FOOTHOLD_" not in (tmp_path / "build" / "CMakeCache.txt").read_text()
    assert output(tmp_path / "build" / "mine") == "103.99, 83.99\n"


@pytest.mark.parametrize("page", ["README.md", "docs/collision.md", "docs/collision-library.md"])
def test_quoted_code_is_in_a_file_that_compiles(page):
    files = [*LEVEL.parent.glob("*.?pp"), ROOT / "src" / "sim" / "step.cpp"]
    sources = ["".join(file.read_text().split()) for file in files]
    quotations = re.findall(r"```cpp\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert quotations
    assert [code for code in quotations if not any("".join(code.split()) in source for source in sources)] == []
