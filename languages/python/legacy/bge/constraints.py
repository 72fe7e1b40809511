"""Characters, joints, vehicles and gravity."""

from __future__ import annotations

from collections.abc import Callable
from math import degrees
from typing import NoReturn

from . import _joints
from ._base import ObjectBase, triple
from ._body import body_field
from ._character import KX_CharacterWrapper
from ._engine import ask, unsupported
from ._joints import KX_ConstraintWrapper
from ._vehicle import KX_VehicleWrapper

POINTTOPOINT_CONSTRAINT = _joints.POINT_TO_POINT
LINEHINGE_CONSTRAINT = _joints.HINGE
ANGULAR_CONSTRAINT = _joints.ANGULAR
CONETWIST_CONSTRAINT = _joints.CONE_TWIST
VEHICLE_CONSTRAINT = _joints.VEHICLE
GENERIC_6DOF_CONSTRAINT = _joints.SIX_AXES
DISABLE_LINKED_COLLISION = _joints.DISABLE_LINKED_COLLISION

# The bits of Bullet's debug drawer.
DBG_NODEBUG = 0
DBG_DRAWWIREFRAME = 1
DBG_DRAWAABB = 2
DBG_DRAWFREATURESTEXT = 4
DBG_DRAWCONTACTPOINTS = 8
DBG_NOHELPTEXT = 32
DBG_DRAWTEXT = 64
DBG_PROFILETIMINGS = 128
DBG_ENABLESATCOMPARISION = 256
DBG_DISABLEBULLETLCP = 512
DBG_ENABLECCD = 1024
DBG_DRAWCONSTRAINTS = 2048
DBG_DRAWCONSTRAINTLIMITS = 4096
DBG_FASTWIREFRAME = 8192

error = "PhysicsConstraints.error"


def getCharacter(gameobj: ObjectBase | str) -> KX_CharacterWrapper | None:
    if isinstance(gameobj, str):
        from .logic import getCurrentScene

        gameobj = getCurrentScene().objects[gameobj]
    if not isinstance(gameobj, ObjectBase):
        raise TypeError("getCharacter() takes a game object or its name")
    if "character" not in gameobj._extra and body_field(gameobj, "kind", "") == "character":
        gameobj._extra["character"] = KX_CharacterWrapper(gameobj)
    found: KX_CharacterWrapper | None = gameobj._extra.get("character")
    return found


def createConstraint(physicsid_1: int, physicsid_2: int, constraint_type: int, pivot_x: float = 0.0,
                     pivot_y: float = 0.0, pivot_z: float = 0.0, axis_x: float = 0.0, axis_y: float = 0.0,
                     axis_z: float = 0.0, flag: int = 0) -> KX_ConstraintWrapper | KX_VehicleWrapper:
    """The pivot is along the first object's axes, and the axis is its X after turns of so many degrees."""
    if constraint_type == VEHICLE_CONSTRAINT:
        return createVehicle(physicsid_1)
    other = _joints.body_of(physicsid_2) if physicsid_2 else None
    return KX_ConstraintWrapper(constraint_type, _joints.body_of(physicsid_1), other,
                                triple((pivot_x, pivot_y, pivot_z)), triple((axis_x, axis_y, axis_z)), flag)


def createVehicle(physicsid: int) -> KX_VehicleWrapper:
    return KX_VehicleWrapper(_joints.body_of(physicsid))


def getVehicleConstraint(constraintId: int) -> KX_VehicleWrapper | None:
    found = _joints.constraints.get(constraintId)
    return found if isinstance(found, KX_VehicleWrapper) and not found.invalid else None


def removeConstraint(constraintId: int) -> None:
    """One that is gone already is no error."""
    found = _joints.constraints.pop(constraintId, None)
    if found is not None:
        found._remove()


def setGravity(x: float, y: float, z: float) -> None:
    ask("set_world_gravity", triple((x, y, z)))


def setNumIterations(numiter: int) -> None:
    ask("set_solver_iterations", numiter)


def setNumTimeSubSteps(numsubstep: int) -> None:
    ask("set_solver_steps", numsubstep)


def setDeactivationLinearTreshold(linearTreshold: float) -> None:
    ask("set_sleep_speed", linearTreshold)


def setDeactivationAngularTreshold(angularTreshold: float) -> None:
    ask("set_sleep_spin", degrees(angularTreshold))


def setDebugMode(mode: int) -> None:
    """Any mode but 0 draws the colliders and joints."""
    ask("draw_colliders", mode != DBG_NODEBUG)


def _refusal(name: str, why: str = "Kiln's solver has no such setting") -> Callable[..., NoReturn]:
    def refuse(*arguments: object) -> NoReturn:
        raise unsupported(f"bge.constraints.{name}", why)

    return refuse


exportBulletFile = _refusal("exportBulletFile", "Kiln writes no .bullet files")
getAppliedImpulse = _refusal("getAppliedImpulse", "Kiln does not give out the load on a joint")
setCcdMode = _refusal("setCcdMode", "set Body.continuous on the fast bodies")
setContactBreakingTreshold = _refusal("setContactBreakingTreshold")
setDeactivationTime = _refusal("setDeactivationTime", "clear Body.may_sleep to keep a body awake")
setLinearAirDamping = _refusal("setLinearAirDamping")
setSolverDamping = _refusal("setSolverDamping")
setSolverTau = _refusal("setSolverTau")
setSolverType = _refusal("setSolverType")
setSorConstant = _refusal("setSorConstant")
setUseEpa = _refusal("setUseEpa")
