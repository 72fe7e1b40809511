"""Collision callbacks, and the points at which two objects touch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any

from mathutils import Vector

from ._base import ObjectBase, triple
from ._body import body_field, require_physics
from ._engine import argument_count, each_tick, guarded

Callback = Callable[..., object]
_listeners: dict[int, ObjectBase] = {}  # By handle.


class KX_CollisionContactPoint:
    def __init__(self, owner: ObjectBase, other: ObjectBase, point: Sequence[Any]) -> None:
        self.worldPoint = Vector(triple(point[1]))
        self.normal = -Vector(triple(point[2]))  # Blender's points into the other object.
        self.localPointA = _within(owner, point[0])
        self.localPointB = _within(other, point[1])
        self.appliedImpulse = float(point[3])
        self.combinedFriction = sqrt(body_field(owner, "friction", 0.0) * body_field(other, "friction", 0.0))
        self.combinedRollingFriction = 0.0
        self.combinedRestitution = float(body_field(owner, "bounce", 0.0) * body_field(other, "bounce", 0.0))


def _within(owner: ObjectBase, point: Sequence[float]) -> Vector:
    return Vector(owner._rotation().transposed() * (Vector(triple(point)) - Vector(triple(owner._get("position")))))


class ContactMixin(ObjectBase):
    @property
    def collisionCallbacks(self) -> list[Callback]:
        return self._listen(self._extra.get("collision_callbacks", []))

    @collisionCallbacks.setter
    def collisionCallbacks(self, callbacks: list[Callback]) -> None:
        if not isinstance(callbacks, list):
            raise ValueError("collisionCallbacks has to be a list")
        self._listen(callbacks)

    def _listen(self, callbacks: list[Callback]) -> list[Callback]:
        require_physics(self, "collisionCallbacks")
        self._extra["collision_callbacks"] = callbacks
        _listeners[self._native._handle] = self
        self._ask("body_touches")  # Starts the recording of contacts.
        return callbacks

    def collide(self, obj: ObjectBase | str) -> tuple[bool, list[KX_CollisionContactPoint] | None]:
        other = self._other(obj)
        require_physics(self, "collide()")
        require_physics(other, "collide()")
        found = self._ask("contact_points", other._native, True)
        points = [KX_CollisionContactPoint(self, other, each) for each in found]
        return bool(points), points or None


def _tell(owner: ObjectBase, other: ObjectBase, point: Sequence[float], normal: Sequence[float]) -> None:
    for callback in list(owner._extra["collision_callbacks"]):
        if owner.invalid or other.invalid:
            return
        count = argument_count(callback)
        arguments: list[object] = [other, Vector(triple(point)), -Vector(triple(normal))]
        if count >= 4:
            points = owner._ask("contact_points", other._native, False) or [(point, point, normal, 0.0)]
            arguments.append([KX_CollisionContactPoint(owner, other, each) for each in points])
        guarded(callback, *arguments[:max(count, 1)])


def _run_callbacks(scene: Any) -> None:
    for key, owner in list(_listeners.items()):
        if owner.invalid:
            del _listeners[key]
        elif owner.scene is scene and owner._extra["collision_callbacks"]:
            for native, point, normal in owner._ask("body_touches"):
                _tell(owner, scene._wrap(native), point, normal)


each_tick(_run_callbacks)
