"""The ground of the gems game. Its meadow is level at Z = 0, and the sea lies at Z = -1.2."""

import math
import random

from gltf import MATTE, Model
from shapes import Color, Shape, Vec, ball, color, lathe, loft, mix, polar, post

SIDES = 44


def outline(angle: float) -> float:
    """The meadow's radius. The game's sea.frag has the same curve, for its foam."""
    return 9.0 + 0.5 * math.sin(3 * angle + 1) + 0.35 * math.sin(5 * angle + 2.5)


def coast(profile: list[tuple[float, float]]) -> Shape:
    """Rings that follow the outline, each given as a share of its radius and a height."""
    rings = []
    for ring, (share, z) in enumerate(profile):
        angles = [(side - ring / 2) * math.tau / SIDES for side in range(SIDES)]
        rings.append([polar(outline(angle) * share, angle, z) for angle in angles])
    return loft(rings)


def ground(dice: random.Random) -> Shape:
    def paint(p: Vec) -> Color:
        x, y, z = p
        if z > -0.26:
            patches = math.sin(x * 0.6 + 1) * math.cos(y * 0.7) + math.sin(x * 0.25 - y * 0.35)
            speckle = dice.uniform(-0.002, 0.002) * (x * x + y * y)  # The slivers in the middle would make a star.
            return mix(color(0x5FAE55), color(0x9BCF5F), 0.5 + 0.22 * patches + speckle)
        if z > -0.9:
            return mix(color(0x8F6652), color(0xC2916A), dice.random())
        return mix(color(0xE8C48E), color(0xFBE3B0), dice.random() * 0.5 + (z + 1.2) * 2)

    shore = [(1.3, -1.55), (1.17, -1.16), (1.09, -1.02), (1.01, -0.92), (0.985, -0.36), (1.015, -0.24)]
    meadow = [(share, 0.0) for share in (0.985, 0.89, 0.78, 0.66, 0.54, 0.41, 0.28, 0.14, 0.0)]
    return coast(shore + meadow).roughened(0.11, 0.11, 0.0).faceted(paint)


def knoll(dice: random.Random) -> Shape:
    """What the lighthouse stands on. Its top is at Z = 0.9."""
    shape = lathe([(3.1, -1.5), (2.7, -0.3), (2.35, 0.55), (2.5, 0.68), (2.25, 0.9), (1.2, 0.9), (0, 0.9)], 13, 0.5)
    grass, rock = (color(0x6DB858), color(0x96CC5E)), (color(0x7E7890), color(0xABA0AC))
    return shape.roughened(0.16, 0.16, 0).faceted(lambda p: mix(*(grass if p[2] > 0.6 else rock), dice.random()))


def stepping_stones(dice: random.Random) -> Shape:
    shape = Shape()
    for step in range(17):
        y = -7.9 + step * 0.86
        x = 3.4 * math.sin(step / 16 * math.tau * 0.93 + 2.0) * (0.55 + 0.45 * abs(step - 8) / 8)
        x += dice.uniform(-0.15, 0.15)
        size = dice.uniform(0.36, 0.48)
        stone = lathe([(size, 0), (size * 0.88, 0.02), (0, 0.02)], 6).turned("z", dice.uniform(0, 60))
        shape += stone.scaled(1.25, 0.9, 1).painted(dice.choice([0xE9DBB8, 0xDCCBA8, 0xF1E6C8])).moved(x, y, 0)
    return shape


def tuft(dice: random.Random) -> Shape:
    shape = Shape()
    for lean in (-24, 3, 27):
        blade = lathe([(0.05, 0), (0, dice.uniform(0.2, 0.36))], 3)
        shape += blade.shaded(lambda p: mix(color(0x4E9E4C), color(0xC4E878), p[2] * 3)).turned("y", lean)
    return shape.turned("z", dice.uniform(-50, 50))


def flower(dice: random.Random) -> Shape:
    height = dice.uniform(0.16, 0.3)
    petals = lathe([(0.11, height), (0.04, height - 0.01)], 5).painted(dice.choice([0xFFFFFF, 0xFF9EC4, 0xC9B2FF]))
    heart = lathe([(0.045, height - 0.01), (0, height + 0.04)], 5).painted(0xFFD040)
    return (petals + heart + lathe([(0.02, 0), (0, height)], 3).painted(0x3F8C46)).turned("x", 18)


def toadstool(dice: random.Random) -> Shape:
    shape = post(0.08, 0.06, 0.24, 5).painted(0xFFF0D8)
    shape += lathe([(0, 0.2), (0.24, 0.2), (0.17, 0.35), (0, 0.41)], 7).fading(0xD83A3A, 0xFF6A55)
    for angle in (0.5, 3.4, 5.0):
        shape += ball(0.04, 4).painted(0xFFFFFF).moved(*polar(0.17, angle, 0.33))
    size = dice.uniform(0.8, 1.4)
    return shape.scaled(size, size, size)


def island() -> Model:
    dice = random.Random(7)
    shape = ground(dice) + knoll(dice).moved(4.6, 8.0, 0) + stepping_stones(dice)
    for plant, count, nearest in ((tuft, 70, 0.05), (flower, 60, 0.15), (toadstool, 7, 0.72)):
        for _ in range(count):
            angle = dice.uniform(0, math.tau)
            shape += plant(dice).moved(*polar(outline(angle) * 0.94 * math.sqrt(dice.uniform(nearest, 1)), angle))
    return Model([(shape, MATTE)])
