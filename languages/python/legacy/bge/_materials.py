"""KX_BlenderMaterial: a material of the models, for all in one scene that have it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn

from mathutils import Color

from ._engine import manifest, refused, unsupported
from ._shaders import BLEND_FACTORS, BL_Shader, Wearer
from ._uniforms import UniformValue

if TYPE_CHECKING:
    from ._base import ObjectBase

_SLOTS = 18


def material_of(scene: Any, name: str, model: str, part: int) -> KX_BlenderMaterial:
    """The same one for every mesh that has it."""
    known: dict[str, KX_BlenderMaterial] = scene._extra.setdefault("materials", {})
    if name not in known:
        known[name] = KX_BlenderMaterial(scene, name, model, part)
    return known[name]


class BL_Texture:
    """One of a material's texture slots."""

    __slots__ = ("name", "_image", "_path", "_fields")
    invalid = False

    def __init__(self, name: str, image: str, path: str, fields: list[str]) -> None:
        self.name = name
        self._image = image
        self._path = path
        self._fields = fields  # Those of Kiln's material that show it.

    def __repr__(self) -> str:
        return self.name

    diffuseIntensity = diffuseFactor = alpha = specularIntensity = specularFactor = hardness = emit = mirror = \
        normal = parallaxBump = parallaxStep = lodBias = bindCode = renderer = ior = refractionRatio = uvOffset = \
        uvSize = uvRotation = refused("a texture slot's factors, mapping, bind code and renderer",
                                      "use KX_MeshProxy.transformUV(), a shader or bge.texture")


class _MaterialWearer(Wearer):
    def __init__(self, scene: Any, material: KX_BlenderMaterial) -> None:
        super().__init__(scene)
        self._material = material
        self._name = material._name

    def set_field(self, field: str, value: object) -> None:
        self.scene._ask("picture.setMaterialField", self._name, field, value)

    def send_uniform(self, name: str, value: UniformValue | None) -> None:
        self.scene._ask("picture.setMaterialUniform", self._name, name, value)

    def picture(self, slot: int) -> str:
        return self._material._picture(slot)

    def fill_vertices(self) -> None:
        self.scene._ask("picture.fillVertices", self._name)

    def objects(self) -> list[ObjectBase]:
        return [each for each in self.scene.objects if any(self._material in mesh.materials for mesh in each.meshes)]


