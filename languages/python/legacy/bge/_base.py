"""What all parts of KX_GameObject build on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import kiln
from mathutils import Matrix, Quaternion

from . import _engine

if TYPE_CHECKING:
    from ._scenes import KX_Scene

FREED = "Blender Game Engine data has been freed, cannot use this python variable"


def triple(values: Any) -> tuple[float, float, float]:
    """Any sequence of three numbers, as Kiln takes it."""
    x, y, z = values
    return float(x), float(y), float(z)


def number(key: str, least: float) -> Any:
    """An attribute of an object that stands for a field, and keeps it from going below `least`."""
    return _engine.attribute(lambda self: self._get(key), lambda self, value: self._set(key, max(float(value), least)))


class ObjectBase:
    _native: kiln.Object
    _home: KX_Scene
    _name: str
    _extra: dict[str, Any]

    @property
    def scene(self) -> KX_Scene:
        return self._home

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._set("name", name)
        self._name = name

    @property
    def invalid(self) -> bool:
        return self._home.invalid or not self._home._call("alive", self._native)

    def _call(self, operation: str, *arguments: object) -> Any:
        try:
            return _engine.call(self._home._serial, operation, *arguments)
        except kiln.Error:
            if self.invalid:
                raise SystemError(FREED) from None
            raise

    def _get(self, key: str) -> Any:
        return self._call("get", self._native, key)

    def _set(self, key: str, value: object) -> None:
        self._call("set", self._native, key, value)

    def _has(self, key: str) -> bool:
        return bool(self._call("has", self._native, key))

    def _old(self, field: str, default: Any) -> Any:
        """A field of the component Bge, which an object that was not imported lacks."""
        return self._get(f"Bge.{field}") if self._has("Bge") else default

    def _act(self, actuator: str, /, **fields: object) -> None:
        pairs = (part for name, value in fields.items() for part in (name.removesuffix("_"), value))
        self._call("act", self._native, actuator, *pairs)

    def _ask(self, command: str, *arguments: object) -> Any:
        return self._call("_command", command, self._native, *arguments)

    def _other(self, other: object) -> ObjectBase:
        found = self._home.objects.get(other) if isinstance(other, str) else other
        if isinstance(found, ObjectBase):
            return found
        if isinstance(other, str):
            raise ValueError(f'requested name "{other}" did not match any KX_GameObject in this scene')
        raise TypeError(f"expected a KX_GameObject or a string, not {type(other).__name__}")

    def _rotation(self) -> Matrix:
        return Quaternion(tuple(self._ask("pose", True)[1])).to_matrix()

    def _matrix(self) -> Matrix:
        return matrix_of(self._ask("pose", True))

    def __repr__(self) -> str:
        return self._name


def matrix_of(pose: list[kiln.Vector]) -> Matrix:
    position, rotation, scale = pose
    turn = Quaternion(tuple(rotation)).to_matrix()
    rows = [[turn[row][column] * scale[column] for column in range(3)] + [position[row]] for row in range(3)]
    return Matrix([*rows, [0.0, 0.0, 0.0, 1.0]])
