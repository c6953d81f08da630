"""From the title to a zip, with nothing but an unzipped package and the keys."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from conftest import EXECUTABLE, wait_for

ROOT = Path(__file__).resolve().parents[2]
STROLL = {"name": "Stroll", "grid": {"rows": ["......", "P....G", "######"]}}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    for name in ("assets", "levels"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("source"))
    (folder / "version.txt").write_bytes(subprocess.check_output([EXECUTABLE, "--version"]))
    subprocess.run(["strip", EXECUTABLE, "-o", folder / "foothold"], check=True)
    return folder / "foothold"


def press(game, *keys, until):
    game.xdotool("key", *keys)
    wait_for(lambda: game.title().startswith(until), until)


def test_a_game_is_made_exported_played_and_found_again(start, program, tmp_path):
    (tmp_path / "Documents").mkdir()
    game = start(program=program, HOME=str(tmp_path))
    press(game, "Up", "Up", "Return", until="Make a game")
    press(game, "Return", until="The name of your game")
    game.xdotool("type", "Caves: two")
    press(game, "Return", until="Caves two/pack.json")
    folder = tmp_path / "Documents" / "Foothold games" / "Caves two"
    assert json.loads((folder / "pack.json").read_text())["name"] == "Caves: two"

    # A short game keeps the searches short.
    (folder / "stroll.json").write_text(json.dumps(STROLL))
    (folder / "pack.json").write_text(json.dumps({"name": "Caves", "levels": ["stroll.json"]}))
    press(game, "m", until="Medals - ")
    press(game, "Escape", until="Caves two/pack.json")
    press(game, "x", until="Export the game")
    press(game, "Return", until="Export - ")
    press(game, "Escape", until="Caves two/pack.json")
    press(game, "F5", until="Caves - Foothold")
    press(game, "Up", "Up", "Return", until="Caves two/pack.json")
    game.quit()

    game = start(program=program, HOME=str(tmp_path))
    press(game, "Up", "Up", "Return", until="Make a game")
    press(game, "Down", "Return", until="Caves two/pack.json")
    game.quit()

    with zipfile.ZipFile(folder.with_name("Caves two for Linux.zip")) as archive:
        archive.extractall(tmp_path / "friend")
    assert (tmp_path / "friend" / "Caves" / "game" / "records" / "stroll.json").exists()
    (tmp_path / "friend" / "Caves" / "Caves").chmod(0o755)
    game = start(program=tmp_path / "friend" / "Caves" / "Caves", name="Caves")
    # Where Foothold has its way to the editor, an exported game has Quit.
    game.xdotool("key", "Down", "Down", "Down", "Return")
    assert game.process.wait(30) == 0
