"""Fail unless the files that two systems wrote have the same bytes, but for the last digits of decimals.

C libraries round sin(), log() and their like differently in the last bit, and a game's ticks add that up.
"""

import itertools
import math
import re
import sys
from pathlib import Path

DECIMAL = re.compile(rb"-?\d+(?:\.\d+(?:e[-+]?\d+)?|e[-+]?\d+)")


def are_alike(one: bytes, other: bytes) -> bool:
    return DECIMAL.split(one) == DECIMAL.split(other) and all(
        math.isclose(float(a), float(b), rel_tol=1e-5, abs_tol=1e-4)
        for a, b in zip(DECIMAL.findall(one), DECIMAL.findall(other)))


def fault_of(one: Path, other: Path) -> str | None:
    lines = (file.read_bytes().split(b"\n") for file in (one, other))
    for number, (a, b) in enumerate(itertools.zip_longest(*lines, fillvalue=b"(the end)"), 1):
        if not are_alike(a, b):
            return f"{one}:{number}: {a!r}\n{other}:{number}: {b!r}"
    return None


if __name__ == "__main__":
    sys.exit(fault_of(Path(sys.argv[1]), Path(sys.argv[2])) or 0)
