"""The window, and how the game is drawn."""

from __future__ import annotations

import os
from typing import Any

from . import _engine, _input, _overlay, _scenes
from ._base import triple

VSYNC_ON, VSYNC_OFF, VSYNC_ADAPTIVE = range(3)
RAS_MIPMAP_NONE, RAS_MIPMAP_NEAREST, RAS_MIPMAP_LINEAR = range(3)
KX_TEXFACE_MATERIAL, KX_BLENDER_MULTITEX_MATERIAL, KX_BLENDER_GLSL_MATERIAL = range(3)
HDR_NONE, HDR_HALF_FLOAT, HDR_FULL_FLOAT = range(3)
LEFT_EYE, RIGHT_EYE = 1, 2

_fullscreen: bool | None = None
_vsync: int | None = None


def getWindowWidth() -> int:
    return _input.view_size()[0]


def getWindowHeight() -> int:
    return _input.view_size()[1]


def getDisplayDimensions() -> tuple[int, int]:
    """That of the game's view, since nothing that a tick computes may depend on the player's screen."""
    return _input.view_size()


def setWindowSize(width: int, height: int) -> None:
    _engine.ask("window_size", width, height)


def getFullScreen() -> bool:
    return bool(_engine.ask("settings")[3]) if _fullscreen is None else _fullscreen


def setFullScreen(enable: bool) -> None:
    global _fullscreen
    _fullscreen = bool(enable)
    _engine.ask("fullscreen", _fullscreen)


def getVsync() -> int:
    return (VSYNC_ON if _engine.ask("settings")[4] else VSYNC_OFF) if _vsync is None else _vsync


def setVsync(value: int) -> None:
    global _vsync
    if value not in (VSYNC_ON, VSYNC_OFF, VSYNC_ADAPTIVE):
        raise ValueError("Rasterizer.setVsync(value): value must be VSYNC_OFF, VSYNC_ON, or VSYNC_ADAPTIVE")
    if (value == VSYNC_OFF) != (getVsync() == VSYNC_OFF):
        _engine.ask("warn", "setVsync(): an open window keeps its setting; window.vsync in project.kiln chooses it")
    _vsync = value


def showMouse(visible: bool) -> None:
    _input.show_cursor(bool(visible))


def setMousePosition(x: int, y: int) -> None:
    _input.warp(x, y)


def makeScreenshot(filename: str) -> None:
    """It goes beside the saved games."""
    name = os.path.splitext(os.path.basename(filename.replace("\\", "/")))[0].replace("#", str(_engine.tick()))
    _scenes.current()._settings()._act("Game", screenshot=name or "screenshot")


def drawLine(fromVec: Any, toVec: Any, color: Any) -> None:
    _scenes.current()._extra.setdefault("lines", []).extend([triple(fromVec), triple(toVec), triple(tuple(color)[:3])])


def showProperties(enable: bool) -> None:
    _overlay.shows_properties = bool(enable)


def clearDebugList() -> None:
    for each in _scenes.current()._proxies.values():
        each._extra.pop("watched", None)


def enableMotionBlur(factor: float) -> None:
    from ._filters import set_motion_blur
    set_motion_blur(_scenes.current(), factor)


def disableMotionBlur() -> None:
    from ._filters import set_motion_blur
    set_motion_blur(_scenes.current(), None)


def _world_setter(name: str) -> Any:
    return lambda value: setattr(_scenes.current().world, name, value)


setBackgroundColor = _world_setter("backgroundColor")
setAmbientColor = _world_setter("ambientColor")
setMistColor = _world_setter("mistColor")
setMistStart = _world_setter("mistStart")
setMistEnd = _world_setter("mistDistance")
setUseMist = _world_setter("mistEnable")


def disableMist() -> None:
    setUseMist(False)


def _fixed(name: str, value: object) -> tuple[Any, Any]:
    """A getter and a setter for what Kiln always does in one way."""
    def put(*arguments: object) -> None:
        if arguments[-1] != value:
            raise _engine.unsupported(f"{name}({arguments[-1]!r})", f"it is always {value!r}")

    return (lambda *_: value), put


getMipmapping, setMipmapping = _fixed("setMipmapping", RAS_MIPMAP_LINEAR)
getMaterialMode, setMaterialMode = _fixed("setMaterialMode", KX_BLENDER_GLSL_MATERIAL)
getGLSLMaterialSetting, setGLSLMaterialSetting = _fixed("setGLSLMaterialSetting", True)
getStereoEye = _fixed("setStereoEye", LEFT_EYE)[0]
showFramerate = _fixed("showFramerate", False)[1]
showProfile = _fixed("showProfile", False)[1]
autoDebugList = _fixed("autoDebugList", False)[1]

globals().update(_engine.refusals("bge.render", """
    enableVisibility getAnisotropicFiltering getAntiAliasing getEyeSeparation getFocalLength offScreenCreate
    setAnisotropicFiltering setAntiAliasing setEyeSeparation setFocalLength setMistIntensity setMistType"""))
