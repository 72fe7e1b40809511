"""
Records what scripts draw through bgl and blf, as convex polygons and texts in the window's pixels, y down.

finish() gives {"size": [width, height], "items": [...]}, which kiln:bge/Drawing.qml shows. An item is one of
  {"box": [left, top, width, height], "shapes": [[paint, x, y, x, y...]...]}
  {"text": ..., "font": a URL or "", "style": 1 for bold plus 2 for italic, "size": pixels, "color": [r, g, b, a],
   "place": [a, b, c, d, x, y]}
A paint is [r, g, b, a], or a gradient {"line": [x, y, x, y], "stops": [[fraction, [r, g, b, a]]...]}.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from mathutils._algebra import IDENTITY, Floats, Rows, apply, clamp, mix, product

from ._font_metrics import Metrics
from ._gl_names import GL

MOST_SHAPES = 100_000
MOST_TEXTS = 5_000
WHITE = (1.0, 1.0, 1.0, 1.0)


@dataclass
class Pen:
    """What glPushAttrib keeps. Its values are replaced and never changed, so that a shallow copy is enough."""

    color: Floats = WHITE
    clear_color: Floats = (0.0, 0.0, 0.0, 0.0)
    line_width: float = 1.0
    point_size: float = 1.0
    enabled: frozenset[int] = frozenset()
    blend: tuple[int, int] = (GL["SRC_ALPHA"], GL["ONE_MINUS_SRC_ALPHA"])
    shade_model: int = GL["SMOOTH"]
    polygon_mode: int = GL["FILL"]
    cull_face: int = GL["BACK"]
    front_face: int = GL["CCW"]
    matrix_mode: int = GL["MODELVIEW"]
    viewport: Floats = (0, 0, 0, 0)


@dataclass
class Frame:
    size: tuple[int, int] = (0, 0)
    is_open: bool = False
    """Between begin() and finish(). What is drawn at other times, the scene would cover."""
    stacks: dict[int, list[Rows]] = field(
        default_factory=lambda: {GL[name]: [IDENTITY[4]] for name in ("MODELVIEW", "PROJECTION", "TEXTURE")})
    pen: Pen = field(default_factory=Pen)
    saved_pens: list[Pen] = field(default_factory=list)
    error: int = 0
    primitive: int | None = None
    """Between glBegin and glEnd."""
    vertices: list[Floats] = field(default_factory=list)
    """x, y, z, w, r, g, b, a."""
    items: list[dict[str, Any]] = field(default_factory=list)
    shape_count: int = 0


frame = Frame()


def begin(width: int, height: int, projection: Iterable[Iterable[float]], modelview: Iterable[Iterable[float]]) -> None:
    """Starts a picture. Drawing a scene would have changed the colour and the switches, so only blending lasts."""
    for stack in frame.stacks.values():
        stack[:] = [IDENTITY[4]]
    frame.stacks[GL["PROJECTION"]][0] = tuple([tuple(row) for row in projection])
    frame.stacks[GL["MODELVIEW"]][0] = tuple([tuple(row) for row in modelview])
    last = frame.pen
    frame.pen = Pen(line_width=last.line_width, point_size=last.point_size, enabled=last.enabled & {GL["BLEND"]},
                    viewport=(0, 0, width, height))
    frame.size, frame.is_open, frame.primitive, frame.shape_count = (width, height), True, None, 0
    frame.items, frame.saved_pens = [], []


def finish() -> str:
    items, frame.items, frame.is_open = frame.items, [], False
    for item in items:
        if "shapes" in item:
            item["box"] = bounds(item["shapes"])
    return json.dumps({"size": frame.size, "items": items}, separators=(",", ":")) if items else ""


def bounds(shapes: list[list[Any]]) -> list[int]:
    """Whole pixels inside the window, so that no more is painted and uploaded than was drawn on."""
    xs, ys = ([clamp(value, 0, limit) for shape in shapes for value in shape[start::2]]
              for start, limit in zip((1, 2), frame.size))
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return [left, top, max(math.ceil(max(xs)) - left, 1), max(math.ceil(max(ys)) - top, 1)]


def fault(name: str) -> None:
    """As in OpenGL, a call out of place is ignored, and glGetError gives the first of them."""
    frame.error = frame.error or GL[name]


def transform() -> Rows:
    return product(frame.stacks[GL["PROJECTION"]][-1], frame.stacks[GL["MODELVIEW"]][-1])


def to_window(vertex: Floats) -> Floats:
    """From clip space to x, y and whatever follows w."""
    left, bottom, width, height = frame.pen.viewport
    return (left + (vertex[0] / vertex[3] + 1) * width / 2,
            frame.size[1] - bottom - (vertex[1] / vertex[3] + 1) * height / 2, *vertex[4:])


def clipped(vertices: list[Floats]) -> list[Floats]:
    """The part of a convex polygon, a line or a point that is in view, in the window's pixels."""
    if not all(math.isfinite(sum(vertex)) for vertex in vertices):
        return []
    if not all(max(abs(v[0]), abs(v[1]), abs(v[2])) <= v[3] for v in vertices):
        for axis, side in ((0, 1), (0, -1), (1, 1), (1, -1), (2, 1), (2, -1)):
            depths = [vertex[3] * (1 + 1e-9) + side * vertex[axis] for vertex in vertices]
            kept = []
            for i, vertex in enumerate(vertices):
                if (depths[i - 1] < 0) != (depths[i] < 0) and (i or len(vertices) > 2):
                    kept.append(mix(vertices[i - 1], vertex, depths[i - 1] / (depths[i - 1] - depths[i])))
                if depths[i] >= 0:
                    kept.append(vertex)
            vertices = kept
    return [to_window(vertex) for vertex in vertices] if all(vertex[3] > 0 for vertex in vertices) else []


