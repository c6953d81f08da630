"""Turn notes into samples. Waves are sums of sines, so nothing aliases."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from notation import Note

Samples = NDArray[np.float64]

SAMPLE_RATE_HZ = 44100
HIGHEST_PARTIAL_HZ = 15000
LOWEST_SUB_HZ = 45
AIR_BAND_HZ = (5000, 10000)
VIBRATO_HZ = 5.5
VIBRATO_ONSET_S = 0.35
QUIETEST_ECHO = 0.02
LOUDNESS_WINDOW_S = 0.1
LOUDNESS_BASS_CUT_HZ = 100
HIGHEST_PEAK = 0.9


@dataclass(frozen=True)
class Instrument:
    harmonics: Sequence[float] = (1.0,)  # Amplitudes, from the fundamental up.
    cutoff_hz: float = 3000  # Partials above this fade out.
    stretch: float = 1  # Partial n lies at n to this power; above 1 it sounds like metal.
    damping: float = 0  # Each partial dies this much faster, per second, than the one below, as on a string.
    noise_width_hz: float = 0  # Smears the tone into a band of noise about this wide.
    sub: float = 0  # The amplitude of a sine an octave below.
    air: float = 0  # The level of a high hiss: breath, a pick or the crack of a drum.
    air_decay_s: float = 0.01
    bend_semitones: float = 0  # The note starts this much higher, as a struck skin does.
    bend_s: float = 0.02  # The time constant of its fall from there.
    attack_s: float = 0.004
    decay_s: float = 0.1  # The time constant of the fall to `sustain`.
    sustain: float = 0
    release_s: float = 0.03  # Sounds on after the note's last step.
    vibrato_semitones: float = 0
    pitch: str = ""  # What the word `x` plays.


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE_HZ)


def gain_from_db(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def low_pass_gain(frequency_hz: Samples, cutoff_hz: float) -> Samples:
    return np.asarray(1 / np.sqrt(1 + np.square(np.square(frequency_hz / cutoff_hz))))


def frequency_bins_hz(samples: Samples) -> Samples:
    return np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE_HZ).astype(np.float64)


def low_pass(samples: Samples, cutoff_hz: float) -> Samples:
    return np.fft.irfft(np.fft.rfft(samples) * low_pass_gain(frequency_bins_hz(samples), cutoff_hz), len(samples))


def noise(count: int, band_hz: tuple[float, float], seed: int) -> Samples:
    # NumPy keeps this generator's sequence the same from version to version; its default makes no such promise.
    # The transform is quickest for a power of two.
    white = np.random.RandomState(seed).random_sample(1 << count.bit_length()) - 0.5
    hertz = frequency_bins_hz(white)
    low_hz, high_hz = band_hz
    gain = low_pass_gain(hertz, high_hz) * (1 - low_pass_gain(hertz, low_hz) if low_hz else 1)
    band = np.fft.irfft(np.fft.rfft(white) * gain)
    return np.asarray(band[:count] / np.std(band))


def ease_in(progress: Samples) -> Samples:
    return np.asarray(np.sin(np.clip(progress, 0, 1) * np.pi / 2) ** 2)


def envelope(instrument: Instrument, time_s: Samples) -> Samples:
    """Start and end at exactly zero, so that no note clicks."""
    body: Samples = instrument.sustain + (1 - instrument.sustain) * np.exp(-time_s / instrument.decay_s)
    return ease_in(time_s / instrument.attack_s) * ease_in(time_s[::-1] / instrument.release_s) * body


def play(instrument: Instrument, note: Note) -> Samples:
    time_s = np.arange(sample_count(note.held_s + instrument.release_s), dtype=np.float64) / SAMPLE_RATE_HZ
    pitch = np.interp(time_s, [0, note.held_s], [note.pitch, note.end_pitch])
    pitch += instrument.vibrato_semitones * ease_in(time_s / VIBRATO_ONSET_S) * np.sin(math.tau * VIBRATO_HZ * time_s)
    pitch += instrument.bend_semitones * np.exp(-time_s / instrument.bend_s)
    frequency_hz = 440 * np.exp2((pitch - 69) / 12)
    phase = math.tau * np.cumsum(frequency_hz) / SAMPLE_RATE_HZ
    damped = np.exp(-instrument.damping * time_s)
    tone, left = np.zeros(len(time_s)), np.ones(len(time_s))
    for number, amplitude in enumerate(instrument.harmonics, start=1):
        ratio = number**instrument.stretch
        if amplitude and ratio * frequency_hz.max() < HIGHEST_PARTIAL_HZ:
            gain = amplitude * left * low_pass_gain(ratio * frequency_hz, instrument.cutoff_hz)
            tone += gain * np.sin(ratio * phase)
        left *= damped
    if instrument.sub:
        tone += instrument.sub * (1 - low_pass_gain(frequency_hz / 2, LOWEST_SUB_HZ)) * np.sin(phase / 2)
    seed = sample_count(note.start_s)
    if instrument.noise_width_hz:
        tone *= noise(len(tone), (0, instrument.noise_width_hz / 2), seed)
    if instrument.air:
        tone += instrument.air * np.exp(-time_s / instrument.air_decay_s) * noise(len(tone), AIR_BAND_HZ, seed + 1)
    return without_offset(tone, envelope(instrument, time_s))


def without_offset(tone: Samples, shape: Samples) -> Samples:
    """Shape the tone so that it averages zero: a short, low note would otherwise be lopsided."""
    return (tone - float(np.average(tone, weights=shape))) * shape


def mix(clips: Sequence[tuple[float, Samples]]) -> Samples:
    """Sum clips, each given with its start in seconds."""
    total = np.zeros(max((sample_count(start_s) + len(clip) for start_s, clip in clips), default=0))
    for start_s, clip in clips:
        start = sample_count(start_s)
        total[start:start + len(clip)] += clip
    return total


def echoes(delay_s: float, feedback: float) -> list[tuple[float, float]]:
    """The delay and the gain of each repeat."""
    if not 0 < feedback < 1:
        raise ValueError(f"an echo's feedback must be between 0 and 1, not {feedback}")
    return [(repeat * delay_s, feedback**repeat) for repeat in range(1, int(math.log(QUIETEST_ECHO, feedback)) + 1)]


def add_echo(samples: Samples, delay_s: float, feedback: float) -> Samples:
    return mix([(0.0, samples)] + [(start_s, samples * gain) for start_s, gain in echoes(delay_s, feedback)])


def loudness(samples: Samples) -> float:
    """The RMS of the loudest window, discounting the bass that ears and small speakers lose."""
    window = sample_count(LOUDNESS_WINDOW_S)
    padded = np.pad(samples, window)
    energy = np.cumsum((padded - low_pass(padded, LOUDNESS_BASS_CUT_HZ)) ** 2)
    return math.sqrt(np.max(energy[window:] - energy[:-window]) / window)


def set_loudness(samples: Samples, loudness_db: float) -> Samples:
    if not samples.any():
        raise ValueError("there are no notes to play")
    scaled = samples * (gain_from_db(loudness_db) / loudness(samples))
    if np.abs(scaled).max() > HIGHEST_PEAK:
        raise ValueError(f"loudness_db = {loudness_db} would clip")
    return scaled
