"""Rays that a game object casts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mathutils import Vector

from . import _groups
from ._base import ObjectBase, triple
from ._meshes import polygon_at

Place = ObjectBase | str | Iterable[float]
Hit = tuple[Any, Any, Any]
MISS: Hit = (None, None, None)


class RayMixin(ObjectBase):
    def _point_of(self, place: Place) -> Vector:
        return Vector(triple(self._other(place)._get("position") if isinstance(place, ObjectBase | str) else place))

    def _cast(self, start: Iterable[float], end: Iterable[float], prop: str = "", xray: bool = False,
              face: bool = False, mask: int = _groups.ALL) -> Hit:
        """The object, the point and the normal, or three times None."""
        layers = _groups.mask_of(mask)
        hit = self._ask("cast_body_ray", triple(start), triple(end), prop, bool(xray), layers, bool(face))
        return MISS if hit is None else (self.scene._wrap(hit[0]), Vector(triple(hit[1])), Vector(triple(hit[2])))

    def rayCast(self, objto: Place, objfrom: Place | None = None, dist: float = 0.0, prop: str = "", face: int = 0,
                xray: int = 0, poly: int = 0, mask: int = _groups.ALL) -> tuple[Any, ...]:
        start = self._point_of(self if objfrom is None else objfrom)
        way = self._point_of(objto) - start
        hit = self._cast(start, start + (way.normalized() * dist if dist else way), prop, bool(xray), bool(face), mask)
        if not poly:
            return hit
        polygon, uv = _surface_at(hit[0], hit[1]) if hit[0] is not None else (None, None)
        return (*hit, polygon, uv) if poly == 2 else (*hit, polygon)

    def rayCastTo(self, other: Place, dist: float = 0.0, prop: str = "") -> Any:
        return self.rayCast(other, None, dist, prop)[0]


def _surface_at(owner: ObjectBase, point: Vector) -> tuple[Any, Vector | None]:
    """The polygon and the texture coordinates there. Only a body of triangles has them."""
    polygon = polygon_at(owner, point) if owner._get("Body.shape") == "mesh" else None
    if polygon is None:
        return None, None
    from mathutils.interpolate import poly_3d_calc  # Few games need this module.

    corners = list(polygon.vertices)
    to_world = owner._matrix()
    weights = poly_3d_calc([to_world * Vector(corner.XYZ) for corner in corners], point)
    return polygon, sum((Vector(corner.UV) * weight for corner, weight in zip(corners, weights)), Vector((0.0, 0.0)))
