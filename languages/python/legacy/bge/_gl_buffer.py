"""bgl.Buffer: an array of numbers in one or more dimensions."""

from __future__ import annotations

import array
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ._gl_names import GL

CODES = {GL["BYTE"]: "b", GL["SHORT"]: "h", GL["INT"]: "i", GL["FLOAT"]: "f", GL["DOUBLE"]: "d"}
MOST_NUMBERS = 2 ** 28


def flattened(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, Iterable) and not isinstance(value, str):
            yield from flattened(value)
        else:
            yield value


class Buffer:
    """An item of a buffer with several dimensions is a buffer that shares its numbers."""

    def __init__(self, type: int, dimensions: int | Sequence[int], template: Iterable[Any] | None = None) -> None:
        self.dimensions = [dimensions] if isinstance(dimensions, int) else list(dimensions)
        if type not in CODES:
            raise AttributeError("A Buffer's type is GL_BYTE, GL_SHORT, GL_INT, GL_FLOAT or GL_DOUBLE")
        if min(self.dimensions, default=0) < 1 or math.prod(self.dimensions) > MOST_NUMBERS:
            raise AttributeError(f"A Buffer holds from 1 to {MOST_NUMBERS} numbers")
        self._type = type
        self._numbers: Any = memoryview(array.array(CODES[type], [0]) * math.prod(self.dimensions))
        if template is not None:
            self[:] = template

    def _store(self, values: Iterable[float], start: int = 0) -> None:
        """As many as fit. Whole numbers wrap, as in C."""
        half = 1 << (8 * self._numbers.itemsize - 1)
        is_whole = self._numbers.format in "bhi"
        for i, value in zip(range(start, len(self._numbers)), values):
            self._numbers[i] = (int(value) + half) % (2 * half) - half if is_whole else float(value)

    def __len__(self) -> int:
        return self.dimensions[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[i] for i in range(len(self)))

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        if len(self.dimensions) == 1:
            return self._numbers[index]
        row = Buffer(self._type, 1)
        row.dimensions = self.dimensions[1:]
        size = math.prod(row.dimensions)
        row._numbers = self._numbers[range(len(self))[index] * size:][:size]
        return row

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            indices, values = range(len(self))[index], list(value)
            if len(values) != len(indices):
                raise TypeError(f"This part of a Buffer takes {len(indices)} items, not {len(values)}")
            for i, each in zip(indices, values):
                self[i] = each
        elif len(self.dimensions) == 1:
            self._store([value], range(len(self))[index])
        else:
            self[index][:] = value

    def to_list(self) -> list[Any]:
        return [each.to_list() if isinstance(each, Buffer) else each for each in self]

    def __repr__(self) -> str:
        name = next(name for name in ("BYTE", "SHORT", "INT", "FLOAT", "DOUBLE") if GL[name] == self._type)
        return f"Buffer(GL_{name}, {self.to_list()})"
