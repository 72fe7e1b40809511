"""The rows that Matrix's constructors give. A 4x4 result is the 3x3 one with no translation."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import _rotations as rotations
from ._algebra import IDENTITY, Rows, along, fitted, floats, scale, unit


def checked_size(size: int) -> int:
    if size not in IDENTITY:
        raise ValueError(f"A matrix's size is 2, 3 or 4, not {size}")
    return size


def dimensions(size: int) -> int:
    return min(checked_size(size), 3)


def axis_across(plane: str, size: int) -> int:
    """The axis that a line, in two dimensions, or a plane leaves out."""
    names = ("Y", "X") if dimensions(size) == 2 else ("YZ", "XZ", "XY")
    if plane not in names:
        raise ValueError(f"A matrix of size {size} needs one of {', '.join(reversed(names))}, not {plane!r}")
    return names.index(plane)


def rotation(angle: float, size: int, axis: str | Iterable[float] | None) -> Rows:
    if dimensions(size) == 2:
        return fitted(rotations.about(2, angle), 2)
    if axis is None:
        raise ValueError("A rotation in three dimensions needs an axis")
    if isinstance(axis, str):
        return fitted(rotations.about(rotations.axis_index(axis), angle), size)
    return fitted(rotations.quaternion_to_rows(rotations.from_axis(floats(axis, 3, 3, "An axis"), angle)), size)


def stretch(factor: float, size: int, axis: Iterable[float] | None) -> Rows:
    count = dimensions(size)
    if axis is None:
        return fitted(tuple([scale(row, factor) for row in IDENTITY[count]]), size)
    direction = unit(floats(axis, count, count, "An axis"))
    return fitted(tuple([along(row, direction, (factor - 1) * x) for row, x in zip(IDENTITY[count], direction)]), size)


def projection(axis: str | Iterable[float], size: int) -> Rows:
    return stretch(0.0, size, IDENTITY[dimensions(size)][axis_across(axis, size)] if isinstance(axis, str) else axis)


def shear(plane: str, size: int, factor: Any) -> Rows:
    count, across = dimensions(size), axis_across(plane, size)
    amounts = [float(factor)] if count == 2 else list(floats(factor, 2, 2, "Matrix.Shear"))
    amounts.insert(across, 0.0)
    whole = IDENTITY[count]
    return fitted(tuple([along(row, whole[across], amount) for row, amount in zip(whole, amounts)]), size)
