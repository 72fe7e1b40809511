"""Casts rays at a set of polygons, and finds those near a place or cutting another set."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NoReturn, Self

from . import _triangles as triangles
from ._algebra import Floats, along, point, polygon_normal, unit
from ._boxes import Box
from ._planar import tessellate_polygon
from ._vector import Vector

__all__ = ["BVHTree"]

Hit = tuple[Vector, Vector, int, float]
"""The place, the polygon's normal and index, and the distance."""
Miss = tuple[None, None, None, None]
MISS: Miss = (None, None, None, None)


class BVHTree:
    def __init__(self, polygons: Iterable[list[Floats]] = (), margin: float = 0.0) -> None:
        self._triangles: list[list[Floats]] = []
        self._sources: list[tuple[int, Floats]] = []
        for index, corners in enumerate(polygons):
            source = (index, polygon_normal(corners))
            for triangle in [(0, 1, 2)] if len(corners) == 3 else tessellate_polygon([corners]):
                self._triangles.append([corners[i] for i in triangle])
                self._sources.append(source)
        self._root = Box(self._triangles, list(range(len(self._triangles))), margin)

    @classmethod
    def FromPolygons(cls, vertices: Iterable[Iterable[float]], polygons: Iterable[Iterable[int]],
                     all_triangles: bool = False, epsilon: float = 0.0) -> Self:
        places = [point(vertex) for vertex in vertices]
        faces = [list(polygon) for polygon in polygons]
        if any(not 0 <= i < len(places) for face in faces for i in face):
            raise ValueError(f"A polygon names a vertex that is not among the {len(places)}")
        if all_triangles and any(len(face) != 3 for face in faces):
            raise ValueError("all_triangles is set, but a polygon is not a triangle")
        return cls(([places[i] for i in face] for face in faces), epsilon)

    @classmethod
    def FromObject(cls, *values: object, **options: object) -> NoReturn:
        raise NotImplementedError("A BVHTree from Blender's own data is not supported; use FromPolygons")

    FromBMesh = FromObject

    def _hit(self, place: Floats, item: int, distance: float) -> Hit:
        index, normal = self._sources[item]
        return Vector(place), Vector(normal), index, distance

    def ray_cast(self, origin: Iterable[float], direction: Iterable[float], distance: float = math.inf) -> Hit | Miss:
        start, way = point(origin), unit(point(direction))
        found = self._root.closest_first(lambda box: box.ray_reach(start, way),
                                         lambda item: triangles.ray_reach(self._triangles[item], start, way), distance)
        return next((self._hit(along(start, way, reach), item, reach) for reach, item in found), MISS)

    def _around(self, origin: Iterable[float], limit: float) -> Iterator[Hit]:
        place = point(origin)

        def nearest(item: int) -> Floats:
            return triangles.nearest(self._triangles[item], place)

        found = self._root.closest_first(lambda box: box.distance(place),
                                         lambda item: math.dist(nearest(item), place), limit)
        return (self._hit(nearest(item), item, distance) for distance, item in found)

    def find_nearest(self, origin: Iterable[float], distance: float = math.inf) -> Hit | Miss:
        return next(self._around(origin, distance), MISS)

    def find_nearest_range(self, origin: Iterable[float], distance: float = math.inf) -> list[Hit]:
        return list(self._around(origin, distance))

    def overlap(self, other_tree: BVHTree) -> list[tuple[int, int]]:
        """Held against itself, a tree leaves out triangles that share a corner."""
        found = set()
        for a, b in self._root.pairs(other_tree._root):
            first, second = self._triangles[a], other_tree._triangles[b]
            if not (other_tree is self and set(first) & set(second)) and triangles.meet(first, second):
                found.add((self._sources[a][0], other_tree._sources[b][0]))
        return sorted(found)
