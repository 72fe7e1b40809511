#!/usr/bin/env python3
"""Writes the sounds of the templates, with sox. Run it after changing it or synth.py, and commit both."""

from collections.abc import Sequence
from pathlib import Path

from synth import BELL, MARIMBA, REED, SINE, Sound, Timbre, mixed, noise, run, tone, write


def tune(melody: Sequence[Sequence[int]], roots: Sequence[int], beat: float, timbre: Timbre, ring: float) -> Sound:
    """A loop with eight beats to a bar, over a bass of roots and fifths. A note of 0 is a rest."""
    parts = []
    for bar, (notes, root) in enumerate(zip(melody, roots)):
        for index, note in enumerate(notes):
            if note:
                sound, start = tone(note, ring, timbre), (bar * 8 + index) * beat
                parts += [(start, 0.6, sound), (start + 3 * beat, 0.12, sound)]
        for index, step in ((0, 0), (4, 7)):
            parts.append(((bar * 8 + index) * beat, 0.6, tone(root + step, beat * 6, BELL, attack=0.02)))
    return mixed(parts, loop=len(roots) * 8 * beat)


def fanfare() -> Sound:
    chord = [(0.52, 0.6, tone(note, 1.4)) for note in (60, 76, 79, 84)]
    return mixed([(0, 1, run([67, 72, 76, 79], 0.12, 0.4)), *chord])


def ouch() -> Sound:
    return mixed([(0, 1, tone(57, 0.3, REED, -14)), (0, 0.5, noise(0.12, 1200))])


def first_person() -> dict[str, Sound]:
    melody = [[69, 0, 0, 72, 76, 0, 74, 0], [72, 0, 0, 0, 69, 0, 0, 0], [67, 0, 0, 71, 74, 0, 76, 0],
              [71, 0, 0, 0, 0, 0, 64, 0]]
    return {
        "bolt": mixed([(0, 1, tone(88, 0.22, BELL, -26)), (0, 0.25, noise(0.15, 4000))]),
        "hurt": ouch(),
        "key": run([76, 81, 85, 88], 0.07, 0.6),
        "music": tune(melody, [45, 41, 43, 40], 0.5, BELL, 2.2),
        "rumble": mixed([(start, 1, noise(0.9, 140 + 90 * start, 0.08)) for start in (0, 0.25, 0.5, 0.8)]),
        "shatter": mixed([(0, 0.7, noise(0.25, 7000)), (0, 0.6, run([96, 91, 100, 93, 98, 88], 0.035, 0.5))]),
        "thud": mixed([(0, 1, tone(48, 0.14, MARIMBA, -7)), (0, 0.6, noise(0.08, 900))]),
        "win": fanfare(),
    }


def platformer() -> dict[str, Sound]:
    melody = [[72, 0, 76, 79, 0, 76, 79, 0], [81, 0, 79, 76, 0, 72, 0, 0], [77, 0, 81, 77, 0, 72, 74, 0],
              [79, 0, 74, 71, 0, 67, 0, 0], [72, 0, 76, 79, 0, 76, 84, 0], [81, 0, 84, 81, 0, 76, 0, 0],
              [77, 0, 74, 0, 79, 0, 71, 74], [72, 0, 0, 67, 72, 0, 0, 0]]
    return {
        "boing": tone(48, 0.45, REED, 30),
        "checkpoint": run([72, 76, 79], 0.09, 0.5),
        "coin": run([83, 88], 0.07, 0.35),
        "fall": tone(79, 0.6, SINE, -26),
        "hurt": ouch(),
        "jump": tone(62, 0.18, REED, 14),
        "music": tune(melody, [48, 45, 41, 43, 48, 45, 43, 48], 0.23, MARIMBA, 0.5),
        "win": fanfare(),
    }


def fireflies() -> dict[str, Sound]:
    melody = [[76, 0, 0, 79, 0, 0, 72, 0], [76, 0, 0, 0, 69, 0, 0, 0], [72, 0, 0, 77, 0, 0, 81, 0],
              [79, 0, 0, 0, 74, 0, 0, 0]]
    crickets = [(start * gap, 0.045, run([note] * 3, 0.055, 0.05, SINE))
                for note, gap, count in ((107, 0.8, 20), (104, 16 / 13, 13)) for start in range(count)]
    return {
        "chime": mixed([(0, 1, tone(72, 1.2)), (0.09, 0.4, tone(84, 1.0))]),
        "night": mixed([(0, 0.5, tune(melody, [48, 45, 41, 43], 0.5, SINE, 2.4)), *crickets], loop=16),
        "win": fanfare(),
    }


def rivals() -> dict[str, Sound]:
    return {name: sound for name, sound in platformer().items() if name in ("coin", "music", "win")}


def arena() -> dict[str, Sound]:
    borrowed = platformer()
    return {"goal": borrowed["checkpoint"], "kick": first_person()["thud"], "music": borrowed["music"],
            "win": borrowed["win"]}


def main() -> None:
    templates = {"first-person": first_person, "platformer": platformer, "fireflies": fireflies, "rivals": rivals,
                 "arena": arena}
    for template, sounds in templates.items():
        folder = Path(__file__).resolve().parent.parent / "templates" / template / "sounds"
        folder.mkdir(parents=True, exist_ok=True)
        for name, sound in sounds().items():
            write(sound, folder / f"{name}.ogg")


if __name__ == "__main__":
    main()
