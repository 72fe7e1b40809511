"""An object's properties. Kiln has those that bricks can use, and the rest stay here."""

from __future__ import annotations

from typing import Any

from ._base import ObjectBase


def is_plain(key: object, value: object) -> bool:
    is_small = type(value) is int and -2**63 <= value < 2**63
    return isinstance(key, str) and key != "" and (is_small or type(value) in (bool, float, str))


def as_text(value: object) -> str:
    return str(value).upper() if isinstance(value, bool) else f"{value:f}" if isinstance(value, float) else str(value)


def converted(value: Any, old: Any) -> Any:
    """A property keeps its type, unless text is put in a number."""
    if isinstance(old, str):
        return as_text(value)
    return value if isinstance(value, str) or value != value else type(old)(value)


class PropertiesMixin(ObjectBase):
    _values: dict[Any, Any]

    @property
    def attrDict(self) -> dict[Any, Any]:
        return self._values

    def _is_shared(self, key: object) -> bool:
        return isinstance(key, str) and key != "" and self._has("properties." + key)

    def _tag(self, key: str, is_there: bool) -> None:
        """Sensors filter by property through tags."""
        tags = self._get("tags")
        own = [key, f"actor:{key}"] if "actor" in tags else [key]
        self._set("tags", [each for each in tags if each not in own] + (own if is_there else []))

    def __contains__(self, key: object) -> bool:
        return key in self._values or self._is_shared(key)

    def __getitem__(self, key: Any) -> Any:
        if key in self._values:
            return self._values[key]
        if self._is_shared(key):
            return self._get("properties." + key)
        raise KeyError(f'value = gameOb[key]: KX_GameObject, key "{key}" does not exist')

    def __setitem__(self, key: Any, value: Any) -> None:
        was_shared = self._is_shared(key)
        if is_plain(key, value):
            name = "properties." + key
            self._set(name, converted(value, self._get(name)) if was_shared else value)
            self._values.pop(key, None)
        else:
            self._values[key] = value
            if was_shared:
                self._set("properties." + key, None)
        if was_shared != is_plain(key, value):
            self._tag(key, not was_shared)

    def __delitem__(self, key: Any) -> None:
        if key in self._values:
            del self._values[key]
        elif self._is_shared(key):
            self._set("properties." + key, None)
            self._tag(key, False)
        else:
            raise KeyError(f'del gameOb[key]: KX_GameObject, key "{key}" does not exist')

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def getPropertyNames(self) -> list[Any]:
        return [*sorted(self._call("properties", self._native)), *self._values]
