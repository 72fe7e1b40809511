"""An object's logic, as scripts see it. A brick's fields are read from its text, and written by linking it anew."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from . import _engine
from ._base import ObjectBase
from ._list import CListValue

if TYPE_CHECKING:
    from ._objects import KX_GameObject

__all__ = ["SCA_ILogicBrick", "SCA_IController", "SCA_PythonController"]

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|`[^`]*`|[][(),]|[^][(),"`]+')
FURTHER_PART = re.compile(r"(.*) \(\d+\)")
"""The import names the second actuator that stands for one old actuator "Name (2)"."""


class Source(NamedTuple):
    """A field's value that is an expression."""
    text: str


def parse_brick(text: str) -> tuple[str, dict[str, Any]]:
    kind, _, inside = text.partition("(")
    if not kind.isidentifier() or not kind[0].isupper():
        return "Expression", {"test": Source(text)}
    parts, depth = [""], 0
    for token in TOKEN.findall(inside[:-1]):
        depth += (token in "([") - (token in ")]")
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    fields = {}
    for part in filter(None, parts):
        labelled = re.fullmatch(r"\s*(\w+): (.*)", part, re.DOTALL)
        name, value = labelled.groups() if labelled else ("test", part)
        try:
            fields[name] = json.loads(value, strict=False)
        except ValueError:
            fields[name] = Source(value)
    return kind, fields


def spell(value: Any) -> str:
    if isinstance(value, Source):
        return value.text
    if isinstance(value, ObjectBase):
        return f"_handle({value._native._handle})"
    if isinstance(value, str):
        return '"' + re.sub(r'["\\]', r"\\\g<0>", value).replace("\n", "\\n") + '"'
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(spell, value)) + "]"
    return json.dumps(value)


def mask_of(states: list[str]) -> int:
    return sum(1 << int(name[5:]) - 1 for name in states if re.fullmatch(r"state[1-9]\d?", name))


def states_of(mask: int) -> list[str]:
    return [f"state{bit + 1}" for bit in range(30) if mask >> bit & 1]


def same(value: Any) -> Any:
    return value


def field(name: str, default: Any, read: Callable[[Any], Any] = same, write: Callable[[Any], Any] | None = None) -> Any:
    """An attribute that stands for a field. With no `write`, a value is given the type of `default`."""
    def get(self: Brick) -> Any:
        value = self._fields.get(name, default)
        if isinstance(value, Source):
            raise _engine.unsupported(f"reading '{name}' of a brick", "it is an expression there")
        return read(value)

    return _engine.attribute(get, lambda self, value: self._change(**{name: (write or type(default))(value)}))


def scaled(name: str, default: float, factor: float) -> Any:
    """Kiln's value is `factor` times the script's."""
    return field(name, default, lambda value: value / factor, lambda value: float(value) * factor)


def choice(name: str, default: Any, values: dict[Any, Any]) -> Any:
    """`values` has Kiln's value for each of the script's."""
    def write(value: Any) -> Any:
        if value not in values:
            raise _engine.unsupported(f"the value {value!r} for '{name}'")
        return values[value]

    return field(name, default, lambda own: next((key for key, each in values.items() if each == own), None), write)


def object_field(name: str) -> Any:
    def put(self: Brick, other: Any) -> None:
        self._change(**{name: Source("nothing()") if other is None else self._object._other(other)})

    return property(lambda self: self._object_in(name), put)


class SCA_ILogicBrick:
    def __init__(self, text: LogicText, name: str, source: str) -> None:
        self._text = text
        self._kind, fields = parse_brick(source)
        self._fields = fields
        self.name = name

    @property
    def _object(self) -> KX_GameObject:
        """Whose logic it is in."""
        held = self._text.object
        return held._home._proxies.get(held._native._handle, held)

    @property
    def owner(self) -> KX_GameObject:
        return self._object

    @property
    def invalid(self) -> bool:
        return self._object.invalid

    executePriority = _engine.refused("executePriority", "give a controller `first: true`")

    def __repr__(self) -> str:
        return self.name


class Brick(SCA_ILogicBrick):
    """A sensor or an actuator."""

    classes: ClassVar[dict[str, dict[str, type[Brick]]]] = {"sensor": {}, "actuator": {}}
    role: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    """It stays idle until it has one of these fields."""

    def __init_subclass__(cls, role: str = "", kinds: str = "") -> None:
        cls.role = role or cls.role
        Brick.classes[cls.role].update(dict.fromkeys(kinds.split(), cls))

    def __init__(self, text: LogicText, name: str, source: str, index: int) -> None:
        super().__init__(text, name, source)
        self._index = index
        self._parts: list[Brick] = []
        self._is_idle = self._kind == "Idle"
        if self._is_idle:
            self._kind = self._fields.pop("kind", "")
        if "target" in self._fields:  # The import marks a second brick of one name with its object's.
            self.name = name.partition(" @")[0]

    @property
    def owner(self) -> KX_GameObject:
        return self._object_in("target") or self._object

    def _ask(self, command: str, *arguments: object) -> Any:
        return self._text.object._ask(command, self._text.serial, self._index, *arguments)

    def _change(self, **fields: Any) -> None:
        """None takes a field away."""
        merged = self._fields | fields
        self._become(self._kind, {name: value for name, value in merged.items() if value is not None})

    def _become(self, kind: str, fields: dict[str, Any]) -> None:
        if (kind, fields) == (self._kind, self._fields):
            return
        if not self._is_idle or not self.needs or any(name in fields for name in self.needs):
            spelt = ", ".join(f"{name}: {spell(value)}" for name, value in fields.items())
            self._ask(f"replace_{self.role}", f"{kind}({spelt})")
            self._is_idle = False
        self._kind, self._fields = kind, fields

    def _fall_idle(self) -> None:
        """It keeps its kind, and works again once it has what it needs."""
        kind = self._kind
        self._become("Idle", {})
        self._kind, self._is_idle = kind, True

    def _object_in(self, name: str) -> Any:
        value = self._fields.get(name)
        if isinstance(value, ObjectBase):
            return None if value.invalid else value._home._wrap(value._native)
        named = re.fullmatch(r'object\((".*")\)', value.text) if isinstance(value, Source) else None
        return nearest_named(self._object, json.loads(named[1], strict=False)) if named else None


