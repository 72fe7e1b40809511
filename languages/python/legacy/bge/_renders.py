"""The sources of bge.texture that the renderer draws. Each refresh asks for one picture, from where things are then."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from mathutils import Matrix, Vector

from ._engine import unsupported
from ._images import LONGEST_SIDE, Source
from ._input import view_size


class _View(NamedTuple):
    to_world: Matrix
    fov: float  # Vertical, in degrees.
    orthographic_height: float
    near: float
    far: float
    aspect: float
    window: tuple[float, float, float, float] = (0.0, 0.0, 1.0, 1.0)
    is_mirrored: bool = False


def _view_through(camera: Any) -> _View:
    to_world = Matrix.Translation(camera._matrix().translation) * camera._rotation().to_4x4()
    height = camera._get("Camera.height") if camera._get("Camera.projection") == "orthographic" else 0.0
    near, far = camera._get("Camera.near"), camera._get("Camera.far")
    width, tall = view_size()
    return _View(to_world, camera._get("Camera.fov"), height, near, max(far, near * 1.01), width / tall)


def _off_only(what: str) -> Any:
    def put(self: object, value: bool) -> None:
        if value:
            raise unsupported(f"`{what}` on a rendered source")

    return property(lambda self: False, put)


class _Render(Source):
    valid = True
    flip, depth, zbuff = _off_only("flip"), _off_only("depth"), _off_only("zbuff")

    def __init__(self, scene: Any, width: int = 0, height: int = 0) -> None:
        self._scene = scene
        self._capsize = (512, 512)
        self._background: tuple[float, ...] = ()
        self.alpha = False
        self.whole = False
        if width > 0 and height > 0:
            self.capsize = (width, height)

    def _view(self) -> _View | None:
        raise NotImplementedError

    def _drawn_scene(self, scene: Any) -> Any:
        return self._scene

    def _show(self, scene: Any, name: str, last: object) -> tuple[str | None, object]:
        drawn = self._drawn_scene(scene)
        if drawn.invalid or (view := self._view()) is None:  # The last picture stays.
            return (name if last is self else None), last
        background = self._background[:3] + (self._background[3:] if self.alpha else (1.0,))
        scene._ask("picture.showView", name, *self.size, drawn._file,
                   [number for row in view.to_world for number in row], list(view[1:6]), view.window, view.is_mirrored,
                   background if self._background else ())
        return name, self

    @property
    def capsize(self) -> tuple[int, int]:
        return self._capsize

    @capsize.setter
    def capsize(self, size: Iterable[int]) -> None:
        width, height = (min(max(int(side), 1), LONGEST_SIDE) for side in size)
        self._capsize = (width, height)

    @property
    def size(self) -> tuple[int, int]:
        width, height = view_size() if self.whole else self._capsize
        return min(width, LONGEST_SIDE), min(height, LONGEST_SIDE)

    @property
    def background(self) -> list[float]:
        """From 0 to 255. Until it is set, the scene's own shows."""
        return [255 * each for each in self._background or (0, 0, 1, 1)]

    @background.setter
    def background(self, color: Iterable[float]) -> None:
        red, green, blue, alpha = (min(max(float(each) / 255, 0.0), 1.0) for each in color)
        self._background = (red, green, blue, alpha)

    @property
    def horizon(self) -> list[float]:
        """UPBGE's spelling, from 0 to 1. With `zenith` it stands for one colour."""
        return [each / 255 for each in self.background]

    @horizon.setter
    def horizon(self, color: Iterable[float]) -> None:
        self.background = [255 * each for each in color]

    zenith = horizon

    def refresh(self, buffer: object = None, format: str = "RGBA") -> bool:
        """Every Texture.refresh() takes a new picture, so there is no old one to forget."""
        if buffer is not None:
            self._pixels()
        return True

    def render(self) -> bool:
        return self.refresh()


