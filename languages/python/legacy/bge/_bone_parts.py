"""The hidden children of an armature: its bones' constraints, and the import's description of its bones."""

from __future__ import annotations

import json
from typing import Any

import kiln

from ._base import ObjectBase

Facts = dict[str, Any]  # One bone. What is 0 is left out.


class ConstraintPart:
    """Its items are the fields of its BoneConstraint."""

    def __init__(self, owner: ObjectBase, native: kiln.Object) -> None:
        self._owner = owner
        self.native = native

    @property
    def name(self) -> str:
        return str(self._owner._call("get", self.native, "name"))

    def __getitem__(self, field: str) -> Any:
        return self._owner._call("get", self.native, f"BoneConstraint.{field}")

    def __setitem__(self, field: str, value: object) -> None:
        self._owner._call("set", self.native, f"BoneConstraint.{field}", value)


def _children_with(owner: ObjectBase, key: str) -> list[kiln.Object]:
    return [child for child in owner._call("children", owner._native) if owner._call("has", child, key)]


def constraint_parts(owner: ObjectBase) -> list[ConstraintPart]:
    return [ConstraintPart(owner, child) for child in _children_with(owner, "BoneConstraint")]


def bone_facts(owner: ObjectBase) -> list[Facts]:
    key = "properties.bge_bones"
    return [facts for child in _children_with(owner, key) for facts in json.loads(owner._call("get", child, key))]
