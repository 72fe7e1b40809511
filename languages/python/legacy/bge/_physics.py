"""The physics members of a KX_GameObject."""

from __future__ import annotations

from collections.abc import Iterable
from math import degrees
from typing import Any

from mathutils import Vector

from . import _groups
from ._base import ObjectBase, triple
from ._body import body_field, has_physics, require_physics, set_body_field
from ._character import KX_CharacterWrapper
from ._contacts import ContactMixin, KX_CollisionContactPoint
from ._engine import manifest
from ._joints import KX_ConstraintWrapper, physics_id_of
from ._motion import MotionMixin
from ._navmesh import NavMeshMixin
from ._rays import RayMixin
from ._vehicle import KX_VehicleWrapper

__all__ = ["KX_CharacterWrapper", "KX_CollisionContactPoint", "KX_ConstraintWrapper", "KX_VehicleWrapper",
           "NavMeshMixin", "PhysicsMixin"]


def _limit(field: str, factor: float = 1.0) -> Any:
    def get(self: ObjectBase) -> float:
        return float(body_field(self, field, 0.0)) / factor

    def put(self: ObjectBase, value: float) -> None:
        if value < 0:
            raise AttributeError("A limit of speed cannot be negative")
        set_body_field(self, field, float(value) * factor)

    return property(get, put)


def _damping(field: str) -> Any:
    def get(self: ObjectBase) -> float:
        return float(body_field(self, field, 0.0))

    def put(self: ObjectBase, value: float) -> None:
        set_body_field(self, field, min(max(float(value), 0.0), 1.0))

    return property(get, put)


def _model_of(owner: ObjectBase) -> str:
    return str(owner._get("Mesh.model")) if owner._has("Mesh") else ""


class PhysicsMixin(MotionMixin, RayMixin, ContactMixin):
    linVelocityMin = _limit("min_speed")
    linVelocityMax = _limit("max_speed")
    angularVelocityMin = _limit("min_spin", degrees(1))
    angularVelocityMax = _limit("max_spin", degrees(1))
    linearDamping = _damping("damping")
    angularDamping = _damping("spin_damping")

    def setDamping(self, linear_damping: float, angular_damping: float) -> None:
        self.linearDamping, self.angularDamping = linear_damping, angular_damping

    def _is_dynamic(self) -> bool:
        return bool(body_field(self, "kind", "") == "dynamic")

    @property
    def mass(self) -> float:
        return float(self._get("Body.mass")) if self._is_dynamic() else 0.0

    @mass.setter
    def mass(self, value: float) -> None:
        if value < 0:
            raise AttributeError("A mass cannot be negative")
        if value > 0 and self._is_dynamic():  # Blender keeps the old mass too.
            self._set("Body.mass", min(max(float(value), 0.001), 1e6))

    @property
    def localInertia(self) -> Vector:
        return Vector(triple(self._ask("body_inertia")))

    @property
    def friction(self) -> float:
        # Kiln takes the geometric mean of two bodies' values, where Blender multiplies them.
        return float(body_field(self, "friction", 0.0) ** 0.5)

    @friction.setter
    def friction(self, value: float) -> None:
        set_body_field(self, "friction", max(float(value), 0.0) ** 2)

    @property
    def gravity(self) -> Vector:
        def read() -> Vector:
            shared = Vector(triple(self.scene._ask("world_gravity"))) * float(body_field(self, "gravity_scale", 0.0))
            return shared + Vector(triple(body_field(self, "pull", (0, 0, 0))))

        return Vector._bound(read, self._set_gravity, self)

    @gravity.setter
    def gravity(self, values: Iterable[float]) -> None:
        self._set_gravity(values)

    def _set_gravity(self, values: Iterable[float]) -> None:
        set_body_field(self, "pull", triple(values))
        set_body_field(self, "gravity_scale", 0.0)

    @property
    def collisionGroup(self) -> int:
        return _groups.bits_of_layers(body_field(self, "layers", []) or ["default"])

    @collisionGroup.setter
    def collisionGroup(self, bits: int) -> None:
        self._set_groups(_groups.checked(bits), self.collisionMask)

    @property
    def collisionMask(self) -> int:
        return int(self._extra.get("shelved_mask", _groups.bits_of_mask(list(body_field(self, "mask", [])))))

    @collisionMask.setter
    def collisionMask(self, bits: int) -> None:
        self._set_groups(self.collisionGroup, _groups.checked(bits))

    def _set_groups(self, groups: int, mask: int) -> None:
        # What is in no group meets nothing, though Kiln's empty masks take any layer.
        self._extra.pop("shelved_mask", None)
        if not groups:
            self._extra["shelved_mask"] = mask
        set_body_field(self, "layers", _groups.layers_of(groups) or ["none"])
        set_body_field(self, "mask", _groups.mask_of(mask if groups else 0))

    @property
    def isSuspendDynamics(self) -> bool:
        require_physics(self, "isSuspendDynamics")
        is_carried = self._has("Attachment") and self._get("Body.kind") in ("dynamic", "character")
        return bool(self._get("Body.frozen")) or is_carried

    def suspendDynamics(self, ghost: bool = False) -> None:
        if not has_physics(self) or self._get("Body.frozen"):
            return
        self._set("Body.frozen", True)
        if ghost and not self._get("Body.ghost"):
            self._extra["is_ghost_for_now"] = True
            self._set("Body.ghost", True)

    def restoreDynamics(self) -> None:
        set_body_field(self, "frozen", False)
        if self._extra.pop("is_ghost_for_now", False):
            self._set("Body.ghost", False)

    def suspendPhysics(self, freeConstraints: bool = False) -> None:
        set_body_field(self, "enabled", False)
        if freeConstraints:
            KX_ConstraintWrapper._free_all_of(self)

    def restorePhysics(self) -> None:
        set_body_field(self, "enabled", True)

    def enableRigidBody(self) -> None:
        set_body_field(self, "tumbles", True)

    def disableRigidBody(self) -> None:
        set_body_field(self, "tumbles", False)

    def getPhysicsId(self) -> int:
        return physics_id_of(self) if has_physics(self) else 0

    def reinstancePhysicsMesh(self, gameObject: ObjectBase | str | None = None, meshObject: Any = None,
                              dupli: bool = False) -> bool:
        """Only for a shape of triangles or a hull. It takes a mesh as its file has it, without poses or edits."""
        if body_field(self, "shape", "") not in ("mesh", "hull"):
            return False
        if meshObject is not None:
            name = getattr(meshObject, "name", meshObject)
            model = manifest().get("meshes", {}).get(name)
            if not model:
                raise ValueError(f"There is no mesh named '{name}'")
        else:
            model = _model_of(self if gameObject is None else self._other(gameObject))
        if model:
            self._set("Body.model", "" if model == _model_of(self) else model)
        return bool(model)

    def replacePhysicsShape(self, gameObject: ObjectBase | str) -> bool:
        other = self._other(gameObject)
        require_physics(self, "replacePhysicsShape()")
        require_physics(other, "replacePhysicsShape()")
        for field in ("shape", "offset", "centered"):
            self._set(f"Body.{field}", other._get(f"Body.{field}"))
        self._set("Body.size", triple(other._get("Body.size")))
        self._set("Body.model", other._get("Body.model") or _model_of(other))
        return True
