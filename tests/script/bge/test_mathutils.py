"""Vectors, matrices, rotations and colours."""

from __future__ import annotations

import copy
import itertools
import pickle
import subprocess
import sys
from math import pi, radians, sqrt
from typing import Any

from mathutils import Color, Euler, Matrix, Quaternion, Vector
from near import NearCase

ORDERS = ["".join(each) for each in itertools.permutations("XYZ")]


class VectorTest(NearCase):
    def test_arithmetic(self) -> None:
        a, b = Vector((1, 2, 3)), Vector((4, 5, 6))
        self.near([a + b, b - a, 2 * a, a / 2, -a], [(5, 7, 9), (3, 3, 3), (2, 4, 6), (0.5, 1, 1.5), (-1, -2, -3)])
        self.near([a * b, a @ b, a.dot((4, 5, 6)), a.cross(b), a.xy.cross(b.xy)], [32, 32, 32, (-3, 6, -3), -3])
        self.assertRaises(ValueError, lambda: a + b.xy)
        self.assertRaises(ZeroDivisionError, lambda: a / 0)
        self.assertRaises(ValueError, Vector, (1,))

    def test_operators_in_place_keep_the_object(self) -> None:
        a = alias = Vector((1, 2, 3))
        a += a
        a *= 3
        a -= Vector((0, 2, 8))
        a /= 2
        self.near(alias, (3, 5, 5))

    def test_swizzles_and_slices(self) -> None:
        a: Any = Vector((1, 2, 3))
        self.assertEqual(a.zzyx, Vector((3, 3, 2, 1)))
        a.xy = a.yx
        self.assertEqual(a[:2], (2, 1))
        a.xz = 0
        a[1:] = 7, 8
        self.near(a, (0, 7, 8))
        self.assertFalse(hasattr(a, "w") or hasattr(a, "xw"))
        self.assertRaises(AttributeError, setattr, a, "xx", (1, 2))
        self.assertRaises(ValueError, a.__setitem__, slice(2), (1, 2, 3))

    def test_comparisons(self) -> None:
        self.assertTrue(Vector((3, 0)) < Vector((0, -4)) <= Vector((4, 0)))
        self.assertEqual(Vector((0.1, 0)), Vector((0.10000000149011612, 0)))
        self.assertNotEqual(Vector((0.1, 0)), Vector((0.100001, 0)))
        self.assertNotEqual(Vector((1, 2)), (1, 2))

    def test_sizes(self) -> None:
        a = Vector((3, 4))
        self.near([a.to_4d(), a.resized(5)], [(3, 4, 0, 1), (3, 4, 0, 0, 0)])
        a.resize_3d()
        a.length = 10
        self.near(a, (6, 8, 0))
        self.near([Vector.Fill(2, 5), Vector.Range(1, 6, 2), Vector.Linspace(0, 1, 3), Vector.Repeat((1, 2), 3)],
                  [(5, 5), (1, 3, 5), (0, 0.5, 1), (1, 2, 1)])
        self.near([Vector((0, 2, 0, 5)).normalized(), Vector().normalized()], [(0, 1, 0, 5), (0, 0, 0)])

    def test_directions(self) -> None:
        x, y = Vector((2, 0, 0)), Vector((0, 3, 0))
        self.near([x.angle(y), x.xy.angle_signed(y.xy), x.angle(Vector(), 9)], [pi / 2, -pi / 2, 9])
        self.near([x.slerp(y, 1 / 3), (x + y).project(y), (x + y).reflect(y)], [(sqrt(0.75), 0.5, 0), y, x - y])
        self.assertRaises(ValueError, x.slerp, -x, 0.5)
        for a, b in [(x, -x), (x, x)] + [(self.vector(), self.vector()) for _ in range(50)]:
            self.near(a.rotation_difference(b) * a.normalized(), b.normalized())
            self.near(a.orthogonal() * a, 0)

    def test_tracking(self) -> None:
        for (track, up), sign in itertools.product(itertools.permutations(range(3), 2), ("", "-")):
            for way in (self.vector(), Vector((0, 0, 1)), Vector((0, 0, -2))):
                axes = way.to_track_quat(sign + "XYZ"[track], "XYZ"[up]).to_matrix().col
                self.near(axes[track], (-way if sign else way).normalized())
                self.near([axes[3 - track - up].z, axes[up].z], [0, way.normalized().xy.length])

    def test_frozen(self) -> None:
        a = Vector((1, 2))
        self.assertRaises(TypeError, hash, a)
        self.assertIn(a.freeze(), {Vector((1, 2)).freeze()})
        self.assertRaises(TypeError, a.zero)
        self.assertFalse(a.copy().is_frozen)

    def test_bound(self) -> None:
        place = [1.0, 2.0, 3.0]
        a = Vector._bound(lambda: place, lambda values: place.__setitem__(slice(None), values))
        kept = a.copy()
        a.x += 1
        a *= 2
        self.assertEqual(place, [4, 4, 6])
        place[2] = 9
        self.near([a, kept, pickle.loads(pickle.dumps(a))], [(4, 4, 9), (1, 2, 3), (4, 4, 9)])
        self.assertRaises(TypeError, a.resize_2d)
        self.assertRaises(AttributeError, Vector._bound(lambda: place, None).zero)


