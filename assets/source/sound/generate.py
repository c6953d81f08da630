"""Render the game's effects, loops and music to WAV and Ogg Vorbis files.

    python3 assets/source/sound/generate.py [ROOT] [--only NAME...]

It needs Python 3.11 and NumPy, and oggenc from vorbis-tools.
It writes assets/sounds and assets/music under ROOT, which defaults to the project's folder.
To change a sound, edit one of these, run the command and commit the files that it changes with the edit:

    instruments.toml   the timbres; the fields are those of synth.Instrument
    effects.toml       a table for each effect: `loudness_db`, `step_s` and `layers` that start together
    loops.toml         a table for each loop: `loudness_db`, `length_s` and `layers`, each of which fills that length
                       with its notes, `times` over. One with a `place` goes to that theme of the campaign
    scores/NAME.toml   a tune: `key`, tempo, `room_s`, chord `voicings`, `parts`, `phrases` and `sections`

Notes are written as words, and each word lasts one step:

    C4  F#5  Bb3   start a note (C4 is middle C)
    C4+E4          start several
    C4>G4          slide from one pitch to the other
    x              start the instrument's own `pitch` (drums)
    1  2+3         in a score, start those notes of the bar's voicing, counted from the lowest
    -              hold
    .              rest

A layer or a part names its `instrument`, and may set `gain_db` and `echo = { delay_s = ..., feedback = ... }`.
An effect or a loop is scaled so that its loudest tenth of a second measures `loudness_db`, and every tune to one
loudness. A mix that would clip is an error.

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
import hashlib
import json
import subprocess
import sys
import tomllib
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from arrange import Instruments, read_instruments, render_effect, render_loop, render_score
from score import Table
from synth import SAMPLE_RATE_HZ, Samples

SOURCE_DIR = Path(__file__).resolve().parent
FULL_SCALE = 32767
VORBIS_QUALITY = 1


@dataclass(frozen=True)
class Sound:
    path: Path  # From the project's folder.
    source: str
    table: Table
    render: Callable[[Table, Instruments], Samples]


def read_table(path: Path) -> Table:
    with path.open("rb") as file:
        try:
            return tomllib.load(file)
        except tomllib.TOMLDecodeError as error:
            sys.exit(f"{path}: {error}")


def pcm(samples: Samples) -> bytes:
    return np.asarray(np.round(samples * FULL_SCALE), "<i2").tobytes()


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE_HZ)
        file.writeframes(pcm(samples))


def write_ogg(path: Path, samples: Samples, comment: str) -> None:
    channels = np.atleast_2d(samples)
    # The serial is random unless given.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={SAMPLE_RATE_HZ}", f"--raw-chan={len(channels)}",
                    f"--quality={VORBIS_QUALITY}", "--serial=1", f"--comment={comment}", f"--output={path}", "-"],
                   input=pcm(channels.T), check=True)


def stamp(table: Table, timbres: Table) -> str:
    """An Ogg file has this comment, so that a test can tell that it is stale without rendering it."""
    voices = table["parts"].values() if "parts" in table else table["layers"]
    sources = json.dumps([table, [timbres[voice["instrument"]] for voice in voices]])
    return f"SOURCE={hashlib.sha256(sources.encode()).hexdigest()[:16]}"


def all_sounds() -> Iterator[Sound]:
    for name, effect in read_table(SOURCE_DIR / "effects.toml").items():
        yield Sound(Path(f"assets/sounds/{name}.wav"), f"effects.toml [{name}]", effect, render_effect)
    for name, loop in read_table(SOURCE_DIR / "loops.toml").items():
        theme = f"levels/campaign/places/{loop['place']}" if "place" in loop else "assets"
        yield Sound(Path(f"{theme}/sounds/{name}.ogg"), f"loops.toml [{name}]", loop, render_loop)
    for path in sorted(SOURCE_DIR.glob("scores/*.toml")):
        yield Sound(Path(f"assets/music/{path.stem}.ogg"), f"scores/{path.name}", read_table(path), render_score)


def generate(sound: Sound, root: Path, timbres: Table) -> None:
    samples = sound.render(sound.table, read_instruments(timbres))
    path = root / sound.path
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".ogg":
        write_ogg(path, samples, stamp(sound.table, timbres))
    else:
        write_wav(path, samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("root", metavar="ROOT", nargs="?", type=Path, default=SOURCE_DIR.parents[2])
    parser.add_argument("--only", metavar="NAME", nargs="+", default=[], help="render only these sounds or tunes")
    arguments = parser.parse_args()
    source = str(SOURCE_DIR)
    try:
        timbres = read_table(SOURCE_DIR / "instruments.toml")
        sounds = {sound.path.stem: sound for sound in all_sounds()}
        for sound in [sounds[name] for name in arguments.only or sounds]:
            source = sound.source
            generate(sound, arguments.root, timbres)
    except KeyError as error:
        sys.exit(f"{source}: {error} is not defined")
    except (OSError, TypeError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"{source}: {error}")


if __name__ == "__main__":
    main()
