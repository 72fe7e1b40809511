"""The stonework and the things of the first-person game. Walls and floors fit a grid of 4 m."""

import math
import random

from gltf import BRIGHT, MATTE, SHADOW, Clip, Joint, Model, Track, material, wave
from island import flower, tuft
from props import DARK_WOOD, IRON, WOOD
from scenery import cloud, dome, peak
from shapes import Shape, Vec, ball, blob_shadow, box, color, frames, lathe, mix, pebble, polar, post, slab

SANDSTONE = (0xE3C79C, 0xD8B88C, 0xCFAE88, 0xE9D2AC, 0xC9B294)
MORTAR, GOLD = 0x6E5C55, 0xFFC43D
GILT = material("Gilt", 0.35, 0x6A4A10)
TERRACE_HEIGHT = 1.6


def weathered(shape: Shape) -> Shape:
    """Darker near the ground and on faces that look down, which stands in for shadow."""
    return shape.dimmed(lambda p, normal: min(0.55 + 0.3 * p[2], 1) * (0.85 + 0.15 * normal[2]))


def course(dice: random.Random, left: float, right: float, depth: float, row: int, height: float = 0.6) -> Shape:
    """One row of stones along X, whose joints miss those of the rows beside it."""
    count = max(round((right - left) / 1.3), 1)
    step = (right - left) / count
    joints = [left + step * (index + 0.5 * (row % 2) + dice.uniform(-0.12, 0.12))
              for index in range(1 - row % 2, count)]
    shape = Shape()
    for start, end in zip([left] + joints, joints + [right]):
        half = depth / 2 + dice.uniform(-0.02, 0.03)
        stone = frames(end - start, height, [(9, -half), (0.05, -half), (0, 0.06 - half), (0, half - 0.06),
                                             (0.05, half), (9, half)])
        stone = stone.painted(dice.choice(SANDSTONE)).dimmed(lambda p, _: 1 if abs(p[2]) > half - 0.01 else 0.62)
        shape += stone.turned("x", 90).moved((start + end) / 2, 0, (row + 0.5) * height)
    return shape


def ivy(dice: random.Random, x: float, top: float) -> Shape:
    """Hangs on the -Y side of a wall."""
    shape = Shape()
    for _ in range(34):
        drop = dice.random() ** 1.5 * 2.1
        leaf = lathe([(dice.uniform(0.13, 0.22), 0), (0, 0.05)], 4).turned("z", dice.uniform(0, 90))
        leaf = leaf.painted(dice.choice([0x3F8C46, 0x5FAE55, 0x7DBF58])).turned("x", dice.uniform(65, 90))
        shape += leaf.moved(x + dice.uniform(-0.9, 0.9) * (1 - drop / 2.5), dice.uniform(-0.62, -0.56), top - drop)
    return shape


def skirt(x: float, y: float) -> Shape:
    """The soft shadow round the foot of a box."""
    shape = frames(x + 1.6, y + 1.6, [(0, 0.02), (0.8, 0.02)])
    return shape.shaded(lambda p: color(0x1C1C34, 0.42 if abs(p[0]) < x / 2 + 0.1 else 0.0))


def wall(broken: bool) -> Model:
    """4 m along X and 1 m thick."""
    dice = random.Random(11 + broken)
    spans = [(-2.0, 2.0)] * 4 + ([(-2.0, 0.6), (-2.0, -0.7)] if broken else [(-2.0, 2.0)] * 2)
    shape = sum((course(dice, left, right, 1, row) for row, (left, right) in enumerate(spans)), Shape())
    shape = weathered(shape) + (ivy(dice, -0.9, 3.0) if broken else Shape())
    for _ in range(7):
        shape += tuft(dice).scaled(1.5, 1.5, 1.5).moved(dice.uniform(-2, 2), dice.choice([-0.62, 0.62]), 0)
    shade = Shape()  # Only along the sides, so that the shadows of neighbours do not overlap.
    for side in (0, 180):
        strip = frames(4, 0.9, [(0, 0.02), (9, 0.02)]).moved(0, 0.95, 0)
        shade += strip.shaded(lambda p: color(0x1C1C34, max(1.4 - p[1], 0) * 0.5)).turned("z", side)
    return Model([(shape, MATTE), (shade, SHADOW)])