class MatrixTest(NearCase):
    def test_products(self) -> None:
        m = Matrix.Translation((1, 2, 3)) * Matrix.Rotation(radians(90), 4, "Z") @ Matrix.Scale(2, 4)
        self.near([m * Vector((1, 0, 0)), m * Vector((1, 0, 0, 0))], [(1, 4, 3), (0, 2, 0, 0)])
        self.near(Vector((1, 0, 0)) * m.transposed(), (1, 4, 3))
        self.near(Matrix(((1, 2, 3), (4, 5, 6))) * Matrix(((1, 0), (0, 1), (1, 1))), ((4, 5), (10, 11)))
        self.assertRaises(ValueError, lambda: m * m.to_3x3())

    def test_inverses(self) -> None:
        for size in (2, 3, 4) * 20:
            m = self.matrix(size)
            self.near(m * m.inverted(), Matrix.Identity(size))
            self.near(m * m.adjugated(), Matrix.Identity(size) * m.determinant())
        singular = Matrix.Scale(0, 3)
        self.assertRaises(ValueError, singular.invert)
        self.assertIsNone(singular.inverted(None))
        singular.invert(Matrix.Scale(2, 3))
        self.assertEqual(singular, Matrix.Scale(2, 3))

    def test_views_write_through(self) -> None:
        rows: list[Any] = [list(row) for row in Matrix()]
        for m in (Matrix(), Matrix._bound(lambda: rows, lambda given: rows.__setitem__(slice(None), given))):
            row = m[1]
            m[0][3] = 1
            m.translation.x += 1
            m.col[3][1] = 5
            m.row[2] = 0, 0, 2, 7
            self.near([m.to_translation(), row], [(2, 5, 7), (0, 1, 0, 5)])
        self.near(rows[2], (0, 0, 2, 7))

    def test_constructors(self) -> None:
        a = Vector((1, 2, 3))
        self.near(Matrix.Scale(3, 3, (0, 5, 0)) * a, (1, 6, 3))
        self.near(Matrix.OrthoProjection("XZ", 4) * a, (1, 0, 3))
        self.near(Matrix.Shear("XY", 3, (1, 2)) * a, (4, 8, 3))
        self.near(Matrix.Rotation(radians(120), 3, (1, 1, 1)) * a, (3, 1, 2))
        self.near(Matrix.Rotation(pi / 2, 2) * a.xy, (-2, 1))
        self.assertRaises(ValueError, Matrix, ((1, 2), (1, 2, 3)))

    def test_decompose(self) -> None:
        for sign in (1, -1) * 20:
            place, turn = self.vector(), self.turn().to_matrix()
            m = Matrix.Translation(place) * (turn * Matrix.Scale(3, 3, (0, 1, 0)) * sign).to_4x4()
            location, rotation, scale = m.decompose()
            self.near([location, rotation.to_matrix(), scale * sign], [place, turn, (1, 3, 1)])
            self.assertEqual(m.is_negative, sign < 0)

    def test_lerp_keeps_shapes(self) -> None:
        def pose(amount: float) -> Matrix:
            return Matrix.Translation((amount, 0, 0)) * Matrix.Rotation(amount, 4, "Y") * Matrix.Scale(1 + amount, 4)

        self.near(pose(0).lerp(pose(2), 0.25), pose(0.5))


