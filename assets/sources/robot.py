"""The hovering robot of the gems game. It faces -Y."""

from gltf import BRIGHT, Clip, Joint, Model, Track, bump, material, wave
from shapes import Shape, Vec, Weights, color, lathe, mix, pebble

SHELL, TRIM, DARK, GLOW = 0xFFF6E8, 0xFF7A3C, 0x1D2747, 0x7DF9FF
BODY, HEAD, EYES, STALK, TIP, LEFT_ARM, RIGHT_ARM, FLAME = range(8)


def greeting(time: float) -> Vec:
    raised = min(1.0, 1.8 * bump(time, 0.25, 0.24))
    return 0, -12 - 8 * wave(time, 3, 0.2) - raised * (100 + 20 * wave(time, 10)), 0


JOINTS = [
    Joint("Body", (0, 0, 0.7)),
    Joint("Head", (0, 0, 1.0), BODY),
    Joint("Eyes", (0, -0.4, 1.38), HEAD),
    Joint("Stalk", (0, 0, 1.72), HEAD),
    Joint("Tip", (0, 0, 1.9), STALK),
    Joint("LeftArm", (0.38, 0, 0.9), BODY),
    Joint("RightArm", (-0.38, 0, 0.9), BODY),
    Joint("Flame", (0, 0, 0.36), BODY),
]

HOVER = Clip("Hover", 4.0, {
    BODY: Track(move=lambda t: (0, 0, 0.07 * wave(t, 3)), turn=lambda t: (0, 3 * wave(t, 2), 0)),
    HEAD: Track(turn=lambda t: (-9 + 3 * wave(t, 3, 0.2), -6 * wave(t, 1), 10 * wave(t, 1, 0.4))),
    EYES: Track(scale=lambda t: (1, 1, 1 - 0.9 * bump(t, 0.625, 0.025))),
    STALK: Track(turn=lambda t: (6 * wave(t, 3, 0.4), 10 * wave(t, 4), 0)),
    TIP: Track(turn=lambda t: (8 * wave(t, 3, 0.6), 16 * wave(t, 4, 0.2), 0)),
    LEFT_ARM: Track(turn=greeting),
    RIGHT_ARM: Track(turn=lambda t: (0, 14 + 8 * wave(t, 3, 0.2), 0)),
    FLAME: Track(scale=lambda t: (1, 1, 1 + 0.2 * wave(t, 29) - 0.2 * wave(t, 3))),
})


def along_stalk(p: Vec) -> Weights:
    share = min(max((p[2] - 1.78) / 0.24, 0.0), 1.0)
    return (STALK, 1 - share), (TIP, share)


def head() -> Shape:
    shape = pebble(0.52, 0.42, 0.38, 3.0, 24).painted(SHELL).moved(0, 0, 1.37)
    shape += pebble(0.41, 0.2, 0.26, 3.4, 24).painted(DARK).moved(0, -0.245, 1.37)
    shape += pebble(0.11, 0.11, 0.05, sides=10).painted(TRIM).moved(0, 0, 1.75)
    for side in (-1, 1):
        shape += pebble(0.09, 0.18, 0.18, 2.4, 12).painted(TRIM).moved(side * 0.52, 0, 1.37)
    return shape.bound(HEAD)


def body() -> Shape:
    shape = pebble(0.34, 0.3, 0.32, 2.3, 18).painted(TRIM).moved(0, 0, 0.69)
    shape += pebble(0.21, 0.1, 0.18, 2.6, 12).painted(SHELL).moved(0, -0.225, 0.7)
    shape += pebble(0.22, 0.12, 0.2, 3.5, 12).painted(0x4C6A9C).moved(0, 0.27, 0.72)
    shape += pebble(0.18, 0.18, 0.08, 3.0, 12).painted(DARK).moved(0, 0, 0.39)
    return shape.bound(BODY)


def arm(side: int) -> Shape:
    shape = pebble(0.085, 0.1, 0.19, sides=10).painted(SHELL).moved(side * 0.42, 0, 0.72)
    shape += pebble(0.095, 0.105, 0.095, sides=10).painted(DARK).moved(side * 0.42, 0, 0.52)
    return shape.bound(LEFT_ARM if side > 0 else RIGHT_ARM)


def lights() -> Shape:
    flame = lathe([(0, 0.04), (0.08, 0.18), (0.125, 0.3), (0, 0.38)], 10)
    shape = flame.shaded(lambda p: mix(color(0x3AA8FF), color(0xE8FFFF), p[2] / 0.35)).bound(FLAME)
    shape += pebble(0.085, 0.085, 0.085, sides=10).painted(0xFFE066).moved(0, 0, 2.1).bound(TIP)
    for side in (-1, 1):
        shape += pebble(0.07, 0.03, 0.11, 2.4, 12).painted(GLOW).moved(side * 0.17, -0.44, 1.39).bound(EYES)
        shape += pebble(0.05, 0.02, 0.025, sides=8).painted(0xFF8FB1).moved(side * 0.27, -0.42, 1.25).bound(HEAD)
    return shape


def robot() -> Model:
    stalk = lathe([(0.022, 1.74 + 0.06 * ring) for ring in range(7)], 6).smoothed().painted(DARK).skinned(along_stalk)
    shell = head() + body() + arm(1) + arm(-1) + stalk
    return Model([(shell, material("Shell", 0.4)), (lights(), BRIGHT)], JOINTS, [HOVER])