def nearest_named(start: KX_GameObject, name: str) -> Any:
    """As in logic: first in the smallest branch around `start`."""
    branch: KX_GameObject | None = start
    while branch:
        for each in (branch, *branch._below(True)):
            if each.name == name:
                return each
        branch = branch._home._wrap(branch._get("parent"))
    return start._home.objects.get(name)


class SCA_IController(SCA_ILogicBrick):
    def __init__(self, text: LogicText, source: str, state: str, sensors: list[int], actuators: list[int]) -> None:
        super().__init__(text, "", "And()" if source.startswith("when ") else source)
        self.name = self._fields.get("name", "Python" if self._kind == "Bge" else self._kind)
        self.state = mask_of([state]) or 1
        self.useHighPriority = bool(self._fields.get("first"))
        self.sensors: CListValue[Any] = CListValue(text.sensors[each] for each in sensors)
        self.actuators: CListValue[Any] = CListValue(
            text.actuators[each] for each in actuators if each not in text.further)

    def _linked(self, actuator: Any) -> Any:
        found = self.actuators.get(actuator) if isinstance(actuator, str) else actuator
        if found not in self.actuators:
            raise ValueError(f'"{actuator}" not in this python controllers actuator list')
        return found

    def activate(self, actuator: Any) -> None:
        self._linked(actuator)._send(True)

    def deactivate(self, actuator: Any) -> None:
        self._linked(actuator)._send(False)


class SCA_PythonController(SCA_IController):
    @property
    def mode(self) -> int:
        return 0 if "script" in self._fields or "source" in self._fields else 1

    @property
    def script(self) -> str:
        if "script" in self._fields:
            return (_engine.project.root / str(self._fields["script"])).read_text(errors="replace")
        return str(self._fields.get("source") or self._fields.get("function", ""))

    @script.setter
    def script(self, script: str) -> None:
        self._fields = {"function" if self.mode else "source": script}


class LogicText:
    """One text of one object."""

    descriptions: ClassVar[dict[int, Any]] = {}

    def __init__(self, owner: KX_GameObject, serial: int) -> None:
        self.object = owner
        self.serial = serial
        if serial not in self.descriptions:
            self.descriptions[serial] = owner._ask("describe_text", serial)
        sensors, actuators, rules = self.descriptions[serial]
        self.sensors = [self.make("sensor", index, *each) for index, each in enumerate(sensors)]
        self.actuators = [self.make("actuator", index, *each) for index, each in enumerate(actuators)]

        self.further: set[int] = set()
        by_name = {name: self.actuators[index] for index, (name, _) in enumerate(actuators)}
        for index, (name, _) in enumerate(actuators):
            if (match := FURTHER_PART.fullmatch(name)) and match[1] in by_name:
                by_name[match[1]]._parts.append(self.actuators[index])
                self.further.add(index)
        self.controllers = {site: (SCA_PythonController if source.startswith("Bge(") else SCA_IController)(
            self, source, *rest) for site, source, *rest in rules}

    def make(self, role: str, index: int, name: str, source: str) -> Brick:
        kind = json.loads(source[11:-1]) if source.startswith("Idle(kind: ") and "," not in source \
            else source.partition("(")[0]
        classes = Brick.classes[role]
        return classes.get(kind, classes["*"])(self, name, source, index)

    def own(self, bricks: list[Brick]) -> list[Brick]:
        return [each for each in bricks if (each.role == "sensor" or each._index not in self.further)
                and ("target" not in each._fields or each._kind == "Set")]


def text_of(owner: KX_GameObject, serial: int) -> LogicText:
    texts: dict[int, LogicText] = owner._extra.setdefault("texts", {})
    if serial not in texts:
        texts[serial] = LogicText(owner, serial)
    return texts[serial]


def texts_of(owner: KX_GameObject) -> list[LogicText]:
    serials = owner._ask("texts")
    if not serials and owner._has("Logic") and owner._get("logic"):
        raise _engine.unsupported("using the bricks of an object in the tick that adds it")
    return [text_of(owner, serial) for serial in serials]
