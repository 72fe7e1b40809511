"""UPBGE's Python components."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from mathutils import Color, Vector

from . import _engine

if TYPE_CHECKING:
    from ._objects import KX_GameObject
    from ._scenes import KX_Scene

__all__ = ["KX_PythonComponent"]


class KX_PythonComponent:
    args: Any = {}
    _owner: KX_GameObject

    def __new__(cls, owner: KX_GameObject) -> KX_PythonComponent:
        made = object.__new__(cls)
        made._owner = owner
        return made

    def __init__(self, owner: KX_GameObject | None = None) -> None:
        pass

    @property
    def object(self) -> KX_GameObject:
        return self._owner._home._proxies.get(self._owner._native._handle, self._owner)

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def invalid(self) -> bool:
        return self._owner.invalid

    def start(self, args: dict[str, Any]) -> None:
        pass

    def update(self) -> None:
        pass


def arguments_for(kind: type[KX_PythonComponent], saved: str) -> dict[str, Any]:
    """What the file has, and the class's defaults for the rest. A set stands for a choice among its items."""
    values = {name: min(value) if isinstance(value, set) else value for name, value in dict(kind.args).items()}
    for name, value in json.loads(saved or "{}").items():
        is_color = isinstance(values.get(name), Color) and isinstance(value, list) and len(value) == 3
        values[name] = Color(value) if is_color else Vector(value) if isinstance(value, list) else value
    return values


def add(owner: KX_GameObject, key: object, kind: Any, saved: str) -> None:
    """It starts once all of this tick's controllers have run."""
    own = owner._extra.setdefault("components", {})
    if key in own:
        return
    if not isinstance(kind, type) or not issubclass(kind, KX_PythonComponent):
        raise TypeError(f"{kind!r} is not a KX_PythonComponent")
    own[key] = kind(owner)
    owner._home._extra.setdefault("starting", []).append((own[key], arguments_for(kind, saved)))


def update_all(scene: KX_Scene) -> None:
    started = [each for each in scene._extra.get("started", []) if not each.invalid]
    for component in started:
        _engine.guarded(component.update)
    for component, arguments in scene._extra.pop("starting", []):
        if not component.invalid:
            _engine.guarded(component.start, arguments)
            started.append(component)
    scene._extra["started"] = started
