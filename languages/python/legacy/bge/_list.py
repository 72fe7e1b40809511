"""The list that scripts get objects, scenes and bricks in."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, Generic, Protocol, SupportsIndex, TypeVar, overload


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


class CListValue(list[T], Generic[T]):
    """A list whose items are also found by their names."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        super().__init__(items)

    def get(self, name: str, default: Any = None) -> Any:
        return next((each for each in self if each.name == name), default)

    @overload
    def __getitem__(self, key: SupportsIndex | str) -> T: ...
    @overload
    def __getitem__(self, key: slice) -> list[T]: ...

    def __getitem__(self, key: SupportsIndex | str | slice) -> T | list[T]:
        if not isinstance(key, str):
            return super().__getitem__(key)
        found: T | None = self.get(key)
        if found is None:
            raise KeyError(f"list[key]: '{key}' key not in list")
        return found

    def __contains__(self, item: object) -> bool:
        return self.get(item) is not None if isinstance(item, str) else super().__contains__(item)

    def from_id(self, number: int) -> T:
        for each in self:
            if id(each) == number:
                return each
        raise IndexError("from_id(#): id not found in the list")

    def filter(self, name: str = "", prop: str = "") -> CListValue[T]:
        """Those whose names, and one of whose properties, match these regular expressions."""
        def fits(each: Any) -> bool:
            return bool((not name or re.fullmatch(name, each.name))
                        and (not prop or any(re.fullmatch(prop, str(key)) for key in each.getPropertyNames())))
        return CListValue(each for each in self if fits(each))
