"""Runs the executable that the FOOTHOLD environment variable names."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FOOTHOLD = os.path.abspath(os.environ.get("FOOTHOLD", ROOT / "build" / "release" / "foothold"))

Json = dict[str, Any]
Result = subprocess.CompletedProcess[str]

LEVEL = """{
  "name": "Café // not a comment, ]",
  "spawn": {"x": 20, "y": 50},
  "blocks": [
    {"x": 0, "y": 100, "width": 400, "height": 16}
  ],
  "triggers": [{"id": "exit", "type": "goal", "x": 300, "y": 60, "width": 16, "height": 40}]
}
"""


def run(*words: str | Path, **options: Any) -> Result:
    """Runs with no display, which only `play` and `edit` may need."""
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return subprocess.run([FOOTHOLD, *words], capture_output=True, encoding="utf-8", env=environment, timeout=120,
                          **options)


def succeed(*words: str | Path, **options: Any) -> str:
    """The output of a command that must end well and report nothing."""
    result = run(*words, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def save(folder: Path, content: Json | str | bytes, name: str = "level.json") -> Path:
    if isinstance(content, dict):
        content = json.dumps(content)
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def stand_in_package(file: Path, changes: dict[str, bytes | None]) -> Path:
    """Laid out as a portable package is, but small: its program is not real unless `changes` gives one."""
    entries: dict[str, bytes | None] = {"foothold": b"program", "version.txt": succeed("--version").encode(),
                                        "licences/zlib.txt": b"notice", "assets/font.json": b"{}"}
    entries |= {level.relative_to(ROOT).as_posix(): level.read_bytes() for level in (ROOT / "levels").rglob("*.json")}
    with zipfile.ZipFile(file, "w") as package:
        for name, content in (entries | changes).items():
            if content is not None:
                package.writestr("foothold/" + name, content)
    return file


def unzipped_package(folder: Path) -> Path:
    """Makes `folder` a portable package that runs, and returns its program."""
    for name in ("assets", "levels"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("source"))
    (folder / "version.txt").write_text(succeed("--version"))
    subprocess.run(["strip", FOOTHOLD, "-o", folder / "foothold"], check=True)
    return folder / "foothold"


def ticks_of(output: str) -> list[Json]:
    return [json.loads(line) for line in output.splitlines()]
