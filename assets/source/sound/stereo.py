"""Work on loops in stereo: two rows of samples, left and right, whose end runs on into their start."""

import math

import numpy as np

from synth import HIGHEST_PEAK, SAMPLE_RATE_HZ, Samples, echoes, gain_from_db, noise, sample_count

ROOM_DELAY_S = 0.02
ROOM_BAND_HZ = (250, 5000)
ROOM_BLOCK = 2**19
METER_BLOCK = 2**13


def add_round(loop: Samples, start: int, clip: Samples) -> None:
    """Whatever rings past the end lands on the start, where the next lap would have it."""
    start %= loop.shape[-1]
    while clip.size:
        count = min(clip.shape[-1], loop.shape[-1] - start)
        loop[..., start:start + count] += clip[..., :count]
        start, clip = 0, clip[..., count:]


def panned(samples: Samples, pan: float) -> Samples:
    """By level alone, so that nothing cancels on one speaker."""
    if not -1 <= pan <= 1:
        raise ValueError(f"a pan with its spread must be between -1 and 1, not {pan:.2f}")
    angle = (pan + 1) * math.pi / 4
    return np.outer([math.cos(angle), math.sin(angle)], samples)


def add_bouncing_echo(loop: Samples, samples: Samples, pan: float, delay_s: float, feedback: float) -> None:
    """The repeats change sides, starting opposite the voice."""
    for repeat, (start_s, gain) in enumerate(echoes(delay_s, feedback)):
        add_round(loop[(repeat + (pan <= 0)) % 2], sample_count(start_s), samples * gain)


def room_response(length_s: float, seed: int) -> Samples:
    """Noise that falls by 60 dB, without the bass that would muddy the mix."""
    count = sample_count(length_s)
    tail = noise(count, ROOM_BAND_HZ, seed) * np.logspace(0, -3, count)
    return np.asarray(tail / np.linalg.norm(tail))


def add_room(loop: Samples, samples: Samples, length_s: float) -> None:
    stride = ROOM_BLOCK - sample_count(length_s)
    if not 0 < stride < ROOM_BLOCK:
        raise ValueError(f"room_s must be between 0 and {ROOM_BLOCK // SAMPLE_RATE_HZ}, not {length_s}")
    responses = np.fft.rfft([room_response(length_s, seed) for seed in (1, 2)], ROOM_BLOCK)
    for start in range(0, len(samples), stride):
        block = np.fft.rfft(samples[start:start + stride], ROOM_BLOCK)
        add_round(loop, start + sample_count(ROOM_DELAY_S), np.fft.irfft(block * responses))


def loudness_lufs(loop: Samples) -> float:
    """The mean power, weighted by a close fit to the K curve of ITU-R BS.1770, and not gated."""
    blocks = loop[:, :loop.shape[1] // METER_BLOCK * METER_BLOCK].reshape(2, -1, METER_BLOCK)
    hertz = np.fft.rfftfreq(METER_BLOCK, 1 / SAMPLE_RATE_HZ)
    weight = (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + 1.51 * hertz**4 / (hertz**4 + 1680**4))
    power = 2 * np.sum(np.abs(np.fft.rfft(blocks)) ** 2 * weight) / (blocks.shape[1] * METER_BLOCK**2)
    return 10 * math.log10(power) - 0.691


def at_loudness(loop: Samples, lufs: float) -> Samples:
    if not loop.any():
        raise ValueError("there are no notes to play")
    scaled = loop * gain_from_db(lufs - loudness_lufs(loop))
    if np.abs(scaled).max() > HIGHEST_PEAK:
        raise ValueError("the mix would clip")
    return scaled