def archway() -> Model:
    """Takes the place of a wall. The opening is 2.8 m wide and 3.6 m high."""
    dice = random.Random(5)
    shape = Shape()
    for x in (-1.9, 1.9):
        for row in range(6):
            shape += course(dice, x - 0.5, x + 0.5, 1.5, 0).moved(0, 0, row * 0.6)
    for row, half in enumerate((2.7, 2.0, 1.1)):
        shape += course(dice, -half, half, 1.8 - 0.2 * row, 0).moved(0, 0, 3.6 + row * 0.6)
    sun = post(0.42, 0.34, 0.12, 12)
    for ray in range(12):
        sun += post(0.12, 0, 0.3, 4).turned("x", -90).moved(0, 0.44, 0.03).turned("z", ray * 30)
    return Model([(weathered(shape), MATTE), (sun.painted(GOLD).turned("x", 90).moved(0, -0.93, 4.45), GILT)])


def gate() -> Model:
    shape = Shape()
    for plank in range(7):
        shape += box(0.385, 0.2, 3.6).painted((0x2E7F86, 0x35909A, 0x2A737C)[plank % 3]).moved(0.4 * plank - 1.2, 0, 0)
    shape += box(2.8, 0.1, 3.6).painted(IRON)
    trim = post(0.4, 0.34, 0.2, 10).turned("x", 90).moved(0, 0, 1.7)
    for z in (0.5, 2.8):
        shape += box(2.8, 0.28, 0.24).painted(IRON).moved(0, 0, z)
        for stud in range(7):
            trim += post(0.06, 0.02, 0.2, 5).turned("x", 90).moved(0.4 * stud - 1.2, 0, z + 0.12)
    keyhole = post(0.1, 0.1, 0.21, 8).turned("x", 90).moved(0, 0, 1.78) + box(0.09, 0.42, 0.26).moved(0, 0, 1.5)
    return Model([(shape + keyhole.painted(0x1D1730), MATTE), (trim.painted(GOLD), GILT)])


def paving(dice: random.Random, columns: int, rows: int, gaps: float) -> Shape:
    """Flagstones of 1 m about the origin, with their tops at Z = 0. `gaps` is the share that is missing."""
    shape = Shape()
    for column in range(columns):
        for row in range(rows):
            x, y = column - columns / 2 + 0.5, row - rows / 2 + 0.5
            if dice.random() >= gaps:
                stone = frames(0.95, 0.95, [(0, -0.04), (0.05, 0), (9, 0)]).turned("z", dice.uniform(-2, 2))
                shape += stone.painted(dice.choice(SANDSTONE)).dimmed(lambda _, n: 0.8 * n[2]).moved(x, y, 0)
    return shape


def path() -> Model:
    """4 m square."""
    return Model([(paving(random.Random(2), 4, 4, 0.14).moved(0, 0, 0.015), MATTE)])


def lawn() -> Model:
    """Just below the paths. The walls hide its edge."""
    dice = random.Random(4)
    sizes = (19, 16, 13.5, 11, 9, 7, 5, 3, 1.5, 0)
    shape = lathe([(size * 1.4, -0.012) for size in sizes], 26, 0.5).roughened(0.5, 0.5, 0).smoothed()
    shape = shape.shaded(lambda p: mix(color(0x5A9E4E), color(0x9BC45C),
                                       0.5 + 0.5 * math.sin(p[0] * 0.7 + 1) * math.cos(p[1] * 0.5)))
    for plant, count in ((tuft, 120), (flower, 45)):
        for _ in range(count):
            shape += plant(dice).moved(dice.choice([-1, 1]) * dice.uniform(2.1, 9.3), dice.uniform(-11, 19), 0)
    return Model([(shape, MATTE)])


def terrace() -> Model:
    """4 m square."""
    dice = random.Random(8)
    shape = box(3.9, 3.9, TERRACE_HEIGHT - 0.03).painted(MORTAR)
    for side in range(4):
        for row in range(3):
            shape += course(dice, -1.98, 1.98, 0.3, row, 0.52).moved(0, -1.85, 0).turned("z", side * 90)
    return Model([(weathered(shape) + paving(dice, 4, 4, 0).moved(0, 0, TERRACE_HEIGHT), MATTE)])


def steps() -> Model:
    """4 m square, and rising along +Y to a terrace."""
    dice = random.Random(9)
    shape = Shape()
    for step in range(8):
        for left, right in ((-2, -0.7 + step % 2 * 0.5), (-0.7 + step % 2 * 0.5, 0.6 + step % 2 * 0.4),
                            (0.6 + step % 2 * 0.4, 2)):
            stone = slab(right - left, 0.5, (step + 1) * TERRACE_HEIGHT / 8, 0.025).painted(dice.choice(SANDSTONE))
            shape += stone.moved((left + right) / 2, step * 0.5 - 1.75, 0)
    return Model([(shape.dimmed(lambda _, normal: 0.55 + 0.3 * normal[2]), MATTE)])


