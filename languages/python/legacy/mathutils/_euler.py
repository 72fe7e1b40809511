"""Euler: three angles in radians, and the order in which they apply."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Self

from . import _matrix, _quaternion
from . import _rotations as rotations
from ._algebra import Rows, floats, product
from ._stored import Numbers, component, refuse_frozen


def from_rows(rows: Rows, order: str | None, near: Euler | None) -> Euler:
    order = rotations.checked_order(order or "XYZ")
    return Euler(rotations.rows_to_euler(rows, order, floats(near or (0, 0, 0), 3, 3, "An Euler")), order)


class Euler(Numbers):
    __slots__ = ("_order",)
    _order: str
    x: float = component(0, "x")
    y: float = component(1, "y")
    z: float = component(2, "z")

    def __new__(cls, angles: Iterable[float] = (0.0, 0.0, 0.0), order: str = "XYZ") -> Self:
        self = cls._of(floats(angles, 3, 3, "An Euler"))
        self._order = rotations.checked_order(order)
        return self

    def _rotation(self) -> Rows:
        return rotations.euler_to_rows(self._get(), self._order)

    def _turn_to(self, rows: Rows) -> None:
        self._set(rotations.rows_to_euler(rows, self._order, self._get()))

    def __repr__(self) -> str:
        return f"Euler({self._get()}, '{self._order}')"

    def __str__(self) -> str:
        return f"<Euler ({self._listed('xyz')}), order='{self._order}'>"

    def __hash__(self) -> int:
        return self._hash(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Euler) and self._order == other._order and self._equals(other, Euler)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._get(), self._order)

    @property
    def order(self) -> str:
        return self._order

    @order.setter
    def order(self, value: str) -> None:
        if self.is_frozen:
            refuse_frozen(value)
        self._order = rotations.checked_order(value)

    def copy(self) -> Self:
        result = super().copy()
        result._order = self._order
        return result

    def zero(self) -> None:
        self._set((0.0, 0.0, 0.0))

    def make_compatible(self, other: Iterable[float]) -> None:
        self._set(rotations.nearest_angles(*self._paired(other, "Euler.make_compatible")))

    def rotate(self, other: _matrix.Turn) -> None:
        self._turn_to(product(_matrix.rotation_of(other), self._rotation()))

    def rotate_axis(self, axis: str, angle: float) -> None:
        """About its own axis."""
        rows = product(self._rotation(), rotations.about(rotations.axis_index(axis), angle))
        self._set(rotations.rows_to_euler(rows, self._order))

    def to_matrix(self) -> _matrix.Matrix:
        return _matrix.Matrix._of(self._rotation())

    def to_quaternion(self) -> _quaternion.Quaternion:
        return _quaternion.Quaternion._of(rotations.euler_to_quaternion(self._get(), self._order))
