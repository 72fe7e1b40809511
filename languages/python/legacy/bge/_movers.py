"""The actuators that move or turn an object."""

from __future__ import annotations

import math
from typing import Any

from mathutils import Vector

from . import _engine
from ._actuators import SCA_IActuator, numbered
from ._base import triple
from ._body import tick_rate
from ._bricks import Brick, choice, field, object_field, scaled
from ._engine import refused

__all__ = ["KX_ObjectActuator", "KX_CameraActuator", "KX_TrackToActuator", "KX_SteeringActuator", "KX_MouseActuator",
           "KX_ConstraintActuator", "KX_SCA_DynamicActuator"]

AXES = dict(enumerate(["x", "y", "z", "-x", "-y", "-z"]))
DEGREES = math.degrees(1)
CONSTANTS = {
    **numbered("KX_STEERING_", "SEEK FLEE PATHFOLLOWING", 1),
    **numbered("KX_TRACK_UPAXIS_POS_", "X Y Z", 0),
    **numbered("KX_TRACK_TRAXIS_", "POS_X POS_Y POS_Z NEG_X NEG_Y NEG_Z", 0),
    **numbered("KX_DYN_", "RESTORE_DYNAMICS DISABLE_DYNAMICS ENABLE_RIGID_BODY DISABLE_RIGID_BODY SET_MASS", 0),
    **numbered("KX_ACT_MOUSE_OBJECT_AXIS_", "X Y Z", 0)}


def vector(names: dict[str, str], factor: float = 1.0, per_tick: bool = False) -> Any:
    """`names` has its field in each kind of brick that has it."""
    def scale() -> float:
        return factor * (tick_rate() if per_tick else 1)

    def read(self: Brick) -> list[float]:
        value = self._fields.get(names.get(self._kind, ""), [0, 0, 0])
        return [each / scale() for each in (value if isinstance(value, list) else [0, 0, value])]

    def put(self: Brick, values: Any) -> None:
        parts = [each * scale() for each in triple(values)]
        if self._kind in names:
            name = names[self._kind]
            self._change(**{name: parts[2] if (self._kind, name) == ("Character", "turn") else parts})
        elif any(parts):
            raise _engine.unsupported(f"that attribute on a {self._kind} actuator")

    return property(lambda self: Vector._bound(lambda: read(self), lambda values: put(self, values)), put)


# The field that says whose axes each of Motion's vectors is in, and the one that this falls back on.
OWN_AXES = {"turn_axes": "axes", "force_axes": "axes", "torque_axes": "axes", "spin_axes": "velocity_axes"}


def locality(name: str) -> Any:
    def axes(self: Brick, key: str) -> str:
        if self._kind != "Motion":
            return str(self._fields.get("axes", "local"))
        value = self._fields.get(key, "same" if key in OWN_AXES else "local" if key == "axes" else "world")
        return axes(self, OWN_AXES[key]) if value == "same" else str(value)

    def put(self: Brick, local: bool) -> None:
        pinned = {key: axes(self, key) for key in OWN_AXES} if self._kind == "Motion" else {}
        if self._kind == "Motion" or name in ("axes", "velocity_axes"):
            self._change(**{**pinned, name if pinned else "axes": "local" if local else "world"})

    return property(lambda self: axes(self, name) == "local", put)


def force_limit(axis: int) -> Any:
    def get(self: Brick) -> list[Any]:
        low, high = (self._fields.get(key, [0, 0, 0])[axis] for key in ("min_force", "max_force"))
        return [low, high, low != high]

    def put(self: Brick, limit: Any) -> None:
        limits = {key: list(self._fields.get(key, [0, 0, 0])) for key in ("min_force", "max_force")}
        limits["min_force"][axis], limits["max_force"][axis] = limit[:2] if limit[2] else (0, 0)
        self._change(**limits)

    return property(get, put)


class KX_ObjectActuator(SCA_IActuator, kinds="Motion Servo Character"):
    force = vector({"Motion": "force"})
    torque = vector({"Motion": "torque"})
    dLoc = vector({"Motion": "move", "Character": "walk"}, per_tick=True)
    dRot = vector({"Motion": "turn", "Character": "turn"}, DEGREES, per_tick=True)
    linV = vector({"Motion": "velocity", "Servo": "velocity"})
    angV = vector({"Motion": "spin", "Servo": "spin"}, DEGREES)
    useLocalForce = locality("force_axes")
    useLocalTorque = locality("torque_axes")
    useLocalDLoc = locality("axes")
    useLocalDRot = locality("turn_axes")
    useLocalLinV = locality("velocity_axes")
    useLocalAngV = locality("spin_axes")
    damping = field("ramp", 0)
    reference = object_field("relative_to")
    forceLimitX, forceLimitY, forceLimitZ = map(force_limit, range(3))

    @property
    def pid(self) -> list[float]:
        return [self._fields.get(name, default) for name, default in (("p", 30), ("i", 0.5), ("d", 0))]

    @pid.setter
    def pid(self, pid: Any) -> None:
        self._change(**dict(zip("pid", triple(pid))))


class KX_CameraActuator(SCA_IActuator, kinds="Camera"):
    object = object_field("follow")
    height = field("height", 2.0)
    min = field("min", 4.0)
    max = field("max", 6.0)
    damping = scaled("swing", 1.875, 60)
    axis = choice("axis", "y", {0: "x", 1: "y", 3: "-x", 4: "-y"})
    useXY = choice("axis", "y", {True: "x", False: "y"})


