"""The committed art and sound are what their sources generate."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy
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


def samples(path):
    with wave.open(str(path)) as sound:
        return numpy.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(int)


def test_sound(tmp_path):
    files = generate("sound", tmp_path)
    assert set(files) == {wav.relative_to(ASSETS) for wav in ASSETS.rglob("*.wav")}
    for file in files:
        # Another processor may round the last bit differently.
        assert numpy.abs(samples(tmp_path / file) - samples(ASSETS / file)).max() <= 1, file