def slope() -> Model:
    """As the steps."""
    def tilt(p: Vec) -> Vec:
        return p[0], p[1], p[2] + (p[1] + 2) / 4 * TERRACE_HEIGHT

    bank = box(3.96, 4, 1).warped(lambda p: tilt((p[0], p[1], -0.03)) if p[2] else (p[0], p[1], -0.04))
    return Model([(bank.painted(0xA08A70) + paving(random.Random(6), 4, 4, 0).warped(tilt), MATTE)])


def pillar(drums: int) -> Model:
    """0.75 m for each drum, and 0.6 m more."""
    dice = random.Random(drums)
    shape = slab(1.2, 1.2, 0.3, 0.06).painted(SANDSTONE[2])
    for drum in range(drums):
        stone = lathe([(0.41, 0), (0.46, 0.05), (0.46, 0.7), (0.41, 0.75)], 10).turned("z", dice.uniform(0, 36))
        shape += stone.painted(dice.choice(SANDSTONE)).moved(0, 0, 0.3 + drum * 0.75)
    capital = frames(1.15, 1.15, [(9, 0), (0.14, 0), (0, 0.14), (0, 0.3), (9, 0.3)]).painted(SANDSTONE[3])
    return Model([(weathered(shape + capital.moved(0, 0, 0.3 + drums * 0.75)), MATTE), (skirt(1.2, 1.2), SHADOW)])


def crate() -> Model:
    """0.9 m across, about its origin."""
    side = box(0.12, 1.0, 0.04).turned("z", 45).painted(0xA8744A).moved(0, 0, 0.4)
    for plank in range(4):
        side += slab(0.19, 0.8, 0.03, 0.01).painted((WOOD, 0xD8A56C)[plank % 2]).moved(0.19 * plank - 0.285, 0, 0.39)
    side += frames(0.9, 0.9, [(0, 0.45), (0.11, 0.45), (0.11, 0.4)]).painted(0x96643F)
    turns = (("x", 0), ("x", 90), ("x", 180), ("x", 270), ("y", 90), ("y", 270))
    return Model([(sum((side.turned(axis, degrees) for axis, degrees in turns), Shape()), MATTE)])


def crystal() -> Model:
    """1.2 m tall, about its origin."""
    shape = lathe([(0, -0.6), (0.36, -0.15), (0.36, 0.15), (0, 0.6)], 6)
    shape = shape.faceted(
        lambda p: mix(color(0xC02AA8), color(0xFFB0EC), 0.4 + p[2] + 0.3 * math.sin(p[0] * 19 + p[1] * 7)))
    return Model([(shape, BRIGHT)])


def cage() -> Model:
    shape = post(0.95, 0.9, 0.12, 12) + lathe([(0, 1.9), (0.95, 1.9), (0.95, 2.0), (0.5, 2.25), (0, 2.32)], 12)
    for bar in range(12):
        shape += post(0.03, 0.03, 1.9, 5).moved(*polar(0.86, bar * math.tau / 12))
    return Model([(shape.fading(IRON, 0x69739E), material("Iron", 0.5))])


def key() -> Model:
    """Upright, about its origin."""
    bow = lathe([(0.2 + 0.055 * math.cos(a), 0.055 * math.sin(a)) for a in (i * math.tau / 6 for i in range(7))], 12)
    shape = bow.turned("x", 90).moved(0, 0, 0.28) + post(0.05, 0.05, 0.65, 6).moved(0, 0, -0.55)
    shape += box(0.22, 0.07, 0.09).moved(0.12, 0, -0.52) + box(0.16, 0.07, 0.09).moved(0.1, 0, -0.35)
    return Model([(shape.painted(GOLD), GILT)])


def chalice() -> Model:
    profile = [(0, 0), (0.3, 0), (0.28, 0.06), (0.07, 0.16), (0.06, 0.3), (0.12, 0.35), (0.06, 0.41), (0.26, 0.52),
               (0.38, 0.74), (0.4, 0.95), (0.35, 0.95), (0, 0.6)]
    jewels = sum((ball(0.065, 4).moved(*polar(0.37, i * math.tau / 6, 0.78)) for i in range(6)), Shape())
    return Model([(lathe(profile, 12).painted(GOLD), GILT), (jewels.painted(0xFF4FA0), BRIGHT)])


