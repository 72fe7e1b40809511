"""The game as a whole: its clock, its exit key, and the other .blend files that it starts or loads from."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from _kiln import invoke

from . import _engine, _input, _scenes
from ._objects import KX_GameObject
from ._templates import InactiveObject

__all__ = ["KX_LibLoadStatus"]

restarts: int | None = None
"""How often Kiln had started the game anew when a script last ran."""
seconds = 0.0
time_scale = 1.0
exit_key: int | None = None
loaded: dict[str, tuple[_scenes.KX_Scene, list[str], list[KX_GameObject]]] = {}
"""For each library: the scene that it went into, and the inactive and the live objects that came with it."""


def keep_time(scene: _scenes.KX_Scene) -> None:
    """A scene's own clock starts again with it, and the game's does not."""
    global seconds
    _, now, step = invoke("clock")
    seconds = max(seconds, scene._extra.setdefault("began", seconds + step - now) + now)


def adopt(scene: _scenes.KX_Scene) -> None:
    """Gives a scene the settings that scripts have made for the whole game."""
    status = scene._status()
    if status and status[3] != time_scale and (time_scale != 1 or scene._extra.get("is_scaled")):
        scene._extra["is_scaled"] = True
        scene._settings()._act("Scene", time_scale=time_scale, of="self")
    sensor = scene._settings().sensors.get("exit key") if exit_key is not None else None
    if sensor and any(_input.KEYS.get(exit_key or 0, ("", ""))[1:]):
        sensor.key = exit_key
    elif sensor:
        sensor._fall_idle()


def game_of(path: str) -> str:
    """What bge.toml calls a .blend file."""
    from .logic import expandPath
    wanted = _engine.project_path(expandPath(path)).lower()
    for each in _engine.manifest()["scenes"]:
        if each.get("game", "").lower() == wanted:
            return str(each["game"])
    raise ValueError(f'"{path}" was not imported with this game')


def scenes_of(game: str) -> list[dict[str, Any]]:
    return [each for each in _engine.manifest()["scenes"] if each.get("game") == game]


def start_scene_of(path: str) -> str:
    return str(scenes_of(game_of(path))[0]["file"])


class KX_LibLoadStatus:
    """The loading is over by the time that a script sees this."""

    finished = True
    progress = 1.0
    timeTaken = 0.0
    onProgress = None

    def __init__(self, name: str) -> None:
        self.libraryName = name
        self.onFinish: Callable[[KX_LibLoadStatus], object] | None = None
        _scenes.current()._later.append(lambda: self.onFinish and self.onFinish(self))


def load(path: str, kind: str, scene: _scenes.KX_Scene) -> KX_LibLoadStatus:
    game = game_of(path)
    if path in loaded and not loaded[path][0].invalid:
        raise ValueError(f'blend file already open "{path}"')
    names: list[str] = []
    objects: list[KX_GameObject] = []
    for entry in scenes_of(game) if kind.lower() == "scene" else ():  # Meshes and actions are at hand already.
        if "prefab" not in entry:
            raise _engine.unsupported("loading the game's own file as a library")
        fresh = {name: prefab for name, prefab in entry.get("inactive", {}).items() if name not in scene._inactive}
        scene._inactive.update({name: InactiveObject(name, prefab) for name, prefab in fresh.items()})
        names += fresh
        root = scene._spawn(entry["prefab"], None, 0)
        for each in root.children:
            each._act("Parent", remove=True)
            objects.append(each)
        root._set("Bge.kind", "part")
        root.endObject()
    loaded[path] = scene, names, objects
    return KX_LibLoadStatus(path)


def free(path: str) -> bool:
    if path not in loaded:
        return False
    scene, names, objects = loaded.pop(path)
    if not scene.invalid:
        for name in names:
            del scene._inactive[name]
        for each in (*objects, *(copy for copy in scene.objects if copy.name in names)):
            if not each.invalid:
                each.endObject()
    return True
