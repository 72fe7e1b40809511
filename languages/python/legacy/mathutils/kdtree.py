"""Finds the points that are near a place."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator

from ._algebra import Floats, point
from ._boxes import Box
from ._vector import Vector

__all__ = ["KDTree"]

Found = tuple[Vector, int, float]


class KDTree:
    def __init__(self, size: int) -> None:
        if size < 0:
            raise ValueError("A KDTree's size cannot be negative")
        self._size = size
        self._points: list[Floats] = []
        self._indices: list[int] = []
        self._root: Box | None = Box([], [])

    def insert(self, co: Iterable[float], index: int) -> None:
        if index < 0:
            raise ValueError("A point's index cannot be negative")
        if len(self._points) >= self._size:
            raise RuntimeError(f"This KDTree was made for {self._size} points")
        self._points.append(point(co))
        self._indices.append(index)
        self._root = None

    def balance(self) -> None:
        self._root = Box([[each] for each in self._points], list(range(len(self._points))))

    def _around(self, co: Iterable[float], limit: float = math.inf) -> Iterator[Found]:
        if self._root is None:
            raise RuntimeError("Call balance() on a KDTree before searching it")
        place = point(co)
        found = self._root.closest_first(lambda box: box.distance(place),
                                         lambda item: math.dist(self._points[item], place), limit)
        return ((Vector(self._points[item]), self._indices[item], distance) for distance, item in found)

    def find(self, co: Iterable[float], filter: Callable[[int], bool] | None = None) -> Found | tuple[None, None, None]:
        return next((each for each in self._around(co) if filter is None or filter(each[1])), (None, None, None))

    def find_n(self, co: Iterable[float], n: int) -> list[Found]:
        return list(itertools.islice(self._around(co), n))

    def find_range(self, co: Iterable[float], radius: float) -> list[Found]:
        return list(self._around(co, radius))
