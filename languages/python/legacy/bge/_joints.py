"""Joints that scripts make, and the numbers by which they name bodies."""

from __future__ import annotations

from itertools import count
from math import degrees, radians
from typing import Any

from ._base import ObjectBase, triple
from ._body import Triple, tick_rate
from ._engine import unsupported

POINT_TO_POINT, HINGE, ANGULAR, CONE_TWIST, VEHICLE, SIX_AXES = 1, 2, 3, 4, 11, 12
DISABLE_LINKED_COLLISION = 128

# What each kind starts as. A least that is above its most leaves an axis free.
_FIELDS: dict[int, dict[str, object]] = {
    POINT_TO_POINT: {"kind": "ball"},
    HINGE: {"kind": "hinge"},
    ANGULAR: {"kind": "generic", "move_min": (1.0, 1.0, 1.0), "turn_min": (1.0, 0.0, 0.0)},
    CONE_TWIST: {"kind": "cone", "turn_max": (180.0, 180.0, 180.0)},
    SIX_AXES: {"kind": "generic", "turn_min": (1.0, 1.0, 1.0)},
}

numbers = count(1)
_bodies: dict[int, ObjectBase] = {}
constraints: dict[int, Any] = {}


def remember(table: dict[int, Any], number: int, item: Any) -> None:
    """Now and then this forgets what has ended, so that a game may make any number."""
    if len(table) % 64 == 63:
        for ended in [key for key, each in table.items() if each.invalid]:
            del table[ended]
    table[number] = item


def physics_id_of(owner: ObjectBase) -> int:
    if "physics_id" not in owner._extra:
        owner._extra["physics_id"] = next(numbers)
    remember(_bodies, owner._extra["physics_id"], owner)
    return int(owner._extra["physics_id"])


def body_of(physics_id: int) -> ObjectBase:
    found = _bodies.get(physics_id)
    if found is None or found.invalid:
        raise ValueError(f"No object has the physics id {physics_id}; one with no physics gives 0")
    return found


def _add_part(owner: ObjectBase, name: str) -> Any:
    """A child that scripts do not see."""
    return owner.scene._ask("create", name, owner._native)


class KX_ConstraintWrapper:
    def __init__(self, kind: int, owner: ObjectBase, other: ObjectBase | None, pivot: Triple, angles: Triple,
                 flag: int) -> None:
        if kind not in _FIELDS:
            raise unsupported(f"The constraint type {kind}")
        if other is not None and (other.scene is not owner.scene or other._native == owner._native):
            raise ValueError("A constraint joins two different objects of one scene")
        self.constraint_id = next(numbers)
        self.constraint_type = kind
        self._ends = [owner] if other is None else [owner, other]
        self._part = _add_part(owner, f"joint {self.constraint_id}")
        # A Joint finds its partner by name, and copies of an object share theirs.
        self._anchor = None if other is None else _add_part(other, f"anchor {self.constraint_id}")

        # The pivot is in metres, whatever the object's scale.
        stretches = ((owner._rotation().transposed() * owner._matrix().to_3x3())[axis][axis] for axis in range(3))
        self._part.Transform.position = triple(part / (scale or 1.0) for part, scale in zip(pivot, stretches))
        self._part.Transform.rotation = angles
        self._set(axis=(1.0, 0.0, 0.0), collide=not flag & DISABLE_LINKED_COLLISION, **_FIELDS[kind])
        if other is not None:
            self._set(to=f"anchor {self.constraint_id}")
        remember(constraints, self.constraint_id, self)

    @property
    def invalid(self) -> bool:
        return self._part is None or any(end.invalid for end in self._ends)

    @property
    def _joint(self) -> Any:
        if self.invalid:
            raise SystemError("This constraint has been removed")
        return self._part.Joint

    def _set(self, **fields: object) -> None:
        for field, value in fields.items():
            setattr(self._joint, field, value)

    def _set_axis(self, axis: int, **parts: float) -> None:
        for field, value in parts.items():
            vector = list(triple(getattr(self._joint, field)))
            vector[axis % 3] = value
            setattr(self._joint, field, triple(vector))

    def _remove(self) -> None:
        for end, part in zip(self._ends, (self._part, self._anchor)):
            if part is not None and not end.invalid:
                part.end()
        self._part = self._anchor = None

    @staticmethod
    def _free_all_of(owner: ObjectBase) -> None:
        for each in constraints.values():
            if isinstance(each, KX_ConstraintWrapper) and any(end._native == owner._native for end in each._ends):
                each._remove()
        children: list[Any] = owner._native.children
        for child in children:
            if child.has("Joint"):
                child.Joint.broken = True

    def getConstraintId(self) -> int:
        return self.constraint_id

    @property
    def enabled(self) -> bool:
        return not self._joint.broken

    @enabled.setter
    def enabled(self, holds: bool) -> None:
        self._joint.broken = not holds

    @property
    def breakingThreshold(self) -> float:
        """An impulse for each step."""
        return float(self._joint.break_force) / tick_rate() or 3.4e38

    @breakingThreshold.setter
    def breakingThreshold(self, impulse: float) -> None:
        force = float(impulse) * tick_rate()
        self._joint.break_force = max(force, 1e-9) if force < 1e30 else 0.0

    def setParam(self, axis: int, value0: float, value1: float) -> None:
        kind, first, second = self.constraint_type, float(value0), float(value1)
        if kind == HINGE and axis == 3:
            self._set(limited=first <= second, min=degrees(min(first, second)), max=degrees(second))
        elif kind == CONE_TWIST and 3 <= axis <= 5:
            self._set_axis(axis, turn_max=degrees(second) if second >= 0 else 180.0)
        elif (kind == ANGULAR and axis == 3) or (kind == SIX_AXES and 0 <= axis <= 17):
            self._set_axis(axis, **_generic_fields(axis // 3, first, second))
        else:
            raise unsupported(f"setParam({axis}, ...) on a constraint of type {kind}", "it has no such axis")

    def getParam(self, axis: int) -> float:
        """Where the joint is along or about an axis, in metres or radians."""
        if self.constraint_type == HINGE and axis == 3:
            return radians(self._joint.position)
        if self.constraint_type not in (ANGULAR, SIX_AXES) or not 0 <= axis <= 5:
            raise unsupported(f"getParam({axis}) on a constraint of type {self.constraint_type}", "it has no such axis")
        return -triple(self._joint.moved)[axis] if axis < 3 else radians(triple(self._joint.turned)[axis - 3])


def _generic_fields(group: int, first: float, second: float) -> dict[str, float]:
    """Limits, motors and springs, each for moving and then for turning."""
    if group == 0:  # Blender measures the other object from the first, and Kiln the first from the other.
        return {"move_min": -second, "move_max": -first}
    if group == 1:
        return {"turn_min": degrees(first), "turn_max": degrees(second)}
    way = "turn" if group % 2 else "move"
    if group < 4:  # The strength is an impulse for each step.
        return {f"{way}_speed": degrees(first) if group == 3 else first, f"{way}_force": max(second, 0) * tick_rate()}
    # There a spring was a motor that could go no faster than six times its force times this number.
    return {f"{way}_stiffness": max(first, 0), f"{way}_damping": 1 / (6 * max(second, 1e-6))}
