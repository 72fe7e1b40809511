"""The submodules of mathutils."""

from __future__ import annotations

import itertools
import math
from typing import Any

from mathutils import Vector, bvhtree, geometry, interpolate, kdtree, noise
from near import NearCase

TRIANGLE = ((0, 0, 0), (2, 0, 0), (0, 2, 0))


def square(x: float, y: float, side: float, z: float = 0) -> list[tuple[float, float, float]]:
    return [(x, y, z), (x + side, y, z), (x + side, y + side, z), (x, y + side, z)]


class GeometryTest(NearCase):
    def test_measures(self) -> None:
        self.near([geometry.area_tri(*TRIANGLE), geometry.volume_tetrahedron(*TRIANGLE, (0, 0, 3))], [2, 2])
        self.near([geometry.normal(*TRIANGLE), geometry.normal(TRIANGLE[::-1])], [(0, 0, 1), (0, 0, -1)])
        self.near(geometry.distance_point_to_plane((5, 5, -2), (0, 0, 1), (0, 0, 4)), -3)
        self.near(geometry.barycentric_transform((1, 1, 1), *TRIANGLE, (0, 0, 0), (4, 0, 0), (0, 4, 0)), (2, 2, 2))
        self.near(geometry.interpolate_bezier((0, 0), (0, 4), (2, 4), (2, 0), 3), [(0, 0), (1, 3), (2, 0)])

    def test_lines(self) -> None:
        self.near(geometry.intersect_line_line((0, 0, 0), (1, 0, 0), (3, 1, 2), (3, 2, 2)), [(3, 0, 0), (3, 0, 2)])
        self.assertIsNone(geometry.intersect_line_line((0, 0), (1, 0), (0, 1), (1, 1)))
        self.near(geometry.intersect_line_line_2d((0, 0), (2, 2), (0, 2), (2, 0)), (1, 1))
        self.assertIsNone(geometry.intersect_line_line_2d((0, 0), (0.5, 0.5), (0, 2), (2, 0)))
        self.near(geometry.intersect_line_plane((0, 0, 2), (1, 0, 1), (0, 0, 0), (0, 0, 1)), (2, 0, 0))
        self.near(geometry.intersect_point_line((3, 4), (0, 0), (2, 0)), [(3, 0), 1.5])
        self.assertEqual(geometry.intersect_line_sphere((0, 0, 0), (5, 0, 0), (0, 0, 0), 2), (Vector((2, 0, 0)), None))
        self.near(geometry.intersect_sphere_sphere_2d((0, 0), 5, (6, 0), 5), [(3, -4), (3, 4)])
        self.near(geometry.intersect_plane_plane((1, 0, 0), (1, 0, 0), (0, 2, 0), (0, 1, 0)), [(1, 2, 0), (0, 0, 1)])

    def test_triangles(self) -> None:
        self.near(geometry.intersect_ray_tri(*TRIANGLE, (0, 0, -1), (0.5, 1, 3)), (0.5, 1, 0))
        self.assertIsNone(geometry.intersect_ray_tri(*TRIANGLE, (0, 0, -1), (3, 3, 3)))
        self.near(geometry.intersect_ray_tri(*TRIANGLE, (0, 0, -1), (3, 3, 3), False), (3, 3, 0))
        self.near(geometry.intersect_point_tri((0.5, 1, 3), *TRIANGLE), (0.5, 1, 0))
        self.assertEqual([geometry.intersect_point_quad_2d((x, 1), *square(0, 0, 2)) for x in (1, 3)], [1, 0])

    def test_solids_hulls_and_boxes(self) -> None:
        planes = [(*(side * (axis == i) for i in range(3)), -1) for axis in range(3) for side in (1, -1)]
        corners, used = geometry.points_in_planes([*planes, (1, 0, 0, -9)])
        self.assertEqual(sorted(corner[:] for corner in corners), list(itertools.product((-1, 1), repeat=3)))
        self.assertEqual(used, [*range(6)])
        diamond = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]
        self.assertEqual(geometry.convex_hull_2d(diamond), [1, 2, 3, 4])
        self.near(geometry.box_fit_2d(diamond) % (math.pi / 2), math.pi / 4)
        boxes = [[0, 0, self.random.uniform(1, 3), self.random.uniform(1, 3)] for _ in range(20)]
        size = geometry.box_pack_2d(boxes)
        for a, b in itertools.permutations(boxes, 2):
            self.assertTrue(any(a[i] + a[i + 2] <= b[i] or b[i] + b[i + 2] <= a[i] for i in (0, 1)))
            self.assertTrue(all(a[i] + a[i + 2] <= size[i] for i in (0, 1)))

    def test_tessellation_covers_the_area_once(self) -> None:
        for _ in range(40):
            reaches = [self.random.uniform(6, 12) for _ in range(12)]
            star = [(r * math.cos(i * math.pi / 6), r * math.sin(i * math.pi / 6), 0.0) for i, r in enumerate(reaches)]
            holes = [square(x, y, 1) for x, y in self.random.sample(list(itertools.product((-3, -1, 1), repeat=2)), 4)]
            outlines = [star, *holes, square(20, 20, 2)]
            points = [corner for outline in outlines for corner in outline]
            area = sum(geometry.area_tri(*[points[i] for i in each]) for each in geometry.tessellate_polygon(outlines))
            self.near(area, sum(reaches[i - 1] * r / 4 for i, r in enumerate(reaches)) - 4 + 4)

    def test_polygon_weights(self) -> None:
        corners = square(0, 0, 2)
        for place in ((0.3, 1.2, 0), (0.5, 0, 0), (2, 2, 0)):
            weights = interpolate.poly_3d_calc(corners, place)
            self.near(sum((Vector(c) * weight for c, weight in zip(corners, weights)), Vector()), place)


