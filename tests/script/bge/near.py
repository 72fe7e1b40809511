"""What the tests of the legacy modules share: comparisons with a tolerance, and seeded values."""

from __future__ import annotations

import random
import unittest
from collections.abc import Iterable
from typing import Any

from mathutils import Matrix, Quaternion, Vector


def flat(values: Any) -> list[float]:
    return [number for each in values for number in flat(each)] if isinstance(values, Iterable) else [values]


class NearCase(unittest.TestCase):
    def setUp(self) -> None:
        self.random = random.Random(7)

    def near(self, actual: Any, expected: Any, tolerance: float = 1e-6) -> None:
        a, b = flat(actual), flat(expected)
        self.assertTrue(len(a) == len(b) and all(abs(x - y) <= tolerance for x, y in zip(a, b)), f"{a} is not {b}")

    def vector(self, size: int = 3) -> Vector:
        return Vector(self.random.uniform(-2, 2) for _ in range(size))

    def turn(self) -> Quaternion:
        return Quaternion(self.vector(4)).normalized()

    def matrix(self, size: int) -> Matrix:
        return Matrix(self.vector(size) for _ in range(size))
