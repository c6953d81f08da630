"""What is kept of a release, so that later ones can be held to it. To freeze one, put its packs in FOLDER/levels:

    FOOTHOLD=build/release/foothold python3 tests/released/pins.py FOLDER
"""

import hashlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

from PIL import Image

Json = dict[str, Any]
WANDERINGS = 4
ASSETS = Path(__file__).resolve().parents[2] / "assets"
# The pinned traces that held a fault, each with the trace that is right.
CORRECTED = {
    # A drop through a one-way slope, on tick 193 of a run in parts/later.json, landed on the same slope again.
    "7abcfc2fa880f3f7": "95e8643979f99abb",
}


def foothold(*words: str | Path) -> str:
    return subprocess.run([os.environ["FOOTHOLD"], *words], check=True, capture_output=True, encoding="utf-8").stdout


def trace(level: Path, *keys: str | Path) -> list[Json]:
    return [json.loads(line) for line in foothold("simulate", level, *keys).splitlines()]


def replay_of(run: Json, pins: Json) -> str:
    """A pinned run as its release would have stored it."""
    return json.dumps({"format": pins.get("replay_format", 1), "keys": run["keys"]})


def right_trace(run: Json) -> str:
    pinned: str = run["trace"]
    return CORRECTED.get(pinned, pinned)


def trace_hash(ticks: list[Json], known_events: list[str]) -> str:
    """A later release may print more fields and more events."""
    rows = [[tick["tick"], *(float(tick[field]) for field in ("x", "y", "vx", "vy")), tick["grounded"],
             [[event["type"], event.get("id")] for event in tick["events"] if event["type"] in known_events]]
            for tick in ticks]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def wandering(route: str, dice: random.Random) -> str:
    """Part of the route and then aimless keys, which meet the deaths and the dead ends that a route avoids."""
    runs = route.split()
    aimless = [f"{dice.choice([1, 4, 12, 30])}{dice.choice(['', 'L', 'R', 'R'])}{dice.choice(['', '', 'U', 'D'])}"
               f"{dice.choice(['', 'J'])}{dice.choice(['', '', '', 'X'])}" for _ in range(30)]
    return " ".join(runs[:dice.randrange(len(runs))] + aimless)


def names_in_themes() -> Json:
    """What an author's theme may rely on: the size of each picture, and the names of the sounds and the tunes."""
    def sizes_in(theme: Path) -> Json:
        return {file.name.split(".")[0]: Image.open(file).size for file in sorted(theme.rglob("*.png"))}

    themes = {theme.parent.name: sizes_in(theme.parent) for theme in sorted(ASSETS.glob("themes/*/theme.json"))}
    return {"pictures": {theme: {name: "{}x{}".format(*size) for name, size in sizes.items()}
                         for theme, sizes in themes.items()},
            "sounds": sorted(file.stem for file in (ASSETS / "sounds").iterdir()),
            "music": sorted(file.stem for file in (ASSETS / "music").iterdir())}


def freeze(release: Path) -> None:
    dice = random.Random(1)
    traces: dict[str, dict[str, list[Json]]] = {}
    levels: Json = {}
    packs = sorted((release / "levels").glob("*/pack.json"))
    for level in [pack.parent / file for pack in packs for file in json.loads(pack.read_bytes())["levels"]]:
        name = level.relative_to(release / "levels").as_posix()
        replay = release / "replays" / name
        replay.parent.mkdir(parents=True, exist_ok=True)
        foothold("solve", level, "--all-coins", "--seconds", "300", "-o", replay)
        recorded = json.loads(replay.read_text(encoding="utf-8"))
        scripts = [wandering(recorded["keys"], dice) for _ in range(WANDERINGS if name.startswith("parts/") else 0)]
        traces[name] = {keys: trace(level, "--keys", keys) for keys in [recorded["keys"], *scripts]}
        levels[name] = {"fingerprint": recorded["level"]["fingerprint"]}
    events = sorted({event["type"] for runs in traces.values() for ticks in runs.values() for tick in ticks
                     for event in tick["events"]})
    for name, runs in traces.items():
        levels[name]["runs"] = [{"trace": trace_hash(ticks, events), "keys": keys} for keys, ticks in runs.items()]
    pins = {"replay_format": recorded["format"], "events": events, "levels": levels} | names_in_themes()
    (release / "pins.json").write_text(json.dumps(pins, indent=1) + "\n")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
