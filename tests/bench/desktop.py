"""Measures the real program in a window under Xvfb, with the software renderer. Linux only, as it reads /proc."""

import contextlib
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

LEVELS = sorted((Path(__file__).resolve().parents[2] / "levels" / "campaign").glob("?-?-*.json"))
STARTS = 9
IDLE_SECONDS = 5


@contextlib.contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment for a display of its own, and a profile in which every level is open."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with tempfile.TemporaryDirectory() as data, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        progress = {"format": 1, "levels": {f"campaign/{level.name}": {"coins": 0} for level in LEVELS}}
        (Path(data) / "foothold").mkdir()
        (Path(data) / "foothold" / "progress.json").write_text(json.dumps(progress))
        try:
            yield os.environ | {"DISPLAY": ":" + server.stdout.readline().strip(), "XDG_DATA_HOME": data,
                                "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy",
                                "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        finally:
            server.terminate()


def seconds_to_start(game: Path, environment: dict[str, str]) -> float:
    """The first tick is traced only after the first frame has been shown."""
    started = time.monotonic()
    with subprocess.Popen([game, LEVELS[0], "--trace"], env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        seconds = time.monotonic() - started
        process.terminate()
        process.stdout.read()
    return seconds


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def tour_campaign(game: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Runs in every level for a second. Returns the peak megabytes, and the share of a core used once minimised."""
    def xdotool(*words: str) -> str:
        return subprocess.run(["xdotool", *words], env=environment, check=True, capture_output=True, text=True).stdout

    with subprocess.Popen([game, LEVELS[0]], env=environment) as process:
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "Foothold").split()[0]
        xdotool("windowfocus", "--sync", window)
        titles = set()
        for number in range(len(LEVELS)):
            # With all finished, the pause menu's Levels opens on the first level.
            xdotool("key", "--delay", "30", "Escape", "Up", "Up", "Return", *["Right"] * number, "Return")
            xdotool("keydown", "Right", "keydown", "space", "sleep", "1", "keyup", "Right", "keyup", "space")
            titles.add(xdotool("getwindowname", window))
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())

        xdotool("windowunmap", "--sync", window, "sleep", "1")
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        idle = (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        process.terminate()
    assert len(titles) == len(LEVELS), "the tour missed a level"
    return int(peak[0]) / 1024, idle


def report_window(benchmarks: str) -> None:
    game = Path(benchmarks).with_name("foothold")
    with desktop() as environment:
        starts = [seconds_to_start(game, environment) for _ in range(STARTS)]
        megabytes, idle = tour_campaign(game, environment)
    print("In a window")
    print(f"  start to first frame: median {statistics.median(starts) * 1e3:.0f} ms, worst {max(starts) * 1e3:.0f} ms")
    print(f"  peak memory over the campaign: {megabytes:.0f} MB")
    print(f"  minimised: {idle:.1%} of a core")
