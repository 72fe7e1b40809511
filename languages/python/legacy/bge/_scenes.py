"""KX_Scene, and the list of those that run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import kiln
from mathutils import Vector

from . import _engine
from ._base import FREED, ObjectBase, triple
from ._cameras import KX_Camera
from ._engine import refused
from ._lights import KX_LightObject, KX_WorldInfo
from ._list import CListValue
from ._objects import BL_ArmatureObject, KX_FontObject, KX_GameObject, KX_NavMeshObject
from ._templates import InactiveObject

CLASSES: dict[str, type[KX_GameObject]] = {
    "plain": KX_GameObject, "camera": KX_Camera, "light": KX_LightObject, "text": KX_FontObject,
    "armature": BL_ArmatureObject, "navmesh": KX_NavMeshObject}

known: dict[int, KX_Scene] = {}


class SceneObjects:
    """A scene's objects as they are at each moment. A look-up by name does not list them."""

    def __init__(self, scene: KX_Scene) -> None:
        self._scene = scene

    def _all(self) -> CListValue[KX_GameObject]:
        return CListValue(self._scene._wrap_all(self._scene._ask("objects")))

    def get(self, name: str, default: Any = None) -> Any:
        return self._scene._wrap(self._scene._ask("named", name)) or default

    def __getitem__(self, key: Any) -> Any:
        return (self.get(key) if isinstance(key, str) else None) or self._all()[key]

    def __contains__(self, item: object) -> bool:
        if isinstance(item, str):
            return self.get(item) is not None
        return isinstance(item, ObjectBase) and item._home is self._scene and not item.invalid

    def __iter__(self) -> Iterator[KX_GameObject]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._scene._ask("objects"))

    def __add__(self, other: Any) -> CListValue[KX_GameObject]:
        return CListValue([*self, *other])

    def __radd__(self, other: Any) -> CListValue[KX_GameObject]:
        return CListValue([*other, *self])

    def __getattr__(self, name: str) -> Any:
        return getattr(self._all(), name)

    def __repr__(self) -> str:
        return repr(self._all())


