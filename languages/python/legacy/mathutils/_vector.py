"""Vector: two or more floats."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from numbers import Real
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from . import _algebra as algebra
from . import _matrix, _quaternion
from . import _rotations as rotations
from ._algebra import Floats
from ._stored import Numbers, component

Fallback = TypeVar("Fallback")
NUMBER = (float, int, Real)
NO_FALLBACK: Any = object()


def sizes_differ(a: Floats, b: Floats) -> ValueError:
    return ValueError(f"Vectors of sizes {len(a)} and {len(b)} do not go together")


def fall_back(fallback: Fallback, reason: str) -> Fallback:
    if fallback is NO_FALLBACK:
        raise ValueError(reason)
    return fallback


class Vector(Numbers):
    __slots__ = ()
    x: float = component(0, "x")
    y: float = component(1, "y")
    z: float = component(2, "z")
    w: float = component(3, "w")

    if TYPE_CHECKING:
        def __getattr__(self, swizzle: str) -> Vector: ...

    def __new__(cls, seq: Iterable[float] = (0.0, 0.0, 0.0)) -> Self:
        self = object.__new__(cls)
        self._own = tuple(map(float, seq))
        self._write = None
        if len(self._own) < 2:
            raise ValueError(f"A Vector needs at least 2 numbers, not {len(self._own)}")
        return self

    @classmethod
    def _bound(cls, read: Callable[[], Iterable[float]], write: Callable[[Floats], object] | None,
               owner: object = None) -> Self:
        """A vector that reads its owner at every use and writes every change to it."""
        return cls._view(lambda: tuple(read()), write, owner)

    @classmethod
    def Fill(cls, size: int, fill: float = 0.0) -> Self:
        return cls([fill] * size)

    @classmethod
    def Linspace(cls, start: float, stop: float, size: int) -> Self:
        return cls(start + (stop - start) * i / max(size - 1, 1) for i in range(size))

    @classmethod
    def Range(cls, *limits: int) -> Self:
        return cls(range(*limits))

    @classmethod
    def Repeat(cls, vector: Iterable[float], size: int) -> Self:
        return cls(itertools.islice(itertools.cycle(vector), size))

    def __repr__(self) -> str:
        return f"Vector({self._get()})"

    def __str__(self) -> str:
        return f"<Vector ({', '.join(f'{x:.4f}' for x in self)})>"

    def __hash__(self) -> int:
        return self._hash(self)

    def __eq__(self, other: object) -> bool:
        return self._equals(other, Vector)

    # The order is that of the lengths. Anything but a vector is neither less nor more.
    def __lt__(self, other: object) -> bool:
        return isinstance(other, Vector) and self.length < other.length

    def __le__(self, other: object) -> bool:
        return isinstance(other, Vector) and self.length <= other.length * (1 + algebra.EPSILON)

    def __gt__(self, other: object) -> bool:
        return isinstance(other, Vector) and other < self

    def __ge__(self, other: object) -> bool:
        return isinstance(other, Vector) and other <= self

    def __add__(self, other: Vector) -> Self:
        if not isinstance(other, Vector):
            return NotImplemented
        a, b = self._own or self._read(), other._own or other._read()
        if len(a) != len(b):
            raise sizes_differ(a, b)
        return self._of((a[0] + b[0], a[1] + b[1], a[2] + b[2]) if len(a) == 3 else algebra.add(a, b))

    def __sub__(self, other: Vector) -> Self:
        if not isinstance(other, Vector):
            return NotImplemented
        a, b = self._own or self._read(), other._own or other._read()
        if len(a) != len(b):
            raise sizes_differ(a, b)
        return self._of((a[0] - b[0], a[1] - b[1], a[2] - b[2]) if len(a) == 3 else algebra.subtract(a, b))

    @overload
    def __mul__(self, other: Vector) -> float: ...
    @overload
    def __mul__(self, other: float | _matrix.Matrix) -> Self: ...

    def __mul__(self, other: Any) -> Any:
        a = self._own or self._read()
        if isinstance(other, Vector):
            return self.dot(other)
        if isinstance(other, _matrix.Matrix):
            return self._of(_matrix.transformed(algebra.transpose(other._get()), a))
        if not isinstance(other, NUMBER):
            return NotImplemented
        by = float(other)
        return self._of((a[0] * by, a[1] * by, a[2] * by) if len(a) == 3 else algebra.scale(a, by))

    __matmul__ = __mul__

    def __rmul__(self, other: float) -> Self:
        if not isinstance(other, NUMBER):
            return NotImplemented
        return self * other

    def __truediv__(self, other: float) -> Self:
        if not isinstance(other, NUMBER):
            return NotImplemented
        return self._of(tuple([x / other for x in self._own or self._read()]))

    def __neg__(self) -> Self:
        return self * -1.0

    def __pos__(self) -> Self:
        return self.copy()

    def __iadd__(self, other: Vector) -> Self:
        self._set((self + other)._own)
        return self

    def __isub__(self, other: Vector) -> Self:
        self._set((self - other)._own)
        return self

    def __imul__(self, other: float | _matrix.Matrix) -> Self:  # type: ignore[misc]
        if isinstance(other, Vector):
            raise TypeError("The product of two vectors is a number, so it cannot be taken in place")
        self._set((self * other)._own)
        return self

    def __itruediv__(self, other: float) -> Self:
        self._set((self / other)._own)
        return self

    @property
    def length(self) -> float:
        return math.hypot(*(self._own or self._read()))

    @length.setter
    def length(self, value: float) -> None:
        if value < 0:
            raise ValueError("A vector's length cannot be negative")
        self._set(algebra.scale(algebra.unit(self._get()), value))

    @property
    def magnitude(self) -> float:
        return math.hypot(*(self._own or self._read()))

    @magnitude.setter
    def magnitude(self, value: float) -> None:
        self.length = value

    @property
    def length_squared(self) -> float:
        a = self._get()
        return algebra.dot(a, a)

    def zero(self) -> None:
        self._set((0.0,) * len(self))

    def negate(self) -> None:
        self._set((-self)._own)

    def normalize(self) -> None:
        self._set(self.normalized()._own)

    def normalized(self) -> Self:
        """Leaves the w of a 4D vector alone."""
        a = self._own or self._read()
        return self._of(algebra.unit(a[:3]) + a[3:] if len(a) == 4 else algebra.unit(a))

    def resized(self, size: int) -> Self:
        if size < 2:
            raise ValueError(f"A Vector needs at least 2 numbers, not {size}")
        return self._of((self._get() + (0.0,) * size)[:size])

    def to_2d(self) -> Self:
        return self.resized(2)

    def to_3d(self) -> Self:
        return self.resized(3)

    def to_4d(self) -> Self:
        a = self._get()
        return self._of((a + (0.0, 0.0, 0.0, 1.0)[len(a):])[:4])

    def resize(self, size: int) -> None:
        self._reshape(self.resized(size)._own)

    def resize_2d(self) -> None:
        self.resize(2)

    def resize_3d(self) -> None:
        self.resize(3)

    def resize_4d(self) -> None:
        self._reshape(self.to_4d()._own)

    def to_tuple(self, precision: int = -1) -> Floats:
        return self._get() if precision < 0 else tuple([round(x, precision) for x in self])

    def dot(self, other: Iterable[float]) -> float:
        return algebra.dot(*self._paired(other, "Vector.dot"))

    def cross(self, other: Iterable[float]) -> Any:
        """A vector in three dimensions, and a number in two."""
        a, b = self._paired(other, "Vector.cross")
        if len(a) > 3:
            raise ValueError("Vector.cross needs 2D or 3D vectors")
        return self._of(algebra.cross(a, b)) if len(a) == 3 else a[0] * b[1] - a[1] * b[0]

    def angle(self, other: Iterable[float], fallback: Fallback = NO_FALLBACK) -> float | Fallback:
        a, b = (each[:3] for each in self._paired(other, "Vector.angle"))
        if not any(a) or not any(b):
            return fall_back(fallback, "A vector of zero length has no angle")
        return math.acos(algebra.clamp(algebra.dot(algebra.unit(a), algebra.unit(b))))

    def angle_signed(self, other: Iterable[float], fallback: Fallback = NO_FALLBACK) -> float | Fallback:
        """Clockwise is positive."""
        a, b = (algebra.floats(each, 2, 2, "Vector.angle_signed") for each in (self, other))
        if not any(a) or not any(b):
            return fall_back(fallback, "A vector of zero length has no angle")
        return math.atan2(a[1] * b[0] - a[0] * b[1], algebra.dot(a, b))

    def lerp(self, other: Iterable[float], factor: float) -> Self:
        return self._of(algebra.mix(*self._paired(other, "Vector.lerp"), factor))

    def slerp(self, other: Iterable[float], factor: float, fallback: Fallback = NO_FALLBACK) -> Self | Fallback:
        a, b = map(algebra.unit, self._paired(other, "Vector.slerp"))
        if not any(a) or not any(b) or algebra.dot(a, b) < algebra.EPSILON - 1:
            return fall_back(fallback, "No one arc joins vectors that are opposite or of zero length")
        return self._of(rotations.slerp(a, b, factor))

    def project(self, other: Iterable[float]) -> Self:
        a, b = self._paired(other, "Vector.project")
        b = algebra.unit(b)
        return self._of(algebra.scale(b, algebra.dot(a, b)))

    def reflect(self, mirror: Iterable[float]) -> Self:
        a, normal = algebra.point(self), algebra.unit(algebra.point(mirror))
        return self._of(algebra.along(a, normal, -2 * algebra.dot(a, normal))).resized(len(self))

    def orthogonal(self) -> Self:
        a = algebra.floats(self, 2, 3, "Vector.orthogonal")
        return self._of(algebra.perpendicular(a) if len(a) == 3 else (-a[1], a[0]))

    def rotate(self, other: _matrix.Turn) -> None:
        a = algebra.floats(self, 3, 4, "Vector.rotate")
        self._set(algebra.apply(_matrix.rotation_of(other), a[:3]) + a[3:])

    def rotation_difference(self, other: Iterable[float]) -> _quaternion.Quaternion:
        a, b = (algebra.floats(each, 3, 4, "Vector.rotation_difference")[:3] for each in (self, other))
        return _quaternion.Quaternion._of(rotations.between(a, b))

    def to_track_quat(self, track: str = "Z", up: str = "Y") -> _quaternion.Quaternion:
        a = algebra.floats(self, 3, 3, "Vector.to_track_quat")
        forward, upward = rotations.axis_index(track.removeprefix("-")), rotations.axis_index(up)
        if forward == upward:
            raise ValueError("The axis that tracks cannot also point up")
        if not any(a):
            return _quaternion.Quaternion()
        rows = rotations.tracking(algebra.scale(a, -1.0) if track[0] == "-" else a, forward, upward)
        return _quaternion.Quaternion._of(rotations.rows_to_quaternion(rows))