class ImageRender(_Render):
    def __init__(self, scene: Any, camera: Any, width: int = 0, height: int = 0, samples: int = 0,
                 hdr: int = 0) -> None:
        if not hasattr(camera, "_has") or not camera._has("Camera"):
            raise TypeError("ImageRender takes a scene and a camera")
        super().__init__(scene, width, height)
        self._camera = camera

    def _view(self) -> _View | None:
        return None if self._camera.invalid else _view_through(self._camera)


class ImageViewport(_Render):
    """What the active camera of the texture's scene sees: all of it if `whole`, or else `capsize` from `position`."""

    def __init__(self) -> None:
        super().__init__(None)
        width, height = (2 ** int(math.log2(side)) for side in view_size())
        self.capsize = (width, height)
        self.position: Iterable[float] | None = None  # Of the bottom left corner, in pixels. None is centred.

    def _drawn_scene(self, scene: Any) -> Any:
        self._scene = scene
        return scene

    def _view(self) -> _View | None:
        if self._scene.active_camera is None:
            return None
        (width, height), (wide, tall) = view_size(), self.size
        left, bottom = ((width - wide) / 2, (height - tall) / 2) if self.whole or not self.position else self.position
        window = (left / width, bottom / height, (left + wide) / width, (bottom + tall) / height)
        return _view_through(self._scene.active_camera)._replace(window=window)


class ImageMirror(_Render):
    """The picture follows the mirror's UVs, so it is right however they are turned."""

    def __init__(self, scene: Any, observer: Any, mirror: Any, material: int = 0, width: int = 0, height: int = 0,
                 samples: int = 0, hdr: int = 0) -> None:
        super().__init__(scene, width, height)
        self._observer = observer
        self._mirror = mirror
        self._corners = self._find_corners(mirror, material)
        self.clip = 100.0  # How far beyond the mirror things are seen.

    @staticmethod
    def _find_corners(mirror: Any, material: int) -> tuple[Vector, Vector, Vector]:
        """Where the UVs (0, 0), (1, 0) and (0, 1) are in the object's space."""
        for polygon in (each for mesh in mirror.meshes for each in mesh.polygons if each.material_id == material):
            uvs = Matrix([(*vertex.getUV(), 1.0) for vertex in polygon.vertices])
            if abs(uvs.determinant()) > 1e-9:
                along_u, along_v, origin = uvs.inverted() * Matrix([vertex.getXYZ() for vertex in polygon.vertices])
                return origin.copy(), origin + along_u, origin + along_v
        raise RuntimeError("the mirror has no face with UVs in that material")

    def _view(self) -> _View | None:
        if self._observer.invalid or self._mirror.invalid:
            return None
        origin, u_end, v_end = (self._mirror._matrix() * corner for corner in self._corners)
        normal = (u_end - origin).cross(v_end - origin).normalized()
        seen_from = self._observer._matrix().translation.copy()
        if (distance := (seen_from - origin).dot(normal)) < 0:
            normal, distance = -normal, -distance
        if distance < 1e-3:
            return None

        eye = seen_from - normal * (2 * distance)
        up = (v_end - origin).normalized()
        right = normal.cross(up)
        xs = [(corner - eye).dot(right) for corner in (origin, u_end)]
        ys = [(corner - eye).dot(up) for corner in (origin, v_end)]
        half_x, half_y = max(max(xs), -min(xs)), max(max(ys), -min(ys))
        to_world = Matrix([(*row, place) for *row, place in zip(right, up, -normal, eye)] + [(0, 0, 0, 1)])
        window = (0.5 + min(xs) / half_x / 2, 0.5 + min(ys) / half_y / 2,
                  0.5 + max(xs) / half_x / 2, 0.5 + max(ys) / half_y / 2)
        near = distance * 1.001 + 1e-3  # Just past the mirror, which must not hide the room.
        return _View(to_world, math.degrees(2 * math.atan2(half_y, distance)), 0.0, near, near + max(self.clip, 0.01),
                     half_x / half_y, window, xs[1] < xs[0])
