"""The night meadow of the fireflies game. The camera looks down at it along +Y."""

import math
import random

from gltf import BRIGHT, MATTE, SHADOW, Clip, Joint, Model, Track, wave
from island import flower, tuft
from props import DARK_WOOD, WOOD
from shapes import Shape, ball, blob_shadow, box, color, halo, lathe, mix, pebble, polar, post

GLOW = SHADOW | {"name": "Glow"}
CAMERA_PITCH = 56


def ground() -> Model:
    """Level at Z = 0. It fades into the night beyond the forest."""
    dice = random.Random(3)
    shape = lathe([(radius, 0) for radius in (26, 22, 18, 15, 13, 11, 9, 7, 5, 3.2, 1.6, 0)], 30, 0.5)
    shape = shape.roughened(0.4, 0.4, 0).smoothed().shaded(
        lambda p: mix(color(0x5E9270), color(0x8FB070), 0.5 + 0.5 * math.sin(p[0] * 0.6 + 1) * math.cos(p[1] * 0.7)))
    shape = shape.dimmed(lambda p, _: (25 - math.hypot(*p)) / 10)
    for step in range(12):
        size = dice.uniform(0.3, 0.42)
        stone = lathe([(size, 0), (size * 0.88, 0.02), (0, 0.02)], 6).turned("z", dice.uniform(0, 60))
        shape += stone.scaled(1.3, 0.9, 1).painted(0xB8B8B0).moved(1.3 * math.sin(step * 0.55), step * 0.85 - 7.4, 0)
    return Model([(shape, MATTE)])


def grass() -> Model:
    """A patch about 7 m across."""
    dice = random.Random(5)
    shape = Shape()
    for plant, count in ((tuft, 44), (flower, 16)):
        for _ in range(count):
            size = dice.uniform(1, 1.7)
            grown = plant(dice).scaled(size, size, size)
            shape += grown.moved(*polar(3.8 * math.sqrt(dice.random()), dice.uniform(0, 7)))
    return Model([(shape, MATTE)])


def fence() -> Model:
    """4 m along X."""
    shape = Shape()
    for x, lean in ((-2, 3), (0, -4)):
        shape += lathe([(0.1, 0), (0.09, 0.95), (0, 1.08)], 5).painted(WOOD).turned("y", lean).moved(x, 0, 0)
        for z in (0.32, 0.68):
            shape += box(2.1, 0.05, 0.13).painted(0xB98250).turned("y", lean * (z - 0.45) * 2).moved(x + 1, -0.08, z)
    return Model([(shape, MATTE)])


def old_tree() -> Model:
    trunk = lathe([(0.95, 0), (0.58, 0.4), (0.45, 1.4), (0.5, 2.4), (0.8, 3.2)], 8, 0.5).roughened(0.07, 0.07, 0)
    for angle in (10, 100, 170, 280):
        trunk += post(0.24, 0.1, 1.9, 5).turned("y", 52).moved(0, 0, 2).turned("z", angle)
    crown = Shape()
    for radius, x, y, z in ((1.7, 0, 0.3, 4.3), (1.25, -1.7, 0, 3.7), (1.2, 1.75, 0.1, 3.8), (0.95, 0.6, -1.1, 3.7),
                            (0.85, -0.8, -1.0, 3.9)):
        crown += ball(radius, 9, 0.5).scaled(1, 1, 0.78).moved(x, y, z).roughened(0.12, 0.12, 0.12)
    shape = trunk.fading(DARK_WOOD, 0xA8744A) + crown.fading(0xD96A9E, 0xFFD9E4)
    return Model([(shape, MATTE), (blob_shadow(2.4, 0.35), SHADOW)])


def glowcaps() -> Model:
    stems, caps = Shape(), Shape()
    for x, y, size in ((0, 0, 1.3), (0.36, -0.18, 0.85), (-0.28, -0.22, 0.65)):
        stems += post(0.06, 0.04, 0.32, 5).painted(0xD8F0FF).scaled(size, size, size).moved(x, y, 0)
        cap = lathe([(0, 0.3), (0.2, 0.28), (0.15, 0.41), (0, 0.47)], 7).fading(0x48309C, 0x9A78E8)
        caps += cap.scaled(size, size, size).moved(x, y, 0)
    return Model([(stems, MATTE), (caps, BRIGHT), (halo(1.5, 0x8A60FF, 0.4).moved(0, 0, 0.03), GLOW)])


def firefly() -> Model:
    """White, for the scene to colour. It never turns, so its halo always faces the camera."""
    lamp = pebble(0.11, 0.11, 0.13, sides=8).moved(0, 0, -0.03).bound(0)
    lamp += pebble(0.055, 0.055, 0.055, sides=6).painted(0x8C8498).moved(0, 0, 0.13).bound(0)
    glow = halo(0.95, 0xFFFFFF, 0.85).moved(0, 0, -0.1).turned("x", CAMERA_PITCH).bound(0)
    for joint, side in ((1, -1), (2, 1)):
        wing = pebble(0.1, 0.01, 0.04, sides=6).shaded(lambda _: color(0xFFFFFF, 0.6))
        glow += wing.moved(side * 0.13, 0, 0.1).bound(joint)
    joints = [Joint("Body", (0, 0, 0)), Joint("LeftWing", (0, 0, 0.1), 0), Joint("RightWing", (0, 0, 0.1), 0)]
    flap = Clip("Flap", 0.5, {1: Track(turn=lambda t: (0, 20 + 30 * wave(t, 3), 0)),
                              2: Track(turn=lambda t: (0, -20 - 30 * wave(t, 3), 0))})
    return Model([(lamp, BRIGHT), (glow, GLOW)], joints, [flap])
