"""What stands on the island of the gems game, and floats beside it."""

import math

from gltf import BRIGHT, MATTE, SHADOW, Clip, Joint, Model, Track, material, wave
from shapes import Shape, ball, blob_shadow, box, color, lathe, mix, post

WOOD, DARK_WOOD, IRON, LAMP = 0xC8915A, 0x7A5039, 0x39405E, 0xFFE39A


def foot_shade(radius: float) -> Shape:
    """Where the ground sees less of the sky."""
    return blob_shadow(0.8 * radius, 0.24)


def pine() -> Model:
    shape = post(0.2, 0.14, 0.8, 6).painted(DARK_WOOD)
    for tier, (radius, z) in enumerate(((1.15, 0.6), (0.92, 1.35), (0.64, 2.1))):
        cone = lathe([(0, z + 0.15), (radius, z), (radius * 0.5, z + 0.62), (0, z + 1.3)], 7, 0.5)
        shape += cone.turned("z", tier * 25).roughened(0.05, 0.05, 0.06).fading(0x1F7A62, 0x5CC083)
    return Model([(shape, MATTE), (foot_shade(1.1), SHADOW)])


def leafy_tree(low: int, high: int) -> Model:
    trunk = lathe([(0.3, 0), (0.18, 0.3), (0.14, 1.7)], 6).warped(lambda p: (p[0] + 0.05 * p[2] ** 2, p[1], p[2]))
    crown = Shape()
    for radius, x, y, z in ((1.05, 0.1, 0.1, 2.3), (0.7, -0.7, -0.2, 1.8), (0.62, 0.85, -0.3, 1.85)):
        crown += ball(radius, 8, 0.5).scaled(1, 1, 0.88).moved(x, y, z).roughened(0.08, 0.08, 0.08)
    return Model([(trunk.painted(DARK_WOOD) + crown.fading(low, high), MATTE), (foot_shade(1.25), SHADOW)])


def bush() -> Model:
    shape = Shape()
    for radius, x, y in ((0.5, 0.0, 0.1), (0.36, -0.5, -0.1), (0.32, 0.48, -0.15)):
        shape += ball(radius, 7, 0.5).moved(x, y, radius * 0.55).roughened(0.04, 0.04, 0.04)
    return Model([(shape.fading(0x27784E, 0x78C85E), MATTE), (foot_shade(0.75), SHADOW)])


def rock() -> Model:
    shape = ball(0.62, 6, 0.5).scaled(1.15, 0.9, 0.9).moved(0, 0, 0.2) + ball(0.34, 5, 0.5).moved(0.7, -0.3, 0.06)
    return Model([(shape.roughened(0.09, 0.09, 0.09).fading(0x6A6684, 0xC4BAC6), MATTE)])


def lantern() -> Model:
    shape = post(0.2, 0.14, 0.2, 6).painted(0x9A92A6) + post(0.07, 0.055, 1.45, 6).painted(DARK_WOOD)
    shape += post(0.12, 0.21, 0.08, 4).painted(IRON).moved(0, 0, 1.42)
    shape += post(0.37, 0.04, 0.22, 4).painted(IRON).moved(0, 0, 1.87) + ball(0.055, 5).painted(IRON).moved(0, 0, 2.13)
    glass = post(0.18, 0.25, 0.37, 4).shaded(lambda p: mix(color(0xFFF6CE), color(0xFFB347), p[2] / 0.37))
    return Model([(shape.turned("z", 25), MATTE), (glass.moved(0, 0, 1.5).turned("z", 25), BRIGHT),
                  (foot_shade(0.36), SHADOW)])


