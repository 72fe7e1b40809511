"""The objects of inactive layers, which are prefabs now."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from mathutils import Euler, Vector

from . import _engine
from ._properties import is_plain

if TYPE_CHECKING:
    from ._objects import KX_GameObject


class InactiveObject:
    """Its properties, and the attributes that a script sets on it, go to the copies that scripts add."""

    invalid = False
    parent = None

    def __init__(self, name: str, prefab: str) -> None:
        vars(self).update(name=name, _prefab=prefab, _values={}, _attributes={}, _record=None)

    name: str
    _prefab: str
    _values: dict[Any, Any]
    _attributes: dict[str, Any]
    _record: dict[str, Any] | None

    def _saved(self) -> dict[str, Any]:
        if self._record is None:
            pairs = _engine.ask("prefab", self._prefab)
            vars(self)["_record"] = dict(zip(pairs[::2], pairs[1::2]))
        return self._record or {}

    def _properties(self) -> dict[Any, Any]:
        saved = {key.removeprefix("properties."): value for key, value in self._saved().items()
                 if key.startswith("properties.")}
        return {**saved, **self._values}

    def _give_to(self, copy: KX_GameObject) -> None:
        for key, value in self._values.items():
            if is_plain(key, value) or key not in copy:
                copy[key] = value
        for name, value in self._attributes.items():
            setattr(copy, name, value)

    def __repr__(self) -> str:
        return self.name

    def __contains__(self, key: object) -> bool:
        return key in self._properties()

    def __getitem__(self, key: Any) -> Any:
        return self._properties()[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._values[key] = value

    def get(self, key: Any, default: Any = None) -> Any:
        return self._properties().get(key, default)

    def getPropertyNames(self) -> list[Any]:
        return list(self._properties())

    def __setattr__(self, name: str, value: Any) -> None:
        self._attributes[name] = value

    def __getattr__(self, name: str) -> Any:
        if name in self._attributes:
            return self._attributes[name]
        saved = self._saved()
        if name in ("worldPosition", "localPosition", "position"):
            return Vector(tuple(saved.get("Transform.position", (0, 0, 0))))
        if name in ("worldScale", "localScale", "scaling"):
            return Vector(tuple(saved.get("Transform.scale", (1, 1, 1))))
        if name in ("worldOrientation", "localOrientation", "orientation"):
            return Euler([math.radians(each) for each in saved.get("Transform.rotation", (0, 0, 0))]).to_matrix()
        if name == "color":
            return Vector(tuple(saved.get("Bge.color", (1, 1, 1, 1))))
        if name == "mass":
            return saved.get("Body.mass", 1.0)
        if name == "meshes":
            from . import _meshes, _scenes

            return _meshes.meshes_named(_scenes.current(), saved.get("Bge.mesh", ""), saved.get("Mesh.model", ""))
        if name.startswith("_"):
            raise AttributeError(name)
        raise _engine.unsupported(f"'{name}' of an inactive object", "add a copy of it, and use that")
