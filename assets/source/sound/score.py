"""Read the notes of each part out of a score."""

from typing import Any

from notation import Note, Step, is_in_key, parse_pitch

Table = dict[str, Any]

OFF_BEAT_DB = -2


def bar_length_s(score: Table) -> float:
    return float(60 * score["beats_per_bar"] / score["beats_per_minute"])


def length_s(score: Table) -> float:
    return sum(len(section["chords"].split()) for section in score["sections"]) * bar_length_s(score)


def steps_of_bar(score: Table, words: list[str], chords: list[str], gain_db: float) -> list[Step]:
    steps = []
    for index, word in enumerate(words):
        voicing = score["voicings"][chords[index * len(chords) // len(words)]].split()
        accent_db = OFF_BEAT_DB if index * score["beats_per_bar"] % len(words) else 0
        steps.append(Step(word, bar_length_s(score) / len(words), voicing, gain_db + accent_db))
    return steps


def steps_of_part(score: Table, name: str) -> list[Step]:
    steps = []
    for section in score["sections"]:
        chords = section["chords"].split()
        written = section.get(name, ["."])
        bars = [bar.split() for bar in (score["phrases"][written] if isinstance(written, str) else written)]
        if not bars or not all(bars) or len(chords) % len(bars):
            raise ValueError(f"the bars of '{name}' do not fill the chords '{section['chords']}'")
        for chord, words in zip(chords, bars * (len(chords) // len(bars))):
            steps += steps_of_bar(score, words, chord.split(","), section.get("gain_db", 0))
    return steps


def check_part_names(score: Table) -> None:
    for section in score["sections"]:
        unknown = section.keys() - score["parts"].keys() - {"chords", "gain_db"}
        if unknown:
            raise ValueError(f"'{min(unknown)}' is not one of the parts")


def check_key(score: Table, name: str, notes: list[Note], steps: list[Step]) -> None:
    for note in notes:
        if not is_in_key(note.end_pitch, score["key"]) and all(
            (note.end_pitch - parse_pitch(tone)) % 12 for tone in steps[note.step].voicing
        ):
            bar = int(round(note.start_s / bar_length_s(score), 6)) + 1
            raise ValueError(f"'{name}' leaves {score['key']} in bar {bar}")
