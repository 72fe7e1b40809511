"""The exhibits of the shader gallery. They are white, as their shaders colour them."""

import math

from gltf import MATTE, Model
from shapes import Corner, Face, Shape, Vec, add, color, lathe, loft, mix, subtract, unit


def cross(a: Vec, b: Vec) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def times(a: Vec, factor: float) -> Vec:
    return a[0] * factor, a[1] * factor, a[2] * factor


def knot(steps: int, sides: int) -> Model:
    """A trefoil about 2 m across, upright and facing -Y."""
    def path(step: float) -> Vec:
        angle = step * math.tau / steps
        radius = 0.62 + 0.27 * math.cos(3 * angle)
        return radius * math.sin(2 * angle), 0.33 * math.sin(3 * angle), radius * math.cos(2 * angle)

    def ring(step: int) -> list[Vec]:
        along = unit(subtract(path(step + 0.01), path(step - 0.01)))
        right = unit(cross((0, 1, 0), along))
        up = cross(along, right)
        turns = (side * math.tau / sides for side in range(sides))
        return [add(path(step), add(times(right, 0.2 * math.cos(a)), times(up, 0.2 * math.sin(a)))) for a in turns]

    return Model([(loft([ring(step % steps) for step in range(steps + 1)]).smoothed(), MATTE)])


def mound() -> Model:
    """A low hill 3 m across, of triangles that are alike in size, so that grass grows evenly on it."""
    rings = 13

    def corner(sector: int, ring: int, step: int) -> Corner:
        radius = 1.5 * ring / rings
        angle = (sector + step / max(ring, 1)) % 6 * math.tau / 6
        return Corner((radius * math.cos(angle), radius * math.sin(angle), 0.35 * math.cos(radius * math.pi / 3) ** 2))

    faces = []
    for sector in range(6):
        for ring in range(rings):
            for step in range(ring + 1):
                inner, outer = corner(sector, ring, step), corner(sector, ring + 1, step + 1)
                faces.append(Face((inner, corner(sector, ring + 1, step), outer)))
                if step < ring:
                    faces.append(Face((inner, outer, corner(sector, ring, step + 1))))
    return Model([(Shape(tuple(faces)).smoothed(), MATTE)])


def pool() -> Model:
    """A level disc 3 m across."""
    return Model([(lathe([(1.52, 0), (0, 0)], 48).smoothed(), MATTE)])


def plinth() -> Model:
    """Its top is at the origin, inside a rim. Its column fades into the dark."""
    column = lathe([(1.55, -9), (1.55, -2.6), (1.55, -0.22)], 48).smoothed()
    rim = lathe([(1.55, -0.22), (1.7, -0.12), (1.7, 0.08), (1.66, 0.12), (1.54, 0.12), (1.5, 0)], 48)
    top = lathe([(1.5, 0), (0, 0)], 48)
    column = column.shaded(lambda p: mix(color(0x59627A), color(0x161923), -p[2] / 2.6))
    return Model([(column + rim.painted(0x8892AB) + top.painted(0x363C4E), MATTE)])
