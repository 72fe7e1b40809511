"""The running game for a controller or a script component, and the project for a script. See docs/python.md."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import _kiln
from _kiln import Error as Error, Vector as Vector, invoke as _invoke  # noqa: F401 (users import Error from here)

VectorLike = Vector | Sequence[float]
_T = TypeVar("_T")


class Component:
    """The fields of one component of one object, as attributes."""

    __slots__ = ("_owner", "_name")

    def __init__(self, owner: Object, name: str) -> None:
        object.__setattr__(self, "_owner", owner)
        object.__setattr__(self, "_name", name)

    if not TYPE_CHECKING:
        def __getattr__(self, field: str) -> Any:
            return _invoke("get", self._owner, f"{self._name}.{field}")

        def __setattr__(self, field: str, value: object) -> None:
            _invoke("set", self._owner, f"{self._name}.{field}", value)


# GENERATED: components


class Actuators:
    """Every actuator of logic as a function, which has it act once on one object."""

    __slots__ = ("_target",)

    def __init__(self, target: Object) -> None:
        self._target = target

    def _act(self, actuator: str, /, **fields: object) -> None:
        # A field such as `from` is written `from_`.
        pairs = (part for name, value in fields.items() for part in (name.removesuffix("_"), value))
        _invoke("act", self._target, actuator, *pairs)

    if not TYPE_CHECKING:
        def __getattr__(self, actuator: str) -> Any:
            return partial(self._act, actuator)

    # GENERATED: actuators


class Object(_kiln.ObjectBase):
    """An object of the scene. Its properties are items, and its components are attributes. It may be kept; it is false
    once it has ended."""

    __slots__ = ()

    # GENERATED: attributes

    def __bool__(self) -> bool:
        return bool(_invoke("alive", self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Object) and self._handle == other._handle

    def __hash__(self) -> int:
        return hash(self._handle)

    def __repr__(self) -> str:
        is_there = _kiln.is_running() and self
        return f"<Object {_invoke('get', self, 'name') or self.id!r}>" if is_there else "<Object that is not there>"

    def __contains__(self, name: str) -> bool:
        return bool(_invoke("has", self, f"properties.{name}"))

    def __iter__(self) -> Iterator[str]:
        """The names of its properties."""
        return iter(_invoke("properties", self))

    def get(self, name: str, default: Any = None) -> Any:
        """A property, or `default` if it has none such."""
        return self[name] if name in self else default

    @property
    def id(self) -> str:
        """Its key in the scene's file."""
        return str(_invoke("id", self))

    @property
    def children(self) -> list[Object]:
        return list(_invoke("children", self))

    @property
    def do(self) -> Actuators:
        """As in `owner.do.Sound(file="hit.ogg")`."""
        return Actuators(self)

    def has(self, component: str) -> bool:
        return bool(_invoke("has", self, component))

    def add(self, component: str) -> None:
        """Gives it a component with its defaults, unless it has one."""
        _invoke("set", self, component, True)

    def remove(self, component: str) -> None:
        _invoke("set", self, component, False)

    def end(self) -> None:
        """Removes it and all below it, once this tick's logic has run."""
        _invoke("end", self)

    def use_shader(self, surface: str = "", **stages: str) -> None:
        """Replaces its shader with a surface shader or a graph, or with stages such as `vertex` and `fragment`."""
        self.do._act("Shader", **(stages or {"surface": surface}))

    def has_source(self, stage: str = "") -> bool:
        """Whether it has a shader of its own or, given "vertex", "surface" or the like, that part of one."""
        return any(stage in sources if stage else sources for sources, _, _ in _invoke("materials", self))

    def has_uniform(self, name: str) -> bool:
        return any(name in uniforms for _, uniforms, _ in _invoke("materials", self))

    def uniform(self, name: str) -> Any:
        return _invoke("get", self, f"uniforms.{name}")

    def set_uniform(self, name: str, value: bool | float | str | VectorLike) -> None:
        """For this object alone. A sampler takes an image's path."""
        _invoke("set", self, f"uniforms.{name}", value)

    @property
    def texture_names(self) -> list[str]:
        """The files of all textures of all its materials."""
        return [name for _, _, textures in _invoke("materials", self) for name in textures]


class Sensor(NamedTuple):
    positive: bool
    triggered: bool
    """Whether it is among those that made the controller run."""
    objects: list[Object | None]
    """What it found, or who sent its messages."""
    bodies: list[str]
    """Of those messages."""
    points: list[Vector]
    """Where it found each."""


