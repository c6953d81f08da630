"""What a release read, wrote and printed, every later one does too. tests/game holds the saved games to the same."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from pins import ASSETS, foothold, replay_of, right_trace, trace, trace_hash

HERE = Path(__file__).resolve().parent
SHIPPED = HERE.parents[1] / "levels"
# The digest of each release's folder. If one differs, restore the files: they are never edited.
RELEASES = {"release1": "8b2730cf98ba021c", "release2": "86ed65a8691b86f3", "release3": "1a131efaa7f8cc3d"}
PINS = {release: json.loads((HERE / release / "pins.json").read_text()) for release in RELEASES}
LEVELS = [(release, name) for release in RELEASES for name in PINS[release]["levels"]]


@pytest.mark.parametrize("release", RELEASES)
def test_the_frozen_files_are_untouched(release):
    files = {file.relative_to(HERE).as_posix(): file for file in (HERE / release).rglob("*") if file.is_file()}
    content = b"".join(name.encode() + files[name].read_bytes() for name in sorted(files))
    assert hashlib.sha256(content).hexdigest()[:16] == RELEASES[release]


@pytest.mark.parametrize("release, name", LEVELS)
def test_a_level_plays_the_same_tick_for_tick(release, name, tmp_path):
    for run in PINS[release]["levels"][name]["runs"]:
        (tmp_path / "run.json").write_text(replay_of(run, PINS[release]))
        ticks = trace(HERE / release / "levels" / name, "--replay", tmp_path / "run.json")
        assert trace_hash(ticks, PINS[release]["events"]) == right_trace(run), run["keys"]


@pytest.mark.parametrize("release, name", LEVELS)
def test_a_replay_still_wins_on_the_frozen_level_and_on_the_shipped_one(release, name):
    """A replay is refused unless the level has its fingerprint, and the run its outcome."""
    replay = HERE / release / "replays" / name
    assert json.loads(replay.read_text())["level"]["fingerprint"] == PINS[release]["levels"][name]["fingerprint"]
    for levels in [HERE / release / "levels"] + ([] if name.startswith(("parts/", "game/")) else [SHIPPED]):
        last = json.loads(foothold("simulate", levels / name, "--replay", replay, "--last"))
        assert "goal" in [event["type"] for event in last["events"]]


def complaints_about(path):
    return subprocess.run([os.environ["FOOTHOLD"], "check", path], check=True, capture_output=True, text=True).stderr


@pytest.mark.parametrize("game", sorted(HERE.glob("*/levels/game")), ids=lambda game: game.parts[-3])
def test_a_game_with_a_theme_of_its_own_opens_whole(game):
    assert complaints_about(game) == ""


@pytest.mark.parametrize("release, base", [(name, base) for name in PINS for base in PINS[name].get("pictures", ())])
def test_a_theme_may_still_replace_each_picture_and_sound_and_name_each_tune(release, base, tmp_path):
    pins, theme = PINS[release], tmp_path / "look"
    (theme / "sounds").mkdir(parents=True)
    for name, size in pins["pictures"][base].items():
        width, height = map(int, size.split("x"))
        Image.new("RGBA", (width, height)).save(theme / f"{name}.png")
    for name in pins["sounds"]:
        shutil.copy(ASSETS / "sounds" / "jump.wav", theme / "sounds" / f"{name}.wav")
    (theme / "theme.json").write_text(json.dumps({"base": base}))
    (tmp_path / "level.json").write_text(json.dumps({"theme": "./look", "grid": {"rows": ["P.G", "###"]}}))
    assert complaints_about(tmp_path / "level.json") == ""
    assert set(pins["music"]) <= {file.stem for file in (ASSETS / "music").iterdir()}
