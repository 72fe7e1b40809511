"""Simple coloured solids. Z is up and units are metres."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

Vec = tuple[float, float, float]
Color = tuple[float, float, float, float]
Weights = tuple[tuple[int, float], ...]


def add(a: Vec, b: Vec) -> Vec:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def subtract(a: Vec, b: Vec) -> Vec:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def unit(a: Vec) -> Vec:
    length = math.hypot(*a)
    return a[0] / length, a[1] / length, a[2] / length


def polar(radius: float, angle: float, z: float = 0.0) -> Vec:
    return radius * math.cos(angle), radius * math.sin(angle), z


def color(srgb: int, alpha: float = 1.0) -> Color:
    """The linear colour for 0xRRGGBB."""
    red, green, blue = (((srgb >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0))
    return red, green, blue, alpha


def mix(a: Color, b: Color, share: float) -> Color:
    share = min(max(share, 0.0), 1.0)
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b))
    return red, green, blue, alpha


def ramp(stops: Sequence[tuple[float, int]], at: float) -> Color:
    """The colour at a place in a gradient, whose stops are (place, 0xRRGGBB) in rising order."""
    for (start, low), (end, high) in zip(stops, stops[1:]):
        if at <= end:
            return mix(color(low), color(high), (at - start) / (end - start))
    return color(stops[-1][1])


@dataclass(frozen=True)
class Corner:
    position: Vec
    color: Color = (1.0, 1.0, 1.0, 1.0)
    weights: Weights = ()


@dataclass(frozen=True)
class Face:
    """A triangle, anticlockwise from outside."""

    corners: tuple[Corner, ...]
    smooth: bool = False

    def centre(self) -> Vec:
        x, y, z = (sum(corner.position[axis] for corner in self.corners) / 3 for axis in range(3))
        return x, y, z

    def area_normal(self) -> Vec:
        a, b = (subtract(corner.position, self.corners[0].position) for corner in self.corners[1:])
        return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@dataclass(frozen=True)
class Shape:
    """Triangles. Every method returns a changed copy, and `+` joins shapes."""

    faces: tuple[Face, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces)

    def changed(self, change: Callable[[Corner, Face], Corner]) -> "Shape":
        return Shape(tuple(replace(face, corners=tuple(change(c, face) for c in face.corners)) for face in self.faces))

    def warped(self, warp: Callable[[Vec], Vec]) -> "Shape":
        return self.changed(lambda corner, _: replace(corner, position=warp(corner.position)))

    def moved(self, x: float, y: float, z: float) -> "Shape":
        return self.warped(lambda p: add(p, (x, y, z)))

    def scaled(self, x: float, y: float, z: float) -> "Shape":
        return self.warped(lambda p: (p[0] * x, p[1] * y, p[2] * z))

    def turned(self, axis: str, degrees: float) -> "Shape":
        u, v = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

        def turn(p: Vec) -> Vec:
            q = list(p)
            q[u], q[v] = p[u] * cos - p[v] * sin, p[u] * sin + p[v] * cos
            return q[0], q[1], q[2]

        return self.warped(turn)

    def roughened(self, x: float, y: float, z: float) -> "Shape":
        """Shifts each point by up to so much, in a way that depends only on where it is, so seams stay shut."""

        def shift(p: Vec) -> Vec:
            dice = random.Random(str([round(value * 1000) for value in p]))
            return add(p, (dice.uniform(-x, x), dice.uniform(-y, y), dice.uniform(-z, z)))

        return self.warped(shift)

    def painted(self, srgb: int) -> "Shape":
        return self.shaded(lambda _: color(srgb))

    def shaded(self, paint: Callable[[Vec], Color]) -> "Shape":
        """Colours each corner by its position."""
        return self.changed(lambda corner, _: replace(corner, color=paint(corner.position)))

    def faceted(self, paint: Callable[[Vec], Color]) -> "Shape":
        """Colours each face by its centre."""
        return self.changed(lambda corner, face: replace(corner, color=paint(face.centre())))

    def fading(self, low: int, high: int) -> "Shape":
        """From one colour at the bottom to another at the top, which stands in for shadow."""
        heights = [corner.position[2] for face in self.faces for corner in face.corners]
        bottom, top = min(heights), max(heights)
        return self.faceted(lambda p: mix(color(low), color(high), (p[2] - bottom) / (top - bottom)))

    def dimmed(self, light: Callable[[Vec, Vec], float]) -> "Shape":
        """Scales each corner's colour by the light that it gets, given its position and its face's normal."""

        def dim(corner: Corner, face: Face) -> Corner:
            share = light(corner.position, unit(face.area_normal()))
            return replace(corner, color=mix((0, 0, 0, corner.color[3]), corner.color, share))

        return self.changed(dim)

    def inside_out(self) -> "Shape":
        return Shape(tuple(replace(face, corners=face.corners[::-1]) for face in self.faces))

    def smoothed(self) -> "Shape":
        return Shape(tuple(replace(face, smooth=True) for face in self.faces))

    def skinned(self, weigh: Callable[[Vec], Weights]) -> "Shape":
        return self.changed(lambda corner, _: replace(corner, weights=weigh(corner.position)))

    def bound(self, joint: int) -> "Shape":
        return self.skinned(lambda _: ((joint, 1.0),))


def loft(rings: Sequence[Sequence[Vec]]) -> Shape:
    """Joins rings of equally many points. They run anticlockwise seen from above, and upwards or inwards."""
    faces = []
    for lower, upper in zip(rings, rings[1:]):
        for i in range(len(lower)):
            for points in ((lower[i - 1], lower[i], upper[i]), (lower[i - 1], upper[i], upper[i - 1])):
                faces.append(Face(tuple(Corner(point) for point in points)))
    return Shape(tuple(face for face in faces if math.hypot(*face.area_normal()) > 1e-9))


def lathe(profile: Sequence[tuple[float, float]], sides: int, twist: float = 0.0) -> Shape:
    """Spins (radius, height) pairs about Z. Each ring is `twist` of a side further round than the one above."""
    return loft([[polar(radius, (side + 0.5 - ring * twist) * math.tau / sides, z) for side in range(sides)]
                 for ring, (radius, z) in enumerate(profile)])


def post(bottom: float, top: float, height: float, sides: int) -> Shape:
    """A cylinder or a cone that stands on the origin."""
    return lathe([(0, 0), (bottom, 0), (top, height), (0, height)], sides)


def box(x: float, y: float, z: float) -> Shape:
    """Stands on the origin."""
    return post(math.sqrt(0.5), math.sqrt(0.5), 1, 4).scaled(x, y, z)


def frames(x: float, y: float, profile: Sequence[tuple[float, float]]) -> Shape:
    """Joins rectangles, each given as how far it is set in from one of x by y, and its height."""
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return loft([[(u * max(x / 2 - inset, 0), v * max(y / 2 - inset, 0), z) for u, v in signs] for inset, z in profile])


def slab(x: float, y: float, z: float, bevel: float) -> Shape:
    """A box with a bevelled top and no underside. It stands on the origin."""
    return frames(x, y, [(0, 0), (0, z - bevel), (bevel, z), (max(x, y), z)])


def ball(radius: float, sides: int, twist: float = 0.0) -> Shape:
    rings = sides // 2 + 1
    angles = [ring * math.pi / rings for ring in range(rings + 1)]
    return lathe([(radius * math.sin(a), -radius * math.cos(a)) for a in angles], sides, twist)


def pebble(x: float, y: float, z: float, boxiness: float = 2.0, sides: int = 16) -> Shape:
    """Smooth, with these half sizes: an egg at a boxiness of 2, and ever more a rounded box above that."""

    def inflate(p: Vec) -> Vec:
        length = math.pow(sum(abs(value) ** boxiness for value in p), 1 / boxiness)
        return p[0] * x / length, p[1] * y / length, p[2] * z / length

    return ball(1, sides).warped(inflate).smoothed()


def halo(radius: float, srgb: int, strength: float) -> Shape:
    """A soft spot of light that faces +Z."""
    disc = lathe([(radius * share, 0) for share in (1, 0.7, 0.45, 0.25, 0.12, 0)], 16)
    return disc.shaded(lambda p: color(srgb, strength * max(1 - math.hypot(*p) / radius, 0) ** 2.4))


def blob_shadow(radius: float, darkness: float) -> Shape:
    """A soft dark spot just above the ground."""
    disc = lathe([(radius, 0.025), (radius * 0.65, 0.025), (0, 0.025)], 14)
    return disc.shaded(lambda p: color(0x0C1C34, darkness if math.hypot(p[0], p[1]) < radius * 0.9 else 0.0))
