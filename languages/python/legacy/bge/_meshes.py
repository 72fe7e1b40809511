"""An object's mesh. What a script does to one shows on all objects of the scene that have its model."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mathutils import Matrix, Vector

from ._base import ObjectBase
from ._engine import manifest, unsupported
from ._materials import BL_Texture, KX_BlenderMaterial, material_of
from ._shaders import BL_Shader, Wearer
from ._uniforms import UniformValue
from ._vertices import NORMAL, POSITION, UV1, KX_PolyProxy, KX_VertexProxy

if TYPE_CHECKING:
    from mathutils.bvhtree import BVHTree

__all__ = ["BL_Texture", "KX_BlenderMaterial", "KX_BoundingBox", "KX_Mesh", "KX_MeshProxy", "KX_PolyProxy",
           "KX_VertexProxy"]


def _numbers(matrix: Matrix) -> list[float]:
    return [number for row in matrix.to_4x4() for number in row]


class KX_MeshProxy:
    """Each part of the model is one material's vertex array."""

    def __init__(self, scene: Any, name: str, model: str) -> None:
        self.name = name
        self._scene = scene
        self._model = model
        parts = self._ask("picture.parts")
        self._materials = [material_of(scene, part[0], model, index) for index, part in enumerate(parts)]
        self._vertex_counts: list[int] = [part[1] for part in parts]
        self._triangle_counts: list[int] = [part[2] for part in parts]
        self._known_indices: dict[int, list[int]] = {}

    def _ask(self, command: str, *arguments: object) -> Any:
        return self._scene._ask(command, self._model, *arguments)

    def _part(self, matid: int) -> int:
        if not 0 <= matid < len(self._materials):
            raise ValueError(f"the mesh '{self.name}' has no material {matid}")
        return matid

    def _parts(self, matid: int) -> Iterable[int]:
        return range(len(self._materials)) if matid == -1 else [self._part(matid)]

    def _indices(self, part: int) -> list[int]:
        if part not in self._known_indices:
            self._known_indices[part] = self._ask("picture.indices", part)
        return self._known_indices[part]

    def __repr__(self) -> str:
        return self.name

    @property
    def invalid(self) -> bool:
        return bool(self._scene.invalid)

    @property
    def materials(self) -> list[KX_BlenderMaterial]:
        return list(self._materials)

    def getNumMaterials(self) -> int:
        return len(self._materials)

    def getNumPolygons(self) -> int:
        return sum(self._triangle_counts)

    numMaterials = property(getNumMaterials)
    numPolygons = property(getNumPolygons)

    def getMaterialName(self, matid: int) -> str:
        return self._materials[matid].name if 0 <= matid < len(self._materials) else ""

    def getTextureName(self, matid: int) -> str:
        slots = self._materials[matid]._slots.values() if 0 <= matid < len(self._materials) else ()
        return next((f"IM{slot._image}" for slot in slots if slot._image), "")

    def getVertexArrayLength(self, matid: int) -> int:
        return self._vertex_counts[matid] if 0 <= matid < len(self._materials) else 0

    def getVertex(self, matid: int, index: int) -> KX_VertexProxy:
        if not 0 <= index < self.getVertexArrayLength(matid):
            raise ValueError(f"the mesh '{self.name}' has no vertex {index} in material {matid}")
        return KX_VertexProxy(self, matid, index)

    def getPolygon(self, index: int) -> KX_PolyProxy:
        triangle = index
        for part, count in enumerate(self._triangle_counts):
            if 0 <= triangle < count:
                return KX_PolyProxy(self, part, triangle)
            triangle -= count
        raise AttributeError(f"the mesh '{self.name}' has no polygon {index}")

    @property
    def polygons(self) -> list[KX_PolyProxy]:
        return [KX_PolyProxy(self, part, triangle) for part, count in enumerate(self._triangle_counts)
                for triangle in range(count)]

    def transform(self, matid: int, matrix: Iterable[Iterable[float]]) -> None:
        """A `matid` of -1 is all of them."""
        points = Matrix(matrix)
        normals = points.to_3x3().inverted_safe().transposed()
        normals *= 1 / (normals.median_scale or 1.0)
        for part in self._parts(matid):
            self._ask("picture.mapVertices", part, POSITION, POSITION, _numbers(points))
            self._ask("picture.mapVertices", part, NORMAL, NORMAL, _numbers(normals))

    def transformUV(self, matid: int, matrix: Iterable[Iterable[float]], uv_index: int = -1,
                    uv_index_from: int = -1) -> None:
        """A `uv_index` of -1 is both sets. `uv_index_from` is the set to start from, if it is another."""
        if not (-1 <= uv_index <= 1 and -1 <= uv_index_from <= 1):
            raise ValueError("a set of UVs is 0 or 1, or -1")
        numbers = _numbers(Matrix(matrix))
        layers = [uv_index] if uv_index >= 0 else [0, 1] if uv_index_from == 1 else [1, 0]  # The source goes last.
        for part in self._parts(matid):
            for layer in layers:
                source = layer if uv_index_from < 0 else uv_index_from
                self._ask("picture.mapVertices", part, UV1 + layer, UV1 + source, numbers)

    def replaceMaterial(self, matid: int, material: KX_BlenderMaterial) -> None:
        if not isinstance(material, KX_BlenderMaterial):
            raise TypeError("replaceMaterial() takes a KX_BlenderMaterial")
        self._ask("picture.replaceMaterial", self._part(matid), *material._origin)
        self._materials[matid] = material_of(self._scene, material._name, *material._origin)

    def constructBvh(self, transform: Iterable[Iterable[float]] | None = None, epsilon: float = 0.0) -> BVHTree:
        from mathutils.bvhtree import BVHTree

        matrix = Matrix() if transform is None else Matrix(transform)
        points: list[Vector] = []
        triangles: list[list[int]] = []
        for part, count in enumerate(self._vertex_counts):
            indices = [len(points) + index for index in self._indices(part)]
            triangles += [indices[3 * each:3 * each + 3] for each in range(self._triangle_counts[part])]
            places = self._ask("picture.vertices", part, POSITION, 0, count)
            points += [matrix * Vector(tuple(place)[:3]) for place in places]
        return BVHTree.FromPolygons(points, triangles, all_triangles=True, epsilon=epsilon)

    def copy(self) -> KX_MeshProxy:
        raise unsupported("copying a mesh", "all objects with one model share its vertices")


