"""Matrix: two to four rows of two to four floats."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self, TypeAlias, overload

from . import _algebra as algebra
from . import _euler, _lines, _quaternion, _shapes, _vector
from . import _rotations as rotations
from ._algebra import IDENTITY, Floats, Rows
from ._stored import Stored

Turn: TypeAlias = "Matrix | _euler.Euler | _quaternion.Quaternion"


def rotation_of(value: Turn) -> Rows:
    if not isinstance(value, (Matrix, _euler.Euler, _quaternion.Quaternion)):
        raise TypeError(f"A rotation is a Matrix, an Euler or a Quaternion, not a {type(value).__name__}")
    return value._rotation()


def transformed(rows: Rows, a: Floats) -> Floats:
    """Rows of four take three numbers as a point, with no division by w."""
    if len(rows[0]) == len(a):
        return algebra.apply(rows, a)
    if len(rows[0]) == 4 and len(a) == 3:
        x, y, z = a
        return tuple([row[0] * x + row[1] * y + row[2] * z + row[3] for row in rows[:3]])
    raise ValueError(f"This matrix multiplies vectors of size {len(rows[0])}, not {len(a)}")


class Matrix(Stored[Floats]):
    __slots__ = ()

    def __new__(cls, rows: Iterable[Iterable[float]] = IDENTITY[4]) -> Self:
        values = tuple([algebra.floats(row, 2, 4, "A matrix's row") for row in rows])
        if not 2 <= len(values) <= 4 or len(set(map(len, values))) != 1:
            raise ValueError("A Matrix needs 2 to 4 rows of one length")
        return cls._of(values)

    @classmethod
    def _bound(cls, read: Callable[[], Iterable[Iterable[float]]], write: Callable[[Rows], object] | None,
               owner: object = None) -> Self:
        """A matrix that reads its owner's rows at every use and writes every change to it."""
        return cls._view(lambda: tuple(map(tuple, read())), write, owner)

    @classmethod
    def Identity(cls, size: int) -> Self:
        return cls._of(IDENTITY[_shapes.checked_size(size)])

    @classmethod
    def Translation(cls, vector: Iterable[float]) -> Self:
        x, y, z = algebra.floats(vector, 3, 4, "Matrix.Translation")[:3]
        return cls._of(((1.0, 0.0, 0.0, x), (0.0, 1.0, 0.0, y), (0.0, 0.0, 1.0, z), (0.0, 0.0, 0.0, 1.0)))

    @classmethod
    def Rotation(cls, angle: float, size: int, axis: str | Iterable[float] | None = None) -> Self:
        return cls._of(_shapes.rotation(angle, size, axis))

    @classmethod
    def Scale(cls, factor: float, size: int, axis: Iterable[float] | None = None) -> Self:
        return cls._of(_shapes.stretch(factor, size, axis))

    @classmethod
    def OrthoProjection(cls, axis: str | Iterable[float], size: int) -> Self:
        return cls._of(_shapes.projection(axis, size))

    @classmethod
    def Shear(cls, plane: str, size: int, factor: float | Iterable[float]) -> Self:
        return cls._of(_shapes.shear(plane, size, factor))

    def _square(self) -> Rows:
        rows = self._get()
        if len(rows) != len(rows[0]):
            raise ValueError("This needs a square matrix")
        return rows

    def _at_least(self, height: int, width: int) -> Rows:
        rows = self._get()
        if len(rows) < height or len(rows[0]) < width:
            raise ValueError(f"This needs a matrix of at least {height}x{width}")
        return rows

    def _linear(self) -> Rows:
        return tuple([row[:3] for row in self._at_least(3, 3)[:3]])

    def _rotation(self) -> Rows:
        return algebra.unit_columns(self._linear())

    def __repr__(self) -> str:
        return "Matrix((" + ",\n        ".join(map(repr, self._get())) + "))"

    def __str__(self) -> str:
        cells = [[f"{x:.4f}" for x in row] for row in self._get()]
        widths = [max(map(len, column)) for column in zip(*cells)]
        lines = ["(" + ", ".join(map(str.rjust, row, widths)) + ")" for row in cells]
        return f"<Matrix {len(cells)}x{len(widths)} " + "\n            ".join(lines) + ">"

    def __hash__(self) -> int:
        return self._hash(sum(self._get(), ()))

    def __eq__(self, other: object) -> bool:
        return (isinstance(other, Matrix) and len(self) == len(other)
                and all(map(algebra.alike, self._get(), other._get())))

    def __iter__(self) -> Iterator[_vector.Vector]:
        return iter(self.row)

    @overload
    def __getitem__(self, index: int) -> _vector.Vector: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_vector.Vector, ...]: ...

    def __getitem__(self, index: int | slice) -> _vector.Vector | tuple[_vector.Vector, ...]:
        return _lines.Lines(self, False)[index]

    def __setitem__(self, index: int | slice, value: Iterable[Any]) -> None:
        _lines.Lines(self, False)[index] = value

    @property
    def row(self) -> _lines.Lines:
        return _lines.Lines(self, False)

    @property
    def col(self) -> _lines.Lines:
        return _lines.Lines(self, True)

    @property
    def translation(self) -> _vector.Vector:
        self._at_least(3, 4)
        return _vector.Vector._view(lambda: self.to_translation()._own, self._move_to, self)

    @translation.setter
    def translation(self, value: Iterable[float]) -> None:
        self._move_to(algebra.floats(value, 3, 3, "Matrix.translation"))

    def _move_to(self, place: Floats) -> None:
        rows = self._at_least(3, 4)
        self._set((*[(*row[:3], x) for row, x in zip(rows, place)], *rows[3:]))

    def _combined(self, other: Matrix, combine: Callable[[Floats, Floats], Floats]) -> Self:
        a, b = self._get(), other._get()
        if (len(a), len(a[0])) != (len(b), len(b[0])):
            raise ValueError("This needs matrices of one size")
        return self._of(tuple(map(combine, a, b)))

    def __add__(self, other: Matrix) -> Self:
        if not isinstance(other, Matrix):
            return NotImplemented
        return self._combined(other, algebra.add)

    def __sub__(self, other: Matrix) -> Self:
        if not isinstance(other, Matrix):
            return NotImplemented
        return self._combined(other, algebra.subtract)

    @overload
    def __mul__(self, other: _vector.Vector) -> _vector.Vector: ...
    @overload
    def __mul__(self, other: Matrix | float) -> Self: ...

    def __mul__(self, other: Any) -> Any:
        rows = self._own or self._read()
        if isinstance(other, _vector.Vector):
            return other._of(transformed(rows, other._own or other._read()))
        if isinstance(other, Matrix):
            second = other._get()
            if len(rows[0]) != len(second):
                raise ValueError(f"A matrix of {len(rows[0])} columns cannot multiply one of {len(second)} rows")
            return self._of(algebra.product(rows, second))
        if not isinstance(other, _vector.NUMBER):
            return NotImplemented
        return self._of(tuple([algebra.scale(row, float(other)) for row in rows]))

    __matmul__ = __mul__

    def __rmul__(self, other: float) -> Self:
        if not isinstance(other, _vector.NUMBER):
            return NotImplemented
        return self * other

    def __invert__(self) -> Self:
        return self.inverted()

    @property
    def is_negative(self) -> bool:
        return algebra.determinant(self._linear()) < 0

    @property
    def is_orthogonal_axis_vectors(self) -> bool:
        columns = algebra.transpose(self._at_least(3, 3))
        return all(abs(algebra.dot(a, b)) < 1e-6 for i, a in enumerate(columns) for b in columns[:i])

    @property
    def is_orthogonal(self) -> bool:
        return self.is_orthogonal_axis_vectors and all(abs(math.hypot(*a) - 1) < 1e-6 for a in zip(*self._get()))

    @property
    def median_scale(self) -> float:
        return math.hypot(*map(math.fsum, self._linear())) / math.sqrt(3)

    def determinant(self) -> float:
        return algebra.determinant(self._square())

    def identity(self) -> None:
        self._set(IDENTITY[len(self._square())])

    def zero(self) -> None:
        self._set(tuple([(0.0,) * len(row) for row in self._get()]))

    def transposed(self) -> Self:
        return self._of(algebra.transpose(self._get()))

    def transpose(self) -> None:
        self._set(algebra.transpose(self._square()))

    def adjugated(self) -> Self:
        return self._of(algebra.adjugate(self._square()))

    def adjugate(self) -> None:
        self._set(self.adjugated()._own)

    def inverted(self, fallback: Any = ...) -> Self:
        """Gives `fallback`, whatever it is, if there is no inverse."""
        rows = algebra.inverse(self._square())
        if rows is None and fallback is ...:
            raise ValueError("This matrix has no inverse")
        result: Self = fallback if rows is None else self._of(rows)
        return result

    def invert(self, fallback: Matrix | None = None) -> None:
        self._set(self._combined(self.inverted(fallback or ...), lambda old, new: new)._own)

    def inverted_safe(self) -> Self:
        rows = self._square()
        whole = IDENTITY[len(rows)]
        nudged = tuple([algebra.along(row, one, 1e-8) for row, one in zip(rows, whole)])
        return self._of(algebra.inverse(rows) or algebra.inverse(nudged) or whole)

    def invert_safe(self) -> None:
        self._set(self.inverted_safe()._own)

    def normalized(self) -> Self:
        """With axes of length 1. A translation stays."""
        rows = self._square()
        return self._of((*[axes + row[3:] for axes, row in zip(self._rotation(), rows)], *rows[3:]))

    def normalize(self) -> None:
        self._set(self.normalized()._own)

    def rotate(self, other: Turn) -> None:
        if len(self._square()) != 3:
            raise ValueError("Matrix.rotate needs a 3x3 matrix")
        self._set(algebra.product(rotation_of(other), self._get()))

    def lerp(self, other: Matrix, factor: float) -> Self:
        """Blends rotation, stretch and translation apart, so that a turning object keeps its shape."""
        rows = self._combined(other, lambda a, b: algebra.mix(a, b, factor))._square()
        turns, stretches = zip(algebra.polar(self._linear()), algebra.polar(other._linear()))
        first, second = map(rotations.rows_to_quaternion, turns)
        turn = rotations.quaternion_to_rows(rotations.shortest_slerp(first, second, factor))
        linear = algebra.product(turn, tuple([algebra.mix(a, b, factor) for a, b in zip(*stretches)]))
        return self._of((*[axes + row[3:] for axes, row in zip(linear, rows)], *rows[3:]))

    def to_3x3(self) -> Self:
        return self._of(self._linear())

    def to_4x4(self) -> Self:
        return self._of(algebra.fitted(self._get(), 4))

    def resize_4x4(self) -> None:
        self._reshape(self.to_4x4()._own)

    def to_translation(self) -> _vector.Vector:
        return _vector.Vector._of(tuple([row[3] for row in self._at_least(3, 4)[:3]]))

    def to_scale(self) -> _vector.Vector:
        """Negative on every axis if the matrix mirrors."""
        sign = -1.0 if self.is_negative else 1.0
        return _vector.Vector._of(tuple([sign * math.hypot(*axis) for axis in zip(*self._linear())]))

    def to_quaternion(self) -> _quaternion.Quaternion:
        rows = self._rotation()
        if algebra.determinant(rows) < 0:
            rows = tuple([algebra.scale(row, -1.0) for row in rows])
        return _quaternion.Quaternion._of(rotations.rows_to_quaternion(rows))

    def to_euler(self, order: str | None = None, euler_compat: _euler.Euler | None = None) -> _euler.Euler:
        return _euler.from_rows(self._rotation(), order, euler_compat)

    def decompose(self) -> tuple[_vector.Vector, _quaternion.Quaternion, _vector.Vector]:
        return self.to_translation(), self.to_quaternion(), self.to_scale()
