"""Writes the sound effects beside itself: `python resources/sounds/synthesise.py`."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44100
Signal = list[float]


def struck(pitch: float, seconds: float, partials: dict[float, float]) -> Signal:
    """A struck thing: partials, by ratio and strength, of which the higher die away sooner."""
    return [
        min(t / 0.002, 1)  # without this soft start and the fade to nothing, it would click
        * (1 - t / seconds)
        * sum(
            strength * math.sin(math.tau * pitch * ratio * t) * math.exp(-4 * t * ratio / seconds)
            for ratio, strength in partials.items()
        )
        for t in (sample / RATE for sample in range(int(seconds * RATE)))
    ]


def mixed(parts: list[tuple[float, float, Signal]], peak: float) -> Signal:
    """Add up (start, volume, signal) parts, and scale the whole to a peak."""
    whole = [0.0] * max(int(start * RATE) + len(signal) for start, _, signal in parts)
    for start, volume, signal in parts:
        for place, value in enumerate(signal, int(start * RATE)):
            whole[place] += value * volume
    loudest = max(map(abs, whole))
    return [value * peak / loudest for value in whole]


def tune(semitones: list[int], step: float, ring: float, peak: float) -> Signal:
    """Notes on a wooden bar, counted from middle C."""
    notes = [struck(261.63 * 2 ** (each / 12), ring, {1: 1, 2: 0.2, 4: 0.12}) for each in semitones]
    return mixed([(number * step, 1, note) for number, note in enumerate(notes)], peak)


def rattle() -> Signal:
    """A die that bounces ever sooner and softer."""
    vary, wood = random.Random(13), {1: 1, 1.47: 0.7, 2.09: 0.5, 3.3: 0.3}
    knocks = [
        (0.45 * (1 - 0.74**bounce), 0.8**bounce, struck(vary.uniform(650, 1050), 0.04, wood))
        for bounce in range(7)
    ]
    return mixed(knocks, peak=0.22)


def write(folder: Path) -> None:
    effects = {
        "roll": rattle(),
        "turn": tune([12, 19], step=0.08, ring=0.3, peak=0.12),
        "bust": tune([3, 0, -4, -9], step=0.1, ring=0.4, peak=0.24),
        "win": tune([12, 16, 19], step=0.075, ring=0.45, peak=0.2),
        "match": tune([7, 12, 16, 19, 16, 19, 24], step=0.095, ring=0.7, peak=0.24),
        "right": tune([19, 24], step=0.09, ring=0.45, peak=0.18),
        "wrong": tune([-2, -5], step=0.16, ring=0.35, peak=0.2),
    }
    for name, signal in effects.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("h", round(value * 32767)) for value in signal))


if __name__ == "__main__":
    write(Path(__file__).parent)
