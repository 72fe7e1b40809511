"""Lamps, and the world's own light and mist."""

from __future__ import annotations

from typing import Any

from mathutils import Color

from ._base import ObjectBase, number, triple
from ._engine import attribute, refused, unsupported
from ._objects import KX_GameObject

__all__ = ["KX_LightObject", "KX_WorldInfo"]


def linear_color(values: Any) -> tuple[float, ...]:
    return tuple(max(float(each), 0.0) for each in tuple(values)[:3])


class KX_LightObject(KX_GameObject):
    SPOT, SUN, NORMAL, HEMI = range(4)

    energy = number("Light.strength", 0.0)
    spotblend = number("Light.softness", 0.0)

    @property
    def color(self) -> Any:
        return list(triple(self._get("Light.color")))

    @color.setter
    def color(self, color: Any) -> None:
        self._set("Light.color", linear_color(color))

    @property
    def type(self) -> int:
        kind = ("spot", "sun", "point").index(self._get("Light.kind"))
        return self.HEMI if kind == self.SUN and self._old("hemi", False) else kind

    @type.setter
    def type(self, kind: int) -> None:
        self._set("Light.kind", ("spot", "sun", "point", "sun")[kind])
        self._set("Bge.hemi", kind == self.HEMI)

    @property
    def distance(self) -> float:
        return float(self._get("Light.half_distance") or self._get("Light.range"))

    @distance.setter
    def distance(self, distance: float) -> None:
        factor = max(distance, 0.01) / self.distance
        for key in ("Light.range", "Light.half_distance"):
            self._set(key, self._get(key) * factor)

    @property
    def spotsize(self) -> float:
        return float(self._get("Light.angle"))

    @spotsize.setter
    def spotsize(self, degrees: float) -> None:
        self._set("Light.angle", min(max(float(degrees), 1.0), 179.0))

    @property
    def useShadow(self) -> bool:
        return bool(self._get("Light.shadows"))

    @property
    def staticShadow(self) -> bool:
        return False

    def updateShadow(self) -> None:
        """Kiln draws a shadow anew whenever anything in it has moved, so this holds already."""

    lin_attenuation = quad_attenuation = refused("attenuation weights", "set `distance`")
    shadowBias = shadowBindId = shadowBleedBias = shadowClipStart = shadowClipEnd = shadowColor = shadowFrustumSize = \
        shadowMapType = shadowMatrix = refused("reading or changing how a shadow is drawn")


def color_attribute(key: str) -> Any:
    return attribute(lambda self: Color(triple(self._object._get(key))),
                     lambda self, color: self._object._set(key, linear_color(color)))


def mist_attribute(name: str) -> Any:
    def put(self: KX_WorldInfo, value: Any) -> None:
        self._mist[name] = value
        mist = self._mist
        depth = max(mist["distance"], 0.01)  # As the import fits it.
        self._object._set("Environment.fog_start", max(mist["start"] + 0.35 * depth, 0.0))
        self._object._set("Environment.fog", 3 / depth if mist["enable"] else 0.0)

    return property(lambda self: self._mist[name], put)


class KX_WorldInfo:
    KX_MIST_QUADRATIC, KX_MIST_LINEAR, KX_MIST_INV_QUADRATIC = range(3)

    def __init__(self, holder: ObjectBase, mist: dict[str, Any]) -> None:
        self._object = holder
        self._mist = {"enable": False, "start": 5.0, "distance": 25.0, **mist}

    backgroundColor = horizonColor = color_attribute("Environment.background")
    ambientColor = color_attribute("Environment.ambient_color")
    mistColor = color_attribute("Environment.fog_color")
    mistEnable = mist_attribute("enable")
    mistStart = mist_attribute("start")
    mistDistance = mist_attribute("distance")
    mistType = mistIntensity = refused("kinds of mist", "its fog thickens evenly with distance")
    envLightEnergy = envLightEnabled = envLightColor = range = refused("that setting of the world")

    @property
    def zenithColor(self) -> Any:
        return self.horizonColor

    @zenithColor.setter
    def zenithColor(self, color: Any) -> None:
        raise unsupported("zenithColor", "an imported world has one colour")

    @property
    def exposure(self) -> float:
        return float(self._object._get("Environment.exposure"))

    @exposure.setter
    def exposure(self, exposure: float) -> None:
        self._object._set("Environment.exposure", float(exposure))