KX_Mesh = KX_MeshProxy


def _mesh_of(scene: Any, name: str, model: str) -> KX_MeshProxy:
    known: dict[str, KX_MeshProxy] = scene._extra.setdefault("meshes", {})
    if model not in known:
        known[model] = KX_MeshProxy(scene, name, model)
    return known[model]


def meshes_named(scene: Any, name: str, model: str) -> list[KX_MeshProxy]:
    """The `meshes` of an object with these in Bge.mesh and Mesh.model. An armature has a model too, and no name."""
    model = model or manifest()["meshes"].get(name)
    return [_mesh_of(scene, name, model)] if name and model else []


class KX_BoundingBox:
    """Around an object's mesh at rest, in the object's space. It always follows the mesh."""

    def __init__(self, owner: MeshMixin) -> None:
        self._owner = owner

    def _corner(self, index: int) -> Vector:
        meshes = self._owner.meshes
        return Vector(meshes[0]._ask("picture.bounds")[index]) if meshes else Vector()

    def _refuse(self, value: object) -> None:
        raise unsupported("setting a culling box", "Kiln always culls by what is drawn")

    min = property(lambda self: self._corner(0), _refuse)
    max = property(lambda self: self._corner(1), _refuse)
    autoUpdate = property(lambda self: True, lambda self, value: None if value else self._refuse(value))

    @property
    def center(self) -> Vector:
        return (self._corner(0) + self._corner(1)) / 2

    @property
    def radius(self) -> float:
        return (self._corner(1) - self._corner(0)).length / 2


