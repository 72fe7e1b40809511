"""The calls that give a material's shader or a 2D filter its values."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Iterable, Sequence

from ._engine import ask

UniformValue = bool | int | float | str | tuple[float, ...]
# Each uniform's GLSL type, and whether it is an array.
Declared = dict[str, tuple[str, bool]]

_PLAIN_TYPE = re.compile(r"float|int|uint|bool|[iub]?vec[234]")


def declared_in(texts: Iterable[str]) -> Declared:
    return {name: (kind, is_array) for text in texts for name, kind, is_array in ask("picture.uniformsIn", text)}


def declared_name(name: str) -> str:
    """The variable that an element or a member belongs to."""
    return name.partition("[")[0].partition(".")[0]


def _finite(numbers: Iterable[float]) -> tuple[float, ...]:
    return tuple(each if abs(each) < 1e38 else 0.0 for each in map(float, numbers))


def _fitted(numbers: tuple[float, ...], kind: str) -> UniformValue | None:
    """None where OpenGL would have refused the call."""
    if not _PLAIN_TYPE.fullmatch(kind):  # A struct's member, whose type the renderer checks.
        return None if kind.startswith("mat") else numbers if len(numbers) > 1 else numbers[0]
    if len(numbers) != (int(kind[-1]) if kind[-1].isdigit() else 1):
        return None
    if kind[0] == "b":
        numbers = tuple(float(each != 0) for each in numbers)
    elif kind[0] in "iu":
        numbers = tuple(float(math.trunc(each)) for each in numbers)
    return numbers if len(numbers) > 1 else numbers[0]


class UniformSetters:
    """As in Blender, a value that the shader has no use for is told of once, and the script goes on."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._declared: Declared = {}
        self._refused: set[str] = set()

    def _put(self, name: str, value: UniformValue) -> None:
        raise NotImplementedError

    def setSampler(self, name: str, index: int) -> None:
        raise NotImplementedError

    def _refuse(self, name: str, why: str) -> None:
        if name not in self._refused:
            self._refused.add(name)
            print(f"{self._label}: the uniform '{name}' {why}", file=sys.stderr)

    def _find(self, name: str) -> tuple[str, str] | None:
        """The name that the engine knows it by, and its type."""
        if (found := self._declared.get(declared_name(name))) is None:
            self._refuse(name, "is not in the shader")
            return None
        kind, is_array = found
        return (f"{name}[0]" if is_array and "[" not in name else name), kind

    def _set_numbers(self, name: str, numbers: Iterable[float]) -> None:
        given = _finite(numbers)
        if not 1 <= len(given) <= 4:
            raise ValueError(f"a uniform takes 1 to 4 numbers, not {len(given)}")
        if (found := self._find(name)) is None:
            return
        if found[1].startswith("sampler"):
            self.setSampler(found[0], int(given[0]))
        elif (value := _fitted(given, found[1])) is None:
            self._refuse(name, f"is a {found[1]}, which {len(given)} numbers do not fit")
        else:
            self._put(found[0], value)

    def _set_matrix(self, name: str, matrix: Iterable[Iterable[float]], size: int, transpose: bool) -> None:
        rows = [_finite(row) for row in matrix]
        if len(rows) != size or any(len(row) != size for row in rows):
            raise TypeError(f"this needs a matrix of {size} by {size}")
        if (found := self._find(name)) is None:
            return
        if "." not in name and found[1] not in (f"mat{size}", f"mat{size}x{size}"):
            self._refuse(name, f"is a {found[1]}, not a mat{size}")
            return
        for index, column in enumerate(rows if transpose else zip(*rows)):
            self._put(f"{found[0]}[{index}]", tuple(column))

    def hasUniform(self, name: str) -> bool:
        """Whether any stage declares it."""
        return declared_name(name) in self._declared

    def setUniform1f(self, name: str, fx: float) -> None:
        self._set_numbers(name, (fx,))

    def setUniform2f(self, name: str, fx: float, fy: float) -> None:
        self._set_numbers(name, (fx, fy))

    def setUniform3f(self, name: str, fx: float, fy: float, fz: float) -> None:
        self._set_numbers(name, (fx, fy, fz))

    def setUniform4f(self, name: str, fx: float, fy: float, fz: float, fw: float) -> None:
        self._set_numbers(name, (fx, fy, fz, fw))

    def setUniformfv(self, name: str, values: Sequence[float]) -> None:
        self._set_numbers(name, values)

    setUniform1i = setUniform1f
    setUniform2i = setUniform2f
    setUniform3i = setUniform3f
    setUniform4i = setUniform4f
    setUniformiv = setUniformfv

    def setUniformMatrix3(self, name: str, mat: Iterable[Iterable[float]], transpose: bool = False) -> None:
        self._set_matrix(name, mat, 3, transpose)

    def setUniformMatrix4(self, name: str, mat: Iterable[Iterable[float]], transpose: bool = False) -> None:
        self._set_matrix(name, mat, 4, transpose)

    def setUniformEyef(self, name: str) -> None:
        """There is no stereo, so it is always the left eye."""
        self._set_numbers(name, (0.0,))
