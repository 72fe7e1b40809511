"""Color: red, green and blue."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable
from numbers import Real
from typing import Any, Self

from . import _algebra as algebra
from ._stored import Numbers, component


def hsv_component(index: int) -> Any:
    def put(color: Color, value: float) -> None:
        values = list(color.hsv)
        values[index] = value
        color.hsv = tuple(values)

    return property(lambda color: color.hsv[index], put)


class Color(Numbers):
    """Some games give an alpha too. It is kept as a fourth number, so that it reaches the object that is coloured."""

    __slots__ = ()
    r: float = component(0, "r")
    g: float = component(1, "g")
    b: float = component(2, "b")
    h: float = hsv_component(0)
    s: float = hsv_component(1)
    v: float = hsv_component(2)

    def __new__(cls, rgb: Iterable[float] = (0.0, 0.0, 0.0)) -> Self:
        return cls._of(algebra.floats(rgb, 3, 4, "A Color"))

    def __repr__(self) -> str:
        return f"Color({self._get()})"

    def __str__(self) -> str:
        return f"<Color ({self._listed('rgba')})>"

    def __hash__(self) -> int:
        return self._hash(self)

    def __eq__(self, other: object) -> bool:
        return self._equals(other, Color)

    @property
    def hsv(self) -> algebra.Floats:
        rgb = self._get()[:3]
        return colorsys.rgb_to_hsv(*rgb) if max(rgb) else (0.0, 0.0, 0.0)

    @hsv.setter
    def hsv(self, value: Iterable[float]) -> None:
        h, s, v = (algebra.clamp(x, 0.0, 1.0) for x in algebra.floats(value, 3, 3, "Color.hsv"))
        self._set(colorsys.hsv_to_rgb(h, s, v) + self._get()[3:])

    def __add__(self, other: Color) -> Self:
        if not isinstance(other, Color):
            return NotImplemented
        return self._of(algebra.add(self._get(), (*other, 0.0)))

    def __sub__(self, other: Color) -> Self:
        if not isinstance(other, Color):
            return NotImplemented
        return self + -other

    def __mul__(self, other: float) -> Self:
        if not isinstance(other, (float, int, Real)):
            return NotImplemented
        return self._of(algebra.scale(self._get(), other))

    __rmul__ = __mul__

    def __truediv__(self, other: float) -> Self:
        return self * (1.0 / other)

    def __neg__(self) -> Self:
        return self * -1.0

    def __pos__(self) -> Self:
        return self.copy()

    def __iadd__(self, other: Color) -> Self:
        self._set((self + other)._own)
        return self

    def __isub__(self, other: Color) -> Self:
        self._set((self - other)._own)
        return self

    def __imul__(self, other: float) -> Self:
        self._set((self * other)._own)
        return self

    def __itruediv__(self, other: float) -> Self:
        self._set((self / other)._own)
        return self
