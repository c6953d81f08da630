"""Playing with the keyboard in a real window."""

import array
import json
import os
import resource
import signal
import subprocess

import pytest
from conftest import EXECUTABLE, wait_for

WALL_X = 83.99
HURDLE = {"name": "Hurdle", "player": {"preset": "classic"},
          "grid": {"rows": ["............", "............", "............", "P.....#....G", "############"]}}
STROLL = {"name": "Stroll", "grid": {"rows": ["P....G", "######"]}}


def write(path, content):
    path.write_text(json.dumps(content))
    return path


def run_to_the_wall(game):
    game.xdotool("keydown", "Right")
    wait_for(lambda: any(tick["x"] == WALL_X for tick in game.ticks()), "the wall")


def simulate(level, replay):
    return subprocess.run([EXECUTABLE, "simulate", level, "--replay", replay], capture_output=True, text=True,
                          check=True).stdout


def test_keys_reach_the_goal_and_the_recording_replays_it(start, tmp_path):
    level, replay = write(tmp_path / "level.json", HURDLE), tmp_path / "run.json"
    game = start(level, "--trace", "--record", replay)
    run_to_the_wall(game)
    game.xdotool("key", "--delay", 0, "space")
    wait_for(lambda: game.events("goal"), "the goal")
    game.quit()
    assert len(game.events("jump")) == 1
    assert simulate(level, replay) == game.output.read_text()

    watcher = start(level, "--trace", "--replay", replay)
    wait_for(lambda: watcher.events("goal"), "the replay's goal")
    assert watcher.ticks() == game.ticks()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGPIPE])
def test_an_interrupted_run_is_recorded(start, tmp_path, stop):
    level, replay = write(tmp_path / "level.json", HURDLE), tmp_path / "run.json"
    game = start(level, "--trace", "--record", replay)
    run_to_the_wall(game)
    game.process.send_signal(stop)
    assert game.process.wait(30) == 0
    assert simulate(level, replay) == game.output.read_text()


def test_a_recording_that_cannot_be_written_is_not_lost(start, tmp_path):
    (tmp_path / "runs").mkdir()
    game = start(write(tmp_path / "level.json", HURDLE), "--trace", "--record", tmp_path / "runs" / "run.json")
    run_to_the_wall(game)
    (tmp_path / "runs").rmdir()
    game.quit(status=1)
    assert "run.json:1:1: error: cannot write" in game.errors.read_text()
    assert game.errors.read_text().rstrip().endswith("R")


def test_a_broken_save_keeps_playing_and_a_renamed_one_is_taken_up(start, tmp_path):
    level = write(tmp_path / "level.json", HURDLE)
    game = start(level, "--trace")
    run_to_the_wall(game)
    level.write_text('{"grid": ')
    wait_for(lambda: "error" in game.errors.read_text(), "the error")
    seen = len(game.ticks())
    wait_for(lambda: len(game.ticks()) > seen, "play to go on")

    rows = [row.replace("#.", "..") for row in HURDLE["grid"]["rows"]]
    write(tmp_path / "draft", HURDLE | {"grid": {"rows": rows}}).rename(level)
    wait_for(lambda: game.events("goal"), "the goal")
    assert min(tick["x"] for tick in game.ticks()[seen:]) == WALL_X


def make_pack(folder):
    write(folder / "one.json", STROLL)
    write(folder / "two.json", HURDLE)
    return write(folder / "pack.json", {"format": 1, "name": "Pair", "levels": ["one.json", "two.json"]}).parent


def finish_the_first_level(game):
    game.xdotool("key", "Return")
    wait_for(lambda: game.title() == "Stroll - Pair - Foothold", "level 1")
    game.xdotool("keydown", "Right")
    # Enter does nothing until the results are up, and then chooses the next level.
    wait_for(lambda: game.xdotool("key", "Return") == "" and game.title() == "Hurdle - Pair - Foothold", "level 2")
    game.xdotool("keyup", "Right")


def test_progress_from_the_title_to_level_two_is_found_on_restart(start, tmp_path):
    pack = make_pack(tmp_path)
    game = start(pack)
    finish_the_first_level(game)
    game.quit()

    game = start(pack)
    game.xdotool("key", "Return")
    wait_for(lambda: game.title().count(" - ") == 2, "a level")
    assert game.title() == "Hurdle - Pair - Foothold"


def test_a_save_that_fails_halfway_keeps_the_old_file_and_says_so(start, tmp_path, data_folder):
    data_folder.mkdir(parents=True)
    others = {f"level {number}": {"coins": 1, "best_ticks": 600} for number in range(400)}
    before = write(data_folder / "progress.json", {"format": 1, "levels": others}).read_text()
    limit = len(before) // 2
    game = start(make_pack(tmp_path), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
    finish_the_first_level(game)
    game.quit()
    assert (data_folder / "progress.json").read_text() == before
    assert "Could not save progress.json" in game.errors.read_text()


def test_a_jump_is_heard(start, tmp_path, data_folder):
    data_folder.mkdir(parents=True)
    write(data_folder / "settings.json", {"format": 1, "music_volume": 0})
    sound = tmp_path / "sound.raw"
    game = start(write(tmp_path / "level.json", HURDLE), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))

    def loudest():
        data = sound.read_bytes()
        return max(array.array("h", data[:len(data) // 2 * 2]), default=0)

    wait_for(lambda: sound.exists() and sound.stat().st_size > 20_000, "silence")
    assert loudest() == 0
    game.xdotool("key", "space")
    wait_for(lambda: loudest() > 1000, "the jump's sound")


def test_it_plays_with_no_sound_card(start, tmp_path):
    game = start(write(tmp_path / "level.json", STROLL), "--trace", SDL_AUDIODRIVER="absent")
    game.xdotool("keydown", "Right")
    wait_for(lambda: game.events("goal"), "the goal")
    game.quit()


def test_no_display_is_said(tmp_path):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "XDG" not in name}
    result = subprocess.run([EXECUTABLE], env=environment | {"XDG_DATA_HOME": str(tmp_path)}, capture_output=True,
                            text=True, timeout=30)
    assert result.returncode == 1 and "no display" in result.stderr
