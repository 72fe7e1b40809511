"""OpenGL's immediate mode: colours, vertices and the primitives that they make."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mathutils._algebra import Floats, apply, clamp

from . import _drawing
from ._drawing import fault, frame
from ._gl_names import GL

FULL_SCALE = {"b": 2 ** 7 - 1, "ub": 2 ** 8 - 1, "s": 2 ** 15 - 1, "us": 2 ** 16 - 1, "i": 2 ** 31 - 1,
              "ui": 2 ** 32 - 1, "f": 1, "d": 1}


def groups(mode: int, count: int) -> Iterator[Sequence[int]]:
    """The vertices of each point, line or polygon. The last of each gives a flat shape its colour."""
    size = {GL["POINTS"]: 1, GL["LINES"]: 2, GL["TRIANGLES"]: 3, GL["QUADS"]: 4}.get(mode)
    if size:
        yield from (range(i, i + size) for i in range(0, count - size + 1, size))
    elif mode in (GL["LINE_STRIP"], GL["LINE_LOOP"]):
        yield from ((i, (i + 1) % count) for i in range(count if mode == GL["LINE_LOOP"] else count - 1))
    elif mode == GL["TRIANGLE_STRIP"]:
        yield from ((i + i % 2, i + 1 - i % 2, i + 2) for i in range(count - 2))
    elif mode == GL["TRIANGLE_FAN"]:
        yield from ((0, i + 1, i + 2) for i in range(count - 2))
    elif mode == GL["QUAD_STRIP"]:
        yield from ((i + 2, i, i + 1, i + 3) for i in range(0, count - 3, 2))
    elif count > 2:
        yield [*range(1, count), 0]


def draw_point(vertex: Floats) -> None:
    half = frame.pen.point_size / 2
    for x, y, *color in _drawing.clipped([vertex]):
        _drawing.fill([(x + i * half, y + j * half, *color) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))])


def draw_line(ends: list[Floats]) -> None:
    ends = _drawing.clipped(ends)
    length = math.dist(ends[0][:2], ends[1][:2]) if len(ends) == 2 else 0.0
    if length:
        a, b = ends
        dx, dy = ((a[1] - b[1]) * frame.pen.line_width / length / 2, (b[0] - a[0]) * frame.pen.line_width / length / 2)
        _drawing.fill([(end[0] + side * dx, end[1] + side * dy, *end[2:])
                       for end, side in ((a, 1), (b, 1), (b, -1), (a, -1))])


def is_culled(corners: list[Floats]) -> bool:
    if GL["CULL_FACE"] not in frame.pen.enabled:
        return False
    # The window's y runs down, which turns the sign of the area.
    is_anticlockwise = sum(corners[i - 1][0] * c[1] - c[0] * corners[i - 1][1] for i, c in enumerate(corners)) < 0
    is_front = is_anticlockwise == (frame.pen.front_face == GL["CCW"])
    return frame.pen.cull_face != GL["BACK" if is_front else "FRONT"]


def draw_polygon(vertices: list[Floats]) -> None:
    corners = _drawing.clipped(vertices)
    if len(corners) < 3 or is_culled(corners):
        return
    if frame.pen.polygon_mode == GL["POINT"]:
        for vertex in vertices:
            draw_point(vertex)
    elif frame.pen.polygon_mode == GL["LINE"]:
        for i, vertex in enumerate(vertices):
            draw_line([vertices[i - 1], vertex])
    elif all(corner[2:] == corners[0][2:] for corner in corners):
        _drawing.fill(corners)
    else:
        for a, b in zip(corners[1:], corners[2:]):
            _drawing.fill([corners[0], a, b])


def glBegin(mode: int) -> None:
    if frame.primitive is not None:
        fault("INVALID_OPERATION")
    elif not GL["POINTS"] <= mode <= GL["POLYGON"]:
        fault("INVALID_ENUM")
    else:
        frame.primitive, frame.vertices = mode, []


def glEnd() -> None:
    mode, frame.primitive = frame.primitive, None
    if mode is None:
        return fault("INVALID_OPERATION")
    matrix = _drawing.transform()
    projected = [apply(matrix, vertex[:4]) + vertex[4:] for vertex in frame.vertices]
    for group in groups(mode, len(projected)):
        vertices = [projected[i] for i in group]
        if frame.pen.shade_model == GL["FLAT"]:
            vertices = [vertex[:4] + vertices[-1][4:] for vertex in vertices]
        if len(vertices) == 1:
            draw_point(vertices[0])
        else:
            (draw_line if len(vertices) == 2 else draw_polygon)(vertices)


def vertex(x: float, y: float, z: float = 0.0, w: float = 1.0) -> None:
    if frame.primitive is None or not frame.is_open:
        return
    if len(frame.vertices) > 4 * _drawing.MOST_SHAPES:
        raise RuntimeError(f"Scripts can draw at most {_drawing.MOST_SHAPES} shapes in a frame")
    frame.vertices.append((float(x), float(y), float(z), float(w), *frame.pen.color))


def rectangle(x1: float, y1: float, x2: float, y2: float) -> None:
    glBegin(GL["POLYGON"])
    for x, y in ((x1, y1), (x2, y1), (x2, y2), (x1, y2)):
        vertex(x, y)
    glEnd()


def color_setter(full: int) -> Callable[..., None]:
    def color(red: float, green: float, blue: float, alpha: float = full) -> None:
        frame.pen.color = tuple([clamp(value / full, 0.0, 1.0) for value in (red, green, blue, alpha)])

    return color


def from_sequence(function: Callable[..., None], size: int) -> Callable[[Sequence[float]], None]:
    return lambda values: function(*list(values)[:size])


def families() -> dict[str, Callable[..., Any]]:
    """The functions that come in a version for each type and count, such as glColor3ub and glVertex2fv."""
    sized: list[tuple[str, Callable[..., None], int]] = []
    sized += [(f"glVertex{size}{kind}", vertex, size) for size in (2, 3, 4) for kind in "sifd"]
    sized += [(f"glColor{size}{kind}", color_setter(FULL_SCALE[kind]), size) for size in (3, 4) for kind in FULL_SCALE]
    result: dict[str, Callable[..., Any]] = {}
    for name, function, size in sized:
        result[name], result[name + "v"] = function, from_sequence(function, size)
    for kind in "sifd":
        result[f"glRect{kind}"] = rectangle
        result[f"glRect{kind}v"] = lambda a, b: rectangle(a[0], a[1], b[0], b[1])
    return result
