"""The rows or the columns of a matrix, as vectors that read and change it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, overload

from . import _vector
from ._algebra import Floats, Rows, floats, transpose
from ._stored import Stored


class Lines:
    __slots__ = ("_matrix", "_columns")

    def __init__(self, matrix: Stored[Floats], columns: bool) -> None:
        self._matrix = matrix
        self._columns = columns

    def _get(self) -> Rows:
        return transpose(self._matrix._get()) if self._columns else self._matrix._get()

    def _line(self, index: int) -> _vector.Vector:
        return _vector.Vector._view(lambda: self._get()[index], lambda line: self.__setitem__(index, line),
                                    self._matrix)

    def __len__(self) -> int:
        return len(self._get())

    def __iter__(self) -> Iterator[_vector.Vector]:
        return map(self._line, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> _vector.Vector: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_vector.Vector, ...]: ...

    def __getitem__(self, index: int | slice) -> _vector.Vector | tuple[_vector.Vector, ...]:
        indices = range(len(self))
        return tuple(map(self._line, indices[index])) if isinstance(index, slice) else self._line(indices[index])

    def __setitem__(self, index: int | slice, value: Iterable[Any]) -> None:
        lines = list(self._get())
        count, size = len(lines), len(lines[0])
        if isinstance(index, slice):
            lines[index] = [floats(line, size, size, "A line of this matrix") for line in value]
        else:
            lines[index] = floats(value, size, size, "A line of this matrix")
        if len(lines) != count:
            raise ValueError("Assigning to a slice cannot change a matrix's size")
        self._matrix._set(transpose(tuple(lines)) if self._columns else tuple(lines))
