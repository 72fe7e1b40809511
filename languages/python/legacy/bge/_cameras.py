"""KX_Camera."""

from __future__ import annotations

import itertools
import math
from typing import Any

from mathutils import Matrix, Vector

from . import _engine, _input
from ._base import number
from ._engine import refused
from ._objects import KX_GameObject


def widest_side() -> float:
    """The side of the window that a lens is measured by, over its height."""
    width, height = _engine.ask("settings")[1:3]
    return max(float(width / height), 1.0)


class KX_Camera(KX_GameObject):
    INSIDE, INTERSECT, OUTSIDE = range(3)

    near = number("Camera.near", 0.001)
    far = number("Camera.far", 0.001)
    shift_x = shift_y = refused("a shifted lens")
    lodDistanceFactor = refused("lodDistanceFactor", "it chooses levels of detail by their size on the screen")

    @property
    def fov(self) -> float:
        return math.degrees(2 * math.atan(math.tan(math.radians(self._get("Camera.fov")) / 2) * widest_side()))

    @fov.setter
    def fov(self, degrees: float) -> None:
        upright = math.degrees(2 * math.atan(math.tan(math.radians(degrees) / 2) / widest_side()))
        self._set("Camera.fov", min(max(upright, 1.0), 179.0))

    @property
    def lens(self) -> float:
        return float(self._old("sensor_width", 32.0)) / 2 / math.tan(math.radians(self.fov) / 2)

    @lens.setter
    def lens(self, lens: float) -> None:
        self.fov = math.degrees(2 * math.atan2(self._old("sensor_width", 32.0) / 2, lens))

    @property
    def ortho_scale(self) -> float:
        return float(self._get("Camera.height")) * widest_side()

    @ortho_scale.setter
    def ortho_scale(self, scale: float) -> None:
        self._set("Camera.height", max(scale / widest_side(), 0.001))

    @property
    def perspective(self) -> bool:
        return bool(self._get("Camera.projection") == "perspective")

    @perspective.setter
    def perspective(self, perspective: bool) -> None:
        self._set("Camera.projection", "perspective" if perspective else "orthographic")

    @property
    def frustum_culling(self) -> bool:
        """It changes no picture, and so is only kept."""
        return bool(self._extra.get("culls", True))

    @frustum_culling.setter
    def frustum_culling(self, culls: bool) -> None:
        self._extra["culls"] = culls

    # Viewports.

    @property
    def useViewport(self) -> bool:
        return bool(self._get("Camera.place") == "inset")

    @useViewport.setter
    def useViewport(self, uses: bool) -> None:
        self._set("Camera.place", "inset" if uses else "window")

    def setViewport(self, left: int, bottom: int, right: int, top: int) -> None:
        width, height = _input.view_size()
        area = left / width, 1 - top / height, (right - left) / width, (top - bottom) / height
        self._set("Camera.area", tuple(min(max(each, 0.0), 1.0) for each in area))

    def setOnTop(self) -> None:
        highest = max(each._get("Camera.priority") for each in self._home.cameras)
        self._set("Camera.priority", highest + 1)

    # Matrices.

    @property
    def camera_to_world(self) -> Matrix:
        return Matrix.Translation(self.worldPosition) * self._rotation().to_4x4()

    @property
    def world_to_camera(self) -> Matrix:
        return self.camera_to_world.inverted()

    modelview_matrix = world_to_camera

    def getCameraToWorld(self) -> Matrix:
        return self.camera_to_world

    def getWorldToCamera(self) -> Matrix:
        return self.world_to_camera

    @property
    def projection_matrix(self) -> Matrix:
        width, height = _input.view_size()
        area = self._get("Camera.area") if self.useViewport else (0, 0, 1, 1)
        aspect = max(width * area[2], 1) / max(height * area[3], 1)
        near, far = self.near, self.far
        depth = (near - far) or -1e-6
        if not self.perspective:
            y = 2 / self._get("Camera.height")
            return Matrix([[y / aspect, 0, 0, 0], [0, y, 0, 0], [0, 0, 2 / depth, (far + near) / depth], [0, 0, 0, 1]])
        y = 1 / math.tan(math.radians(self._get("Camera.fov")) / 2)
        return Matrix([[y / aspect, 0, 0, 0], [0, y, 0, 0], [0, 0, (far + near) / depth, 2 * far * near / depth],
                       [0, 0, -1, 0]])

    @projection_matrix.setter
    def projection_matrix(self, matrix: Any) -> None:
        raise _engine.unsupported("setting projection_matrix", "set lens, ortho_scale, near and far")

    def _to_clip(self) -> Matrix:
        return self.projection_matrix * self.world_to_camera

    # The screen, from (0, 0) at its top left to (1, 1).

    def getScreenPosition(self, object: Any) -> tuple[float, float]:
        x, y, _, w = self._to_clip() * self._point(object).to_4d()
        return (x / (w or 1e-9) + 1) / 2, (1 - y / (w or 1e-9)) / 2

    def _sight(self, x: float, y: float) -> tuple[Vector, Vector]:
        """Where the ray through a point of the screen starts, and its direction."""
        projection = self.projection_matrix
        across, up = (2 * x - 1) / projection[0][0], (1 - 2 * y) / projection[1][1]
        start, way = ((0, 0, 0), (across, up, -1)) if self.perspective else ((across, up, 0), (0, 0, -1))
        return self.camera_to_world * Vector(start), self.getAxisVect(way).normalized()

    def getScreenVect(self, x: float, y: float) -> Vector:
        """It points back at the camera."""
        return -self._sight(x, y)[1]

    def getScreenRay(self, x: float, y: float, dist: float = 0.0, property: str | None = None) -> Any:
        start, way = self._sight(x, y)
        return self.rayCast(start + way, start, dist or self.far, property or "", 0, 1)[0]

    # What it sees.

    def _planes(self) -> list[Vector]:
        rows = [Vector(row) for row in self._to_clip()]
        planes = [rows[3] + rows[axis] * side for axis, side in itertools.product(range(3), (1, -1))]
        return [each / each.to_3d().length for each in planes]

    def pointInsideFrustum(self, point: Any) -> bool:
        return self.sphereInsideFrustum(point, 0.0) != self.OUTSIDE

    def sphereInsideFrustum(self, centre: Any, radius: float) -> int:
        depth = min(plane.dot(Vector(centre).to_4d()) for plane in self._planes())
        return self.OUTSIDE if depth < -radius else self.INTERSECT if depth < radius else self.INSIDE

    def boxInsideFrustum(self, box: Any) -> int:
        within = [[plane.dot(Vector(corner).to_4d()) >= 0 for corner in box] for plane in self._planes()]
        return self.INSIDE if all(map(all, within)) else self.INTERSECT if all(map(any, within)) else self.OUTSIDE
