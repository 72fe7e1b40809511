"""KX_VertexProxy and KX_PolyProxy: views of a mesh, which hold nothing of it themselves."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mathutils import Vector

from ._engine import unsupported

if TYPE_CHECKING:
    from ._materials import KX_BlenderMaterial
    from ._meshes import KX_MeshProxy

# The engine's vertex arrays, and how many numbers scripts see of each.
POSITION, NORMAL, COLOR, UV1, UV2 = range(5)
_SIZES = (3, 3, 4, 2, 2)


def _whole(kind: int) -> Any:
    def get(self: KX_VertexProxy) -> Vector:
        return Vector._bound(lambda: self._read(kind), lambda value: self._write(kind, value), self)

    def put(self: KX_VertexProxy, value: Iterable[float]) -> None:
        self._write(kind, value)

    return property(get, put)


def _single(kind: int, index: int) -> Any:
    def put(self: KX_VertexProxy, value: float) -> None:
        numbers = list(self._read(kind))
        numbers[index] = value
        self._write(kind, numbers)

    return property(lambda self: self._read(kind)[index], put)


class KX_VertexProxy:
    __slots__ = ("_mesh", "_part", "_index")

    def __init__(self, mesh: KX_MeshProxy, part: int, index: int) -> None:
        self._mesh = mesh
        self._part = part
        self._index = index

    def _read(self, kind: int) -> tuple[float, ...]:
        return tuple(self._mesh._ask("picture.vertices", self._part, kind, self._index, 1)[0])[:_SIZES[kind]]

    def _write(self, kind: int, value: Iterable[float]) -> None:
        numbers = [float(each) for each in value]
        if len(numbers) != _SIZES[kind]:
            raise ValueError(f"this needs {_SIZES[kind]} numbers, not {len(numbers)}")
        self._mesh._ask("picture.writeVertex", self._part, kind, self._index, numbers)

    @property
    def invalid(self) -> bool:
        return self._mesh.invalid

    XYZ, normal, color, UV = _whole(POSITION), _whole(NORMAL), _whole(COLOR), _whole(UV1)
    colour = color
    x, y, z = (_single(POSITION, index) for index in range(3))
    r, g, b, a = (_single(COLOR, index) for index in range(4))
    u, v, u2, v2 = (_single(kind, index) for kind in (UV1, UV2) for index in range(2))
    _second_uv = _whole(UV2)

    @property
    def uvs(self) -> list[Vector]:
        return [self.UV, self._second_uv]

    @uvs.setter
    def uvs(self, values: Iterable[Iterable[float]]) -> None:
        self._write_layers((UV1, UV2), values)

    @property
    def colors(self) -> list[Vector]:
        return [self.color]

    @colors.setter
    def colors(self, values: Iterable[Iterable[float]]) -> None:
        self._write_layers((COLOR,), values)

    def _write_layers(self, kinds: tuple[int, ...], values: Iterable[Iterable[float]]) -> None:
        layers = [tuple(each) for each in values]
        if len(layers) > len(kinds):
            raise unsupported(f"{len(layers)} layers on a vertex", "meshes have two of UVs and one of colours")
        for kind, layer in zip(kinds, layers):
            self._write(kind, layer)

    def getXYZ(self) -> Vector:
        return Vector(self._read(POSITION))

    def setXYZ(self, pos: Iterable[float]) -> None:
        self._write(POSITION, pos)

    def getNormal(self) -> Vector:
        return Vector(self._read(NORMAL))

    def setNormal(self, normal: Iterable[float]) -> None:
        self._write(NORMAL, normal)

    def getUV(self) -> Vector:
        return Vector(self._read(UV1))

    def setUV(self, uv: Iterable[float]) -> None:
        self._write(UV1, uv)

    def getUV2(self) -> Vector:
        return Vector(self._read(UV2))

    def setUV2(self, uv: Iterable[float], unit: int = 1) -> None:
        self._write(UV2, uv)

    def getRGBA(self) -> int:
        """The four bytes as they lie in memory."""
        return int.from_bytes(bytes(round(255 * each) for each in self._read(COLOR)), sys.byteorder, signed=True)

    def setRGBA(self, col: int | Iterable[float]) -> None:
        if isinstance(col, int):
            col = [each / 255 for each in (col & 0xFFFFFFFF).to_bytes(4, sys.byteorder)]
        self._write(COLOR, col)


class KX_PolyProxy:
    """Always a triangle, as in UPBGE."""

    __slots__ = ("_mesh", "material_id", "_corners")
    v4 = 0
    visible = True
    collide = True

    def __init__(self, mesh: KX_MeshProxy, part: int, triangle: int) -> None:
        self._mesh = mesh
        self.material_id = part
        self._corners = mesh._indices(part)[3 * triangle:3 * triangle + 3]

    @property
    def invalid(self) -> bool:
        return self._mesh.invalid

    def getMesh(self) -> KX_MeshProxy:
        return self._mesh

    def getNumVertex(self) -> int:
        return 3

    def getVertexIndex(self, vertex: int) -> int:
        if not 0 <= vertex <= 3:
            raise IndexError(f"a polygon's corners are 0 to 3, not {vertex}")
        return self._corners[vertex] if vertex < 3 else 0

    def getMaterial(self) -> KX_BlenderMaterial:
        return self._mesh.materials[self.material_id]

    def getMaterialIndex(self) -> int:
        return self.material_id

    def getMaterialName(self) -> str:
        return self._mesh.getMaterialName(self.material_id)

    def getTextureName(self) -> str:
        return self._mesh.getTextureName(self.material_id)

    def isVisible(self) -> bool:
        return self.visible

    def isCollider(self) -> bool:
        return self.collide

    @property
    def vertices(self) -> list[KX_VertexProxy]:
        return [KX_VertexProxy(self._mesh, self.material_id, index) for index in self._corners]

    material = property(getMaterial)
    material_name = matname = property(getMaterialName)
    texture_name = texture = property(getTextureName)
    matid = property(getMaterialIndex)
    v1 = property(lambda self: self._corners[0])
    v2 = property(lambda self: self._corners[1])
    v3 = property(lambda self: self._corners[2])
