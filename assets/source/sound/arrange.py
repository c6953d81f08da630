"""Mix the tables of the TOML sources into finished effects, loops and tunes."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from notation import Note, Step, parse_notes
from score import Table, check_key, check_part_names, length_s, steps_of_part
from stereo import add_bouncing_echo, add_room, add_round, at_loudness, panned
from synth import Instrument, Samples, add_echo, gain_from_db, mix, play, sample_count, set_loudness

Instruments = dict[str, Instrument]

MUSIC_LUFS = -22.2
DEFAULT_ROOM = 0.3
NOISE_TAKES = 3


def read_instruments(table: Table) -> Instruments:
    return {name: Instrument(**fields) for name, fields in table.items()}


def render_layer(layer: Table, instrument: Instrument, step_s: float) -> Samples:
    notes = parse_notes([Step(word, step_s) for word in layer["notes"].split()], instrument.pitch)
    samples = mix([(note.start_s, play(instrument, note)) for note in notes]) * gain_from_db(layer.get("gain_db", 0))
    return add_echo(samples, **layer["echo"]) if "echo" in layer else samples


def render_effect(effect: Table, instruments: Instruments) -> Samples:
    layers = [render_layer(layer, instruments[layer["instrument"]], effect["step_s"]) for layer in effect["layers"]]
    return set_loudness(mix([(0.0, layer) for layer in layers]), effect["loudness_db"])


def render_loop(loop: Table, instruments: Instruments) -> Samples:
    samples = np.zeros(sample_count(loop["length_s"]))
    for layer in loop["layers"]:
        words = layer["notes"].split() * layer.get("times", 1)
        step_s = loop["length_s"] / len(words)
        written_out = layer | {"notes": " ".join(words)}
        add_round(samples, 0, render_layer(written_out, instruments[layer["instrument"]], step_s))
    return set_loudness(samples, loop["loudness_db"])


def play_part(score: Table, name: str, instrument: Instrument) -> Iterator[tuple[int, Samples, float]]:
    """Each note's first sample, its sound and its pan."""
    part = score["parts"][name]
    steps = steps_of_part(score, name)
    notes = parse_notes(steps, instrument.pitch)
    is_drum = bool(instrument.pitch)
    if not is_drum:
        check_key(score, name, notes, steps)
    shift = 12 * part.get("octave", 0)
    pitches = sorted({note.pitch for note in notes})
    sides = dict(zip(pitches, np.linspace(-1, 1, len(pitches))))

    @cache
    def sound(take: int, held_s: float, pitch: int, end_pitch: int) -> Samples:
        # A note's start seeds its noise, and a few takes keep a roll from sounding like one sample.
        return play(instrument, Note(take, held_s, pitch + shift, end_pitch + shift))

    for index, note in enumerate(notes):
        take = index % NOISE_TAKES if instrument.noise_width_hz else 0
        gain = gain_from_db(part.get("gain_db", 0) + steps[note.step].gain_db)
        pan = part.get("pan", 0) + part.get("spread", 0) * sides[note.pitch]
        yield sample_count(note.start_s), gain * sound(take, round(note.held_s, 6), note.pitch, note.end_pitch), pan


def render_score(score: Table, instruments: Instruments) -> Samples:
    check_part_names(score)
    loop = np.zeros((2, sample_count(length_s(score))))
    to_room = np.zeros(loop.shape[1])
    for name, part in score["parts"].items():
        voice = np.zeros(loop.shape[1])
        for start, samples, pan in play_part(score, name, instruments[part["instrument"]]):
            add_round(loop, start, panned(samples, pan))
            add_round(to_room, start, samples * part.get("room", DEFAULT_ROOM))
            if "echo" in part:
                add_round(voice, start, samples)
        if "echo" in part:
            add_bouncing_echo(loop, voice, part.get("pan", 0), **part["echo"])
    add_room(loop, to_room, score["room_s"])
    return at_loudness(loop, MUSIC_LUFS)
