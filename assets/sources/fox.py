"""The fox of the platformer and fireflies games. It stands on the origin, faces +Y and is 1.5 m tall."""

from gltf import Clip, Joint, Model, Track, bump, material, wave
from shapes import Shape, Vec, Weights, color, lathe, pebble

FUR, CREAM, DARK, SCARF = 0xFF8A3A, 0xFFF6E8, 0x45303A, 0x2FC6C0
HIPS, HEAD, EYES, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG, TAIL, TAIL_TIP = range(9)

JOINTS = [
    Joint("Hips", (0, 0, 0.38)),
    Joint("Head", (0, 0, 0.78), HIPS),
    Joint("Eyes", (0, 0.28, 1.08), HEAD),
    Joint("LeftArm", (-0.22, 0, 0.68), HIPS),
    Joint("RightArm", (0.22, 0, 0.68), HIPS),
    Joint("LeftLeg", (-0.11, 0, 0.36), HIPS),
    Joint("RightLeg", (0.11, 0, 0.36), HIPS),
    Joint("Tail", (0, -0.15, 0.4), HIPS),
    Joint("TailTip", (0, -0.48, 0.55), TAIL),
]

IDLE = Clip("Idle", 3.0, {
    HIPS: Track(move=lambda t: (0, 0, 0.012 * wave(t, 2) - 0.012)),
    HEAD: Track(turn=lambda t: (3 * wave(t, 2, 0.2), 4 * wave(t, 1), 14 * wave(t, 1, 0.3))),
    EYES: Track(scale=lambda t: (1, 1, 1 - 0.9 * bump(t, 0.625, 0.03))),
    LEFT_ARM: Track(turn=lambda t: (0, 16 + 4 * wave(t, 2), 0)),
    RIGHT_ARM: Track(turn=lambda t: (0, -16 - 4 * wave(t, 2), 0)),
    TAIL: Track(turn=lambda t: (0, 0, 16 * wave(t, 2))),
    TAIL_TIP: Track(turn=lambda t: (0, 0, 22 * wave(t, 2, 0.2))),
})

RUN = Clip("Run", 0.5, {
    HIPS: Track(move=lambda t: (0, 0, 0.03 - 0.04 * wave(t, 2, 0.25)), turn=lambda t: (-14, 0, 7 * wave(t, 1))),
    HEAD: Track(turn=lambda t: (11 + 3 * wave(t, 2), 0, -7 * wave(t, 1))),
    LEFT_ARM: Track(turn=lambda t: (-65 * wave(t, 1), 18, 0)),
    RIGHT_ARM: Track(turn=lambda t: (65 * wave(t, 1), -18, 0)),
    LEFT_LEG: Track(turn=lambda t: (8 + 58 * wave(t, 1), 0, 0)),
    RIGHT_LEG: Track(turn=lambda t: (8 - 58 * wave(t, 1), 0, 0)),
    TAIL: Track(turn=lambda t: (28 + 9 * wave(t, 2), 0, 0)),
    TAIL_TIP: Track(turn=lambda t: (16 * wave(t, 2, 0.25), 0, 0)),
})

JUMP = Clip("Jump", 0.5, {
    HIPS: Track(turn=lambda _: (-6, 0, 0)),
    HEAD: Track(turn=lambda _: (14, 0, 0)),
    LEFT_ARM: Track(turn=lambda t: (115 + 8 * wave(t, 1), 25, 0)),
    RIGHT_ARM: Track(turn=lambda t: (-60 + 8 * wave(t, 1), -35, 0)),
    LEFT_LEG: Track(turn=lambda t: (-42 + 5 * wave(t, 1), 0, 0)),
    RIGHT_LEG: Track(turn=lambda t: (62 + 5 * wave(t, 1), 0, 0)),
    TAIL: Track(turn=lambda _: (38, 0, 0)),
    TAIL_TIP: Track(turn=lambda t: (-20 + 10 * wave(t, 1), 0, 0)),
})