def rounded(color: Floats, blends: bool = True) -> list[float]:
    return [round(clamp(value, 0.0, 1.0), 3) for value in (color if blends else (*color[:3], 1.0))]


def paint_of(corners: Sequence[Floats]) -> object:
    """A gradient runs along the channel that varies most, which is exact where only two colours mix."""
    blends = GL["BLEND"] in frame.pen.enabled and frame.pen.blend != (GL["ONE"], GL["ZERO"])
    a = corners[0]
    if all(corner[2:] == a[2:] for corner in corners):
        return rounded(a[2:], blends)
    channel = max(range(2, 6), key=lambda i: max(c[i] for c in corners) - min(c[i] for c in corners))
    (bx, by, bv), (cx, cy, cv) = ([corner[i] - a[i] for i in (0, 1, channel)] for corner in corners[1:3])
    area = bx * cy - by * cx
    dx, dy = ((bv * cy - cv * by) / area, (cv * bx - bv * cx) / area) if area else (0.0, 0.0)
    ordered = sorted(corners, key=lambda corner: corner[channel])
    low, span, steepness = ordered[0], ordered[-1][channel] - ordered[0][channel], dx * dx + dy * dy
    if not span or steepness < 1e-18:
        return rounded(a[2:], blends)
    line = (low[0], low[1], low[0] + dx * span / steepness, low[1] + dy * span / steepness)
    return {"line": [round(value, 2) for value in line],
            "stops": [[round((c[channel] - low[channel]) / span, 4), rounded(c[2:], blends)] for c in ordered]}


def fill(corners: Sequence[Floats]) -> None:
    """Corners are x, y, r, g, b, a, and their colours lie in one plane."""
    if not frame.is_open:
        return
    frame.shape_count += 1
    if frame.shape_count > MOST_SHAPES:
        raise RuntimeError(f"Scripts can draw at most {MOST_SHAPES} shapes in a frame")
    if not frame.items or "shapes" not in frame.items[-1]:
        frame.items.append({"shapes": []})
    frame.items[-1]["shapes"].append([paint_of(corners), *[round(value, 2) for c in corners for value in c[:2]]])


def write(text: str, font: Metrics, size: float, color: Floats, placement: Rows) -> None:
    """`placement` takes the text's own pixels, from the start of its baseline with y up, into the model's space."""
    whole = product(transform(), placement)
    places = [apply(whole, (x, y, 0.0, 1.0)) for x, y in ((0.0, 0.0), (1.0, 0.0), (0.0, -1.0))]
    if not frame.is_open or not text or not all(abs(place[2]) <= place[3] > 0 for place in places):
        return
    if len(frame.items) >= MOST_TEXTS:
        raise RuntimeError(f"Scripts can draw at most {MOST_TEXTS} texts in a frame")
    (x, y), right, down = map(to_window, places)
    place = [round(value, 4) for value in (right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y)]
    if math.isfinite(sum(place)):
        frame.items.append({"text": text, "font": font.url, "style": font.style, "size": size, "color": rounded(color),
                            "place": place})
