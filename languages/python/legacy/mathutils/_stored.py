"""Where a value keeps its numbers: in itself, or in an owner such as a game object or a matrix."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, TypeVar, overload

from ._algebra import Floats, alike, floats

Item = TypeVar("Item")


def refuse_frozen(values: object) -> NoReturn:
    raise TypeError("This value is frozen; change a copy of it")


def refuse_read_only(values: object) -> NoReturn:
    raise AttributeError("This value is read-only; change a copy of it")


def single(value: float) -> float:
    """Rounded to single precision, where it fits."""
    return float(struct.unpack("f", struct.pack("f", value))[0]) if abs(value) < 3e38 else value


class Stored(Generic[Item]):
    """
    A free value has its items in `_own`, and no `_write`. A bound one has an empty `_own`, so that hot paths get either
    kind's items from `self._own or self._read()`. A frozen one has its own items and a `_write` that refuses.
    """

    __slots__ = ("_own", "_read", "_write", "_owner")
    _own: tuple[Item, ...]
    _read: Callable[[], tuple[Item, ...]]
    _write: Callable[[tuple[Item, ...]], object] | None
    _owner: object

    @classmethod
    def _of(cls, items: tuple[Item, ...]) -> Self:
        """A free value of items that need no checking."""
        result = object.__new__(cls)
        result._own = items
        result._write = None
        return result

    @classmethod
    def _view(cls, read: Callable[[], tuple[Item, ...]], write: Callable[[tuple[Item, ...]], object] | None,
              owner: object) -> Self:
        result = object.__new__(cls)
        result._own = ()
        result._read = read
        result._write = write or refuse_read_only
        result._owner = owner
        return result

    def _get(self) -> tuple[Item, ...]:
        return self._own or self._read()

    def _set(self, items: tuple[Item, ...]) -> None:
        if self._write is None:
            self._own = items
        else:
            self._write(items)

    def _reshape(self, items: tuple[Item, ...]) -> None:
        if not self._own:
            raise TypeError(f"A {type(self).__name__} that belongs to something cannot change its size")
        self._set(items)

    def _put(self, index: int, item: Item) -> None:
        items = list(self._own or self._read())
        items[index] = item
        self._set(tuple(items))

    def _put_slice(self, where: slice, given: tuple[Item, ...]) -> None:
        items = list(self._get())
        if len(items[where]) != len(given):
            raise ValueError(f"This slice takes {len(items[where])} items, not {len(given)}")
        items[where] = given
        self._set(tuple(items))

    def _hash(self, numbers: Iterable[float]) -> int:
        if not self.is_frozen:
            raise TypeError(f"A {type(self).__name__} has a hash only once it is frozen")
        return hash(tuple(map(single, numbers)))

    def __len__(self) -> int:
        return len(self._own or self._read())

    def copy(self) -> Self:
        return self._of(self._own or self._read())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._get(),)

    def freeze(self) -> Self:
        if not self._own:
            raise TypeError(f"A {type(self).__name__} that belongs to something cannot be frozen")
        self._write = refuse_frozen
        return self

    @property
    def is_frozen(self) -> bool:
        return self._write is refuse_frozen

    @property
    def is_wrapped(self) -> bool:
        """Blender means by this a value that points into its own memory, which no value of a game does."""
        return False

    @property
    def owner(self) -> object:
        return None if self._own else self._owner


class Numbers(Stored[float]):
    """A sequence of floats with a fixed length."""

    if not TYPE_CHECKING:  # mypy would take the properties that component() makes for missing slots.
        __slots__ = ()

    def _paired(self, other: Iterable[float], caller: str) -> tuple[Floats, Floats]:
        mine = self._own or self._read()
        return mine, floats(other, len(mine), len(mine), caller)

    def __iter__(self) -> Iterator[float]:
        return iter(self._own or self._read())

    @overload
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> Floats: ...

    def __getitem__(self, index: int | slice) -> float | Floats:
        return (self._own or self._read())[index]

    @overload
    def __setitem__(self, index: int, value: float) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[float]) -> None: ...

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            self._put_slice(index, tuple(map(float, value)))
        else:
            self._put(index, float(value))

    def _equals(self, other: object, kind: type[Numbers]) -> bool:
        return isinstance(other, kind) and alike(self._get(), other._get())

    def _listed(self, names: str) -> str:
        return ", ".join(f"{name}={value:.4f}" for name, value in zip(names, self._get()))


def component(index: int, name: str) -> Any:
    """A property for one of the numbers. Its user declares the type, as a descriptor class would be slower."""
    def get(self: Numbers) -> float:
        try:
            return (self._own or self._read())[index]
        except IndexError:
            raise AttributeError(f"A {type(self).__name__} of size {len(self)} has no {name}") from None

    def put(self: Numbers, value: float) -> None:
        try:
            self._put(index, float(value))
        except IndexError:
            raise AttributeError(f"A {type(self).__name__} of size {len(self)} has no {name}") from None

    return property(get, put)
