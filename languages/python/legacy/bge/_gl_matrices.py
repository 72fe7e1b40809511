"""OpenGL's matrix stacks, and the functions of GLU that go with them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from mathutils import Matrix
from mathutils._algebra import IDENTITY, Floats, Rows, apply, cross, dot, inverse, product, scale, subtract, unit

from ._drawing import fault, frame
from ._gl_buffer import Buffer, flattened

DEEPEST = 64


def stack() -> list[Rows]:
    return frame.stacks[frame.pen.matrix_mode]


def multiply(rows: Iterable[Iterable[float]]) -> None:
    stack()[-1] = product(stack()[-1], tuple(map(tuple, rows)))


def rows_of(columns: Iterable[Any]) -> Rows:
    """OpenGL lists a matrix column by column."""
    values = [float(value) for value in flattened(columns)]
    if len(values) != 16:
        raise ValueError(f"A matrix has 16 numbers, not {len(values)}")
    return tuple([tuple(values[row::4]) for row in range(4)])


def glMatrixMode(mode: int) -> None:
    if mode not in frame.stacks:
        return fault("INVALID_ENUM")
    frame.pen.matrix_mode = mode


def glPushMatrix() -> None:
    if len(stack()) >= DEEPEST:
        return fault("STACK_OVERFLOW")
    stack().append(stack()[-1])


def glPopMatrix() -> None:
    if len(stack()) == 1:
        return fault("STACK_UNDERFLOW")
    stack().pop()


def glLoadIdentity() -> None:
    stack()[-1] = IDENTITY[4]


def glLoadMatrixf(m: Iterable[Any]) -> None:
    stack()[-1] = rows_of(m)


def glLoadTransposeMatrixf(m: Iterable[Any]) -> None:
    stack()[-1] = tuple(zip(*rows_of(m)))


def glMultMatrixf(m: Iterable[Any]) -> None:
    multiply(rows_of(m))


def glMultTransposeMatrixf(m: Iterable[Any]) -> None:
    multiply(zip(*rows_of(m)))


def glTranslatef(x: float, y: float, z: float) -> None:
    multiply(((1, 0, 0, x), (0, 1, 0, y), (0, 0, 1, z), (0, 0, 0, 1)))


def glScalef(x: float, y: float, z: float) -> None:
    multiply(((x, 0, 0, 0), (0, y, 0, 0), (0, 0, z, 0), (0, 0, 0, 1)))


def glRotatef(angle: float, x: float, y: float, z: float) -> None:
    multiply(Matrix.Rotation(math.radians(angle), 4, (x, y, z)))


glLoadMatrixd, glLoadTransposeMatrixd = glLoadMatrixf, glLoadTransposeMatrixf
glMultMatrixd, glMultTransposeMatrixd = glMultMatrixf, glMultTransposeMatrixf
glTranslated, glScaled, glRotated = glTranslatef, glScalef, glRotatef


def glOrtho(left: float, right: float, bottom: float, top: float, near: float, far: float) -> None:
    width, height, depth = right - left, top - bottom, far - near
    if not (width and height and depth):
        return fault("INVALID_VALUE")
    multiply(((2 / width, 0, 0, -(right + left) / width), (0, 2 / height, 0, -(top + bottom) / height),
              (0, 0, -2 / depth, -(far + near) / depth), (0, 0, 0, 1)))


def glFrustum(left: float, right: float, bottom: float, top: float, near: float, far: float) -> None:
    width, height, depth = right - left, top - bottom, far - near
    if not (width and height and depth) or min(near, far) <= 0:
        return fault("INVALID_VALUE")
    multiply(((2 * near / width, 0, (right + left) / width, 0), (0, 2 * near / height, (top + bottom) / height, 0),
              (0, 0, -(far + near) / depth, -2 * far * near / depth), (0, 0, -1, 0)))


def gluOrtho2D(left: float, right: float, bottom: float, top: float) -> None:
    glOrtho(left, right, bottom, top, -1, 1)


def gluPerspective(fovy: float, aspect: float, near: float, far: float) -> None:
    top = near * math.tan(math.radians(fovy) / 2)
    glFrustum(-top * aspect, top * aspect, -top, top, near, far)


def gluLookAt(*eye_centre_up: float) -> None:
    if len(eye_centre_up) != 9:
        raise TypeError(f"gluLookAt takes 9 numbers, not {len(eye_centre_up)}")
    eye, centre, up = eye_centre_up[:3], eye_centre_up[3:6], eye_centre_up[6:]
    back = unit(subtract(eye, centre))
    right = unit(cross(up, back))
    multiply([*[(*axis, -dot(axis, eye)) for axis in (right, cross(back, right), back)], (0, 0, 0, 1)])


def gluPickMatrix(x: float, y: float, width: float, height: float, viewport: Buffer) -> None:
    left, bottom, whole_width, whole_height = viewport
    glTranslatef((whole_width - 2 * (x - left)) / width, (whole_height - 2 * (y - bottom)) / height, 0)
    glScalef(whole_width / width, whole_height / height, 1)


def model_to_window(modelview: Iterable[Any], projection: Iterable[Any], viewport: Iterable[Any]) -> Rows:
    left, bottom, width, height = flattened(viewport)
    window: Rows = ((width / 2, 0, 0, left + width / 2), (0, height / 2, 0, bottom + height / 2), (0, 0, 0.5, 0.5),
                    (0, 0, 0, 1))
    return product(window, product(rows_of(projection), rows_of(modelview)))


def carry(rows: Rows | None, place: Floats, results: Iterable[Buffer]) -> int:
    moved = apply(rows, (*place, 1.0)) if rows else None
    if not moved or not moved[3]:
        return 0
    for result, value in zip(results, scale(moved, 1 / moved[3])):
        result[0] = value
    return 1


def gluProject(x: float, y: float, z: float, modelview: Buffer, projection: Buffer, viewport: Buffer,
               *results: Buffer) -> int:
    return carry(model_to_window(modelview, projection, viewport), (x, y, z), results)


def gluUnProject(x: float, y: float, z: float, modelview: Buffer, projection: Buffer, viewport: Buffer,
                 *results: Buffer) -> int:
    return carry(inverse(model_to_window(modelview, projection, viewport)), (x, y, z), results)
