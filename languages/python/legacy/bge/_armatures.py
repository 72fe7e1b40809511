"""What an armature object has beyond others: its channels and its bones' constraints."""

from __future__ import annotations

import math
from typing import Any

from ._base import ObjectBase
from ._bone_parts import ConstraintPart, constraint_parts
from ._bones import BL_ArmatureBone, BL_ArmatureChannel, channels_of
from ._engine import refused, unsupported
from ._list import CListValue

__all__ = ["BL_ArmatureBone", "BL_ArmatureChannel", "BL_ArmatureConstraint"]

CONSTANTS = {
    "CONSTRAINT_TYPE_TRACKTO": 2,
    "CONSTRAINT_TYPE_KINEMATIC": 3,
    "CONSTRAINT_TYPE_ROTLIKE": 8,
    "CONSTRAINT_TYPE_LOCLIKE": 9,
    "CONSTRAINT_TYPE_SIZELIKE": 10,
    "CONSTRAINT_TYPE_LOCKTRACK": 13,
    "CONSTRAINT_TYPE_DISTLIMIT": 14,
    "CONSTRAINT_TYPE_STRETCHTO": 15,
    "CONSTRAINT_TYPE_MINMAX": 16,
    "CONSTRAINT_TYPE_CLAMPTO": 18,
    "CONSTRAINT_TYPE_TRANSFORM": 19,
    "CONSTRAINT_IK_COPYPOSE": 0,
    "CONSTRAINT_IK_DISTANCE": 1,
    "CONSTRAINT_IK_MODE_INSIDE": 0,
    "CONSTRAINT_IK_MODE_OUTSIDE": 1,
    "CONSTRAINT_IK_MODE_ONSURFACE": 2,
    "CONSTRAINT_IK_FLAG_TIP": 1,
    "CONSTRAINT_IK_FLAG_ROT": 2,
    "CONSTRAINT_IK_FLAG_STRETCH": 16,
    "CONSTRAINT_IK_FLAG_POS": 32,
    **{f"{prefix}_{order}": mode
       for prefix in ("ROT", "ROT_MODE")
       for mode, order in enumerate(("QUAT", "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"))},
}

# The kinds that scripts see, with their CONSTRAINT_TYPE.
_TYPES = {"track": 2, "ik": 3, "copy_rotation": 8, "copy_position": 9, "copy_scale": 10, "stretch": 15,
          "copy_transform": 23}


class BL_ArmatureConstraint:
    def __init__(self, owner: ObjectBase, part: ConstraintPart) -> None:
        self._owner = owner
        self._part = part
        self.name = part.name

    def __repr__(self) -> str:
        return self.name

    @property
    def type(self) -> int:
        part = self._part
        if part["kind"] == "track" and (part["locked"] or part["up"] == "none"):
            return 13 if part["locked"] else 21  # Locked and Damped Track.
        return _TYPES[part["kind"]]

    @property
    def active(self) -> bool:
        return bool(self._part["enabled"])

    @active.setter
    def active(self, value: bool) -> None:
        self._part["enabled"] = bool(value)

    @property
    def enforce(self) -> float:
        return float(self._part["influence"])

    @enforce.setter
    def enforce(self, value: float) -> None:
        self._part["influence"] = min(max(float(value), 0.0), 1.0)

    @property
    def headtail(self) -> float:
        length = self._target_length()
        return float(self._part["target_offset"]) / length if length else 0.0

    @headtail.setter
    def headtail(self, value: float) -> None:
        self._part["target_offset"] = min(max(float(value), 0.0), 1.0) * self._target_length()

    @property
    def target(self) -> Any:
        return self._aim(False)

    @target.setter
    def target(self, value: object) -> None:
        self._set_aim(False, value)

    @property
    def subtarget(self) -> Any:
        """The pole target of an IK constraint."""
        return self._aim(True)

    @subtarget.setter
    def subtarget(self, value: object) -> None:
        self._set_aim(True, value)

    @property
    def lin_error(self) -> float:
        return float(self._part["position_error"])

    @property
    def rot_error(self) -> float:
        return math.radians(self._part["rotation_error"])

    @property
    def ik_type(self) -> int:
        return CONSTANTS["CONSTRAINT_IK_COPYPOSE"]

    @property
    def ik_flag(self) -> int:
        names = ("TIP", "POS", "ROT") if self._part["match_rotation"] else ("TIP", "POS")
        return sum(CONSTANTS[f"CONSTRAINT_IK_FLAG_{name}"] for name in names)

    ik_weight = refused("BL_ArmatureConstraint.ik_weight", "chains are solved one after another; use `enforce`")
    ik_dist = refused("BL_ArmatureConstraint.ik_dist", "there is no distance constraint")
    ik_mode = refused("BL_ArmatureConstraint.ik_mode", "there is no distance constraint")

    def _aim(self, is_pole: bool) -> Any:
        scene = self._owner.scene
        return scene._wrap(scene._ask("bone.aim", self._part.native, is_pole))

    def _set_aim(self, is_pole: bool, value: Any) -> None:
        other = None if value is None else self._owner._other(value)
        self._owner.scene._ask("bone.set_aim", self._part.native, is_pole, None if other is None else other._native)
        field = "pole_bone" if is_pole else "target_bone"
        if _channel_of(other, self._part[field]) is None:
            self._part[field] = ""
            if not is_pole:
                self._part["target_offset"] = 0.0

    def _target_length(self) -> float:
        channel = _channel_of(self.target, self._part["target_bone"])
        return channel.bone.length if channel else 0.0


def _channel_of(armature: object, name: str) -> BL_ArmatureChannel | None:
    if not isinstance(armature, ArmatureMixin):
        return None
    return next((channel for channel in armature.channels if channel.name == name), None)


class ArmatureMixin(ObjectBase):
    @property
    def channels(self) -> CListValue[BL_ArmatureChannel]:
        if "channels" not in self._extra:
            self._extra["channels"] = CListValue(channels_of(self))
        channels: CListValue[BL_ArmatureChannel] = self._extra["channels"]
        return channels

    @property
    def constraints(self) -> CListValue[BL_ArmatureConstraint]:
        if "constraints" not in self._extra:
            parts = [part for part in constraint_parts(self) if part["kind"] in _TYPES]
            self._extra["constraints"] = CListValue(BL_ArmatureConstraint(self, part) for part in parts)
        constraints: CListValue[BL_ArmatureConstraint] = self._extra["constraints"]
        return constraints

    def update(self) -> None:
        """Asks for a pose that follows the channels and constraints, which every tick gives anyway."""

    def draw(self) -> None:
        raise unsupported("BL_ArmatureObject.draw()")
