"""A small synthesiser. A sound is a list of mono samples, and a note is a MIDI number: 60 is middle C."""

import math
import random
import struct
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

Sound = list[float]
Timbre = Sequence[tuple[float, float]]  # Each partial's multiple of the pitch, and its strength.

RATE = 22050
SINE: Timbre = [(1, 1)]
BELL: Timbre = [(1, 1), (2, 0.3), (3.01, 0.12), (4.2, 0.06)]
MARIMBA: Timbre = [(1, 1), (4, 0.25)]
REED: Timbre = [(1, 1), (2, 0.2), (3, 0.33), (5, 0.15)]


def envelope(time: float, seconds: float, attack: float) -> float:
    """Rises over `attack`, and dies away to exactly 0, so that nothing clicks."""
    return min(time / attack, 1) * math.exp(-3 * time / seconds) * (1 - time / seconds)


def tone(note: float, seconds: float, timbre: Timbre = BELL, slide: float = 0, attack: float = 0.004) -> Sound:
    """`slide` is the semitones that it rises by its end. Higher partials fade sooner."""
    samples, phase = [], 0.0
    for index in range(round(seconds * RATE)):
        time = index / RATE
        phase += math.tau * 440 * 2 ** ((note - 69 + slide * time / seconds) / 12) / RATE
        partials = sum(level * math.sin(phase * ratio) * math.exp((1 - ratio) * time / seconds)
                       for ratio, level in timbre)
        samples.append(partials * envelope(time, seconds, attack))
    return samples


def noise(seconds: float, hertz: float, attack: float = 0.002) -> Sound:
    """A hiss or a rumble, with little above `hertz`."""
    dice, share = random.Random(1), 1 - math.exp(-math.tau * hertz / RATE)
    samples, first, second = [], 0.0, 0.0
    for index in range(round(seconds * RATE)):
        first += (dice.uniform(-2, 2) - first) * share
        second += (first - second) * share
        samples.append(second / math.sqrt(share) * envelope(index / RATE, seconds, attack))
    return samples


def mixed(parts: Iterable[tuple[float, float, Sound]], loop: float = 0) -> Sound:
    """Each part has its start in seconds and its volume. What runs past the seconds of a `loop` wraps round."""
    placed = [(round(start * RATE), volume, sound) for start, volume, sound in parts]
    samples = [0.0] * (round(loop * RATE) or max(start + len(sound) for start, _, sound in placed))
    for start, volume, sound in placed:
        for index, sample in enumerate(sound, start):
            samples[index % len(samples)] += sample * volume
    return samples


def run(notes: Sequence[int], gap: float, seconds: float, timbre: Timbre = BELL) -> Sound:
    """One note after another."""
    return mixed((index * gap, 1, tone(note, seconds, timbre)) for index, note in enumerate(notes))


def write(sound: Sound, path: Path) -> None:
    """As Ogg Vorbis, with its peak at 0.6. Given -R, sox writes the same bytes every time."""
    gain = 0.6 * 32767 / max(abs(sample) for sample in sound)
    data = struct.pack(f"<{len(sound)}h", *(round(sample * gain) for sample in sound))
    raw = ["-t", "raw", "-r", str(RATE), "-e", "signed", "-b", "16", "-c", "1", "-L", "-"]
    subprocess.run(["sox", "-R", *raw, "-C", "1", "--comment", "", str(path)], input=data, check=True)