class TreesTest(NearCase):
    def test_points_agree_with_a_full_search(self) -> None:
        points, tree = [self.vector() for _ in range(200)], kdtree.KDTree(200)
        self.assertEqual(tree.find((0, 0, 0)), (None, None, None))
        for index, each in enumerate(points):
            tree.insert(each, index)
        self.assertRaises(RuntimeError, tree.find, (0, 0, 0))
        tree.balance()
        for place in [self.vector() for _ in range(10)]:
            order = sorted(range(200), key=lambda i: points[i] - place)
            self.assertEqual([found[1] for found in tree.find_n(place, 5)], order[:5])
            self.assertEqual([found[1] for found in tree.find_range(place, 1)],
                             [i for i in order if (points[i] - place).length <= 1])
            self.assertEqual(tree.find(place, lambda i: i != order[0])[1], order[1])

    def test_rays_agree_with_a_full_search(self) -> None:
        points = [self.vector() for _ in range(120)]
        faces = [(i, i + 1, i + 2) for i in range(0, 120, 3)]
        tree = bvhtree.BVHTree.FromPolygons(points, faces)
        for start, way in [(self.vector(), self.vector()) for _ in range(40)]:
            hits = [geometry.intersect_ray_tri(points[a], points[b], points[c], way, start) for a, b, c in faces]
            first = min((((hit - start).length, i) for i, hit in enumerate(hits) if hit), default=(0, None))
            self.assertEqual(tree.ray_cast(start, way)[2], first[1])

    def test_polygons(self) -> None:
        floors = bvhtree.BVHTree.FromPolygons(square(0, 0, 2) + square(0, 0, 2, 5), [range(4), range(4, 8)])
        self.near(floors.ray_cast((1, 1, 9), (0, 0, -2)), [(1, 1, 5), (0, 0, 1), 1, 4])
        self.assertIsNone(floors.ray_cast((1, 1, 9), (0, 0, -1), 3)[0])
        self.near(floors.find_nearest((5, 1, -4)), [(2, 1, 0), (0, 0, 1), 0, 5])
        blade = bvhtree.BVHTree.FromPolygons([(1, 1, 4), (1, 0, 6), (1, 2, 6)], [(0, 1, 2)])
        self.assertEqual((floors.overlap(blade), floors.overlap(floors)), ([(1, 0)], []))
        self.assertRaises(ValueError, bvhtree.BVHTree.FromPolygons, TRIANGLE, [(0, 1, 3)])


class NoiseTest(NearCase):
    def test_is_smooth_and_varied(self) -> None:
        places = [self.vector() * 20 for _ in range(200)]
        values = [noise.noise(place) for place in places]
        self.assertTrue(-1 <= min(values) < -0.4 and 0.4 < max(values) <= 1)
        self.near([noise.noise(place + Vector((1e-3, 0, 0))) for place in places], values, 0.01)
        self.assertEqual(noise.cell((1.1, 2.2, -0.5)), noise.cell((1.9, 2.8, -0.1)))

    def test_layers(self) -> None:
        place = self.vector()
        for basis in vars(noise.types).values():
            first, second = noise.noise(place, basis), noise.noise(place * 2, basis)
            self.near([noise.turbulence(place, 2, True, basis), noise.fractal(place, 1, 2, 1.5, basis),
                       noise.multi_fractal(place, 1, 2, 2, basis), noise.hetero_terrain(place, 1, 2, 2, 1, basis),
                       noise.ridged_multi_fractal(place, 1, 2, 1, 1, 2, basis)],
                      [abs(first) + abs(second) / 2, first + second / 4, (1 + first) * (1 + second / 2),
                       (first + 1) * (1 + (second + 1) / 2), (1 - abs(first)) ** 2])
        found: Any = noise.voronoi(place)
        self.near(found[0], [(site - place).length for site in found[1]])

    def test_seeds(self) -> None:
        draws = []
        for _ in range(2):
            noise.seed_set(3)
            draws.append((noise.random(), noise.random_unit_vector()))
        self.assertEqual(draws[0], draws[1])
        self.near(draws[0][1].length, 1)
