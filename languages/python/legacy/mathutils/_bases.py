"""The kinds of noise that mathutils.noise layers. They look like Blender's, but give other numbers at each place."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable

from ._algebra import Floats

CORNERS = list(itertools.product((0, 1), repeat=3))
NEIGHBOURS = list(itertools.product((-1, 0, 1), repeat=3))
GRADIENTS = [each for each in NEIGHBOURS if each.count(0) == 1]


def scrambled(x: int, y: int, z: int, salt: int = 0) -> float:
    """From 0 to 1, the same on every machine."""
    bits = (x * 0x9E3779B1 + y * 0x85EBCA77 + z * 0xC2B2AE3D + (salt + 1) * 0x27D4EB2F) & 0xFFFFFFFF
    bits = (bits ^ bits >> 16) * 0x7FEB352D & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x846CA68B & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2 ** 32


def cell(place: Floats, salt: int = 0) -> float:
    x, y, z = [math.floor(each) for each in place]
    return 2 * scrambled(x, y, z, salt) - 1


def gradient(place: Floats, salt: int) -> float:
    """Perlin's: smooth, from -1 to 1, and 0 at whole coordinates."""
    x, y, z = [math.floor(each) for each in place]
    u, v, w = place[0] - x, place[1] - y, place[2] - z
    su, sv, sw = [(1 - ease, ease) for ease in (t * t * t * (t * (6 * t - 15) + 10) for t in (u, v, w))]
    total = 0.0
    for i, j, k in CORNERS:
        a, b, c = GRADIENTS[int(scrambled(x + i, y + j, z + k, salt) * len(GRADIENTS))]
        total += su[i] * sv[j] * sw[k] * (a * (u - i) + b * (v - j) + c * (w - k))
    return max(-1.0, min(1.0, total))


def sites(place: Floats, measure: Callable[[Floats, Floats], float] = math.dist) -> list[tuple[float, Floats]]:
    """The four nearest of the points that are scattered one to a cell, with their distances."""
    x, y, z = [math.floor(each) for each in place]
    cells = [(x + i, y + j, z + k) for i, j, k in NEIGHBOURS]
    points = [tuple([low + scrambled(*each, axis) for axis, low in enumerate(each)]) for each in cells]
    return sorted((measure(place, each), each) for each in points)[:4]


def site_gap(place: Floats) -> float:
    first, second = sites(place)[:2]
    return second[0] - first[0]


BASES: dict[int, Callable[[Floats], float]] = {
    # Blender's own noise is not 0 at whole coordinates, which scripts that step by 1 rely on.
    0: lambda place: gradient((place[0] + 0.37, place[1] + 0.61, place[2] + 0.43), 0),
    1: lambda place: gradient(place, 1),
    2: lambda place: gradient(place, 2),
    3: lambda place: 2 * sites(place)[0][0] - 1,
    4: lambda place: 2 * sites(place)[1][0] - 1,
    5: lambda place: 2 * sites(place)[2][0] - 1,
    6: lambda place: 2 * sites(place)[3][0] - 1,
    7: lambda place: 2 * site_gap(place) - 1,
    8: lambda place: 2 * min(10 * site_gap(place), 1.0) - 1,
    14: cell,
}
"""By the numbers of mathutils.noise.types."""
