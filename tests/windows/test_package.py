"""The Windows package, started from a network share and saving to it. `scripts/test-windows package` runs this."""

import json
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[2] / "build/packages/foothold-windows.zip"
SHARE = "\\\\server\\share\\"
SHELL_FOLDERS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
FALL_TO_THE_GOAL = {"grid": {"rows": [".P.", "...", ".G.", "###"]}}
PATIENCE_SECONDS = 120


@pytest.fixture(autouse=True)
def unzipped(share):
    with zipfile.ZipFile(PACKAGE) as package:
        package.extractall(share)


def foothold(*arguments):
    result = subprocess.run(["wine", SHARE + r"foothold\foothold.exe", *arguments], capture_output=True,
                            encoding="utf-8", timeout=PATIENCE_SECONDS)
    assert result.returncode == 0, result.stderr
    return result.stdout


def set_app_data(folder):
    subprocess.run(["wine", "reg", "add", SHELL_FOLDERS, "/v", "AppData", "/t", "REG_EXPAND_SZ", "/d", folder, "/f"],
                   check=True, capture_output=True)


@pytest.fixture
def saves(share):
    (share / "AppData").mkdir()
    set_app_data(SHARE + "AppData")
    yield share / "AppData/foothold"
    set_app_data(r"%USERPROFILE%\AppData\Roaming")


def test_a_game_is_made_checked_and_exported_there(share):
    foothold("new", "--game", SHARE + r"é\caves")
    foothold("check", SHARE + r"é\caves")
    level = SHARE + r"é\caves\1-the-field.json"
    foothold("solve", level, "-o", SHARE + "route.json")
    foothold("simulate", level, "--replay", SHARE + "route.json", "--last")
    foothold("render", level, "-o", SHARE + "level.png")
    assert (share / "level.png").read_bytes().startswith(b"\x89PNG")

    foothold("export", SHARE + r"é\caves", "-o", SHARE + "caves.zip")
    with zipfile.ZipFile(share / "caves.zip") as game:
        assert any(name.endswith("/game/pack.json") for name in game.namelist())
        (credit,) = (game.read(name).decode() for name in game.namelist() if name.endswith("/licences/CREDITS.txt"))
    assert "based in part on the work of the FreeType Team" in credit and "copyright © 20" in credit


def test_a_converted_door_still_leads_to_its_level(share):
    (share / "maps").mkdir()
    (share / "maps/two.json").write_text(json.dumps(FALL_TO_THE_GOAL))
    door = {"type": "door", "x": 0, "y": 0, "width": 16, "height": 16, "to": "two.json"}
    (share / "maps/one.json").write_text(json.dumps(FALL_TO_THE_GOAL | {"triggers": [door]}))
    foothold("convert", SHARE + r"maps\one.json", "-o", SHARE + "one.json")
    assert '"to": "maps/two.json"' in (share / "one.json").read_text()


def test_progress_is_saved_to_an_app_data_folder_there(share, saves):
    (share / "fall.json").write_text(json.dumps(FALL_TO_THE_GOAL))
    progress, deadline = saves / "progress.json", time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen(["wine", SHARE + r"foothold\foothold.exe", SHARE + "fall.json"]) as game:
        try:
            while not (progress.exists() and "best_ticks" in progress.read_text()):
                assert game.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            game.kill()
    assert "//server/share/fall.json" in json.loads(progress.read_text())["levels"]
