"""Linear algebra on plain tuples. A matrix is a tuple of rows."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Sequence

Floats = tuple[float, ...]
Rows = tuple[Floats, ...]

EPSILON = 2.0 ** -23
"""The precision of the single floats in which Blender, and the engine, keep these numbers."""


def floats(values: Iterable[float], least: int, most: int, caller: str) -> Floats:
    result = tuple(map(float, values))
    if not least <= len(result) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise ValueError(f"{caller} needs {wanted} numbers, not {len(result)}")
    return result


def point(values: Iterable[float], size: int = 3) -> Floats:
    """Drops or adds coordinates, for the functions that take points of any size."""
    return (*floats(values, 2, 4, "A point"), 0.0, 0.0)[:size]


def alike(a: Floats, b: Floats) -> bool:
    """Equal in single precision, so that a number that has been through the engine still equals itself."""
    return a == b or (len(a) == len(b) and all(math.isclose(x, y, rel_tol=EPSILON) for x, y in zip(a, b)))


def clamp(value: float, least: float = -1.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def add(a: Floats, b: Floats) -> Floats:
    return tuple(map(operator.add, a, b))


def subtract(a: Floats, b: Floats) -> Floats:
    return tuple(map(operator.sub, a, b))


def scale(a: Floats, factor: float) -> Floats:
    return tuple([x * factor for x in a])


def along(start: Floats, direction: Floats, distance: float) -> Floats:
    return tuple([x + y * distance for x, y in zip(start, direction)])


def mix(a: Floats, b: Floats, factor: float) -> Floats:
    return tuple([x * (1.0 - factor) + y * factor for x, y in zip(a, b)])


def dot(a: Floats, b: Floats) -> float:
    return sum(map(operator.mul, a, b), 0.0)


def cross(a: Floats, b: Floats) -> Floats:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def unit(a: Floats) -> Floats:
    """Zero stays zero."""
    length = math.hypot(*a)
    return tuple([x / length for x in a]) if length else a


def perpendicular(a: Floats) -> Floats:
    """Of the same order of length, in three dimensions."""
    x, y, z = a
    if abs(x) > max(abs(y), abs(z)):
        return (-y - z, x, x)
    return (y, -x - z, y) if abs(y) > abs(z) else (z, z, -x - y)


def polygon_normal(corners: Sequence[Floats]) -> Floats:
    """Newell's, which also suits polygons that are concave or not quite flat."""
    total: Floats = (0.0, 0.0, 0.0)
    for a, b in zip(corners[1:], corners[2:]):
        total = add(total, cross(subtract(a, corners[0]), subtract(b, corners[0])))
    return unit(total)


def identity(size: int) -> Rows:
    return tuple([tuple([float(row == column) for column in range(size)]) for row in range(size)])


IDENTITY = {size: identity(size) for size in (2, 3, 4)}


def fitted(rows: Rows, size: int) -> Rows:
    """Cut to a square, or grown to one from the identity."""
    whole = IDENTITY[size]
    return (*[row[:size] + rest[len(row):] for row, rest in zip(rows, whole)], *whole[len(rows):])


def transpose(rows: Rows) -> Rows:
    return tuple(zip(*rows))


def apply(rows: Rows, a: Floats) -> Floats:
    if len(a) == 3:
        x, y, z = a
        return tuple([row[0] * x + row[1] * y + row[2] * z for row in rows])
    if len(a) == 4:
        x, y, z, w = a
        return tuple([row[0] * x + row[1] * y + row[2] * z + row[3] * w for row in rows])
    return tuple([dot(row, a) for row in rows])


def product(a: Rows, b: Rows) -> Rows:
    columns = transpose(b)
    return tuple([apply(columns, row) for row in a])


def minor(rows: Rows, row: int, column: int) -> Rows:
    return tuple([each[:column] + each[column + 1:] for each in rows[:row] + rows[row + 1:]])


def determinant(rows: Rows) -> float:
    if len(rows) == 3:
        return dot(rows[0], cross(rows[1], rows[2]))
    if len(rows) == 1:
        return rows[0][0]
    return sum((-x if i % 2 else x) * determinant(minor(rows, 0, i)) for i, x in enumerate(rows[0]))


def adjugate(rows: Rows) -> Rows:
    if len(rows) == 3:
        return transpose((cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1])))
    indices = range(len(rows))
    return tuple([tuple([(-1) ** (i + j) * determinant(minor(rows, j, i)) for j in indices]) for i in indices])


def inverse(rows: Rows) -> Rows | None:
    cofactors = adjugate(rows)
    volume = dot(rows[0], transpose(cofactors)[0])
    return tuple([scale(row, 1.0 / volume) for row in cofactors]) if volume else None


def unit_columns(rows: Rows) -> Rows:
    return transpose(tuple([unit(column) for column in zip(*rows)]))


def polar(rows: Rows) -> tuple[Rows, Rows]:
    """A 3x3 matrix as a rotation times a symmetric stretch, which holds any mirroring."""
    turn = rows if determinant(rows) >= 0 else tuple([scale(row, -1.0) for row in rows])
    for _ in range(50):
        undone = inverse(turn)
        if undone is None:
            return IDENTITY[3], rows
        last, turn = turn, tuple([mix(a, b, 0.5) for a, b in zip(turn, transpose(undone))])
        if max(map(math.dist, last, turn)) < 1e-12:
            break
    return turn, product(transpose(turn), rows)
