"""Intersections, areas and other questions about points, lines, planes and polygons."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from typing import Any

from . import _algebra as algebra
from . import _triangles as triangles
from ._algebra import Floats, along, cross, dot, mix, point, subtract, unit
from ._planar import (Point, box_fit_2d, box_pack_2d, convex_hull_2d, intersect_line_line_2d, intersect_point_quad_2d,
                      intersect_point_tri_2d, intersect_sphere_sphere_2d, tessellate_polygon)
from ._vector import Vector

__all__ = ["area_tri", "barycentric_transform", "box_fit_2d", "box_pack_2d", "convex_hull_2d",
           "distance_point_to_plane", "interpolate_bezier", "intersect_line_line", "intersect_line_line_2d",
           "intersect_line_plane", "intersect_line_sphere", "intersect_line_sphere_2d", "intersect_plane_plane",
           "intersect_point_line", "intersect_point_quad_2d", "intersect_point_tri", "intersect_point_tri_2d",
           "intersect_ray_tri", "intersect_sphere_sphere_2d", "normal", "points_in_planes", "tessellate_polygon",
           "volume_tetrahedron"]

Pair = tuple[Vector | None, Vector | None]


def _alike(first: Point, *others: Point) -> list[Floats]:
    """All in the dimensions of the first, two or three."""
    head = tuple(first)
    return [point(each, min(len(head), 3)) for each in (head, *others)]


def area_tri(v1: Point, v2: Point, v3: Point) -> float:
    return math.hypot(*triangles.area_normal([point(v1), point(v2), point(v3)])) / 2


def volume_tetrahedron(v1: Point, v2: Point, v3: Point, v4: Point) -> float:
    a, b, c, d = map(point, (v1, v2, v3, v4))
    return abs(dot(triangles.area_normal((a, b, c)), subtract(d, a))) / 6


def normal(*vectors: Any) -> Vector:
    """Of a polygon, given as its corners or as one sequence of them."""
    corners = [point(each) for each in (vectors[0] if len(vectors) == 1 else vectors)]
    if len(corners) < 3:
        raise ValueError("A normal needs at least 3 points")
    return Vector(algebra.polygon_normal(corners))


def distance_point_to_plane(pt: Point, plane_co: Point, plane_no: Point) -> float:
    return dot(subtract(point(pt), point(plane_co)), unit(point(plane_no)))


def barycentric_transform(pt: Point, tri_a1: Point, tri_a2: Point, tri_a3: Point,
                          tri_b1: Point, tri_b2: Point, tri_b3: Point) -> Vector:
    """The height above the triangle grows with the triangle's size."""
    place, *corners = map(point, (pt, tri_a1, tri_a2, tri_a3, tri_b1, tri_b2, tri_b3))
    source, target = corners[:3], tuple(corners[3:])
    flat = algebra.apply(algebra.transpose(target), triangles.weights(source, place) or (1 / 3,) * 3)
    height = distance_point_to_plane(place, source[0], triangles.area_normal(source))
    growth = math.sqrt(area_tri(*target) / (area_tri(*source) or 1.0))
    return Vector(along(flat, unit(triangles.area_normal(target)), height * growth))


def interpolate_bezier(knot1: Point, handle1: Point, handle2: Point, knot2: Point, resolution: int) -> list[Vector]:
    if resolution < 2:
        raise ValueError("A curve needs a resolution of 2 or more")
    axes = algebra.transpose(tuple(_alike(knot1, handle1, handle2, knot2)))
    steps = (i / (resolution - 1) for i in range(resolution))
    return [Vector(algebra.apply(axes, ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3)))
            for t in steps]


def intersect_point_line(pt: Point, line_p1: Point, line_p2: Point) -> tuple[Vector, float]:
    place, a, b = _alike(pt, line_p1, line_p2)
    fraction = triangles.line_fraction(place, a, b)
    return Vector(mix(a, b, fraction)), fraction


def intersect_point_tri(pt: Point, tri_p1: Point, tri_p2: Point, tri_p3: Point) -> Vector | None:
    place, *triangle = map(point, (pt, tri_p1, tri_p2, tri_p3))
    return Vector(triangles.foot(triangle, place)) if triangles.covers(triangle, place) else None