class KX_TrackToActuator(SCA_IActuator, kinds="TrackTo"):
    object = object_field("object")
    time = scaled("lag", 0.0, 1 / 60)
    use3D = field("tilt", False)

    def _aim(self, axis: int, up: int) -> None:
        """Scripts set the two in turn, so they may be alike for a moment."""
        self._up = up
        self._change(axis=AXES[axis], up=AXES[up if up != axis % 3 else 1 if up == 2 else 2])

    @property
    def trackAxis(self) -> int:
        return list(AXES.values()).index(self._fields.get("axis", "y"))

    @trackAxis.setter
    def trackAxis(self, axis: int) -> None:
        self._aim(axis, self.upAxis)

    @property
    def upAxis(self) -> int:
        return int(getattr(self, "_up", "xyz".index(self._fields.get("up", "z")[-1])))

    @upAxis.setter
    def upAxis(self, up: int) -> None:
        self._aim(self.trackAxis, up)


class KX_SteeringActuator(SCA_IActuator, kinds="Steering"):
    _navmesh: Any = None

    behavior = choice("mode", "seek", {1: "seek", 2: "flee", 3: "path"})
    target = object_field("object")
    distance = field("distance", 1.0)
    velocity = field("speed", 3.0)
    turnspeed = field("turn", 720.0)
    selfterminated = field("terminate", False)
    facingMode = choice("facing", "y", {number + 1: axis for number, axis in AXES.items()})
    acceleration = pathUpdatePeriod = enableVisualization = lockZVelocity = refused("that setting of Steering")

    @property
    def navmesh(self) -> Any:
        """Paths lead over all static bodies, so this only says which object answers for them."""
        from ._objects import KX_NavMeshObject
        return self._navmesh or next(iter(self._object._home._of_kind(KX_NavMeshObject)), None)

    @navmesh.setter
    def navmesh(self, navmesh: Any) -> None:
        self._navmesh = navmesh and self._object._other(navmesh)

    @property
    def path(self) -> list[Any]:
        if not self.target:
            return []
        ends = [self.owner.worldPosition.copy(), self.target.worldPosition.copy()]
        return list(self.navmesh.findPath(*ends)) if self.behavior == 3 and self.navmesh else ends

    @property
    def steeringVec(self) -> Any:
        path = self.path
        way = (path[1] - path[0]).normalized() if len(path) > 1 else Vector((0, 0, 0))
        return -way if self.behavior == 2 else way


class KX_MouseActuator(SCA_IActuator, kinds="MouseLook Cursor"):
    use_axis_x = field("yaw", True)
    use_axis_y = field("pitch", True)
    reset_x = reset_y = local_x = local_y = object_axis = threshold = limit_x = refused("that setting of mouse look")
    _zero: list[float] | None = None

    @property
    def visible(self) -> bool:
        return bool(self._kind == "Cursor" and self._fields.get("mode", "visible") == "visible")

    @visible.setter
    def visible(self, visible: bool) -> None:
        if self._kind != "Cursor":
            raise _engine.unsupported("showing the cursor during mouse look")
        self._change(mode="visible" if visible else "hidden")

    @property
    def sensitivity(self) -> list[float]:
        across = math.radians(self._fields.get("sensitivity", 0.15)) * _engine.ask("settings")[1]
        return [across, -across if self._fields.get("invert_y") else across]

    @sensitivity.setter
    def sensitivity(self, sensitivity: Any) -> None:
        across, down = sensitivity
        self._change(sensitivity=math.degrees(across or down) / _engine.ask("settings")[1], invert_y=across * down < 0)

    @property
    def limit_y(self) -> list[float]:
        return [self._fields.get("min_pitch", -89), self._fields.get("max_pitch", 89)]

    @limit_y.setter
    def limit_y(self, limits: Any) -> None:
        self._change(min_pitch=limits[0] or -180, max_pitch=limits[1] or 180)

    def _bearing(self) -> list[float]:
        pitch, _, yaw = self.owner.worldOrientation.to_euler()
        return [math.degrees(yaw), math.degrees(pitch)]

    @property
    def angle(self) -> list[float]:
        """How far its owner has turned since a script first asked, in degrees."""
        self._zero = self._zero or self._bearing()
        return [(now - zero + 180) % 360 - 180 for now, zero in zip(self._bearing(), self._zero)]

    @angle.setter
    def angle(self, angle: Any) -> None:
        self._zero = [now - wanted for now, wanted in zip(self._bearing(), angle)]

    def reset(self) -> None:
        self.angle = [0.0, 0.0]


class KX_ConstraintActuator(SCA_IActuator, kinds="KeepWithin KeepDistance KeepAngle Hover"):
    damp = scaled("lag", 0.0, 1 / 60)
    time = scaled("seconds", 0.0, 1 / 60)
    direction = field("direction", [0, 0, 1], list, triple)
    distance = field("distance", 0.0)
    rayLength = field("range", 10.0)
    propName = field("with", "")
    min = field("min", 0.0)
    max = field("max", 0.0)
    rotDamp = option = limit = refused("changing the kind of a Constraint actuator")


class KX_SCA_DynamicActuator(SCA_IActuator, kinds="Dynamics"):
    MODES = [("frozen", False), ("frozen", True), ("rigid", True), ("rigid", False)]

    @property
    def mode(self) -> int:
        return next((mode for mode, (key, value) in enumerate(self.MODES) if self._fields.get(key) == value), 4)

    @mode.setter
    def mode(self, mode: int) -> None:
        key, value = self.MODES[mode] if mode < 4 else ("mass", self.mass)
        self._only(**{key: value})

    @property
    def mass(self) -> float:
        return float(self._fields.get("mass", getattr(self, "_mass", 1.0)))

    @mass.setter
    def mass(self, mass: float) -> None:
        self._mass = max(float(mass), 0.001)
        if self.mode == 4:
            self._change(mass=self._mass)
