"""The committed sound is what its sources generate, and each tune is fit to play on a loop."""

import importlib
import subprocess
import sys
import wave
from pathlib import Path

import numpy
import pytest

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOURCE = ASSETS / "source" / "sound"
sys.path.insert(0, str(SOURCE))
arrange, generate, notation, score, stereo = map(
    importlib.import_module, ["arrange", "generate", "notation", "score", "stereo"])
sys.path.remove(str(SOURCE))

INSTRUMENTS = arrange.read_instruments(generate.read_table(SOURCE / "instruments.toml"))
EFFECTS = generate.read_table(SOURCE / "effects.toml")
SCORES = {path.stem: generate.read_table(path) for path in sorted(SOURCE.glob("scores/*.toml"))}
RATE = 44100


def decode(path):
    wav = subprocess.run(["oggdec", "--quiet", "--output", "-", path], check=True, capture_output=True).stdout
    assert (wav[22], int.from_bytes(wav[24:28], "little")) == (2, RATE)
    return numpy.frombuffer(wav, "<i2", offset=44).reshape(-1, 2).T.astype(numpy.float32, order="C") / 32767


def power(samples):
    return numpy.mean(samples**2, axis=-1)


@pytest.fixture(scope="module", params=SCORES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def tune(name):
    return decode(ASSETS / "music" / f"{name}.ogg")


def test_each_file_has_a_source():
    assert {path.name for path in (ASSETS / "sounds").iterdir()} == {f"{name}.wav" for name in EFFECTS}
    assert {path.name for path in (ASSETS / "music").iterdir()} == {f"{name}.ogg" for name in SCORES}


def test_effects_match_their_source():
    for name, effect in EFFECTS.items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as sound:
            committed = numpy.frombuffer(sound.readframes(sound.getnframes()), "<i2").astype(int)
        rendered = numpy.frombuffer(generate.pcm(arrange.render_effect(effect, INSTRUMENTS)), "<i2")
        # Another processor may round the last bit differently.
        assert numpy.abs(rendered - committed).max() <= 1, name


def test_encoding_repeats_itself_and_keeps_the_sound(tmp_path):
    loop = stereo.panned(0.2 * numpy.sin(numpy.arange(10000) * numpy.pi / 25), 0.5)
    for file in "ab":
        generate.write_ogg(tmp_path / file, loop)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert all(power(decode(tmp_path / "a")[:, ::2] - loop) < power(loop) / 100)


def test_tune_matches_its_score(name, tune):
    rendered = arrange.render_score(SCORES[name], INSTRUMENTS)
    assert tune.shape == (2, 2 * rendered.shape[1])
    # Vorbis is lossy, so allow an error; a quarter of a second at a time, so that one wrong note shows.
    window = RATE // 8
    error, signal = (power(both[:, :both.shape[1] // window * window].reshape(2, -1, window)).sum(axis=0)
                     for both in (tune[:, ::2] - rendered, rendered))
    assert (error / signal).max() < 0.05, f"at {(error / signal).argmax() / 4} s"


def test_tune_is_long_and_at_its_level(tune):
    assert tune.shape[1] >= 90 * RATE
    assert stereo.loudness_lufs(tune[:, ::2]) == pytest.approx(-22.2, abs=0.5)
    # The rest is room for the effects.
    assert numpy.abs(tune).max() < 0.5


def test_tune_is_stereo_and_survives_one_speaker(tune):
    left, right = tune
    assert 0.05 < power(left - right) / power(left + right) < 0.3
    assert 0.7 < power(left) / power(right) < 1 / 0.7


def test_tune_loops_without_a_click_or_a_gap(tune):
    reach = RATE // 50
    before, after = tune[:, -reach:], tune[:, :reach]
    assert numpy.abs(after[:, 0] - before[:, -1]).max() <= numpy.abs(numpy.diff([before, after])).max()
    assert min(power(before).sum(), power(after).sum()) > power(tune).sum() / 100


def test_no_semitones_clash_on_a_beat(name):
    table = SCORES[name]
    notes = []
    for voice, part in table["parts"].items():
        if not INSTRUMENTS[part["instrument"]].pitch:
            notes += [(note.start_s, note.start_s + note.held_s, note.pitch + 12 * part.get("octave", 0))
                      for note in notation.parse_notes(score.steps_of_part(table, voice), "")]
    starts, ends, pitches = numpy.array(notes).T
    for time_s in numpy.arange(0.001, score.length_s(table), 60 / table["beats_per_minute"]):
        sounding = pitches[(starts < time_s) & (time_s < ends)]
        clashes = numpy.isin(sounding - sounding[:, None], (1, 13, 25))
        assert not clashes.any(), f"bar {int(time_s / score.bar_length_s(table)) + 1}"