def brazier() -> Model:
    bowl = lathe([(0.3, 0), (0.12, 0.15), (0.08, 0.9), (0.38, 1.1), (0.42, 1.25), (0.34, 1.25), (0, 1.15)], 8)
    flames = Shape()
    for joint, (x, y, size) in enumerate(((0, 0, 1.0), (0.17, -0.06, 0.65), (-0.16, -0.04, 0.7)), 1):
        flame = lathe([(0.1, 0), (0.2, 0.16), (0.12, 0.42), (0, 0.75)], 5, 0.5)
        flame = flame.shaded(lambda p: mix(color(0xFFEE9A), color(0xFF6A20), p[2] / 0.5))
        flames += flame.scaled(size, size, size).moved(x, y, 1.18).bound(joint)

    def flicker(cycles: int) -> Track:
        return Track(scale=lambda t: (1, 1, 1 + 0.2 * wave(t, cycles)),
                     turn=lambda t: (0, 7 * wave(t, 2, cycles / 3), 0))

    joints = [Joint("Bowl", (0, 0, 0))] + [Joint(f"Flame{index}", (0, 0, 1.18), 0) for index in range(3)]
    parts = [(bowl.painted(IRON).bound(0), MATTE), (flames, BRIGHT), (blob_shadow(0.55, 0.35).bound(0), SHADOW)]
    return Model(parts, joints, [Clip("Burn", 1.0, {1: flicker(3), 2: flicker(4), 3: flicker(5)})])


def guardian() -> Model:
    """A floating idol that faces +Y. The ground is 1 m below its origin."""
    stone = ball(0.58, 8, 0.5).scaled(1, 0.85, 0.9).moved(0, 0, 0.35) + post(0.05, 0.3, 0.45, 5).moved(0, 0, -0.62)
    stone = stone.roughened(0.04, 0.04, 0.04).fading(0x4A4868, 0x9C98B8).bound(1)
    stone += post(0.3, 0.26, 0.14, 8).turned("x", -90).painted(0x1D1730).moved(0, 0.4, 0.36).bound(1)
    for side in (-1, 1):
        stone += post(0.13, 0, 0.5, 5).turned("y", side * 32).painted(GOLD).moved(side * 0.3, 0, 0.72).bound(1)
        stone += box(0.36, 0.2, 0.1).turned("y", side * -20).painted(0x4A4868).moved(side * 0.16, 0.5, 0.56).bound(1)
        stone += ball(0.22, 5, 0.5).fading(0x4A4868, 0x9C98B8).moved(side * 0.78, 0.2, -0.05).bound(2)
    eye = pebble(0.17, 0.07, 0.15, sides=10).painted(0xFF5A3C).moved(0, 0.54, 0.35).bound(1)
    joints = [Joint("Ground", (0, 0, -1)), Joint("Body", (0, 0, 0), 0), Joint("Fists", (0, 0, 0), 0)]
    hover = Clip("Hover", 2.0, {1: Track(move=lambda t: (0, 0, 0.07 * wave(t, 1))),
                                2: Track(move=lambda t: (0, 0.06 * wave(t, 2), 0.1 * wave(t, 1, 0.2)))})
    shade = blob_shadow(0.7, 0.4).moved(0, 0, -0.98).bound(0)
    return Model([(stone, MATTE), (eye, BRIGHT), (shade, SHADOW)], joints, [hover])


def wand() -> Model:
    """Stands on the origin."""
    shaft = post(0.016, 0.021, 0.5, 7).fading(DARK_WOOD, 0xA8744A)
    trim = lathe([(0.021, 0.46), (0.034, 0.5), (0.02, 0.52)], 7) + post(0.026, 0.026, 0.02, 7).moved(0, 0, 0.36)
    for prong in range(3):
        trim += post(0.011, 0.003, 0.1, 4).turned("y", 20).moved(0.018, 0, 0.5).turned("z", prong * 120)
    stone = lathe([(0, 0.51), (0.034, 0.58), (0, 0.68)], 5)
    stone = stone.faceted(lambda p: mix(color(0x2AB8E8), color(0xE8FFFF), 0.4 + 25 * p[1] - 15 * p[0]))
    return Model([(shaft, MATTE), (trim.painted(GOLD), GILT), (stone, BRIGHT)])


def sky() -> Model:
    dice = random.Random(12)
    haze = 0xFFE2BC
    shape = dome([(-90, haze), (2, haze), (10, 0xE4E4DA), (20, 0xA6D2EE), (38, 0x6CAEE8), (90, 0x3F84D8)])
    for index in range(12):
        shape += peak(70, dice.uniform(55, 90), haze, 0xA8A4CC).moved(*polar(dice.uniform(230, 280), index * 0.524))
    for index in range(6):
        puff = cloud(dice, 0xE6ECF8, 0xFFFFFF).scaled(15, 9, 14).turned("x", 20).moved(0, 310, dice.uniform(95, 130))
        shape += puff.turned("z", index * 60 + 26)
    return Model([(shape, BRIGHT)])
