"""The running game. Scripts may keep attributes of their own on this module."""

from __future__ import annotations

import marshal
import os
import random
import time
from pathlib import Path
from typing import Any

from . import _actions, _actuators, _armatures, _bricks, _engine, _filters, _finders, _gamepads, _games, _input
from . import _meshes, _movers, _physics, _players, _scenes, _sensors, _shaders
from ._list import CListValue

for _module in (_actions, _actuators, _armatures, _filters, _finders, _input, _meshes, _movers, _physics, _players,
                _sensors, _shaders):
    globals().update(getattr(_module, "CONSTANTS", {}))
KX_TRUE, KX_FALSE = 1, 2

globalDict: dict[Any, Any] = {}
keyboard = _input.keyboard
mouse = _input.mouse
joysticks = _gamepads.joysticks

_controller: _bricks.SCA_IController | None = None
_began = time.perf_counter()


def getCurrentController() -> _bricks.SCA_IController:
    if _controller is None:
        raise SystemError("bge.logic.getCurrentController(), this function is being run outside the python controllers "
                          "context")
    return _controller


def getCurrentScene() -> _scenes.KX_Scene:
    return _scenes.current()


def getSceneList() -> CListValue[_scenes.KX_Scene]:
    return _scenes.running()


def getInactiveSceneNames() -> list[str]:
    running = getSceneList()
    return [each["name"] for each in _scenes.entries() if each["name"] not in running]


def addScene(name: str, overlay: bool = True) -> None:
    if file := _scenes.file_of(name):
        getCurrentScene()._settings()._act("Scene", **{"overlay" if overlay else "background": file})
    else:
        _engine.ask("warn", f"addScene(): there is no scene called '{name}'")


def sendMessage(subject: str, body: str = "", to: str = "", message_from: str = "") -> None:
    getCurrentScene()._call("send", subject, body, to or None)


def endGame() -> None:
    getCurrentScene()._settings()._act("Game", quit=True)


def restartGame() -> None:
    game = getCurrentScene()._entry.get("game")
    job = {"start": _games.scenes_of(game)[0]["file"]} if game else {"restart": True}
    getCurrentScene()._settings()._act("Game", **job)


def startGame(blend: str) -> None:
    getCurrentScene()._settings()._act("Game", start=_games.start_scene_of(blend))


def _start_anew() -> None:
    """Only globalDict outlasts a restart."""
    for name in set(globals()) - _own:
        del globals()[name]
    _games.loaded.clear()


def setGravity(gravity: Any) -> None:
    getCurrentScene().gravity = gravity


def getRandomFloat() -> float:
    return random.random()


# Files.


def expandPath(path: str) -> str:
    if not path.startswith("//"):
        return path
    base = os.path.dirname(getCurrentScene()._entry.get("game", "")) if _engine.is_running() else ""
    whole = str(_engine.project.root / _engine.project_path(path, base))
    return whole + os.sep if path.endswith(("/", "\\")) else whole


def getBlendFileList(path: str = "//") -> list[str]:
    folder = _engine.project_path(expandPath(path))
    games = dict.fromkeys(each["game"] for each in _engine.manifest()["scenes"] if "game" in each)
    return [os.path.basename(game) for game in games if (os.path.dirname(game) or ".") == folder]


def _global_dict_file() -> Path:
    return Path(_engine.ask("settings")[0]) / "globalDict.bgeconf"


def saveGlobalDict() -> None:
    file = _global_dict_file()
    saved = marshal.dumps(globalDict)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.with_suffix(".new").write_bytes(saved)
    file.with_suffix(".new").replace(file)


def loadGlobalDict() -> None:
    """It stays as it is if nothing was ever saved."""
    if (file := _global_dict_file()).exists():
        saved = marshal.loads(file.read_bytes())
        globalDict.clear()
        globalDict.update(saved)


def LibLoad(blend: str, type: str, data: bytes | None = None, load_actions: bool = False, verbose: bool = False,
            load_scripts: bool = True, asynchronous: bool = False, scene: Any = None) -> _games.KX_LibLoadStatus:
    if data is not None:
        raise _engine.unsupported("LibLoad() from memory", "only files that were imported with the game can be loaded")
    return _games.load(blend, type, getSceneList()[scene] if isinstance(scene, str) else scene or getCurrentScene())


def LibFree(name: str) -> bool:
    return _games.free(name)


def LibList() -> list[str]:
    return list(_games.loaded)


# Time.


def getFrameTime() -> float:
    _games.keep_time(getCurrentScene())
    return _games.seconds


getClockTime = getFrameTime


def getRealTime() -> float:
    return time.perf_counter() - _began


def getTimeScale() -> float:
    return _games.time_scale


def setTimeScale(time_scale: float) -> None:
    _games.time_scale = min(max(float(time_scale), 0.0), 10.0)
    for scene in getSceneList():
        _games.adopt(scene)


def getLogicTicRate() -> float:
    return 60.0


def setLogicTicRate(ticrate: float) -> None:
    if ticrate != getLogicTicRate():
        raise _engine.unsupported("another tick rate than 60", "setTimeScale() changes the game's speed")


getPhysicsTicRate = getAverageFrameRate = getLogicTicRate
setPhysicsTicRate = setLogicTicRate


def getExitKey() -> int:
    sensor = getCurrentScene()._settings().sensors.get("exit key")
    return int(sensor.key if sensor else _games.exit_key or 0)


def setExitKey(key: int) -> None:
    _games.exit_key = key
    for scene in getSceneList():
        _games.adopt(scene)


globals().update(_engine.refusals("bge.logic", """
    LibNew NextFrame PrintGLInfo PrintMemInfo getMaxLogicFrame getMaxPhysicsFrame getProfileInfo getRender getSpectrum
    getUseExternalClock setAnimRecordFrame getAnimRecordFrame setClockTime setMaxLogicFrame setMaxPhysicsFrame setRender
    setUseExternalClock"""))
_own = {*globals(), "_own"}
