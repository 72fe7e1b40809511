"""The velocities of a game object, and the forces that change them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mathutils import Vector

from ._base import ObjectBase, triple
from ._body import ZERO, Triple


def _velocity(spin: bool, local: bool) -> Any:
    def get(self: MotionMixin) -> Vector:
        return Vector._bound(lambda: self._read_velocity(spin, local),
                             lambda values: self._write_velocity(spin, values, local), self)

    def put(self: MotionMixin, values: Iterable[float]) -> None:
        self._write_velocity(spin, values, local)

    return property(get, put)


class MotionMixin(ObjectBase):
    """As in Blender, only a dynamic object that is not suspended takes any notice of being pushed."""

    linearVelocity = localLinearVelocity = _velocity(spin=False, local=True)
    worldLinearVelocity = _velocity(spin=False, local=False)
    angularVelocity = localAngularVelocity = _velocity(spin=True, local=True)
    worldAngularVelocity = _velocity(spin=True, local=False)

    def _along_world(self, values: Iterable[float], local: bool) -> Triple:
        return triple(self._rotation() * Vector(triple(values)) if local else values)

    def _read_velocity(self, spin: bool, local: bool) -> Triple:
        velocity = triple(self._ask("body_velocity", spin))
        return triple(self._rotation().transposed() * Vector(velocity)) if local else velocity

    def _write_velocity(self, spin: bool, values: Iterable[float], local: bool) -> None:
        self._ask("set_body_velocity", spin, self._along_world(values, local))

    def getLinearVelocity(self, local: bool = False) -> Vector:
        return Vector(self._read_velocity(False, local))

    def setLinearVelocity(self, velocity: Iterable[float], local: bool = False) -> None:
        self._write_velocity(False, velocity, local)

    def getAngularVelocity(self, local: bool = False) -> Vector:
        return Vector(self._read_velocity(True, local))

    def setAngularVelocity(self, velocity: Iterable[float], local: bool = False) -> None:
        self._write_velocity(True, velocity, local)

    def getVelocity(self, point: Iterable[float] = ZERO) -> Vector:
        """Of the point that lies so far from the object's origin, along the world's axes."""
        return self.getLinearVelocity() + Vector(self.getAngularVelocity().cross(Vector(triple(point))))

    def getReactionForce(self) -> Vector:
        """Always zero, as it was in Blender."""
        return Vector(ZERO)

    def applyForce(self, force: Iterable[float], local: bool = False) -> None:
        self._ask("push_body", False, self._along_world(force, local))

    def applyTorque(self, torque: Iterable[float], local: bool = False) -> None:
        self._ask("push_body", True, self._along_world(torque, local))

    def applyImpulse(self, point: Iterable[float], impulse: Iterable[float], local: bool = False) -> None:
        place = Vector(self._along_world(point, local))
        if local:
            place += Vector(triple(self._get("position")))
        self._ask("strike_body", triple(place), self._along_world(impulse, local))
