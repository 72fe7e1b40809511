"""The functions of mathutils.geometry that work in two dimensions."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ._algebra import Floats, along, dot, mix, point, polygon_normal, subtract
from ._vector import Vector

Point = Iterable[float]


def turn(a: Floats, b: Floats, c: Floats) -> float:
    """Twice the area of a triangle, positive if it runs anticlockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def winding_around(place: Point, *outline: Point) -> int:
    """1 inside an anticlockwise convex outline, -1 inside a clockwise one, and otherwise 0."""
    here, corners = point(place, 2), [point(each, 2) for each in outline]
    sides = [turn(corners[i - 1], corner, here) for i, corner in enumerate(corners)]
    return 1 if min(sides) >= 0 else -1 if max(sides) <= 0 else 0


def intersect_point_tri_2d(pt: Point, tri_p1: Point, tri_p2: Point, tri_p3: Point) -> int:
    return winding_around(pt, tri_p1, tri_p2, tri_p3)


def intersect_point_quad_2d(pt: Point, quad_p1: Point, quad_p2: Point, quad_p3: Point, quad_p4: Point) -> int:
    return winding_around(pt, quad_p1, quad_p2, quad_p3, quad_p4)


def intersect_line_line_2d(lineA_p1: Point, lineA_p2: Point, lineB_p1: Point, lineB_p2: Point) -> Vector | None:
    """Of segments, whatever the name says."""
    a, b, c, d = (point(each, 2) for each in (lineA_p1, lineA_p2, lineB_p1, lineB_p2))
    spread = turn(c, d, a) - turn(c, d, b)
    if not spread:
        return None
    first, second = turn(c, d, a) / spread, -turn(a, b, c) / spread
    return Vector(mix(a, b, first)) if all(-1e-6 <= x <= 1 + 1e-6 for x in (first, second)) else None


def intersect_sphere_sphere_2d(p_a: Point, radius_a: float, p_b: Point,
                               radius_b: float) -> tuple[Vector | None, Vector | None]:
    a, b = point(p_a, 2), point(p_b, 2)
    gap = math.dist(a, b)
    if not gap or not abs(radius_a - radius_b) <= gap <= radius_a + radius_b:
        return None, None
    reach = (radius_a ** 2 - radius_b ** 2 + gap ** 2) / (2 * gap)
    half = math.sqrt(max(radius_a ** 2 - reach ** 2, 0.0)) / gap
    middle, right = mix(a, b, reach / gap), (b[1] - a[1], a[0] - b[0])
    return Vector(along(middle, right, half)), Vector(along(middle, right, -half))


def convex_hull_2d(points: Iterable[Point]) -> list[int]:
    """Anticlockwise from the lowest point, by Andrew's monotone chain."""
    places = [point(each, 2) for each in points]
    order = sorted(range(len(places)), key=lambda i: places[i][::-1])

    def chain(indices: Iterable[int]) -> list[int]:
        kept: list[int] = []
        for i in indices:
            while len(kept) > 1 and turn(places[kept[-2]], places[kept[-1]], places[i]) <= 0:
                kept.pop()
            kept.append(i)
        return kept[:-1]

    return chain(order) + chain(reversed(order)) or order


def box_fit_2d(points: Iterable[Point]) -> float:
    """The angle to turn the points by for the smallest bounding box, one side of which lies along their hull."""
    places = [point(each, 2) for each in points]
    hull = [places[i] for i in convex_hull_2d(places)]

    def area(angle: float) -> float:
        c, s = math.cos(angle), math.sin(angle)
        xs, ys = [dot(each, (c, -s)) for each in hull], [dot(each, (s, c)) for each in hull]
        return (max(xs) - min(xs)) * (max(ys) - min(ys))

    return min((math.atan2(*subtract(hull[i - 1], each)) for i, each in enumerate(hull)), key=area, default=0.0)


