"""Converts among 3x3 matrices, quaternions (w, x, y, z) and Euler angles, all as plain tuples."""

from __future__ import annotations

import math

from ._algebra import EPSILON, Floats, Rows, clamp, cross, dot, mix, perpendicular, product, scale, unit

NO_TURN: Floats = (1.0, 0.0, 0.0, 0.0)
ORDERS = {order: tuple("XYZ".index(axis) for axis in order) for order in ("XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX")}
"""The axes of the parent's frame about which an Euler turns, first to last."""


def checked_order(order: str) -> str:
    if order not in ORDERS:
        raise ValueError(f"An Euler's order is one of {', '.join(ORDERS)}, not {order!r}")
    return order


def axis_index(axis: str) -> int:
    if axis not in ("X", "Y", "Z"):
        raise ValueError(f"An axis is 'X', 'Y' or 'Z', not {axis!r}")
    return "XYZ".index(axis)


def wrapped(angle: float) -> float:
    """From -pi to pi."""
    return math.remainder(angle, math.tau)


def about(axis: int, angle: float) -> Rows:
    c, s = math.cos(angle), math.sin(angle)
    if axis == 0:
        return ((1.0, 0.0, 0.0), (0.0, c, -s), (0.0, s, c))
    if axis == 1:
        return ((c, 0.0, s), (0.0, 1.0, 0.0), (-s, 0.0, c))
    return ((c, -s, 0.0), (s, c, 0.0), (0.0, 0.0, 1.0))


def from_axis(axis: Floats, angle: float) -> Floats:
    return (math.cos(angle / 2), *scale(unit(axis), math.sin(angle / 2))) if any(axis) else NO_TURN


def between(a: Floats, b: Floats) -> Floats:
    """The shortest turn from one direction to another."""
    a, b = unit(a), unit(b)
    axis = cross(a, b)
    sine = math.hypot(*axis)
    if sine > EPSILON:
        return from_axis(axis, math.atan2(sine, dot(a, b)))
    return NO_TURN if dot(a, b) >= 0 else from_axis(perpendicular(a), math.pi)


def compose(a: Floats, b: Floats) -> Floats:
    w, x, y, z = a
    return (w * b[0] - x * b[1] - y * b[2] - z * b[3], w * b[1] + x * b[0] + y * b[3] - z * b[2],
            w * b[2] + y * b[0] + z * b[1] - x * b[3], w * b[3] + z * b[0] + x * b[2] - y * b[1])


def conjugate(q: Floats) -> Floats:
    return (q[0], -q[1], -q[2], -q[3])


def unit_quaternion(q: Floats) -> Floats:
    return unit(q) if any(q) else NO_TURN


def slerp(a: Floats, b: Floats, factor: float) -> Floats:
    """Along the arc between two unit vectors of any size, which are not opposite."""
    cosine = clamp(dot(a, b))
    if abs(cosine) > 1 - 1e-9:
        return mix(a, b, factor)
    angle = math.acos(cosine)
    first, second = math.sin((1 - factor) * angle) / math.sin(angle), math.sin(factor * angle) / math.sin(angle)
    return tuple([x * first + y * second for x, y in zip(a, b)])


def shortest_slerp(a: Floats, b: Floats, factor: float) -> Floats:
    return slerp(a if dot(a, b) >= 0 else scale(a, -1.0), b, factor)


def quaternion_to_rows(q: Floats) -> Rows:
    w, x, y, z = q
    return ((1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
            (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
            (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)))


def rows_to_quaternion(m: Rows) -> Floats:
    """Each candidate is the answer times one of its own components, so the longest is the most exact. w >= 0."""
    wx, wy, wz = m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1]
    xy, xz, yz = m[0][1] + m[1][0], m[0][2] + m[2][0], m[1][2] + m[2][1]
    a, b, c = m[0][0], m[1][1], m[2][2]
    candidates = ((1 + a + b + c, wx, wy, wz), (wx, 1 + a - b - c, xy, xz),
                  (wy, xy, 1 - a + b - c, yz), (wz, xz, yz, 1 - a - b + c))
    best = candidates[max(range(4), key=lambda i: candidates[i][i])]
    return unit_quaternion(best if best[0] >= 0 else scale(best, -1.0))


def euler_to_rows(angles: Floats, order: str) -> Rows:
    i, j, k = ORDERS[order]
    return product(about(k, angles[k]), product(about(j, angles[j]), about(i, angles[i])))


def euler_to_quaternion(angles: Floats, order: str) -> Floats:
    result = NO_TURN
    for axis in ORDERS[order]:
        turn = [math.cos(angles[axis] / 2), 0.0, 0.0, 0.0]
        turn[axis + 1] = math.sin(angles[axis] / 2)
        result = compose(tuple(turn), result)
    return result


def nearest_angles(angles: Floats, near: Floats) -> Floats:
    return tuple([angle - math.tau * round((angle - goal) / math.tau) for angle, goal in zip(angles, near)])


def rows_to_euler(m: Rows, order: str, near: Floats = (0.0, 0.0, 0.0)) -> Floats:
    """Every rotation has two sets of angles, apart from whole turns. Gives the one that is closer to `near`."""
    i, j, k = ORDERS[order]
    sign = 1.0 if (j - i) % 3 == 1 else -1.0
    cosine = math.hypot(m[i][i], m[j][i])
    if cosine > 16 * EPSILON:
        found = [(math.atan2(side * m[k][j], side * m[k][k]), math.atan2(-m[k][i], side * cosine),
                  math.atan2(side * m[j][i], side * m[i][i])) for side in (1.0, -1.0)]
    else:
        # In gimbal lock the first and last axes coincide, and the first takes the whole turn.
        found = [(math.atan2(-m[j][k], m[j][j]), math.atan2(-m[k][i], cosine), 0.0)]
    choices = [nearest_angles(tuple([sign * each[order.index(axis)] for axis in "XYZ"]), near) for each in found]
    return min(choices, key=lambda angles: sum(abs(a - b) for a, b in zip(angles, near)))


def tracking(direction: Floats, track: int, up: int) -> Rows:
    """Points the axis `track` along a direction, with the axis `up` as near to +Z as it can be."""
    forward = unit(direction)
    level = math.hypot(forward[0], forward[1])
    # Straight up or down, it keeps the heading that the tracking axis has at rest.
    rest = ((1.0, 0.0), (0.0, 1.0), (0.0, -forward[2]))[track]
    x, y = (forward[0] / level, forward[1] / level) if level > 1e-12 else rest
    columns = [forward] * 3
    columns[up] = (-forward[2] * x, -forward[2] * y, level)
    side = 3 - track - up
    columns[side] = cross(columns[(side + 1) % 3], columns[(side + 2) % 3])
    return tuple(zip(*columns))
