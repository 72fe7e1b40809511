"""The floating islands of the platformer game, and what is on them. The camera looks along +Y."""

import math
import random

from gltf import BRIGHT, MATTE, Clip, Joint, Model, Track, material, wave
from island import flower, tuft
from props import DARK_WOOD, IRON, WOOD
from scenery import Gradient, cloud, dome, peak
from shapes import Color, Shape, Vec, ball, box, color, lathe, loft, mix, pebble, polar, post, slab


def floating_island(length: float, depth: float) -> Model:
    """Its lawn is level at Z = 0, `length` along X and 4 m along Y. Its sides are sheer for about half its depth."""
    dice = random.Random(round(length))
    count = round(length * 2) + 10

    def ring(index: int, grow: float, share: float, z: float) -> list[Vec]:
        def rounded(value: float) -> float:
            return math.copysign(abs(value) ** 0.3, value)

        angles = [(side - index / 2) * math.tau / count for side in range(count)]
        return [(rounded(math.cos(a)) * (length / 2 + grow) * share, rounded(math.sin(a)) * (2 + grow) * share, z)
                for a in angles]

    def soil(p: Vec) -> Color:
        earth = mix(color(0xA87450), color(0xD09C68), dice.random())
        return mix(earth, color(0x6C5C84), -p[2] / depth * 1.3 - 0.25)

    profile = [(0.0, 0.0, -depth), (0, 0.45, -depth * 0.84), (0, 0.8, -depth * 0.64), (0, 0.98, -depth * 0.42),
               (0, 0.97, -depth * 0.24), (0, 1, -0.2)]
    rock = loft([ring(index, *each) for index, each in enumerate(profile)]).roughened(0.1, 0.14, 0.14).faceted(soil)
    profile = [(-0.1, 1, -0.55), (0.16, 1, -0.32), (0.16, 1, -0.1), (0.02, 1, 0), (0, 0.55, 0), (0, 0, 0)]
    turf = loft([ring(index // 5, *each) for index, each in enumerate(profile)])
    turf = turf.warped(lambda p: (p[0], p[1], p[2] * (1 + 0.3 * math.sin(p[0] * 4 + p[1] * 3))))
    shape = rock + turf.faceted(
        lambda p: mix(color(0x4A9C4C), color(0x92D05C), 0.85 + p[2] * 2 + dice.uniform(-0.07, 0.07)))
    for plant in (tuft, tuft, flower) * round(length):
        shape += plant(dice).moved(dice.uniform(-0.44, 0.44) * length, dice.choice([-1, 1]) * dice.uniform(0.6, 1.6), 0)
    return Model([(shape, MATTE)])


def raft() -> Model:
    """3 m by 2.4 m, with its deck at Z = 0, and a propeller beneath."""
    shape = Shape()
    for plank in range(6):
        board = slab(0.48, 2.4, 0.2, 0.04).painted((WOOD, 0xD8A56C, 0xB98250)[plank % 3])
        shape += board.moved(plank * 0.5 - 1.25, 0, -0.2)
    for y in (-1.05, 1.05):
        shape += post(0.13, 0.13, 3.1, 6).painted(DARK_WOOD).turned("y", 90).moved(-1.55, y, -0.3)
    shape += lathe([(0, -1.1), (0.1, -1.05), (0.08, -0.75), (0.5, -0.5), (0.6, -0.2)], 8).painted(IRON)
    blades = sum((pebble(0.5, 0.15, 0.03, sides=8).turned("x", 25).moved(0.55, 0, -0.98).turned("z", 120 * blade)
                  for blade in range(3)), Shape()).painted(0xF0564E)
    joints = [Joint("Deck", (0, 0, 0)), Joint("Propeller", (0, 0, -1), 0)]
    spin = Clip("Spin", 0.5, {1: Track(turn=lambda t: (0, 0, 360 * t))})
    return Model([(shape.bound(0) + blades.bound(1), MATTE)], joints, [spin])


def coin() -> Model:
    half = [(0.36, 0.0), (0.36, 0.04), (0.33, 0.06), (0.27, 0.06), (0.25, 0.03), (0, 0.03)]
    face = lathe(half, 14).faceted(lambda p: color(0xFFD84A if math.hypot(p[0], p[1]) > 0.26 else 0xF5A623))
    face += loft([[polar(0.09 if i % 2 else 0.2, (i + 2.5) * math.tau / 10, 0.03) for i in range(10)],
                  [(0.0, 0.0, 0.08)] * 10]).painted(0xFFEE9A)
    upright = face.turned("x", 90)
    return Model([(upright + upright.turned("z", 180), material("Gold", 0.35, 0x8A6410))])


def spikes() -> Model:
    shape = slab(1.2, 2.1, 0.1, 0.04).painted(IRON)
    spike = post(0.17, 0, 0.6, 5).shaded(lambda p: mix(color(0x7C84A8), color(0xFFFFFF), p[2] / 0.5))
    for x in (-0.38, 0.0, 0.38):
        for y in (-0.75, -0.25, 0.25, 0.75):
            shape += spike.moved(x, y, 0.08)
    return Model([(shape, material("Steel", 0.4))])


def burr() -> Model:
    """A prickly creature 1 m across, about its origin. It glares at the camera."""
    shape = pebble(0.38, 0.38, 0.36, sides=12).painted(0x7A3FB0)
    thorn = post(0.1, 0, 0.26, 5).painted(0xF2D8FF).moved(0, 0, 0.32)
    for index in range(10):
        shape += thorn.turned("y", index * 36) + thorn.turned("x", -45).turned("y", index * 36 + 18)
    for side in (-1, 1):
        shape += pebble(0.11, 0.06, 0.12, sides=8).painted(0xFFFFFF).moved(side * 0.13, -0.32, 0.04)
        shape += pebble(0.05, 0.03, 0.06, sides=6).painted(0x1D1730).moved(side * 0.11, -0.375, 0.03)
        shape += box(0.24, 0.08, 0.06).turned("y", side * -24).painted(0x1D1730).moved(side * 0.13, -0.35, 0.11)
    waddle = Track(move=lambda t: (0, 0, 0.12 * abs(wave(t, 1))), turn=lambda t: (0, 14 * wave(t, 1), 0))
    joints = [Joint("Body", (0, 0, 0))]
    return Model([(shape.bound(0), material("Skin", 0.5))], joints, [Clip("Waddle", 0.75, {0: waddle})])


def spring() -> Model:
    """A toadstool to bounce on."""
    shape = post(0.3, 0.22, 0.4, 8).painted(0xFFF0D8)
    shape += lathe([(0, 0.3), (0.75, 0.3), (0.72, 0.45), (0.45, 0.68), (0, 0.76)], 12).fading(0xD83A3A, 0xFF6A55)
    spot = pebble(0.12, 0.12, 0.04, sides=8).painted(0xFFFFFF).turned("y", 40).moved(0.58, 0, 0.56)
    for index in range(7):
        shape += spot.turned("z", index * 51)
    return Model([(shape, MATTE)])


def pole() -> Model:
    shape = post(0.4, 0.3, 0.25, 7).painted(0x9A92A6) + post(0.06, 0.05, 3.2, 7).painted(0xFFF4E4)
    return Model([(shape + ball(0.13, 8).painted(0xFFC43D).moved(0, 0, 3.28), MATTE)])


def banner() -> Model:
    """White, for the scene to colour. It flies along +X from its origin."""
    rings = [[(x * 0.25, y * 0.02, z * 0.45 * (1 - x / 6.2)) for y, z in ((1, 0), (0, 1), (-1, 0), (0, -1))]
             for x in range(7)]
    shape = loft(rings).skinned(lambda p: ((min(round(p[0] / 0.25), 6), 1.0),))

    def flutter(index: int) -> Track:
        return Track(move=lambda t: (0, 0.035 * index * wave(t, 1, index / 5), 0.012 * index * wave(t, 1, index / 6)))

    joints = [Joint("Hoist", (0, 0, 0))] + [Joint(f"Fly{x}", (x * 0.25, 0, 0), 0) for x in range(1, 7)]
    fly = Clip("Fly", 1.0, {x: flutter(x) for x in range(1, 7)})
    return Model([(shape, material("Cloth", 1, 0x303030))], joints, [fly])


def signpost() -> Model:
    arrow = box(0.8, 0.08, 0.36).moved(-0.05, 0, -0.18)
    arrow += post(0.32, 0.32, 0.08, 3).turned("z", 60).turned("x", 90).moved(0.42, 0.04, 0)
    return Model([(post(0.07, 0.06, 1.3, 5).painted(DARK_WOOD) + arrow.painted(0xE8BE86).moved(0, -0.1, 1.0), MATTE)])


def backdrop(air: Gradient, haze: int, rock: int, cloud_shade: int, cloud_light: int) -> Model:
    """The sky, with peaks and clouds at several depths, so that they slide past each other."""
    dice = random.Random(21)
    shape = dome(air)
    for index in range(11):
        size = dice.uniform(0.75, 1.2)
        shape += peak(48 * size, 72 * size, haze, rock).moved(index * 42 - 190, dice.uniform(190, 260), -78)
    for index in range(7):
        above = cloud(dice, cloud_shade, cloud_light).scaled(4.5, 3, 3.4)
        shape += above.moved(index * 34 - 70, dice.uniform(100, 140), dice.uniform(-8, 14))
    for index in range(9):
        below = cloud(dice, cloud_shade, cloud_light).scaled(3.4, 2.4, 2.4)
        shape += below.moved(index * 13 - 26, dice.uniform(22, 44), dice.uniform(-20, -14))
    return Model([(shape, BRIGHT)])


def day() -> Model:
    haze = 0xD4EEFA
    air = [(-90, haze), (-8, haze), (0, 0xB0E0F8), (10, 0x74C0F4), (90, 0x3F84D8)]
    return backdrop(air, haze, 0x8FB4E0, 0xD0E2F8, 0xFFFFFF)


def dusk() -> Model:
    haze = 0xFFC8A0
    air = [(-90, haze), (-8, haze), (0, 0xF59C94), (10, 0x9C74B8), (90, 0x39387C)]
    return backdrop(air, haze, 0xA872A8, 0xF0A0A0, 0xFFEAD0)
