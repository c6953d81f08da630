"""The committed art is what its sources generate."""

import subprocess
import sys
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def generate(kind, folder):
    subprocess.run([sys.executable, "-B", ASSETS / "source" / kind / "generate.py", folder], check=True)
    return sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file())


def test_art(tmp_path):
    root = ASSETS.parent
    files = generate("art", tmp_path)
    committed = {png.relative_to(root) for folder in (ASSETS, root / "levels") for png in folder.rglob("*.png")}
    assert {file for file in files if file.suffix == ".png"} == committed
    for file in files:
        # Pixels rather than bytes, which depend on the version of zlib.
        content = (lambda path: Image.open(path).tobytes()) if file.suffix == ".png" else Path.read_bytes
        assert content(tmp_path / file) == content(root / file), file
