"""The instances of script components, and the components as attributes of objects."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import _kiln
import kiln

# Of all games in this process. No two objects have the same handle.
classes: dict[str, type[kiln.Script]] = {}
instances: dict[tuple[str, int], kiln.Script] = {}


class Field:
    """Stands in a class for a field's default, and reads and writes the owner's component."""

    def __init__(self, name: str, default: object) -> None:
        self.name = name
        self.default = default

    def __get__(self, script: kiln.Script | None, kind: type) -> Any:
        return self.default if script is None else _kiln.invoke("get", script.owner, f"{kind.__name__}.{self.name}")

    def __set__(self, script: kiln.Script, value: object) -> None:
        _kiln.invoke("set", script.owner, f"{type(script).__name__}.{self.name}", value)


def instance_of(kind: type[kiln.Script], owner: kiln.Object) -> kiln.Script:
    """One that is there keeps its own attributes when its class is loaded anew."""
    script = instances.get((kind.__name__, owner._handle))
    if script is None:
        script = instances[kind.__name__, owner._handle] = kind.__new__(kind)
        script.owner = owner
        script.__init__()  # type: ignore[misc]
    elif type(script) is not kind:
        script.__class__ = kind
    return script


def component_of(owner: kiln.Object, name: str) -> object:
    if name in classes and owner.has(name):
        return instance_of(classes[name], owner)
    return kiln.Component(owner, name)


def offer_components() -> None:
    for name in _kiln.names()["components"]:
        if name not in vars(kiln.Object):
            setattr(kiln.Object, name, property(partial(component_of, name=name)))


class Scripts:
    """The script components of one game."""

    def __init__(self) -> None:
        self.adopted: dict[str, type[kiln.Script]] = {}
        self.started: set[tuple[str, int]] = set()

    def close(self) -> None:
        for key in self.started:
            instances.pop(key, None)
        for name, kind in self.adopted.items():
            if classes.get(name) is kind:
                del classes[name]

    def adopt(self, module: ModuleType, kind: type[kiln.Script]) -> None:
        import _kiln_declare  # It is slow to import, and most games have no use for it.

        self.adopted[kind.__name__] = classes[kind.__name__] = kind
        for declared in _kiln_declare.declarations_in(module.__file__ or "").get("types", []):
            for field in declared["fields"] if declared["name"] == kind.__name__ else []:
                setattr(kind, field["name"], Field(field["name"], field["default"]))

    def find(self, module: ModuleType, function: str,
             refuse: Callable[[str], None]) -> Callable[[kiln.Controller], object] | None:
        """`function` is a class and a moment, as in "Door.update"."""
        name, _, moment = function.partition(".")
        kind = getattr(module, name, None)
        if not isinstance(kind, type) or not issubclass(kind, kiln.Script):
            refuse(f"it has no kiln.Script called '{name}'")
            return None
        if self.adopted.get(name) is not kind:
            self.adopt(module, kind)
        return partial(self.forget, name) if moment == "forget" else partial(self.run, kind, moment)

    def run(self, kind: type[kiln.Script], moment: str, controller: kiln.Controller) -> None:
        owner = controller.owner
        if moment == "start":
            self.started.add((kind.__name__, owner._handle))
        getattr(instance_of(kind, owner), moment)()

    def forget(self, name: str, controller: kiln.Controller) -> None:
        key = name, controller.owner._handle
        self.started.discard(key)
        instances.pop(key, None)
