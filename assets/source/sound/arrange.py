"""Mix the tables of the TOML sources into finished effects and loops."""

from typing import Any

from notation import Note, Step, is_in_key, parse_notes
from synth import Instrument, Samples, add_echo, gain_from_db, low_pass, mix, play, set_loudness, wrap_into_loop

Table = dict[str, Any]
Instruments = dict[str, Instrument]

MUSIC_CUTOFF_HZ = 5000


def read_instruments(table: Table) -> Instruments:
    return {name: Instrument(**fields) for name, fields in table.items()}


def render_part(part: Table, instrument: Instrument, notes: list[Note]) -> Samples:
    samples = mix([(note.start_s, play(instrument, note)) for note in notes]) * gain_from_db(part.get("gain_db", 0))
    return add_echo(samples, **part["echo"]) if "echo" in part else samples


def render_effect(effect: Table, instruments: Instruments) -> Samples:
    clips = []
    for layer in effect["layers"]:
        instrument = instruments[layer["instrument"]]
        notes = parse_notes([Step(word, effect["step_s"]) for word in layer["notes"].split()], instrument.pitch)
        clips.append((0.0, render_part(layer, instrument, notes)))
    return set_loudness(mix(clips), effect["loudness_db"])


def bar_length_s(score: Table) -> float:
    return float(60 * score["beats_per_bar"] / score["beats_per_minute"])


def steps_of_part(score: Table, name: str) -> list[Step]:
    steps = []
    for section in score["sections"]:
        chords = section["chords"].split()
        bars = [bar.split() for bar in section.get(name, ["."])]
        if not bars or not all(bars) or len(chords) % len(bars):
            raise ValueError(f"the bars of '{name}' do not fill the chords '{section['chords']}'")
        for chord, words in zip(chords, bars * (len(chords) // len(bars))):
            voicing = score["voicings"][chord].split()
            steps += [Step(word, bar_length_s(score) / len(words), voicing) for word in words]
    return steps


def check_part_names(score: Table) -> None:
    for section in score["sections"]:
        unknown = section.keys() - score["parts"].keys() - {"chords"}
        if unknown:
            raise ValueError(f"'{min(unknown)}' is not one of the parts")


def check_key(score: Table, name: str, notes: list[Note]) -> None:
    for note in notes:
        if not is_in_key(note.end_pitch, score["key"]):
            bar = int(round(note.start_s / bar_length_s(score), 6)) + 1
            raise ValueError(f"'{name}' leaves {score['key']} in bar {bar}")


def render_score(score: Table, instruments: Instruments) -> Samples:
    check_part_names(score)
    clips = []
    for name, part in score["parts"].items():
        instrument = instruments[part["instrument"]]
        notes = parse_notes(steps_of_part(score, name), instrument.pitch)
        is_drum = bool(instrument.pitch)
        if not is_drum:
            check_key(score, name, notes)
        clips.append((0.0, render_part(part, instrument, notes)))
    bar_count = sum(len(section["chords"].split()) for section in score["sections"])
    loop = wrap_into_loop(mix(clips), bar_count * bar_length_s(score))
    # The filter is circular, so it leaves the seam whole.
    return set_loudness(low_pass(loop, MUSIC_CUTOFF_HZ), score["loudness_db"])
