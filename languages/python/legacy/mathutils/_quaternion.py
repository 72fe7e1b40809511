"""Quaternion: a rotation as w, x, y and z."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, Self, overload

from . import _algebra as algebra
from . import _euler, _matrix, _vector
from . import _rotations as rotations
from ._algebra import Floats, Rows
from ._stored import Numbers, component


class Quaternion(Numbers):
    __slots__ = ()
    w: float = component(0, "w")
    x: float = component(1, "x")
    y: float = component(2, "y")
    z: float = component(3, "z")

    def __new__(cls, seq: Iterable[float] = rotations.NO_TURN, angle: float | None = None) -> Self:
        """From its four numbers, an axis and an angle, or an axis whose length is the angle."""
        if angle is not None:
            return cls._of(rotations.from_axis(algebra.floats(seq, 3, 3, "An axis"), rotations.wrapped(angle)))
        values = algebra.floats(seq, 3, 4, "A Quaternion")
        return cls._of(values if len(values) == 4 else rotations.from_axis(values, math.hypot(*values)))

    def _unit(self) -> Floats:
        return rotations.unit_quaternion(self._get())

    def _rotation(self) -> Rows:
        return rotations.quaternion_to_rows(self._unit())

    def _turn_to(self, turn: Floats) -> None:
        self._set(algebra.scale(turn, self.magnitude or 1.0))

    def __repr__(self) -> str:
        return f"Quaternion({self._get()})"

    def __str__(self) -> str:
        return f"<Quaternion ({self._listed('wxyz')})>"

    def __hash__(self) -> int:
        return self._hash(self)

    def __eq__(self, other: object) -> bool:
        return self._equals(other, Quaternion)

    def __add__(self, other: Quaternion) -> Self:
        if not isinstance(other, Quaternion):
            return NotImplemented
        return self._of(algebra.add(self._get(), other._get()))

    def __sub__(self, other: Quaternion) -> Self:
        if not isinstance(other, Quaternion):
            return NotImplemented
        return self._of(algebra.subtract(self._get(), other._get()))

    @overload
    def __mul__(self, other: _vector.Vector) -> _vector.Vector: ...
    @overload
    def __mul__(self, other: Quaternion | float) -> Self: ...

    def __mul__(self, other: Any) -> Any:
        q = self._get()
        if isinstance(other, _vector.Vector):
            pure = (0.0, *algebra.floats(other, 3, 3, "A vector that a quaternion turns"))
            return other._of(rotations.compose(rotations.compose(q, pure), rotations.conjugate(q))[1:])
        if isinstance(other, Quaternion):
            return self.cross(other)
        if not isinstance(other, _vector.NUMBER):
            return NotImplemented
        return self._of(algebra.scale(q, float(other)))

    __matmul__ = __mul__

    def __rmul__(self, other: float) -> Self:
        if not isinstance(other, _vector.NUMBER):
            return NotImplemented
        return self * other

    def __neg__(self) -> Self:
        return self * -1.0

    def __pos__(self) -> Self:
        return self.copy()

    @property
    def magnitude(self) -> float:
        return math.hypot(*self._get())

    @property
    def angle(self) -> float:
        """From 0 to 2 pi."""
        q = self._unit()
        return 2 * math.atan2(math.hypot(*q[1:]), q[0])

    @angle.setter
    def angle(self, value: float) -> None:
        self._turn_to(rotations.from_axis(self.axis._own, rotations.wrapped(value)))

    @property
    def axis(self) -> _vector.Vector:
        axis = self._get()[1:]
        return _vector.Vector._of(algebra.unit(axis) if any(axis) else (1.0, 0.0, 0.0))

    @axis.setter
    def axis(self, value: Iterable[float]) -> None:
        self._turn_to(rotations.from_axis(algebra.floats(value, 3, 3, "An axis"), self.angle))

    def identity(self) -> None:
        self._set(rotations.NO_TURN)

    def negate(self) -> None:
        self._set((-self)._own)

    def conjugated(self) -> Self:
        return self._of(rotations.conjugate(self._get()))

    def conjugate(self) -> None:
        self._set(self.conjugated()._own)

    def inverted(self) -> Self:
        return self.conjugated() * (1.0 / (self.dot(self) or 1.0))

    def invert(self) -> None:
        self._set(self.inverted()._own)

    def normalized(self) -> Self:
        return self._of(self._unit())

    def normalize(self) -> None:
        self._set(self._unit())

    def dot(self, other: Iterable[float]) -> float:
        return algebra.dot(*self._paired(other, "Quaternion.dot"))

    def cross(self, other: Iterable[float]) -> Self:
        return self._of(rotations.compose(*self._paired(other, "Quaternion.cross")))

    def rotation_difference(self, other: Iterable[float]) -> Self:
        return self.inverted().cross(other)

    def rotate(self, other: _matrix.Turn) -> None:
        self._turn_to(rotations.rows_to_quaternion(algebra.product(_matrix.rotation_of(other), self._rotation())))

    def slerp(self, other: Iterable[float], factor: float) -> Self:
        if not 0 <= factor <= 1:
            raise ValueError(f"Quaternion.slerp needs a factor from 0 to 1, not {factor}")
        return self._of(rotations.shortest_slerp(*self._paired(other, "Quaternion.slerp"), factor))

    def to_axis_angle(self) -> tuple[_vector.Vector, float]:
        return self.axis, self.angle

    def to_exponential_map(self) -> _vector.Vector:
        return self.axis * self.angle

    def to_euler(self, order: str | None = None, euler_compat: _euler.Euler | None = None) -> _euler.Euler:
        return _euler.from_rows(self._rotation(), order, euler_compat)

    def to_matrix(self) -> _matrix.Matrix:
        return _matrix.Matrix._of(rotations.quaternion_to_rows(self._get()))
