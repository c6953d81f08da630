"""Render the game's effects and music to WAV and Ogg Vorbis files.

    python3 assets/source/sound/generate.py [OUT_DIR]

It needs Python 3.11 and NumPy, and oggenc from vorbis-tools.
It writes OUT_DIR/sounds and OUT_DIR/music (OUT_DIR defaults to assets).
To change a sound, edit one of these, run the command and commit the files that it changes with the edit:

    instruments.toml   the timbres; the fields are those of synth.Instrument
    effects.toml       a table for each effect: `loudness_db`, `step_s` and `layers` that start together
    scores/NAME.toml   a loop: `key`, tempo, `room_s`, chord `voicings`, `parts`, `phrases` and `sections`

Notes are written as words, and each word lasts one step:

    C4  F#5  Bb3   start a note (C4 is middle C)
    C4+E4          start several
    C4>G4          slide from one pitch to the other
    x              start the instrument's own `pitch` (drums)
    1  2+3         in a score, start those notes of the bar's voicing, counted from the lowest
    -              hold
    .              rest

A layer or a part names its `instrument`, and may set `gain_db` and `echo = { delay_s = ..., feedback = ... }`.
An effect is scaled so that its loudest tenth of a second measures `loudness_db`, and every tune to one loudness.
A mix that would clip is an error.

A score's sections play in order. Each names one chord per bar (`F,G` shares a bar), may set `gain_db`, and gives each
part that plays a list of bars, or the name of such a list in `phrases`. The list repeats to fill the section, and a bar
is divided evenly between its words. A note that is in neither the score's `key` nor its chord is an error.

A part may also set:

    octave   moves its notes by this many octaves
    pan      its place, from -1 (left) to 1 (right)
    spread   how far to either side of that its lowest and highest notes lie
    room     how much of it reverberates, for `room_s` seconds; 0.3 by default
"""

import argparse
import subprocess
import sys
import tomllib
import wave
from pathlib import Path

import numpy as np

from arrange import read_instruments, render_effect, render_score
from score import Table
from stereo import doubled_rate
from synth import SAMPLE_RATE_HZ, Samples

SOURCE_DIR = Path(__file__).resolve().parent
FULL_SCALE = 32767
VORBIS_QUALITY = 2


def read_table(path: Path) -> Table:
    with path.open("rb") as file:
        return tomllib.load(file)


def pcm(samples: Samples) -> bytes:
    return np.asarray(np.round(samples * FULL_SCALE), "<i2").tobytes()


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE_HZ)
        file.writeframes(pcm(samples))


def write_ogg(path: Path, loop: Samples) -> None:
    # At the mixer's own rate, so that the game resamples nothing across the seam. The serial is random unless given.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={2 * SAMPLE_RATE_HZ}", f"--quality={VORBIS_QUALITY}",
                    "--serial=1", f"--output={path}", "-"], input=pcm(doubled_rate(loop).T), check=True)


def render_all() -> dict[str, Samples]:
    """Return every sound by its output path, or exit naming the source that is at fault."""
    rendered = {}
    source = "instruments.toml"
    try:
        instruments = read_instruments(read_table(SOURCE_DIR / source))
        source = "effects.toml"
        for name, effect in read_table(SOURCE_DIR / source).items():
            source = f"effects.toml [{name}]"
            rendered[f"sounds/{name}.wav"] = render_effect(effect, instruments)
        for path in sorted(SOURCE_DIR.glob("scores/*.toml")):
            source = f"scores/{path.name}"
            rendered[f"music/{path.stem}.ogg"] = render_score(read_table(path), instruments)
    except KeyError as error:
        sys.exit(f"{source}: {error} is not defined")
    except (OSError, TypeError, ValueError) as error:
        sys.exit(f"{source}: {error}")
    return rendered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out_dir", metavar="OUT_DIR", nargs="?", type=Path, default=SOURCE_DIR.parents[1])
    out_dir = parser.parse_args().out_dir
    try:
        for name, samples in render_all().items():
            path = out_dir / name
            path.parent.mkdir(parents=True, exist_ok=True)
            (write_ogg if path.suffix == ".ogg" else write_wav)(path, samples)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot write the sounds: {error}")


if __name__ == "__main__":
    main()
