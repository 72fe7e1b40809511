"""Gives Vector its properties xy, zyx, xxyy and so on."""

from __future__ import annotations

import itertools
import operator
from typing import Any

from ._algebra import floats
from ._vector import NUMBER, Vector


def swizzle(name: str) -> property:
    indices = ["xyzw".index(axis) for axis in name]
    pick, least = operator.itemgetter(*indices), max(indices) + 1

    def checked(vector: Vector) -> tuple[float, ...]:
        values = vector._get()
        if len(values) < least:
            raise AttributeError(f"A Vector of size {len(values)} has no {name}")
        return values

    def get(vector: Vector) -> Vector:
        return vector._of(pick(checked(vector)))

    def put(vector: Vector, given: Any) -> None:
        values = list(checked(vector))
        spread = [given] * len(name) if isinstance(given, NUMBER) else given
        for index, value in zip(indices, floats(spread, len(name), len(name), f"Vector.{name}")):
            values[index] = value
        vector._set(tuple(values))

    return property(get, put if len(set(name)) == len(name) else None)


def add_swizzles() -> None:
    for size in (2, 3, 4):
        for name in map("".join, itertools.product("xyzw", repeat=size)):
            setattr(Vector, name, swizzle(name))
