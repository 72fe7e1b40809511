"""An armature's bones at rest, and their channels, through which scripts read and set the pose."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from mathutils import Euler, Matrix, Quaternion, Vector

from ._base import ObjectBase
from ._bone_parts import Facts, bone_facts, constraint_parts
from ._list import CListValue

_ORDERS = ("XYZ", "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX")  # By rotation mode, of which 0 is the quaternion.
_X, _Z = 1, 4  # In `ikflag`, the axes that IK may not turn.


def _numbers(value: Sequence[float], count: int, what: str) -> tuple[float, ...]:
    numbers = tuple(float(each) for each in value)
    if len(numbers) != count:
        raise AttributeError(f"{what} takes {count} numbers, not {len(numbers)}")
    return numbers


def _matrix(rows: Sequence[Sequence[float]]) -> Matrix:
    return Matrix([tuple(row) for row in rows])


def _along(rows: Sequence[Sequence[float]], distance: float) -> Vector:
    """The point that far along a bone with this matrix."""
    return Vector([row[3] + row[1] * distance for row in rows[:3]])


def _turned(turn: Quaternion, vector: Iterable[float]) -> Vector:
    return Vector(turn * Vector(tuple(vector)))


def _composed(place: Vector, turn: Quaternion, scale: Sequence[float]) -> Matrix:
    axes = turn.to_matrix()
    return _matrix([*([*(axes[i][j] * scale[j] for j in range(3)), place[i]] for i in range(3)), [0, 0, 0, 1]])


class BL_ArmatureBone:
    def __init__(self, facts: Facts) -> None:
        self._place, self._turn = Vector(facts["rest"][:3]), Quaternion(facts["rest"][3:])  # In its parent's space.
        self._parent: BL_ArmatureBone | None = None
        self._children: list[BL_ArmatureBone] = []
        flag = int(facts.get("flag", 0))
        self.name: str = facts["name"]
        self.connected = bool(flag & 16)
        self.hinge = bool(flag & 512)
        self.inherit_scale = not flag & 32768
        self.bbone_segments = int(facts.get("more_segments", 0)) + 1
        self.roll = float(facts.get("roll", 0))
        self.length = float(facts.get("length", 0))

    def __repr__(self) -> str:
        return self.name

    @property
    def parent(self) -> BL_ArmatureBone | None:
        return self._parent

    @property
    def children(self) -> CListValue[BL_ArmatureBone]:
        return CListValue(self._children)

    @property
    def arm_mat(self) -> Matrix:
        place, turn = self._in_armature()
        return _composed(place, turn, (1, 1, 1))

    @property
    def arm_head(self) -> Vector:
        return self._in_armature()[0]

    @property
    def arm_tail(self) -> Vector:
        place, turn = self._in_armature()
        return place + _turned(turn, (0, self.length, 0))

    @property
    def bone_mat(self) -> Matrix:
        return self._turn.to_matrix()

    @property
    def head(self) -> Vector:
        """From its parent's tail."""
        return self._place - Vector((0, self._parent.length if self._parent else 0, 0))

    @property
    def tail(self) -> Vector:
        return self.head + _turned(self._turn, (0, self.length, 0))

    def _in_armature(self) -> tuple[Vector, Quaternion]:
        place, turn, above = self._place.copy(), self._turn, self._parent
        while above:
            place, turn, above = above._place + _turned(above._turn, place), above._turn * turn, above._parent
        return place, turn


