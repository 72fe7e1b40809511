"""OpenGL's switches and settings, and the questions about them."""

from __future__ import annotations

import copy
from collections.abc import Iterable

from mathutils._algebra import clamp

from . import _drawing
from ._drawing import fault, frame
from ._engine import unsupported
from ._gl_buffer import Buffer
from ._gl_names import GL

NO_CONTEXT = "scripts draw plain shapes and text over the picture, with no OpenGL context"
DEEPEST = 16
STRINGS = {GL["VENDOR"]: "Kiln", GL["RENDERER"]: "Kiln", GL["VERSION"]: "2.1", GL["SHADING_LANGUAGE_VERSION"]: "1.20",
           GL["EXTENSIONS"]: ""}
SWITCHES = {GL[name] for name in ("BLEND", "CULL_FACE", "DEPTH_TEST", "ALPHA_TEST", "SCISSOR_TEST", "LIGHTING",
                                  "TEXTURE_2D", "LINE_SMOOTH", "POINT_SMOOTH", "POLYGON_SMOOTH")}


def glEnable(cap: int) -> None:
    """Only blending and culling show. The rest need a depth buffer, or settings whose own calls are refused."""
    frame.pen.enabled |= {cap}


def glDisable(cap: int) -> None:
    frame.pen.enabled -= {cap}


def glIsEnabled(cap: int) -> int:
    return int(cap in frame.pen.enabled)


def glBlendFunc(sfactor: int, dfactor: int) -> None:
    if (sfactor, dfactor) not in ((GL["SRC_ALPHA"], GL["ONE_MINUS_SRC_ALPHA"]), (GL["ONE"], GL["ZERO"])):
        raise unsupported("bgl.glBlendFunc with these factors", "only GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA blends")
    frame.pen.blend = (sfactor, dfactor)


def glLineWidth(width: float) -> None:
    if not width > 0:
        return fault("INVALID_VALUE")
    frame.pen.line_width = clamp(width, 1.0, 256.0)


def glPointSize(size: float) -> None:
    if not size > 0:
        return fault("INVALID_VALUE")
    frame.pen.point_size = clamp(size, 1.0, 256.0)


def glShadeModel(mode: int) -> None:
    frame.pen.shade_model = mode


def glPolygonMode(face: int, mode: int) -> None:
    if face == GL["BACK"] and mode != frame.pen.polygon_mode:
        raise unsupported("bgl.glPolygonMode for back faces alone")
    frame.pen.polygon_mode = mode


def glCullFace(mode: int) -> None:
    frame.pen.cull_face = mode


def glFrontFace(mode: int) -> None:
    frame.pen.front_face = mode


def glViewport(x: int, y: int, width: int, height: int) -> None:
    if min(width, height) < 0:
        return fault("INVALID_VALUE")
    frame.pen.viewport = (int(x), int(y), int(width), int(height))


def glClearColor(red: float, green: float, blue: float, alpha: float) -> None:
    frame.pen.clear_color = (red, green, blue, alpha)


def glClear(mask: int) -> None:
    if mask & GL["COLOR_BUFFER_BIT"]:
        width, height = frame.size
        _drawing.fill([(x, y, *frame.pen.clear_color[:3], 1.0)
                       for x, y in ((0, 0), (width, 0), (width, height), (0, height))])


def glPushAttrib(mask: int) -> None:
    """Keeps all settings, whichever the mask names."""
    if len(frame.saved_pens) >= DEEPEST:
        return fault("STACK_OVERFLOW")
    frame.saved_pens.append(copy.copy(frame.pen))


def glPopAttrib() -> None:
    if not frame.saved_pens:
        return fault("STACK_UNDERFLOW")
    frame.pen = frame.saved_pens.pop()


def glBindTexture(target: int, texture: int) -> None:
    """Scripts bind nothing in order to draw plainly, which is how things stand."""
    if texture:
        raise unsupported("bgl.glBindTexture", NO_CONTEXT)


def glUseProgram(program: int) -> None:
    if program:
        raise unsupported("bgl.glUseProgram", NO_CONTEXT)


def glGetError() -> int:
    error, frame.error = frame.error, 0
    return error


def glGetString(name: int) -> str | None:
    if name not in STRINGS:
        fault("INVALID_ENUM")
    return STRINGS.get(name)


def viewport() -> Iterable[float]:
    if frame.is_open:
        return frame.pen.viewport
    from ._input import view_size  # It needs a running game, and the rest of drawing does not.
    return 0, 0, *view_size()


def setting(name: int) -> Iterable[float]:
    pen = frame.pen
    if name in (GL["VIEWPORT"], GL["SCISSOR_BOX"]):
        return viewport()
    if name in SWITCHES or name in pen.enabled:
        return [glIsEnabled(name)]
    for mode in ("MODELVIEW", "PROJECTION", "TEXTURE"):
        if name == GL[f"{mode}_MATRIX"]:
            return [value for column in zip(*frame.stacks[GL[mode]][-1]) for value in column]
    known: dict[str, Iterable[float]] = {
        "CURRENT_COLOR": pen.color, "COLOR_CLEAR_VALUE": pen.clear_color, "LINE_WIDTH": [pen.line_width],
        "POINT_SIZE": [pen.point_size], "MATRIX_MODE": [pen.matrix_mode], "SHADE_MODEL": [pen.shade_model],
        "BLEND_SRC": pen.blend[:1], "BLEND_DST": pen.blend[1:], "POLYGON_MODE": [pen.polygon_mode] * 2,
        "CULL_FACE_MODE": [pen.cull_face], "FRONT_FACE": [pen.front_face], "CURRENT_PROGRAM": [0],
        "TEXTURE_BINDING_2D": [0]}
    for key, values in known.items():
        if name == GL[key]:
            return values
    label = next((f"GL_{key}" for key, number in GL.items() if number == name), name)
    raise unsupported(f"bgl.glGet of {label}", NO_CONTEXT)


def glGetFloatv(pname: int, params: Buffer) -> None:
    params._store(setting(pname))


def glGetIntegerv(pname: int, params: Buffer) -> None:
    params._store([round(value) for value in setting(pname)])


def glGetBooleanv(pname: int, params: Buffer) -> None:
    params._store([bool(value) for value in setting(pname)])


glGetDoublev = glGetFloatv
