"""The committed sound is what its sources generate, and each tune and loop is fit to play for minutes."""

import importlib
import subprocess
import sys
import wave
from pathlib import Path

import numpy
import pytest

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
SOURCE = ASSETS / "source" / "sound"
sys.path.insert(0, str(SOURCE))
arrange, generate, notation, score, stereo = map(
    importlib.import_module, ["arrange", "generate", "notation", "score", "stereo"])
sys.path.remove(str(SOURCE))

TIMBRES = generate.read_table(SOURCE / "instruments.toml")
INSTRUMENTS = arrange.read_instruments(TIMBRES)
SOUNDS = {sound.path.stem: sound for sound in generate.all_sounds()}
EFFECTS, LOOPS, SCORES = ({name: sound.table for name, sound in SOUNDS.items() if sound.render == render}
                          for render in (arrange.render_effect, arrange.render_loop, arrange.render_score))
RATE = 44100


def decode(path):
    """A row of samples for each channel."""
    wav = subprocess.run(["oggdec", "--quiet", "--output", "-", path], check=True, capture_output=True).stdout
    assert int.from_bytes(wav[24:28], "little") == RATE
    samples = numpy.frombuffer(wav, "<i2", offset=44).reshape(-1, wav[22]).T.astype(numpy.float32, order="C")
    samples /= 32767
    return samples


def bands_db(samples, edges_hz):
    """The power below, between and above the edges, against the whole. It reads every other block."""
    size = 4096
    blocks = samples[:, :samples.shape[1] // size * size].reshape(-1, size)
    spectrum = power(numpy.abs(numpy.fft.rfft(blocks[::2] * numpy.hanning(size))).T)
    bands = numpy.bincount(numpy.digitize(numpy.fft.rfftfreq(size, 1 / RATE), edges_hz), spectrum)
    return 10 * numpy.log10(bands / bands.sum())


def power(samples):
    return numpy.einsum("...i,...i", samples, samples) / samples.shape[-1]


@pytest.fixture(scope="module", params=SCORES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def tune(name):
    return decode(ASSETS / "music" / f"{name}.ogg")


def test_each_file_has_a_source():
    folders = ["assets/sounds", "assets/music", "levels/campaign/places/*/sounds"]
    files = {path.relative_to(ROOT) for folder in folders for path in ROOT.glob(f"{folder}/*")}
    assert files == {sound.path for sound in SOUNDS.values()}


def test_each_ogg_was_made_from_todays_source():
    for name in LOOPS | SCORES:
        assert generate.stamp(SOUNDS[name].table, TIMBRES).encode() in (ROOT / SOUNDS[name].path).read_bytes(), name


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
        generate.write_ogg(tmp_path / file, loop, "A=B")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert all(power(decode(tmp_path / "a") - loop) < power(loop) / 100)


def test_a_tune_is_what_the_generator_renders():
    # Rendering is slow, and all the tunes go through the same code, so one stands for them all.
    tune, rendered = decode(ASSETS / "music" / "tiptoe.ogg"), arrange.render_score(SCORES["tiptoe"], INSTRUMENTS)
    assert tune.shape == rendered.shape
    # Vorbis is lossy, so allow an error; a quarter of a second at a time, so that one wrong note shows.
    window = RATE // 4
    error, signal = (power(both[:, :both.shape[1] // window * window].reshape(2, -1, window)).sum(axis=0)
                     for both in (tune - rendered, rendered))
    assert (error / signal).max() < 0.05, f"at {(error / signal).argmax() / 4} s"


@pytest.mark.parametrize("loop", LOOPS)
def test_loop_has_no_seam_and_carries_on_small_speakers(loop):
    samples = decode(ROOT / SOUNDS[loop].path)
    assert samples.shape == (1, LOOPS[loop]["length_s"] * RATE)
    assert abs(samples[0, 0] - samples[0, -1]) <= numpy.abs(numpy.diff(samples)).max() * 0.75
    assert bands_db(samples, [200])[1] > -6
    assert numpy.abs(samples).max() < 0.5


def test_tune_is_long_and_at_its_level(tune):
    assert tune.shape[1] >= 90 * RATE
    # Every third block measures it closely enough.
    blocks = tune[:, :tune.shape[1] // stereo.METER_BLOCK * stereo.METER_BLOCK].reshape(2, -1, stereo.METER_BLOCK)
    assert stereo.loudness_lufs(blocks[:, ::3].reshape(2, -1)) == pytest.approx(-22.2, abs=0.5)
    # The rest is room for the effects.
    assert max(tune.max(), -tune.min()) < 0.5


def test_tune_has_bass_and_sparkle_and_is_not_harsh(tune):
    bass, _middle, presence, treble = bands_db(tune, [150, 2000, 6000])
    assert -7.5 < bass < -3.5
    assert presence < -12
    assert -31.5 < treble < -24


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
