"""Blender's sixteen collision groups as Kiln's layers. The importer uses the same names."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index

ALL = 0xFFFF
_NAMES = ("default", *(f"group{number}" for number in range(2, 17)))
# A mask that names no layer would take all.
NOTHING = ["default", "!default"]


def checked(bits: int) -> int:
    if not 0 <= index(bits) <= ALL:
        raise ValueError(f"Collision groups are a bit field from 0 to {ALL}, not {bits}")
    return index(bits)


def layers_of(bits: int) -> list[str]:
    return [name for bit, name in enumerate(_NAMES) if bits >> bit & 1]


def mask_of(bits: int) -> list[str]:
    return [] if checked(bits) == ALL else layers_of(bits) or NOTHING


def bits_of_layers(names: Iterable[str]) -> int:
    return sum(1 << _NAMES.index(name) for name in set(names) if name in _NAMES)


def bits_of_mask(names: list[str]) -> int:
    taken = [name for name in names if not name.startswith("!")]
    left_out = bits_of_layers(name[1:] for name in names if name.startswith("!"))
    return (bits_of_layers(taken) if taken else ALL) & ~left_out