class KX_Scene:
    def __new__(cls, *arguments: Any) -> KX_Scene:
        made = object.__new__(cls)
        if isinstance(old := arguments[0], KX_Scene):  # As in `MyScene(scene)`.
            made.__dict__ = old.__dict__
            known[old._serial] = made
        return made

    def __init__(self, serial: Any, file: str = "") -> None:
        if isinstance(serial, KX_Scene):
            return
        self._serial: int = serial
        self._file = file
        self._entry: dict[str, Any] = next((each for each in _engine.manifest()["scenes"] if each["file"] == file), {})
        self._proxies: dict[int, KX_GameObject] = {}
        self._inactive = {name: InactiveObject(name, path) for name, path in self._entry.get("inactive", {}).items()}
        self._later: list[Callable[[], object]] = []
        self._extra: dict[str, Any] = {}
        self._values: dict[Any, Any] = {}
        self.name: str = self._entry.get("name") or file.rpartition("/")[2].removesuffix(".scene")
        self.objects = SceneObjects(self)
        self.pre_draw_setup: list[Callable[..., object]] = []
        self.pre_draw: list[Callable[..., object]] = []
        self.post_draw: list[Callable[..., object]] = []
        self.onRemove: list[Callable[..., object]] = []
        self._ask("join")

    # The line to Kiln.

    def _call(self, operation: str, *arguments: object) -> Any:
        try:
            return _engine.call(self._serial, operation, *arguments)
        except kiln.Error:
            if self.invalid:
                raise SystemError(FREED) from None
            raise

    def _ask(self, command: str, *arguments: object) -> Any:
        return self._call("_command", command, *arguments)

    def _wrap(self, native: kiln.Object | None) -> KX_GameObject | None:
        if native is None:
            return None
        found = self._proxies.get(native._handle)
        if found is None:
            name, kind, is_member = self._ask("describe", native)
            found = self._proxies[native._handle] = CLASSES[kind]._make(self, native, name, is_member)
        return found

    def _wrap_all(self, natives: list[kiln.Object]) -> list[KX_GameObject]:
        return [each for each in map(self._wrap, natives) if each is not None]

    def _settings(self) -> KX_GameObject:
        """The object that has its Environment and its Gravity, and acts for it."""
        holder = self._wrap(self._ask("world_object")) or self._wrap(self._ask("create", "Scene settings", None))
        assert holder
        if holder._get("Bge.kind") != "world":
            holder._set("Bge.kind", "world")
        return holder

    def _forget_ended(self) -> None:
        """It costs a look at each, so it waits until there are twice as many."""
        if len(self._proxies) > self._extra.get("many", 64):
            self._proxies = {handle: each for handle, each in self._proxies.items() if not each.invalid}
            self._extra["many"] = max(2 * len(self._proxies), 64)

    def _status(self) -> list[Any] | None:
        return next((each for each in _engine.ask("scenes") if each[0] == self._serial), None)

    @property
    def invalid(self) -> bool:
        return self._serial != _engine.running_serial and self._status() is None

    def __repr__(self) -> str:
        return self.name

    # Properties.

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __getitem__(self, key: Any) -> Any:
        return self._values[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._values[key] = value

    def __delitem__(self, key: Any) -> None:
        del self._values[key]

    def get(self, key: Any, default: Any = None) -> Any:
        return self._values.get(key, default)

    # Objects.

    @property
    def objectsInactive(self) -> CListValue[InactiveObject]:
        return CListValue(self._inactive.values())

    def _of_kind(self, kind: type[Any]) -> CListValue[Any]:
        return CListValue(each for each in self.objects if isinstance(each, kind))

    @property
    def cameras(self) -> CListValue[KX_Camera]:
        return self._of_kind(KX_Camera)

    @property
    def lights(self) -> CListValue[KX_LightObject]:
        return self._of_kind(KX_LightObject)

    @property
    def texts(self) -> CListValue[KX_FontObject]:
        return self._of_kind(KX_FontObject)

    @property
    def active_camera(self) -> Any:
        return self._wrap(self._ask("active_camera"))

    @active_camera.setter
    def active_camera(self, camera: Any) -> None:
        holder = self._settings()
        holder._act("Scene", camera=holder._other(camera)._native)

    def _template(self, wanted: Any) -> InactiveObject:
        found = self._inactive.get(getattr(wanted, "name", wanted))
        if found is None:
            raise ValueError(f'scene.addObject(object, reference, time): "{wanted}" is not in an inactive layer')
        return found

    def _spawn(self, prefab: str, reference: KX_GameObject | None, seconds: float) -> KX_GameObject:
        copy = self._wrap(self._ask("spawn", prefab))
        assert copy
        if reference:
            root = reference
            while root.parent:
                root = root.parent
            copy._move(tuple(reference._get("position")), True)
            copy._set_turn(reference._turn(True), True)
            copy._set("Transform.scale", copy._get("Transform.scale") * triple(root.worldScale))
        if seconds > 0:
            copy._set("Life.remaining", seconds)
        return copy

    def addObject(self, object: Any, reference: Any = None, time: float = 0) -> KX_GameObject:
        template = self._template(object)
        if isinstance(reference, str) and reference not in self.objects:
            reference = self._template(reference)
        place = self.objects[reference] if isinstance(reference, str) else reference
        if not isinstance(place, (KX_GameObject, InactiveObject, type(None))):
            raise TypeError("scene.addObject(object, reference, time): the reference is a KX_GameObject or a string")
        place = place if isinstance(place, KX_GameObject) else None
        copy = self._spawn(template._prefab, place, time / 50)
        template._give_to(copy)
        if place is None:
            source = reference or template
            copy.worldPosition, copy.worldOrientation = source.worldPosition, source.worldOrientation
        return copy

    # The scene as a whole.

    def end(self) -> None:
        """The game ends with its last scene. Another may still be asked for in this tick."""
        def settle() -> None:
            if len(_engine.ask("scenes")) > 1 or _engine.ask("scenes_coming"):
                self._settings()._act("Scene", remove="self")
            else:
                self._settings()._act("Game", quit=True)

        settle() if len(_engine.ask("scenes")) > 1 else self._later.append(settle)

    def restart(self) -> None:
        self._settings()._act("Scene", restart=True, of="self")

    def replace(self, scene: str) -> bool:
        file = file_of(scene)
        if file:
            self._settings()._act("Scene", change=file, of="self")
        return bool(file)

    def suspend(self) -> None:
        self._settings()._act("Scene", suspend="self")

    def resume(self) -> None:
        self._settings()._act("Scene", resume="self")

    @property
    def suspended(self) -> bool:
        status = self._status()
        return bool(status and status[2])

    @property
    def gravity(self) -> Any:
        holder = self._settings()
        holder._set("Gravity", True)
        return Vector._bound(lambda: tuple(holder._get("Gravity.acceleration")),
                             lambda values: holder._set("Gravity.acceleration", triple(values)))

    @gravity.setter
    def gravity(self, gravity: Any) -> None:
        self._settings()._set("Gravity.acceleration", triple(gravity))

    @property
    def world(self) -> KX_WorldInfo:
        if "world" not in self._extra:
            self._settings()._set("Environment", True)
            self._extra["world"] = KX_WorldInfo(self._settings(), self._entry.get("mist", {}))
        world: KX_WorldInfo = self._extra["world"]
        return world

    @property
    def filterManager(self) -> Any:
        from ._filters import KX_2DFilterManager
        if "filters" not in self._extra:
            self._extra["filters"] = KX_2DFilterManager(self)
        return self._extra["filters"]

    activity_culling = dbvt_culling = False
    activity_culling_radius = overrideCullingCamera = refused("activity and occlusion culling")
    drawObstacleSimulation = refused("obstacle simulation")


def scene_of(serial: int) -> KX_Scene:
    if serial not in known:
        known[serial] = KX_Scene(serial, next(each[1] for each in _engine.ask("scenes") if each[0] == serial))
    return known[serial]


def current() -> KX_Scene:
    return scene_of(_engine.current_serial())


def running() -> CListValue[KX_Scene]:
    return CListValue(scene_of(each[0]) for each in _engine.ask("scenes"))


def entries() -> list[dict[str, Any]]:
    """Of the scenes of the .blend file that is being played."""
    game = current()._entry.get("game")
    return [each for each in _engine.manifest()["scenes"] if game is None or each.get("game") == game]


def file_of(scene: Any) -> str:
    """Empty if there is no scene of that name."""
    return str(next((each["file"] for each in entries() if each["name"] == getattr(scene, "name", scene)), ""))
