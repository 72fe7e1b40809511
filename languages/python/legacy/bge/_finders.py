"""The sensors that find objects."""

from __future__ import annotations

from typing import Any

from mathutils import Vector

from . import _input
from ._bricks import choice, field
from ._engine import refused
from ._list import CListValue
from ._sensors import SCA_ISensor, SCA_MouseSensor

__all__ = ["KX_MouseFocusSensor", "KX_TouchSensor", "KX_CollisionSensor", "KX_NearSensor", "KX_RadarSensor",
           "KX_RaySensor"]

RADAR_AXES = dict(enumerate(["x", "y", "z", "-x", "-y", "-z"]))
RAY_AXES = dict(enumerate(["y", "x", "z", "-x", "-y", "-z"]))
CONSTANTS = {f"KX_{kind}_AXIS_{'NEG' if axis[0] == '-' else 'POS'}_{axis[-1].upper()}": number
             for kind, axes in (("RADAR", RADAR_AXES), ("RAY", RAY_AXES)) for number, axis in axes.items()}


class Finder(SCA_ISensor):
    """A filter by property or by material is a tag."""

    def _hits(self) -> list[Any]:
        return [each for each in self._ask("hits") if each[0] is not None] if self.positive != self.invert else []

    def _detail(self, part: int) -> Vector:
        hits = self._hits()
        return Vector(tuple(hits[0][part]) if hits else (0, 0, 0))

    def _filter(self, name: str, by_material: bool) -> None:
        self._change(**{"with": f"material:{name}" if by_material and name else name})

    @property
    def hitObject(self) -> Any:
        hits = self._hits()
        return self._object._home._wrap(hits[0][0]) if hits else None

    @property
    def propName(self) -> str:
        tag = str(self._fields.get("with", ""))
        return "" if tag == "actor" else tag.removeprefix("material:").removeprefix("actor:")

    @propName.setter
    def propName(self, name: str) -> None:
        self._filter(name, self.useMaterial)

    @property
    def useMaterial(self) -> bool:
        return str(self._fields.get("with", "")).startswith("material:")

    @useMaterial.setter
    def useMaterial(self, uses: bool) -> None:
        self._filter(self.propName, uses)

    @property
    def hitMaterial(self) -> str:
        found = self.hitObject
        names = found._old("materials", []) if found else []
        return f"MA{self.propName if self.propName in names else names[0]}" if names else ""


class KX_TouchSensor(Finder, kinds="Collision"):
    usePulseCollision = field("retrigger", False)

    @property
    def hitObjectList(self) -> CListValue[Any]:
        return CListValue(self._object._home._wrap_all([each[0] for each in self._hits()]))


KX_CollisionSensor = KX_TouchSensor


class KX_NearSensor(KX_TouchSensor, kinds="Near"):
    distance = field("distance", 1.0)
    resetDistance = field("reset", 0.0)

    def _filter(self, name: str, by_material: bool) -> None:
        super()._filter(name or "actor", False)


def direction_of(owner: Any, axis: str) -> Vector:
    direction: Vector = owner.getAxisVect([(-1 if axis[0] == "-" else 1) * (axis[-1] == each) for each in "xyz"])
    return direction


class KX_RadarSensor(KX_NearSensor, kinds="Radar"):
    distance = field("distance", 10.0)
    angle = field("angle", 60.0)
    axis = choice("axis", "y", RADAR_AXES)
    coneOrigin = property(lambda self: list(self.owner.worldPosition))
    coneTarget = property(lambda self: list(
        self.owner.worldPosition + direction_of(self.owner, RADAR_AXES[self.axis]) * self.distance))


class KX_RaySensor(Finder, kinds="Ray"):
    range = field("range", 100.0)
    useXRay = field("xray", False)
    axis = choice("axis", "y", RAY_AXES)
    mask = refused("a Ray sensor's mask", "it is the field `mask`")
    hitPosition = property(lambda self: list(self._detail(1)))
    hitNormal = property(lambda self: list(self._detail(2)))
    rayDirection = property(lambda self: list(direction_of(self.owner, RAY_AXES[self.axis])))


class KX_MouseFocusSensor(Finder, SCA_MouseSensor, kinds="MouseOver"):
    useXRay = field("xray", False)
    usePulseFocus = field("retrigger", False)
    hitPosition = property(lambda self: self._detail(1))
    hitNormal = property(lambda self: self._detail(2))
    hitUV = refused("hitUV")

    def _ray(self) -> tuple[Vector, Vector]:
        camera = self._object._home.active_camera
        start, way = camera._sight(*_input.mouse.position)
        return start + way * camera.near, start + way * camera.far

    raySource = property(lambda self: self._ray()[0])
    rayTarget = property(lambda self: self._ray()[1])
    rayDirection = property(lambda self: (self.rayTarget - self.raySource).normalized())
