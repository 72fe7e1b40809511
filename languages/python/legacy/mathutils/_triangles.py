"""Queries of one triangle in space, on plain tuples."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ._algebra import Floats, along, clamp, cross, dot, mix, subtract, unit

Triangle = Sequence[Floats]


def area_normal(triangle: Triangle) -> Floats:
    """Twice as long as the area is large."""
    return cross(subtract(triangle[1], triangle[0]), subtract(triangle[2], triangle[0]))


def weights(triangle: Triangle, place: Floats) -> Floats | None:
    """The barycentric coordinates of a point's foot in the plane, if the triangle has an area."""
    normal = area_normal(triangle)
    whole = dot(normal, normal)
    if not whole:
        return None
    return tuple([dot(area_normal((place, triangle[i - 2], triangle[i - 1])), normal) / whole for i in range(3)])


def covers(triangle: Triangle, place: Floats) -> bool:
    found = weights(triangle, place)
    return found is not None and min(found) >= -1e-9


def plane_reach(origin: Floats, direction: Floats, anchor: Floats, normal: Floats) -> float | None:
    """How many times `direction` a plane lies from the origin, unless the two are parallel."""
    slope = dot(normal, direction)
    if abs(slope) <= 1e-9 * math.hypot(*normal) * math.hypot(*direction):
        return None
    return dot(normal, subtract(anchor, origin)) / slope


def ray_reach(triangle: Triangle, origin: Floats, direction: Floats) -> float | None:
    reach = plane_reach(origin, direction, triangle[0], area_normal(triangle))
    return reach if reach is not None and reach >= 0 and covers(triangle, along(origin, direction, reach)) else None


def line_fraction(place: Floats, a: Floats, b: Floats) -> float:
    line = subtract(b, a)
    return dot(subtract(place, a), line) / (dot(line, line) or 1.0)


def foot(triangle: Triangle, place: Floats) -> Floats:
    normal = unit(area_normal(triangle))
    return along(place, normal, dot(subtract(triangle[0], place), normal))


def edges(triangle: Triangle) -> list[tuple[Floats, Floats]]:
    return [(triangle[i - 1], triangle[i]) for i in range(3)]


def nearest(triangle: Triangle, place: Floats) -> Floats:
    if covers(triangle, place):
        return foot(triangle, place)
    return min((mix(a, b, clamp(line_fraction(place, a, b), 0.0, 1.0)) for a, b in edges(triangle)),
               key=lambda each: math.dist(each, place))


def meet(first: Triangle, second: Triangle) -> bool:
    """Whether an edge of one passes through the other. Triangles in one plane do not meet."""
    reaches = (ray_reach(face, a, subtract(b, a)) for face, rim in ((first, second), (second, first))
               for a, b in edges(rim))
    return any(reach is not None and reach <= 1 for reach in reaches)