class _Sensors(Mapping[str, Sensor]):
    def __getitem__(self, name: str) -> Sensor:
        return Sensor(*_invoke("sensor", name))

    def __contains__(self, name: object) -> bool:
        return name in _invoke("sensors")

    def __iter__(self) -> Iterator[str]:
        return iter(_invoke("sensors"))

    def __len__(self) -> int:
        return len(_invoke("sensors"))


class Controller(_kiln.ControllerBase):
    """What a function is called with. A brick that is written in place goes by its type, such as "Keyboard"."""

    __slots__ = ()

    sensors: Mapping[str, Sensor] = _Sensors()

    @property
    def actuators(self) -> list[str]:
        return list(_invoke("actuators"))

    def activate(self, actuator: str) -> None:
        """One that lasts, such as Motion, goes on until deactivate()."""
        _invoke("activate", actuator)

    def deactivate(self, actuator: str) -> None:
        _invoke("deactivate", actuator)


class Script:
    """The base of a component of your own. Its fields show in the inspector."""

    owner: Object
    """The object that has this component."""

    def start(self) -> None:
        """Called once, before the first update()."""

    def update(self) -> None:
        """Called on every tick, after logic."""

    def end(self) -> None:
        """Called just before the object goes."""


def field(default: _T, *, doc: str = "", unit: str = "", min: float | None = None, max: float | None = None,
          color: bool = False, choices: Sequence[str] = (), file: str = "") -> _T:
    """A field of a Script. `file` is one of "model", "image", "material", "sound", "prefab" and "scene"."""
    return default


class MaterialFile:
    """The fields of a .material file, and its uniforms as "uniforms.NAME"."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __getitem__(self, key: str) -> Any:
        return _invoke("material", self.path, key)

    def __setitem__(self, key: str, value: object) -> None:
        _invoke("material", self.path, key, value)


class Editor:
    """The project, for `kiln script` and the Python dock."""

    def add(self, name: str, parent: Object | None = None, prefab: str = "") -> Object:
        """A new object in the scene: empty, or an instance of a prefab."""
        added: Object = _invoke("create", name, parent)
        if prefab:
            _invoke("set", added, "prefab", prefab)
        return added

    def duplicate(self, original: Object) -> Object:
        """A copy of it and of all below it."""
        copy: Object = _invoke("duplicate", original)
        return copy

    @property
    def selection(self) -> list[Object]:
        return list(_invoke("selection"))

    @selection.setter
    def selection(self, objects: list[Object]) -> None:
        _invoke("select", *objects)

    @property
    def scene(self) -> str:
        """The file that is being edited."""
        return str(_invoke("scene"))

    @property
    def scenes(self) -> list[str]:
        """All the project's scenes."""
        return list(_invoke("scenes"))

    def open(self, scene: str) -> None:
        """Turns to another scene or a prefab. Only `kiln script` can."""
        _invoke("open", scene)

    def material(self, path: str) -> MaterialFile:
        return MaterialFile(path)


editor = Editor()


def find(name: str) -> Object | None:
    """The object with a name that is nearest to the owner, as in logic."""
    found: Object | None = _invoke("find", name)
    return found


def objects(tag: str = "") -> list[Object]:
    """All objects of the owner's scene, or those with a tag."""
    return list(_invoke("tagged", tag) if tag else _invoke("objects"))


def send(subject: str, body: object = "", to: Object | str | None = None) -> None:
    """Sends a message to all, to an object or to those with a name."""
    _invoke("send", subject, str(body), to)


def tick() -> int:
    """The scene's, counted from 1."""
    return int(_invoke("clock")[0])


def time() -> float:
    """The seconds that the scene has run, at its time scale."""
    return float(_invoke("clock")[1])


def step() -> float:
    """The length of this tick in seconds."""
    return float(_invoke("clock")[2])


# GENERATED: functions

game: Object
"""It has the game-wide properties."""

if not TYPE_CHECKING:
    def __getattr__(name: str) -> Any:
        if name not in _functions:
            raise AttributeError(f"module 'kiln' has no attribute '{name}'")
        return partial(_invoke, "call", name)

    def _attribute(name: str) -> property:
        return property(lambda self: _invoke("get", self, name), lambda self, value: _invoke("set", self, name, value))

    _functions = set(_kiln.names()["functions"])
    for _name in {*_kiln.names()["attributes"], *_kiln.names()["keys"]} - {"position", "rotation"}:
        setattr(Object, _name, _attribute(_name))
    _kiln.set_object_type(Object)
    game = _kiln.object_of(1)
