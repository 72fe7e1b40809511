"""What the physics members of a game object have in common."""

from __future__ import annotations

from typing import Any

from ._base import ObjectBase
from ._engine import manifest

Triple = tuple[float, float, float]
ZERO: Triple = (0.0, 0.0, 0.0)


def tick_rate() -> float:
    """How many steps the original game took in a second, which its figures for one step assume."""
    return float(manifest().get("tick_rate", 60))


def body_field(owner: ObjectBase, field: str, fallback: Any) -> Any:
    """`fallback` is for an object with no physics."""
    return owner._get(f"Body.{field}") if owner._has("Body") else fallback


def set_body_field(owner: ObjectBase, field: str, value: object) -> None:
    """As in Blender, an object with no physics takes no notice."""
    if owner._has("Body"):
        owner._set(f"Body.{field}", value)


def has_physics(owner: ObjectBase) -> bool:
    return bool(body_field(owner, "kind", "walkway") != "walkway")


def require_physics(owner: ObjectBase, what: str) -> None:
    if not has_physics(owner):
        raise AttributeError(f"{what} needs an object with physics, and '{owner.name}' has none")
