"""What bge.constraints.getCharacter() gives."""

from __future__ import annotations

from collections.abc import Iterable
from math import degrees
from typing import Any

from mathutils import Vector

from ._base import ObjectBase, triple
from ._body import ZERO, Triple, tick_rate
from ._engine import each_tick

_characters: list[KX_CharacterWrapper] = []


def _tuning(field: str, most: float, factor: float = 1.0) -> Any:
    def get(self: KX_CharacterWrapper) -> float:
        return float(self._owner._get(f"Character.{field}")) / factor

    def put(self: KX_CharacterWrapper, value: float) -> None:
        self._owner._set(f"Character.{field}", min(max(float(value) * factor, 0.0), most))

    return property(get, put)


class KX_CharacterWrapper:
    """One for each object, since what it is told lasts."""

    def __init__(self, owner: ObjectBase) -> None:
        self._owner = owner
        self._walk = ZERO  # In metres for each tick.
        self._walk_ends: float | None = None  # In so many seconds.
        self._jumps_made = 0
        self._is_jumping = False  # In the coming step.
        self._has_gravity_vector = False
        if not owner._has("Character"):
            owner._set("Character", True)
        _characters.append(self)

    fallSpeed = _tuning("fall_limit", 1e4)
    jumpSpeed = _tuning("jump_speed", 1e4)
    maxSlope = _tuning("max_slope", 85.0, degrees(1))

    @property
    def invalid(self) -> bool:
        return self._owner.invalid

    @property
    def onGround(self) -> bool:
        return bool(self._owner._ask("has_footing"))

    @property
    def gravity(self) -> float | Vector:
        """A number for how fast it falls or, once a script has set it to one, a vector. Only Z counts."""
        shared = triple(self._owner.scene._ask("world_gravity"))[2] * self._owner._get("Body.gravity_scale")
        upwards = float(shared + triple(self._owner._get("Body.pull"))[2])
        return Vector((0.0, 0.0, upwards)) if self._has_gravity_vector else -upwards

    @gravity.setter
    def gravity(self, value: float | Iterable[float]) -> None:
        self._has_gravity_vector = isinstance(value, Iterable)
        self._owner._set("Body.pull", triple(value) if isinstance(value, Iterable) else (0.0, 0.0, -float(value)))
        self._owner._set("Body.gravity_scale", 0.0)

    @property
    def maxJumps(self) -> int:
        return int(self._owner._get("Character.jumps"))

    @maxJumps.setter
    def maxJumps(self, count: int) -> None:
        self._owner._set("Character.jumps", min(max(int(count), 0), 255))

    @property
    def jumpCount(self) -> int:
        if not self._is_jumping and self.onGround:
            self._jumps_made = 0
        return self._jumps_made

    @property
    def walkDirection(self) -> Vector:
        return Vector(self._walk)

    @walkDirection.setter
    def walkDirection(self, values: Iterable[float]) -> None:
        self._walk, self._walk_ends = triple(values), None

    def jump(self) -> None:
        if not self._is_jumping and self.jumpCount < self.maxJumps:
            self._jumps_made += 1
            self._is_jumping = True
            self._owner._ask("jump_character")

    def setVelocity(self, velocity: Iterable[float], time: float, local: bool = False) -> None:
        """In m/s, for so many seconds."""
        given = Vector(triple(velocity))
        self._walk = triple((self._owner._rotation() * given if local else given) / tick_rate())
        self._walk_ends = float(time)

    def reset(self) -> None:
        self._walk, self._walk_ends = ZERO, None
        self._owner._set("Velocity.linear", ZERO)

    def _velocity(self) -> Triple:
        return triple(part * tick_rate() for part in self._walk)

    def _step(self) -> None:
        if self._jumps_made:
            self._jumps_made = self.jumpCount
        self._is_jumping = False
        if self._walk_ends is not None and self._walk_ends < 1e-6:
            self._walk, self._walk_ends = ZERO, None
        if self._walk != ZERO:
            seconds = self._owner._ask("walk_character", self._velocity())
            if self._walk_ends is not None:
                self._walk_ends -= seconds


def _walk_all(scene: Any) -> None:
    _characters[:] = [each for each in _characters if not each.invalid]
    for each in _characters:
        if each._owner.scene is scene:
            each._step()


each_tick(_walk_all)