def box_pack_2d(boxes: Sequence[list[float]]) -> tuple[float, float]:
    """Sets x and y in each [x, y, width, height], on shelves from the tallest down. Gives the size of the whole."""
    limit = math.sqrt(sum(box[2] * box[3] for box in boxes))
    x = y = width = height = 0.0
    for box in sorted(boxes, key=lambda each: -each[3]):
        if x >= limit:
            x, y = 0.0, height
        box[0], box[1] = x, y
        x += box[2]
        width, height = max(width, x), max(height, y + box[3])
    return width, height


def encloses(outline: list[Floats], place: Floats) -> bool:
    edges = zip(outline, outline[1:] + outline[:1])
    return sum((a[1] > place[1]) != (b[1] > place[1]) and (turn(a, b, place) > 0) == (b[1] > a[1])
               for a, b in edges) % 2 == 1


def with_hole(places: list[Floats], outline: list[int], hole: list[int], others: list[list[int]]) -> list[int]:
    """Joins a hole to its outline by the shortest cut from its rightmost corner that crosses no edge."""
    start = max(range(len(hole)), key=lambda i: places[hole[i]])
    a = places[hole[start]]
    edges = [(places[ring[i - 1]], places[ring[i]]) for ring in (outline, hole, *others) for i in range(len(ring))]

    def reaches(i: int) -> bool:
        before, b, after = (places[outline[(i + step) % len(outline)]] for step in (-1, 0, 1))
        # A corner that an earlier cut doubled has two wedges, and only one of them faces the hole.
        faces = (all if turn(before, b, after) > 0 else any)((turn(before, b, a) > 0, turn(b, after, a) > 0))
        return faces and not any(turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
                                 for c, d in edges)

    nearest = sorted(range(len(outline)), key=lambda i: (places[outline[i]] < a, math.dist(a, places[outline[i]])))
    end = next(filter(reaches, nearest), nearest[0])
    return outline[:end + 1] + hole[start:] + hole[:start + 1] + outline[end:]


def clip_ears(places: list[Floats], ring: list[int]) -> list[tuple[int, int, int]]:
    def is_ear(i: int) -> bool:
        a, b, c = (places[ring[i - back]] for back in (2, 1, 0))
        return turn(a, b, c) > 0 and not any(
            turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and turn(c, a, p) >= 0 and p not in (a, b, c)
            for p in map(places.__getitem__, ring))

    triangles = []
    while len(ring) > 2:
        # An outline that crosses itself can run out of ears, and then any corner goes.
        i = next(filter(is_ear, range(len(ring))), 0)
        triangles.append((ring[i - 2], ring[i - 1], ring[i]))
        del ring[i - 1]
    return triangles


def tessellate_polygon(polylines: Iterable[Iterable[Point]]) -> list[tuple[int, int, int]]:
    """Triangles as indices into all the points in order. An outline inside another is a hole in it."""
    corners: list[Floats] = []
    rings = []
    for line in polylines:
        first = len(corners)
        corners.extend(map(point, line))
        if len(corners) - first > 2:
            rings.append(list(range(first, len(corners))))
    normal = polygon_normal([corners[i] for i in rings[0]]) if rings else (0.0, 0.0, 1.0)
    flat = max(range(3), key=lambda axis: abs(normal[axis]))
    u, v = ((flat + 1) % 3, (flat + 2) % 3)[::1 if normal[flat] > 0 else -1]
    places: list[Floats] = [(corner[u], corner[v]) for corner in corners]
    shapes = [[places[i] for i in ring] for ring in rings]
    around = [[k for k, other in enumerate(shapes) if other is not shape and encloses(other, shape[0])]
              for shape in shapes]
    for ring, shape, outer in zip(rings, shapes, around):
        if (sum(turn(shape[0], a, b) for a, b in zip(shape, shape[1:])) > 0) == (len(outer) % 2 == 1):
            ring.reverse()
    triangles = []
    for k, ring in enumerate(rings):
        if len(around[k]) % 2 == 0:
            holes = [hole for hole, outer in zip(rings, around) if k in outer and len(outer) == len(around[k]) + 1]
            holes.sort(key=lambda hole: max(places[i] for i in hole))
            while holes:
                ring = with_hole(places, ring, holes.pop(), holes)
            triangles += clip_ears(places, ring)
    return triangles
