"""A game that `export` has made its own program."""

import json
import shutil
import subprocess
from pathlib import Path

from conftest import EXECUTABLE, wait_for

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def test_it_opens_on_its_game_with_saves_of_its_own_and_no_editor(start, tmp_path, data_folder):
    home = tmp_path / "Three Caves"
    shutil.copytree(ASSETS, home / "assets")
    (home / "game").mkdir()
    for name, content in {"assets/game.json": {"name": "Three Caves", "pack": "game", "saves": "caves"},
                          "game/pack.json": {"levels": ["one.json"]},
                          "game/one.json": {"name": "Stroll", "grid": {"rows": ["P....G", "######"]}}}.items():
        (home / name).write_text(json.dumps(content))
    subprocess.run(["strip", EXECUTABLE, "-o", home / "Three Caves"], check=True)

    game = start("--trace", program=home / "Three Caves", name="Three Caves")
    assert game.title() == "Three Caves"
    game.xdotool("key", "Return")
    wait_for(game.ticks, "the level")
    game.xdotool("key", "F2", "keydown", "Right")
    wait_for(lambda: game.events("goal"), "the goal")
    assert game.title() == "Stroll - Three Caves"
    game.quit()
    assert (data_folder.with_name("foothold-games") / "caves" / "progress.json").exists() and not data_folder.exists()