class BL_ArmatureChannel:
    """What a script sets lasts until an action that has keys for it plays."""

    def __init__(self, owner: ObjectBase, facts: Facts) -> None:
        self._owner = owner
        self._facts = facts
        self._parent: BL_ArmatureChannel | None = None
        self._mode = max(int(facts.get("rotmode", 0)), 0)
        self._ik = int(facts.get("ikflag", 0))
        # The last rotation that was set, in which form, and as what. It reads back as it was given while it holds.
        self._given: tuple[tuple[float, ...], str, tuple[float, ...]] = ((), "", ())
        self._unused_location: tuple[float, ...] = (0.0, 0.0, 0.0)  # A connected bone stays on its parent's tail.
        self.name: str = facts["name"]
        self.bone = BL_ArmatureBone(facts)

    def __repr__(self) -> str:
        return self.name

    @property
    def parent(self) -> BL_ArmatureChannel | None:
        return self._parent

    @property
    def location(self) -> Vector:
        return Vector(self._unused_location) if self.bone.connected else self._pose(False)[0]

    @location.setter
    def location(self, value: Sequence[float]) -> None:
        numbers = _numbers(value, 3, "location")
        if self.bone.connected:
            self._unused_location = numbers
            return
        place = self.bone._place + _turned(self.bone._turn, numbers)
        self._owner._ask("bone.hold", self.name, "position", tuple(place), 0)

    @property
    def scale(self) -> Vector:
        return Vector(self._pose(False)[2])

    @scale.setter
    def scale(self, value: Sequence[float]) -> None:
        self._owner._ask("bone.hold", self.name, "scale", _numbers(value, 3, "scale"), 0)

    @property
    def rotation_mode(self) -> int:
        return self._mode

    @rotation_mode.setter
    def rotation_mode(self, mode: int) -> None:
        if not 0 <= mode < len(_ORDERS):
            raise ValueError(f"rotation_mode is one of the ROT_MODE constants, not {mode}")
        self._mode = int(mode)

    @property
    def rotation_quaternion(self) -> Vector:
        turn = tuple(self._pose(False)[1])
        return Vector(self._as_given(turn, "quaternion") or turn)

    @rotation_quaternion.setter
    def rotation_quaternion(self, value: Sequence[float]) -> None:
        numbers = _numbers(value, 4, "rotation_quaternion")
        self._turn(numbers, "quaternion", numbers)

    @property
    def rotation_euler(self) -> Vector:
        turn, order = tuple(self._pose(False)[1]), _ORDERS[self._mode]
        return Vector(self._as_given(turn, order) or tuple(Quaternion(turn).to_euler(order)))

    @rotation_euler.setter
    def rotation_euler(self, value: Sequence[float]) -> None:
        numbers, order = _numbers(value, 3, "rotation_euler"), _ORDERS[self._mode]
        self._turn(tuple(Euler(numbers, order).to_quaternion()), order, numbers)

    @property
    def joint_rotation(self) -> Vector:
        """An angle for each axis that IK may turn. If X and Z are both free, they make a turn about one axis."""
        w, *axis = self._pose(True)[1]
        if self._ik & (_X | _Z):
            angles = list(Quaternion((w, *axis)).to_euler(_ORDERS[self._joint_mode()]))
        else:
            sine = math.hypot(*axis)
            factor = math.copysign(2 * math.atan2(sine, abs(w)) / sine, w) if sine else 0.0
            angles = [part * factor for part in axis]
        return Vector(self._free(angles))

    @joint_rotation.setter
    def joint_rotation(self, value: Sequence[float]) -> None:
        angles = self._free(_numbers(value, 3, "joint_rotation"))
        self._mode = self._joint_mode()
        if self._mode:
            self.rotation_euler = Vector(angles)
            return
        angle = math.hypot(*angles)
        factor = math.sin(angle / 2) / angle if angle else 0.0
        self.rotation_quaternion = Vector((math.cos(angle / 2), *(part * factor for part in angles)))

    @property
    def channel_matrix(self) -> Matrix:
        return _composed(*self._pose(True))

    @property
    def pose_matrix(self) -> Matrix:
        return _matrix(self._owner._ask("bone.posed", self.name, True)[1])

    @property
    def pose_head(self) -> Vector:
        return _along(self._owner._ask("bone.posed", self.name, True)[1], 0.0)

    @property
    def pose_tail(self) -> Vector:
        return _along(self._owner._ask("bone.posed", self.name, True)[1], self.bone.length)

    @property
    def has_ik(self) -> bool:
        return any(part["kind"] == "ik" and part["enabled"] and (part["object"] or part["target_bone"])
                   and self._is_above(part["bone"], part["chain"]) for part in constraint_parts(self._owner))

    def _is_above(self, name: str, levels: int) -> bool:
        level = [self.bone]
        for _ in range(levels):
            if any(bone.name == name for bone in level):
                return True
            level = [child for bone in level for child in bone._children]
        return False

    def _pose(self, is_constrained: bool) -> tuple[Vector, Quaternion, tuple[float, ...]]:
        """Relative to rest."""
        place, turn, scale = self._owner._ask("bone.posed", self.name, is_constrained)[0]
        back = self.bone._turn.conjugated()
        return _turned(back, Vector(tuple(place)) - self.bone._place), back * Quaternion(tuple(turn)), tuple(scale)

    def _turn(self, turn: tuple[float, ...], form: str, given: tuple[float, ...]) -> None:
        w, *axis = self.bone._turn * Quaternion(turn if any(turn) else (1, 0, 0, 0))
        self._owner._ask("bone.hold", self.name, "rotation", axis, w)
        self._given = (turn, form, given)

    def _as_given(self, turn: tuple[float, ...], form: str) -> tuple[float, ...]:
        last, last_form, given = self._given
        size = math.hypot(*last)
        holds = form == last_form and size > 0 and all(abs(a / size - b) < 1e-5 for a, b in zip(last, turn))
        return given if holds else ()

    def _joint_mode(self) -> int:
        """Y turns first, as a twist of the bone."""
        if not self._ik & (_X | _Z):
            return 0
        return _ORDERS.index("YZX" if self._ik & _X else "YXZ")

    def _free(self, angles: Sequence[float]) -> tuple[float, ...]:
        return tuple(0.0 if self._ik & (1 << axis) else angle for axis, angle in enumerate(angles))


def _add_ik_settings() -> None:
    def flag(name: str, bit: int, when_set: bool = True) -> None:
        setattr(BL_ArmatureChannel, name, property(lambda self: bool(self._ik & bit) == when_set))

    def number(name: str, key: str, default: float = 0.0, bit: int = 0) -> None:
        setattr(BL_ArmatureChannel, name,
                property(lambda self: float(self._facts.get(key, 0.0 if self._ik & bit else default))))

    for index, axis in enumerate("xyz"):
        flag(f"ik_dof_{axis}", 1 << index, when_set=False)
        flag(f"ik_limit_{axis}", 8 << index)
        number(f"ik_min_{axis}", f"min_{axis}", -math.pi, 8 << index)
        number(f"ik_max_{axis}", f"max_{axis}", math.pi, 8 << index)
        number(f"ik_stiffness_{axis}", f"stiffness_{axis}")
    flag("ik_rot_control", 64)
    flag("ik_lin_control", 128)
    number("ik_stretch", "ikstretch")
    number("ik_rot_weight", "ikrotweight")
    number("ik_lin_weight", "iklinweight")


_add_ik_settings()


def channels_of(owner: ObjectBase) -> list[BL_ArmatureChannel]:
    by_name = {facts["name"]: BL_ArmatureChannel(owner, facts) for facts in bone_facts(owner)}
    for channel in by_name.values():
        channel._parent = parent = by_name.get(channel._facts.get("parent"))
        if parent:
            channel.bone._parent = parent.bone
            parent.bone._children.append(channel.bone)
    return list(by_name.values())
