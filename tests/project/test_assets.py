"""The committed art is what its sources generate."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import PIL
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
# The art was made with Pillow 9, which CI has. Later ones put a few pixels on the edge of a shape elsewhere.
ALLOWED_SHARE = 0 if PIL.__version__.startswith("9.") else 0.02


def share_that_differs(*files):
    """It compares pixels rather than bytes, which depend on the version of zlib."""
    made, committed = (np.array(Image.open(file).convert("RGBA")) for file in files)
    assert made.shape == committed.shape
    return (made != committed).any(axis=2).mean()


def generate(kind, folder):
    subprocess.run([sys.executable, "-B", ASSETS / "source" / kind / "generate.py", folder], check=True)
    return sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file())


def test_art(tmp_path):
    root = ASSETS.parent
    files = generate("art", tmp_path)
    committed = {png.relative_to(root) for folder in (ASSETS, root / "levels") for png in folder.rglob("*.png")}
    assert {file for file in files if file.suffix == ".png"} == committed
    for file in files:
        if file.suffix == ".png":
            assert share_that_differs(tmp_path / file, root / file) <= ALLOWED_SHARE, file
        else:
            assert (tmp_path / file).read_bytes() == (root / file).read_bytes(), file
