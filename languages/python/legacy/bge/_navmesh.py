"""The members of a KX_NavMeshObject."""

from __future__ import annotations

from collections.abc import Iterable

from mathutils import Vector

from ._base import ObjectBase, triple
from ._engine import unsupported


class NavMeshMixin(ObjectBase):
    def findPath(self, start: Iterable[float], goal: Iterable[float]) -> list[Vector]:
        return [Vector(triple(corner)) for corner in self._ask("find_walk", triple(start), triple(goal))]

    def raycast(self, start: Iterable[float], goal: Iterable[float]) -> float:
        """The share of the straight way that stays on the mesh."""
        return float(self._ask("clear_share_of_walk", triple(start), triple(goal)))

    def rebuild(self) -> None:
        """Has paths follow the mesh that the object now shows."""
        self._set("Body.model", "")

    def draw(self, mode: int = 0) -> None:
        raise unsupported("KX_NavMeshObject.draw", "play with --colliders to see the mesh")