class KX_BlenderMaterial:
    def __init__(self, scene: Any, name: str, model: str, part: int) -> None:
        self._name = name
        self._origin = (model, part)
        self._wearer = _MaterialWearer(scene, self)
        color, self._specular, self._hardness, emission, self._filled = scene._ask(
            "picture.describeMaterial", model, part)
        self._color = tuple(color)
        self._emit: float = max(emission) / max(*self._color[:3], 1e-6)
        self._blending = (BLEND_FACTORS["BL_SRC_ALPHA"], BLEND_FACTORS["BL_ONE_MINUS_SRC_ALPHA"])
        self._slots = self._read_slots()
        self._swapped: dict[int, str] = {}

    def _read_slots(self) -> dict[int, BL_Texture]:
        listed = manifest().get("materials", {}).get(self._name)
        if not listed:  # It is not from the import, so its model's images are all that is known.
            return {slot: BL_Texture(field, "", f"script:{field}", [field]) for slot, field in enumerate(self._filled)}
        return {each["slot"]: BL_Texture(each["name"], each["image"], each["path"], each["fields"]) for each in listed}

    def _picture(self, slot: int) -> str:
        return self._swapped.get(slot) or (self._slots[slot]._path if slot in self._slots else "")

    def _swap(self, slot: int, picture: str | None) -> None:
        """Shows another picture in a texture slot, or with None its own again."""
        if self._swapped.get(slot) == picture:
            return
        if picture is None:
            del self._swapped[slot]
        else:
            self._swapped[slot] = picture
        fields = self._slots[slot]._fields if slot in self._slots else ["base_color_texture"]
        if "base_color_texture" in fields and "emission_texture" in self._filled:  # What glows is the colour.
            fields = [*fields, "emission_texture"]
        for field in fields:
            self._wearer.set_field(field, picture)
        if self._wearer.shader is not None:
            self._wearer.shader._send_samplers(self._wearer)

    def __repr__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return f"MA{self._name}"

    @property
    def invalid(self) -> bool:
        return not self._wearer.is_alive()

    def getMaterialIndex(self) -> int:
        """In the first mesh that it was taken from."""
        return self._origin[1]

    material_index = property(getMaterialIndex)

    def getShader(self) -> BL_Shader:
        if (shader := self._wearer.shader) is None:
            self.useShader(shader := BL_Shader(self._name))
        return shader

    shader = property(getShader)

    def useShader(self, *shader: BL_Shader | str | None) -> BL_Shader | None:
        """Takes another BL_Shader, the project's shader files, or with None its own shading. Returns the shader."""
        return self._wearer.use(shader)

    def hasSource(self, stage: str = "") -> bool:
        return self._wearer.shader is not None and self._wearer.shader.hasSource(stage)

    def hasUniform(self, name: str) -> bool:
        return self._wearer.shader is not None and self._wearer.shader.hasUniform(name)

    @property
    def textures(self) -> list[BL_Texture | None]:
        return [self._slots.get(slot) for slot in range(_SLOTS)]

    def getTextureBindcode(self, textureslot: int) -> NoReturn:
        raise unsupported("getTextureBindcode()", "scripts cannot call OpenGL")

    def setBlending(self, src: int, dest: int) -> None:
        factors = list(BLEND_FACTORS.values())
        if src not in factors or dest not in factors:
            raise ValueError("setBlending() takes two of bge.logic.BL_ONE, BL_SRC_ALPHA and the like")
        self._blending = (src, dest)
        self._wearer.scene._ask("picture.setBlending", self._name, factors.index(src), factors.index(dest))

    @property
    def blending(self) -> tuple[int, int]:
        return self._blending

    @blending.setter
    def blending(self, factors: Iterable[int]) -> None:
        self.setBlending(*factors)

    def _set_color(self, color: Iterable[float], alpha: float) -> None:
        red, green, blue = (max(float(each), 0.0) for each in color)
        self._color = (red, green, blue, min(max(float(alpha), 0.0), 1.0))
        self._wearer.set_field("base_color", self._color)
        if self._emit:
            self.emit = self._emit

    @property
    def diffuseColor(self) -> Color:
        return Color._view(lambda: self._color[:3], lambda color: self._set_color(color, self.alpha), self)

    @diffuseColor.setter
    def diffuseColor(self, color: Iterable[float]) -> None:
        self._set_color(color, self.alpha)

    @property
    def alpha(self) -> float:
        return float(self._color[3])

    @alpha.setter
    def alpha(self, value: float) -> None:
        self._set_color(self._color[:3], value)

    @property
    def emit(self) -> float:
        return self._emit

    @emit.setter
    def emit(self, value: float) -> None:
        self._emit = min(max(float(value), 0.0), 2.0)
        self._wearer.set_field("emission", tuple(each * self._emit for each in self._color[:3]))

    @property
    def specularIntensity(self) -> float:
        return float(self._specular)

    @specularIntensity.setter
    def specularIntensity(self, value: float) -> None:
        self._specular = min(max(float(value), 0.0), 1.0)
        self._wearer.set_field("specular", self._specular)

    @property
    def hardness(self) -> int:
        return round(float(self._hardness))

    @hardness.setter
    def hardness(self, value: int) -> None:
        self._hardness = min(max(float(value), 1.0), 511.0)
        self._wearer.set_field("shininess", self._hardness)

    ambient = diffuseIntensity = specularColor = specularAlpha = refused(
        "a material's ambient, diffuseIntensity, specularColor and specularAlpha", "Kiln's materials have none")
