"""Bullet's ray-cast vehicle, as scripts know it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mathutils import Matrix, Quaternion, Vector

from . import _groups
from ._base import ObjectBase, triple
from ._body import tick_rate
from ._joints import VEHICLE, constraints, numbers, remember


class KX_VehicleWrapper:
    constraint_type = VEHICLE

    def __init__(self, chassis: ObjectBase) -> None:
        self.constraint_id = next(numbers)
        self._chassis = chassis
        self._wheel_count = 0
        self._ray_mask = _groups.ALL
        self._is_removed = False
        self._ask("add_car")
        remember(constraints, self.constraint_id, self)

    @property
    def invalid(self) -> bool:
        return self._is_removed or self._chassis.invalid

    def _ask(self, command: str, *arguments: object) -> Any:
        return self._chassis._ask(command, self.constraint_id, *arguments)

    def _remove(self) -> None:
        if not self.invalid:
            self._ask("remove_car")
        self._is_removed = True

    def _checked(self, wheel: int) -> int:
        if not 0 <= wheel < self._wheel_count:
            raise ValueError(f"The vehicle has {self._wheel_count} wheels, and none with the index {wheel}")
        return wheel

    def _tune(self, wheel: int, setting: str, value: float) -> None:
        self._ask("tune_car_wheel", self._checked(wheel), setting, float(value))

    def getConstraintId(self) -> int:
        return self.constraint_id

    def getConstraintType(self) -> int:
        return VEHICLE

    @property
    def rayMask(self) -> int:
        return self._ray_mask

    @rayMask.setter
    def rayMask(self, bits: int) -> None:
        self._ask("mask_car", _groups.mask_of(bits))
        self._ray_mask = bits

    def addWheel(self, wheel: ObjectBase | str, attachPos: Iterable[float], downDir: Iterable[float],
                 axleDir: Iterable[float], suspensionRestLength: float, wheelRadius: float, hasSteering: bool) -> None:
        self._ask("add_car_wheel", self._chassis._other(wheel)._native, triple(attachPos), triple(downDir),
                  triple(axleDir), float(suspensionRestLength), float(wheelRadius))
        self._wheel_count += 1

    def getNumWheels(self) -> int:
        return self._wheel_count

    def getWheelPosition(self, wheelIndex: int) -> Vector:
        return Vector(triple(self._ask("car_wheel_pose", self._checked(wheelIndex))[0]))

    def getWheelOrientationQuaternion(self, wheelIndex: int) -> Matrix:
        """A matrix, as it was in Blender in spite of the name."""
        return Quaternion(tuple(self._ask("car_wheel_pose", self._checked(wheelIndex))[1])).to_matrix()

    def getWheelRotation(self, wheelIndex: int) -> float:
        """The radians that it has rolled."""
        return float(self._ask("car_wheel_pose", self._checked(wheelIndex))[2])

    def applyEngineForce(self, force: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "engine", force)

    def applyBraking(self, force: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "brake", force * tick_rate() / 60)  # It is an impulse for each step.

    def setSteeringValue(self, steering: float, wheelIndex: int) -> None:
        """As in Bullet, this also turns a wheel that was added with no steering."""
        self._tune(wheelIndex, "steering", steering)

    def setTyreFriction(self, friction: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "friction", friction)

    def setRollInfluence(self, rollInfluece: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "roll", rollInfluece)

    def setSuspensionStiffness(self, stiffness: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "stiffness", stiffness)

    def setSuspensionDamping(self, damping: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "relaxation", damping)

    def setSuspensionCompression(self, compression: float, wheelIndex: int) -> None:
        self._tune(wheelIndex, "compression", compression)
