"""Read the note words that generate.py describes. Pitches are MIDI note numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

SEMITONES_ABOVE_C = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
SCALES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10)}


@dataclass(frozen=True)
class Step:
    word: str
    length_s: float
    voicing: Sequence[str] = ()
    gain_db: float = 0


@dataclass
class Note:
    start_s: float
    held_s: float
    pitch: int
    end_pitch: int
    step: int = 0  # Which step starts it.


def parse_pitch(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)([0-9])", name)
    if not match:
        raise ValueError(f"'{name}' is not a note such as C4, F#5 or Bb3")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + SEMITONES_ABOVE_C[letter] + ACCIDENTALS[accidental]


def is_in_key(pitch: int, key: str) -> bool:
    """`key` is a tonic and a scale, such as "G major"."""
    tonic, _, scale = key.partition(" ")
    return (pitch - parse_pitch(f"{tonic}0")) % 12 in SCALES[scale]


def spell_out(name: str, voicing: Sequence[str], drum_pitch: str) -> str:
    """Turn a drum hit or a place in the voicing into note names."""
    if name == "x" and drum_pitch:
        return drum_pitch
    if name.isdigit():
        if not 1 <= int(name) <= len(voicing):
            raise ValueError(f"the voicing '{' '.join(voicing)}' has no note {name}")
        return voicing[int(name) - 1]
    return name


def parse_notes(steps: Sequence[Step], drum_pitch: str) -> list[Note]:
    notes: list[Note] = []
    sounding: list[Note] = []
    now_s = 0.0
    for index, step in enumerate(steps):
        if step.word == ".":
            sounding = []
        elif step.word != "-":
            slides = [spell_out(name, step.voicing, drum_pitch).split(">") for name in step.word.split("+")]
            sounding = [Note(now_s, 0.0, parse_pitch(slide[0]), parse_pitch(slide[-1]), index) for slide in slides]
            notes += sounding
        for note in sounding:
            note.held_s += step.length_s
        now_s += step.length_s
    return notes
