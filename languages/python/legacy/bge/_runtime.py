"""What Kiln calls: a Bge controller, and the end of a scene's logic."""

from __future__ import annotations

import builtins
import importlib
import inspect
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

import _kiln_host
import kiln
from _kiln import invoke

from . import _bricks, _components, _engine, _games, _input, _overlay, _scenes, logic

compiled: dict[str, tuple[object, CodeType]] = {}
takes_controller: dict[object, bool] = {}


def enter(serial: int) -> _scenes.KX_Scene:
    _engine.project.enter()
    _engine.running_serial = serial
    scene = _scenes.scene_of(serial)
    if "entered" not in scene._extra:
        scene._extra["entered"] = True
        begin(scene)
    return scene


def begin(scene: _scenes.KX_Scene) -> None:
    """Before the first script of a scene."""
    for serial in set(_scenes.known) - {each[0] for each in _engine.ask("scenes")}:
        ended = _scenes.known.pop(serial)
        for callback in ended.onRemove:
            _engine.guarded(call_back, callback, ended)
    restarts = _engine.ask("join")[1]
    if _games.restarts is None and _engine.tick() == 1 and not _engine.manifest().get("show_mouse", True):
        _input.show_cursor(False)
    if _games.restarts not in (None, restarts):
        logic._start_anew()
        _engine.project.forget_modules()
    _games.restarts = restarts
    _games.adopt(scene)


def code_of(file: str) -> CodeType:
    path = str(_engine.project.root / file)
    if path not in compiled or compiled[path][0] != _engine.project.stamps.get(path):
        _engine.project.note(path)
        compiled[path] = _engine.project.stamps[path], _kiln_host.compile_file(path, True)
    return compiled[path][1]


def member(name: str) -> Any:
    module, _, own = name.rpartition(".")
    return getattr(sys.modules.get(module) or importlib.import_module(module), own)


def call_back(function: Callable[..., object], argument: object) -> None:
    """It may take the argument, or nothing."""
    code = getattr(function, "__code__", function)
    if code not in takes_controller:
        takes_controller[code] = bool(inspect.signature(function).parameters)
    function(argument) if takes_controller[code] else function()


def run(native: kiln.Controller) -> None:
    serial, text, site = invoke("given")
    try:
        owner = enter(serial)._wrap(native.owner)
        assert owner
        logic._controller = controller = _bricks.text_of(owner, text).controllers[site]
        fields = controller._fields
        if "component" in fields:
            _components.add(owner, (text, site), member(fields["component"]), fields.get("args", ""))
        elif "function" in fields:
            call_back(member(fields["function"]), controller)
        else:
            code = fields["source"] if "source" in fields else code_of(fields["script"])
            file = str(_engine.project.root / fields.get("script", ""))
            exec(code, {"__name__": "__main__", "__file__": file, "__builtins__": builtins})
    except SystemExit:
        logic.endGame()
    finally:
        logic._controller = None
        _engine.running_serial = 0


def after_logic() -> None:
    try:
        scene = enter(invoke("given"))
        _games.keep_time(scene)
        _components.update_all(scene)
        while scene._later:
            _engine.guarded(scene._later.pop(0))
        for callback in list(_engine.tick_callbacks):
            _engine.guarded(callback, scene)
        _overlay.draw(scene, call_back)
        scene._forget_ended()
    finally:
        _engine.running_serial = 0


# The Game actuator's two jobs that need Python.


def save_global_dict(controller: _bricks.SCA_IController) -> None:
    if controller.sensors[0].positive:
        logic.saveGlobalDict()


def load_global_dict(controller: _bricks.SCA_IController) -> None:
    if controller.sensors[0].positive:
        logic.loadGlobalDict()
