"""The island, the pitch and the pieces of the arena game. The turf is at Z = 0, and the goal is towards +Y."""

import math
import random
from dataclasses import replace

import island
from gltf import BRIGHT, MATTE, Model, material
from robot import TRIM, robot
from shapes import Color, Shape, Vec, ball, box, color, lathe, polar, post, slab

RADIUS = 9.0
GROWTH = 1.6  # Of the gems game's island. The arena's sea.vert has the same number.
BOARD = 2 * RADIUS * math.tan(math.radians(7.5))
GOAL_WIDTH, GOAL_HEIGHT, GOAL_DEPTH = 7.0, 2.6, 2.4
GOAL_LINE = 8.4
CHALK = 0xF4FBEA


def around(pieces: list[Shape]) -> Shape:
    """Sets pieces by turns all round the pitch, but for the goal's mouth."""
    shape = Shape()
    for step in range(2, 23):
        shape += pieces[step % len(pieces)].turned("z", step * 15)
    return shape


def ring(radius: float, width: float, z: float) -> Shape:
    return lathe([(radius + width / 2, z), (radius - width / 2, z)], 48)


def turf() -> Shape:
    shape = box(GOAL_WIDTH, GOAL_DEPTH + 0.4, 0.04).moved(0, GOAL_LINE + GOAL_DEPTH / 2 - 0.2, -0.05).painted(0x4A9E4E)
    for band in range(6):
        shape += ring(1.55 * (band + 0.5), 1.55, 0).painted(0x4A9E4E if band % 2 else 0x58AE55)
    lines = ring(3.1, 0.12, 0.01) + ring(0.12, 0.24, 0.01) + box(GOAL_WIDTH, 0.14, 0.01).moved(0, GOAL_LINE, 0)
    return shape + lines.painted(CHALK)


def goal() -> Shape:
    half = GOAL_WIDTH / 2
    frame = post(0.13, 0.13, GOAL_WIDTH + 0.26, 10).turned("y", 90).moved(-half - 0.13, 0, GOAL_HEIGHT)
    net = Shape()
    for side in (-half, half):
        frame += post(0.13, 0.13, GOAL_HEIGHT, 10).moved(side, 0, 0)
        for step in range(1, 7):
            net += box(0.03, 0.03, GOAL_HEIGHT).moved(side, GOAL_DEPTH * step / 6, 0)
            net += box(0.03, GOAL_DEPTH, 0.03).moved(side, GOAL_DEPTH / 2, GOAL_HEIGHT * step / 6)
    for step in range(1, 7):
        net += box(GOAL_WIDTH, 0.03, 0.03).moved(0, GOAL_DEPTH, GOAL_HEIGHT * step / 6)
    for step in range(1, 16):
        net += box(0.03, 0.03, GOAL_HEIGHT).moved(GOAL_WIDTH * step / 16 - half, GOAL_DEPTH, 0)
    return (frame.painted(0xFFFFFF) + net.painted(0xDCE6F2)).moved(0, GOAL_LINE, 0)


def stadium() -> Model:
    dice = random.Random(7)
    land = island.ground(dice).scaled(GROWTH, GROWTH, 1)
    for plant in [island.tuft, island.flower] * 60:
        angle = dice.uniform(math.radians(115), math.radians(425))
        land += plant(dice).moved(*polar(dice.uniform(RADIUS + 0.8, island.outline(angle) * GROWTH * 0.94), angle))
    board = slab(BOARD + 0.04, 0.36, 0.8, 0.08).moved(0, RADIUS + 0.18, -0.05)
    boards = around([board.painted(0xFFF6E8), board.painted(0x35558F)])
    return Model([(land.moved(0, 0, -0.05) + turf() + boards + goal(), MATTE)])


def bounds() -> Model:
    """Never drawn. It is far higher than the boards, so that nothing leaves the pitch."""
    shape = around([box(BOARD + 0.2, 1, 12).moved(0, RADIUS + 0.5, -1)])
    shape += box(GOAL_WIDTH + 2, 1, 12).moved(0, GOAL_LINE + GOAL_DEPTH + 0.5, -1)
    shape += box(GOAL_WIDTH + 2, GOAL_DEPTH, 8).moved(0, GOAL_LINE + GOAL_DEPTH / 2, GOAL_HEIGHT)
    for side in (-1, 1):
        shape += box(1, GOAL_DEPTH, 12).moved(side * (GOAL_WIDTH + 1) / 2, GOAL_LINE + GOAL_DEPTH / 2, -1)
    return Model([(shape, MATTE)])


def beach_ball() -> Model:
    """It is grey and white, for the game to tint."""

    def paint(p: Vec) -> Color:
        is_dark = abs(p[2]) < 0.57 and math.floor(math.atan2(p[1], p[0]) / math.tau * 6) % 2 == 0
        return color(0x70768A if is_dark else 0xFFFFFF)

    return Model([(ball(0.6, 24).turned("z", 7.5).faceted(paint).smoothed(), material("Ball", 0.35))])


def plain_robot() -> Model:
    """Its trim is grey, for the game to tint."""
    model = robot()
    (shell, finish), lights = model.parts
    plain = shell.changed(lambda at, _: replace(at, color=color(0xA8ACB8)) if at.color == color(TRIM) else at)
    return replace(model, parts=[(plain, finish), lights])


def marker() -> Model:
    return Model([(ring(0.66, 0.12, 0.03), BRIGHT)])