class _ObjectWearer(Wearer):
    def __init__(self, owner: MeshMixin) -> None:
        super().__init__(owner.scene)
        self._owner = owner

    def _materials(self) -> list[KX_BlenderMaterial]:
        return [material for mesh in self._owner.meshes for material in mesh.materials]

    def is_alive(self) -> bool:
        return not self._owner.invalid

    def set_field(self, field: str, value: object) -> None:
        self._owner._ask("picture.setObjectField", field, value)

    def send_uniform(self, name: str, value: UniformValue | None) -> None:
        self._owner._ask("picture.setObjectUniform", name, value)

    def picture(self, slot: int) -> str:
        return next((material._picture(slot) for material in self._materials()), "")

    def fill_vertices(self) -> None:
        for material in self._materials():
            material._wearer.fill_vertices()

    def objects(self) -> list[ObjectBase]:
        return [self._owner]


class MeshMixin(ObjectBase):
    @property
    def meshes(self) -> list[KX_MeshProxy]:
        model = self._get("Mesh.model") if self._has("Mesh") else ""
        return meshes_named(self.scene, self._old("mesh", model), model)

    def replaceMesh(self, mesh: KX_MeshProxy | str, useDisplayMesh: bool = True, usePhysicsMesh: bool = False) -> None:
        if isinstance(mesh, KX_MeshProxy):
            name, model = mesh.name, mesh._model
        elif not isinstance(mesh, str):
            raise TypeError("replaceMesh() takes a mesh or a mesh's name")
        elif (model := manifest()["meshes"].get(name := mesh)) is None:
            raise ValueError(f"there is no mesh named '{mesh}'")
        if useDisplayMesh:
            self._show_mesh(name, model)
        if usePhysicsMesh:
            getattr(self, "reinstancePhysicsMesh")(None, _mesh_of(self.scene, name, model))

    def _show_mesh(self, name: str, model: str) -> None:
        if model:
            self._set("Mesh.model", model)
        elif self._has("Mesh"):
            raise unsupported(f"replacing a mesh with '{name}'", "it has no faces; make the object invisible")
        self._set("Bge.mesh", name)
        self._set("Bge.materials", [material._name for mesh in self.meshes for material in mesh.materials])

    @property
    def cullingBox(self) -> KX_BoundingBox:
        return KX_BoundingBox(self)

    def useShader(self, *shader: BL_Shader | str | None) -> BL_Shader | None:
        """As KX_BlenderMaterial.useShader(), for all faces of this object and no other."""
        if "shader" not in self._extra:
            self._extra["shader"] = _ObjectWearer(self)
        wearer: Wearer = self._extra["shader"]
        return wearer.use(shader)

    def _shaders(self) -> list[BL_Shader]:
        own: Wearer | None = self._extra.get("shader")
        if own is not None and own.shader is not None:
            return [own.shader]
        return [shader for mesh in self.meshes for each in mesh.materials if (shader := each._wearer.shader)]

    def hasSource(self, stage: str = "") -> bool:
        """Of its own shader, or else of any of its materials'."""
        return any(shader.hasSource(stage) for shader in self._shaders())

    def hasUniform(self, name: str) -> bool:
        return any(shader.hasUniform(name) for shader in self._shaders())


def polygon_at(obj: ObjectBase, world_point: Iterable[float]) -> KX_PolyProxy | None:
    """The object's triangle that is nearest to the point."""
    meshes = obj.meshes if isinstance(obj, MeshMixin) else []
    point = tuple(obj._matrix().inverted_safe() * Vector(world_point))
    found = meshes[0]._ask("picture.nearestTriangle", point) if meshes else None
    return KX_PolyProxy(meshes[0], found[0], found[1]) if found else None