CHEER = Clip("Cheer", 1.0, {
    HIPS: Track(move=lambda t: (0, 0, 0.3 * abs(wave(t, 1)))),
    HEAD: Track(turn=lambda t: (12, 9 * wave(t, 1), 0)),
    EYES: Track(scale=lambda _: (1.2, 1, 0.35)),
    LEFT_ARM: Track(turn=lambda t: (0, 105 + 20 * wave(t, 2), 0)),
    RIGHT_ARM: Track(turn=lambda t: (0, -105 - 20 * wave(t, 2), 0)),
    LEFT_LEG: Track(turn=lambda t: (0, 25 * abs(wave(t, 1)), 0)),
    RIGHT_LEG: Track(turn=lambda t: (0, -25 * abs(wave(t, 1)), 0)),
    TAIL: Track(turn=lambda t: (0, 0, 35 * wave(t, 3))),
})


def head() -> Shape:
    shape = pebble(0.36, 0.31, 0.29, 2.3, 18).painted(FUR).moved(0, 0, 1.04)
    shape += pebble(0.15, 0.2, 0.1, sides=12).painted(CREAM).moved(0, 0.27, 0.95)
    shape += pebble(0.055, 0.045, 0.042, sides=8).painted(DARK).moved(0, 0.46, 0.99)
    ear = lathe([(0.13, 0), (0.135, 0.1), (0.08, 0.24), (0.07, 0.26), (0, 0.38)], 8).smoothed()
    ear = ear.shaded(lambda p: color(DARK if p[2] > 0.25 else FUR)).scaled(1, 0.75, 1)
    ear += pebble(0.065, 0.03, 0.11, sides=8).painted(CREAM).moved(0, 0.08, 0.12)
    eyes = Shape()
    for side in (-1, 1):
        shape += ear.turned("y", side * 18).moved(side * 0.19, -0.02, 1.2)
        shape += pebble(0.2, 0.19, 0.12, sides=10).painted(CREAM).moved(side * 0.19, 0.1, 0.91)
        eyes += pebble(0.05, 0.05, 0.07, sides=8).painted(0x1D1730).moved(side * 0.18, 0.26, 1.09)
        eyes += pebble(0.018, 0.018, 0.02, sides=6).painted(0xFFFFFF).moved(side * 0.2, 0.295, 1.12)
    return shape.bound(HEAD) + eyes.bound(EYES)


def body() -> Shape:
    shape = pebble(0.23, 0.2, 0.26, 2.2, 12).painted(FUR).moved(0, 0, 0.53)
    shape += pebble(0.15, 0.1, 0.18, sides=10).painted(CREAM).moved(0, 0.125, 0.5)
    shape += pebble(0.25, 0.235, 0.07, 2.4, 12).painted(SCARF).moved(0, 0, 0.75)
    shape += pebble(0.07, 0.16, 0.035, sides=8).painted(SCARF).turned("x", 25).moved(0.08, -0.3, 0.7)
    return shape.bound(HIPS)


def limbs(side: int) -> Shape:
    arm = pebble(0.06, 0.065, 0.15, sides=8).painted(FUR).moved(side * 0.23, 0, 0.57)
    arm += pebble(0.07, 0.075, 0.075, sides=8).painted(DARK).moved(side * 0.23, 0, 0.42)
    leg = pebble(0.08, 0.085, 0.18, sides=8).painted(FUR).moved(side * 0.11, 0, 0.23)
    leg += pebble(0.09, 0.135, 0.07, 2.4, 8).painted(DARK).moved(side * 0.11, 0.04, 0.065)
    return arm.bound(RIGHT_ARM if side > 0 else LEFT_ARM) + leg.bound(RIGHT_LEG if side > 0 else LEFT_LEG)


def along_tail(p: Vec) -> Weights:
    share = min(max((-p[1] - 0.3) / 0.35, 0.0), 1.0)
    return (TAIL, 1 - share), (TAIL_TIP, share)


def tail() -> Shape:
    shape = lathe([(0.04, 0), (0.12, 0.16), (0.18, 0.36), (0.17, 0.5), (0.16, 0.53), (0.1, 0.67), (0, 0.8)], 10)
    shape = shape.smoothed().shaded(lambda p: color(CREAM if p[2] > 0.51 else FUR))
    return shape.turned("x", 64).moved(0, -0.14, 0.38).skinned(along_tail)


def fox() -> Model:
    shape = head() + body() + limbs(1) + limbs(-1) + tail()
    return Model([(shape, material("Fur", 0.8))], JOINTS, [IDLE, RUN, JUMP, CHEER])