def lighthouse() -> Model:
    tower = lathe([(0.95 - 0.08 * band, 0.6 * band) for band in range(5)], 10)
    shape = tower.faceted(lambda p: color(0xF0564E if int(p[2] / 0.6) % 2 else 0xFFF4E4))
    shape += post(1.1, 1.04, 0.18, 10).painted(0x9A92A6)
    shape += lathe([(0.63, 2.3), (0.92, 2.46), (0.92, 2.56), (0, 2.56)], 10).painted(IRON)
    shape += post(0.76, 0.04, 0.55, 10).painted(0xF0564E).moved(0, 0, 3.1) + ball(0.1, 6).painted(IRON).moved(0, 0, 3.7)
    shape += box(0.42, 0.2, 0.72).painted(DARK_WOOD).moved(0, -0.82, 0.1)
    for bar in range(5):
        shape += box(0.06, 0.06, 0.56).painted(IRON).moved(0.52, 0, 2.55).turned("z", bar * 72 + 18)
    lit = post(0.48, 0.48, 0.56, 10).moved(0, 0, 2.55) + box(0.22, 0.1, 0.3).moved(0, -0.7, 1.36)
    return Model([(shape, MATTE), (lit.painted(LAMP), BRIGHT), (foot_shade(1.45), SHADOW)])


def jetty() -> Model:
    """Runs from its origin along -Y."""
    shape = Shape()
    for plank in range(9):
        board = box(1.4, 0.36, 0.08).painted((WOOD, 0xD8A56C, 0xB98250)[plank % 3]).turned("z", 3 * math.sin(plank * 2))
        shape += board.moved(0, -0.41 * plank, 0)
    for x in (-0.66, 0.66):
        for y in (-0.3, -1.75, -3.2):
            shape += post(0.1, 0.1, 1.3, 6).fading(0x4C3630, 0x96684A).moved(x, y, -0.95)
    return Model([(shape, MATTE)])


def boat() -> Model:
    """Floats at Z = 0."""
    hull = lathe([(0, -0.2), (0.6, -0.15), (0.92, 0.26), (1, 0.4)], 10).faceted(
        lambda p: color(0xFFF4E4 if p[2] > 0.26 else 0xF0564E))
    hull += lathe([(1, 0.4), (0.86, 0.4), (0.76, 0.14), (0, 0.14)], 10).painted(WOOD)
    shape = hull.turned("z", 18).scaled(1.3, 0.62, 1) + post(0.045, 0.03, 2.3, 5).painted(DARK_WOOD).moved(0.2, 0, 0)
    for width, x, paint in ((-1.1, 0.14, 0xFFF4E4), (0.8, 0.26, 0xFFD166)):
        sail = post(0.5, 0, 1.55, 4).turned("z", 45).scaled(abs(width), 0.12, 1)
        sail = sail.warped(lambda p: (p[0] + width / 2 * (1 - p[2] / 1.55), p[1], p[2]))
        shape += sail.painted(paint).moved(x, 0, 0.65)
    rocking = Track(move=lambda t: (0, 0, 0.04 * wave(t, 2)),
                    turn=lambda t: (6 * wave(t, 1), 3 * math.cos(2 * t * math.tau), 0))
    return Model([(shape.bound(0), MATTE)], [Joint("Hull", (0, 0, 0))], [Clip("Rock", 5.0, {0: rocking})])


def gem() -> Model:
    """White, for the scene to colour. It bobs above its origin."""
    stone = lathe([(0, 0.5), (0.42, 1.02), (0.4, 1.08), (0.24, 1.26), (0, 1.26)], 6)
    stone = stone.faceted(lambda p: mix(color(0x9090AC), color(0xFFFFFF), p[2] - 0.5 + 0.4 * math.sin(p[0] * 19)))
    joints = [Joint("Ground", (0, 0, 0)), Joint("Stone", (0, 0, 1), 0)]
    parts = [(stone.bound(1), material("Stone", 0.25)), (blob_shadow(0.42, 0.3).bound(0), SHADOW)]
    return Model(parts, joints, [Clip("Bob", 2.0, {1: Track(move=lambda t: (0, 0, 0.1 * wave(t, 1)))})])


def shadow() -> Model:
    return Model([(blob_shadow(0.62, 0.42), SHADOW)])
