"""Where an object is, and how it is turned."""

from __future__ import annotations

from typing import Any

from mathutils import Euler, Matrix, Quaternion, Vector

from ._base import ObjectBase, matrix_of, triple

POSITION, ROTATION, SCALE = range(3)


def quaternion_of(orientation: Any) -> Quaternion:
    """Of a matrix, a quaternion or three angles."""
    if isinstance(orientation, (Euler, Matrix)):
        return orientation.to_quaternion()
    if hasattr(orientation[0], "__len__"):
        return Matrix(orientation).to_quaternion()
    return Quaternion(orientation) if len(orientation) == 4 else Euler(orientation).to_quaternion()


def vector_attribute(part: int, in_world: bool, sets_world: bool) -> Any:
    def get(self: PlacementMixin) -> Vector:
        return Vector._bound(lambda: tuple(self._pose(in_world)[part]), lambda values: put(self, values))

    def put(self: PlacementMixin, values: Any) -> None:
        (self._move if part == POSITION else self._scale)(triple(values), sets_world or self._is_loose())

    return property(get, put)


def orientation_attribute(in_world: bool, sets_world: bool) -> Any:
    def get(self: PlacementMixin) -> Matrix:
        return Matrix._bound(lambda: [tuple(row) for row in self._turn(in_world).to_matrix()],
                             lambda rows: put(self, rows))

    def put(self: PlacementMixin, orientation: Any) -> None:
        self._set_turn(quaternion_of(orientation), sets_world)

    return property(get, put)


def transform_attribute(in_world: bool) -> Any:
    def get(self: PlacementMixin) -> Matrix:
        return Matrix._bound(lambda: [tuple(row) for row in matrix_of(self._pose(in_world))],
                             lambda rows: put(self, rows))

    def put(self: PlacementMixin, matrix: Any) -> None:
        position, rotation, scale = Matrix(matrix).decompose()
        self._move(triple(position), in_world or self._is_loose())
        self._set_turn(rotation, in_world)
        self._scale(triple(scale), in_world or self._is_loose())

    return property(get, put)


class PlacementMixin(ObjectBase):
    worldPosition = vector_attribute(POSITION, True, True)
    localPosition = vector_attribute(POSITION, False, False)
    worldScale = vector_attribute(SCALE, True, True)
    localScale = vector_attribute(SCALE, False, False)
    worldOrientation = orientation_attribute(True, True)
    localOrientation = orientation_attribute(False, False)
    worldTransform = transform_attribute(True)
    localTransform = transform_attribute(False)
    # The older names read the world's values, and write the parent's.
    position = vector_attribute(POSITION, True, False)
    scaling = vector_attribute(SCALE, True, False)
    orientation = orientation_attribute(True, False)

    def _is_loose(self) -> bool:
        """Whether it is below the instance of its group, which to scripts is no parent."""
        group = self._extra.get("group")
        return group is not None and "adopted" not in self._extra and self._get("parent") == group._native

    def _pose(self, in_world: bool) -> Any:
        return self._ask("pose", in_world or self._is_loose())

    def _turn(self, in_world: bool) -> Quaternion:
        return Quaternion(tuple(self._pose(in_world)[ROTATION]))

    def _set_turn(self, turn: Quaternion, in_world: bool) -> None:
        self._ask("set_rotation", in_world or self._is_loose(), turn.w, (turn.x, turn.y, turn.z))

    def _move(self, position: tuple[float, ...], in_world: bool) -> None:
        self._set("position" if in_world else "Transform.position", position)

    def _scale(self, scale: tuple[float, ...], in_world: bool) -> None:
        if in_world and (parent := self._get("parent")) is not None:
            above = self._home._ask("pose", parent, True)[SCALE]
            scale = tuple(own / theirs if theirs else own for own, theirs in zip(scale, above))
        self._set("Transform.scale", scale)

    def _point(self, other: Any) -> Vector:
        return Vector(tuple(self._other(other)._get("position")) if isinstance(other, (str, ObjectBase)) else other)

    def applyMovement(self, movement: Any, local: bool = False) -> None:
        step = Vector(movement)
        if not local:
            return self._set("position", self._get("position") + triple(step))
        position, rotation, _ = self._pose(False)
        self._move(tuple(position + triple(Quaternion(tuple(rotation)) * step)), self._is_loose())

    def applyRotation(self, rotation: Any, local: bool = False) -> None:
        turn = Euler(triple(rotation)).to_quaternion()
        self._set_turn(self._turn(False) * turn if local else turn * self._turn(True), not local)

    def getAxisVect(self, vect: Any) -> Vector:
        return self._turn(True) * Vector(vect)

    def alignAxisToVect(self, vect: Any, axis: int = 2, factor: float = 1.0) -> None:
        if axis not in (0, 1, 2):
            raise ValueError("alignAxisToVect(): the axis is 0, 1 or 2")
        wanted = Vector(vect)
        if wanted.length < 1e-6 or factor <= 0:
            return
        axes = [Vector(column) for column in self._rotation().col]
        made, kept = (axis + 1) % 3, (axis + 2) % 3
        aimed = axes[axis].lerp(wanted.normalized(), min(factor, 1.0))
        aimed = (aimed if aimed.length > 1e-6 else wanted).normalized()
        side = axes[kept].cross(aimed)
        axes[axis] = aimed
        axes[made] = (side if side.length > 1e-4 else axes[made]).normalized()
        axes[kept] = aimed.cross(axes[made])
        self._set_turn(Matrix(axes).transposed().to_quaternion(), True)

    def getDistanceTo(self, other: Any) -> float:
        return (self._point(other) - self._point(self)).length

    def getVectTo(self, other: Any) -> tuple[float, Vector, Vector]:
        way = self._point(other) - self._point(self)
        return way.length, way.normalized(), self._turn(True).conjugated() * way.normalized()
