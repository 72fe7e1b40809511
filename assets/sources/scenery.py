"""Skies, far hills and sparks, for several games."""

import math
import random
from collections.abc import Sequence

from gltf import BRIGHT, Clip, Joint, Model, Track
from shapes import Corner, Shape, Vec, ball, color, lathe, mix, pebble, polar, ramp, unit

Gradient = Sequence[tuple[float, int]]


def dome(colors: Gradient) -> Shape:
    """Seen from inside, 400 m away. The gradient's places are degrees above the horizon, from -90 to 90."""
    rings = [(400 * math.cos(math.radians(up)), 400 * math.sin(math.radians(up))) for up, _ in colors]
    shape = lathe(rings, 24).shaded(lambda p: ramp(colors, math.degrees(math.atan2(p[2], math.hypot(p[0], p[1])))))
    return shape.inside_out().smoothed()


def cloud(dice: random.Random, low: int, high: int) -> Shape:
    """About 5 m long."""
    shape = Shape()
    for x, radius in ((-1.7, 0.6), (-0.8, 0.95), (0.3, 1.2), (1.3, 0.8), (2.0, 0.5)):
        size = radius * dice.uniform(0.85, 1.15)
        shape += pebble(size * 1.15, size, size, sides=10).moved(x, dice.uniform(-0.3, 0.3), size * 0.35)
    flat = shape.warped(lambda p: (p[0], p[1], max(p[2], p[2] * 0.2)))
    return flat.shaded(lambda p: mix(color(low), color(high), p[2] / 1.1))


def peak(radius: float, height: float, haze: int, rock: int) -> Shape:
    """Painted as if lit from the left, and lost in the haze at its foot."""
    shape = lathe([(radius, 0), (radius * 0.6, height * 0.45), (radius * 0.27, height * 0.8), (0, height)], 7, 0.5)
    shape = shape.roughened(radius * 0.07, radius * 0.07, height * 0.03).painted(rock)
    shape = shape.dimmed(lambda _, normal: 0.86 - 0.14 * normal[0])
    return shape.changed(lambda corner, _: Corner(
        corner.position, mix(color(haze), corner.color, corner.position[2] / height * 1.5 - 0.3)))


def burst(srgb: int, radius: float) -> Model:
    """Sparks that fly apart and shrink to nothing in half a second."""
    dice = random.Random(3)
    shape, joints, tracks = Shape(), [Joint("Centre", (0, 0, 0))], {}

    def flight(way: Vec) -> Track:
        def move(t: float) -> Vec:
            far = radius * (1 - (1 - t) ** 3)
            return way[0] * far, way[1] * far, way[2] * far - 0.25 * radius * t * t

        return Track(move=move, scale=lambda t: (1.001 - t * t,) * 3)

    for index in range(1, 13):
        spark = ball(radius * dice.uniform(0.07, 0.13), 4).smoothed().painted(srgb if index % 3 else 0xFFFFFF)
        shape += spark.bound(index)
        joints.append(Joint(f"Spark{index}", (0, 0, 0), 0))
        tracks[index] = flight(unit(polar(1, index * 2.4, (index - 6.5) / 4)))
    return Model([(shape, BRIGHT)], joints, [Clip("Burst", 0.5, tracks)])
