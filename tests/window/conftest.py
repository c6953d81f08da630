"""Runs the game in a real window, on an X server of its own, and works it with xdotool."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest

EXECUTABLE = os.environ["FOOTHOLD"]
KNOWN_LEAKS = Path(__file__).resolve().with_name("known_leaks.txt")
PATIENCE_SECONDS = 30


def wait_for(condition, what):
    """Waits for something to become true. The limit only ends a failing test; nothing is timed."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)


class RunningGame:
    def __init__(self, arguments, environment, folder, program, **options):
        self.environment = environment
        self.output, self.errors = folder / "stdout", folder / "stderr"
        with self.output.open("w") as output, self.errors.open("w") as errors:
            self.process = subprocess.Popen([program, *map(str, arguments)], env=environment, cwd=folder,
                                            stdout=output, stderr=errors, **options)
        self.window = None

    def focus(self, name="Foothold"):
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True,
                              timeout=PATIENCE_SECONDS, capture_output=True, text=True).stdout

    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

    def ticks(self):
        """The lines of --trace so far."""
        return [json.loads(line) for line in self.output.read_text().split("\n")[:-1]]

    def events(self, kind):
        return [event for tick in self.ticks() for event in tick["events"] if event["type"] == kind]

    def quit(self, status=0):
        self.process.terminate()
        assert self.process.wait(PATIENCE_SECONDS) == status, self.errors.read_text()


@pytest.fixture(scope="session")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def data_folder(tmp_path):
    return tmp_path / "data" / "foothold"


@pytest.fixture
def start(display, data_folder, tmp_path):
    """start(*arguments, **environment) opens the game, and returns it once its window has the focus."""
    games = []

    def start_game(*arguments, preexec_fn=None, program=EXECUTABLE, name="Foothold", **variables):
        environment = {key: value for key, value in os.environ.items() if key != "WAYLAND_DISPLAY"}
        environment |= {"DISPLAY": display, "XDG_DATA_HOME": str(data_folder.parent), "SDL_AUDIODRIVER": "dummy"}
        # What D-Bus and graphics drivers keep until the exit would otherwise be reported as the game's leaks.
        environment |= {"LSAN_OPTIONS": f"suppressions='{KNOWN_LEAKS}':print_suppressions=0",
                        "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        folder = tmp_path / f"run{len(games)}"
        folder.mkdir()
        games.append(RunningGame(arguments, environment | variables, folder, program, preexec_fn=preexec_fn))
        games[-1].focus(name)
        return games[-1]

    yield start_game
    for game in games:
        game.process.kill()
        game.process.wait()
        game.xdotool("keyup", "Left", "Right", "Up", "Down", "space", "mouseup", 1)