def intersect_ray_tri(v1: Point, v2: Point, v3: Point, ray: Point, orig: Point, clip: bool = True) -> Vector | None:
    direction, origin, *triangle = map(point, (ray, orig, v1, v2, v3))
    reach = (triangles.ray_reach(triangle, origin, direction) if clip
             else triangles.plane_reach(origin, direction, triangle[0], triangles.area_normal(triangle)))
    return None if reach is None or reach < 0 else Vector(along(origin, direction, reach))


def intersect_line_line(v1: Point, v2: Point, v3: Point, v4: Point) -> tuple[Vector, Vector] | None:
    """The point of each line that is nearest to the other, unless they are parallel."""
    given = _alike(v1, v2, v3, v4)
    a, b, c, d = map(point, given)
    u, v = subtract(b, a), subtract(d, c)
    across = cross(u, v)
    first, second = triangles.plane_reach(a, u, c, cross(v, across)), triangles.plane_reach(c, v, a, cross(u, across))
    if first is None or second is None:
        return None
    return Vector(mix(given[0], given[1], first)), Vector(mix(given[2], given[3], second))


def intersect_line_plane(line_a: Point, line_b: Point, plane_co: Point, plane_no: Point,
                         no_flip: bool = False) -> Vector | None:
    """The line has no ends. Old scripts pass `no_flip`, which makes no difference to such a line."""
    a, b = point(line_a), point(line_b)
    reach = triangles.plane_reach(a, subtract(b, a), point(plane_co), point(plane_no))
    return None if reach is None else Vector(mix(a, b, reach))


def _line_ball(a: Floats, b: Floats, centre: Floats, radius: float, clip: bool) -> Pair:
    middle = triangles.line_fraction(centre, a, b)
    slack = radius ** 2 - math.dist(mix(a, b, middle), centre) ** 2
    if slack < 0 or a == b:
        return None, None
    half = math.sqrt(slack) / math.dist(a, b)
    far, near = (Vector(mix(a, b, t)) if not clip or 0 <= t <= 1 else None for t in (middle + half, middle - half))
    return far, near if half else None


def intersect_line_sphere(line_a: Point, line_b: Point, sphere_co: Point, sphere_radius: float,
                          clip: bool = True) -> Pair:
    return _line_ball(point(line_a), point(line_b), point(sphere_co), sphere_radius, clip)


def intersect_line_sphere_2d(line_a: Point, line_b: Point, sphere_co: Point, sphere_radius: float,
                             clip: bool = True) -> Pair:
    return _line_ball(point(line_a, 2), point(line_b, 2), point(sphere_co, 2), sphere_radius, clip)


def intersect_plane_plane(plane_a_co: Point, plane_a_no: Point, plane_b_co: Point, plane_b_no: Point) -> Pair:
    """The point of the shared line that is nearest to the origin, and its direction."""
    a, b = point(plane_a_no), point(plane_b_no)
    direction = unit(cross(a, b))
    solver = algebra.inverse((a, b, direction))
    if solver is None:
        return None, None
    return Vector(algebra.apply(solver, (dot(a, point(plane_a_co)), dot(b, point(plane_b_co)), 0.0))), Vector(direction)


def points_in_planes(planes: Iterable[Point]) -> tuple[list[Vector], list[int]]:
    """The corners of the solid where every ax + by + cz + d <= 0, and the planes that touch it."""
    given = [algebra.floats(plane, 4, 4, "A plane") for plane in planes]
    corners: list[Vector] = []
    used: set[int] = set()
    for three in itertools.combinations(range(len(given)), 3):
        normals = tuple([given[i][:3] for i in three])
        solver = algebra.inverse(normals)
        if solver is None or abs(algebra.determinant(normals)) < 1e-6:
            continue
        corner = algebra.apply(solver, tuple([-given[i][3] for i in three]))
        if all(dot(plane, (*corner, 1.0)) <= 1e-6 for plane in given):
            corners.append(Vector(corner))
            used.update(three)
    return corners, sorted(used)
