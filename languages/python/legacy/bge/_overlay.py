"""What scripts draw over a scene: lines, the work of drawing callbacks, and watched properties."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mathutils import Matrix

from . import _engine, _input

if TYPE_CHECKING:
    from ._scenes import KX_Scene

shows_properties = False


def write_properties(scene: KX_Scene) -> None:
    import bgl
    import blf
    width, height = _input.view_size()
    bgl.glMatrixMode(bgl.GL_PROJECTION)
    bgl.glLoadIdentity()
    bgl.gluOrtho2D(0, width, 0, height)
    bgl.glMatrixMode(bgl.GL_MODELVIEW)
    bgl.glLoadIdentity()
    bgl.glColor4f(1, 1, 1, 1)
    blf.size(0, 13, 72)
    lines = [f"{each.name}: {name} = {each.get(name)}" for each in scene._proxies.values()
             if each._extra.get("watched") and not each.invalid for name in each._extra["watched"]]
    for number, line in enumerate(lines, 1):
        blf.position(0, 8, height - 18 * number, 0)
        blf.draw(0, line)


def draw(scene: KX_Scene, call_back: Callable[[Any, object], None]) -> None:
    callbacks = [*scene.pre_draw_setup, *scene.pre_draw, *scene.post_draw]
    drawing = ""
    if callbacks or shows_properties:
        from . import _drawing
        camera = scene.active_camera
        matrices = (camera.projection_matrix, camera.world_to_camera) if camera else (Matrix(), Matrix())
        projection, view = ([list(row) for row in each] for each in matrices)
        _drawing.begin(*_input.view_size(), projection, view)
        for callback in callbacks:
            _engine.guarded(call_back, callback, camera)
        if shows_properties:
            write_properties(scene)
        drawing = _drawing.finish()
    if drawing != scene._extra.get("drawing", ""):
        holder = scene._settings()
        scene._extra["drawing"] = drawing
        holder._set("properties.drawing", drawing)
        if not holder._has("Hud"):
            holder._set("Hud.source", "kiln:bge/Drawing.qml")

    lines = scene._extra.pop("lines", [])
    if lines or scene._extra.pop("has_lines", False):
        scene._ask("lines", lines)
        scene._extra["has_lines"] = bool(lines)