class RotationTest(NearCase):
    def test_orders(self) -> None:
        for order in ORDERS:
            euler, expected = Euler(self.vector(), order), Matrix.Identity(3)
            for axis in order:
                expected = Matrix.Rotation(euler["XYZ".index(axis)], 3, axis) * expected
            self.near([euler.to_matrix(), euler.to_quaternion().to_matrix()], [expected, expected])

    def test_round_trips(self) -> None:
        for order in ORDERS * 10:
            small, large = Euler(self.vector() / 2, order), Euler(self.vector() * 5, order)
            self.near([small.to_matrix().to_euler(order), large.to_quaternion().to_euler(order, large)], [small, large])

    def test_gimbal_lock_and_half_turns(self) -> None:
        for order, angles in itertools.product(ORDERS, itertools.product((0.3, pi / 2, -pi / 2, pi), repeat=3)):
            m = Euler(angles, order).to_matrix()
            self.near([m.to_euler(order).to_matrix(), m.to_quaternion().to_matrix()], [m, m])

    def test_rotate(self) -> None:
        turns: list[Any] = [self.turn(), self.turn().to_euler("ZXY"), self.turn().to_matrix()]
        for turn in turns:
            by = turn if isinstance(turn, Matrix) else turn.to_matrix()
            start = self.turn()
            euler, quaternion, matrix, vector = start.to_euler(), start.copy(), start.to_matrix(), Vector((1, 0, 0))
            for rotate in (euler.rotate, quaternion.rotate, matrix.rotate, vector.rotate):
                rotate(turn)
            self.near([euler.to_matrix(), quaternion.to_matrix(), matrix], [by * start.to_matrix()] * 3)
            self.near(vector, by.col[0])

    def test_quaternions(self) -> None:
        a, b, v = self.turn(), self.turn(), self.vector()
        self.near([a * b * v, a * a.inverted()], [a.to_matrix() * (b.to_matrix() * v), Quaternion()])
        self.near([a * a.rotation_difference(b), Quaternion(a.to_exponential_map())], [b, a])
        half = Quaternion().slerp(-Quaternion((0, 0, 2), 1), 0.5)
        self.near(half.to_euler(), (0, 0, 0.5))
        self.near(Quaternion((0, 3, 0), 1).to_axis_angle(), ((0, 1, 0), 1))


class ValuesTest(NearCase):
    def test_colors(self) -> None:
        color = Color((1, 0, 0))
        color.h = 1 / 3
        color.s *= 0.5
        self.near([color, color * 2 - color, color.hsv], [(0.5, 1, 0.5), (0.5, 1, 0.5), (1 / 3, 0.5, 1)])
        self.near(Color((1, 0, 0, 0.5)), (1, 0, 0, 0.5))

    def test_text(self) -> None:
        self.assertEqual(str(Vector((1, 2))), "<Vector (1.0000, 2.0000)>")
        self.assertEqual(str(Euler()), "<Euler (x=0.0000, y=0.0000, z=0.0000), order='XYZ'>")
        self.assertEqual(repr(Matrix.Identity(2)), "Matrix(((1.0, 0.0),\n        (0.0, 1.0)))")

    def test_copies(self) -> None:
        for value in (self.vector(), self.matrix(3), self.turn(), Euler((1, 2, 3), "ZYX"), Color((1, 0, 1))):
            for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value)), eval(repr(value))):
                self.assertEqual(twin, value)
                self.assertIsNot(twin, value)

    def test_submodules_load_when_named(self) -> None:
        subprocess.run([sys.executable, "-B", "-c", "import sys, mathutils; assert 'mathutils.noise' not in sys.modules"
                        "; mathutils.geometry.normal; from mathutils import kdtree"], check=True)
