"""Puts images, films and rendered pictures in a material's texture slot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from ._engine import each_tick, refusal, unsupported
from ._images import (IMB_BLEND_ADD, IMB_BLEND_ADD_ALPHA, IMB_BLEND_COPY, IMB_BLEND_COPY_ALPHA, IMB_BLEND_COPY_RGB,
                      IMB_BLEND_DARKEN, IMB_BLEND_ERASE_ALPHA, IMB_BLEND_LIGHTEN, IMB_BLEND_MIX, IMB_BLEND_MUL,
                      IMB_BLEND_SUB, SOURCE_EMPTY, SOURCE_ERROR, SOURCE_PLAYING, SOURCE_READY, SOURCE_STOPPED,
                      FilterBGR24, FilterRGB24, FilterRGBA32, ImageBuff, ImageFFmpeg, Source)
from ._renders import ImageMirror, ImageRender, ImageViewport
from ._video import VideoFFmpeg

if TYPE_CHECKING:
    from ._materials import KX_BlenderMaterial

__all__ = [
    "FilterBGR24", "FilterBlueScreen", "FilterColor", "FilterGray", "FilterLevel", "FilterNormal", "FilterRGB24",
    "FilterRGBA32", "IMB_BLEND_ADD", "IMB_BLEND_ADD_ALPHA", "IMB_BLEND_COPY", "IMB_BLEND_COPY_ALPHA",
    "IMB_BLEND_COPY_RGB", "IMB_BLEND_DARKEN", "IMB_BLEND_ERASE_ALPHA", "IMB_BLEND_LIGHTEN", "IMB_BLEND_MIX",
    "IMB_BLEND_MUL", "IMB_BLEND_SUB", "ImageBuff", "ImageFFmpeg", "ImageMirror", "ImageMix", "ImageRender",
    "ImageViewport", "SOURCE_EMPTY", "SOURCE_ERROR", "SOURCE_PLAYING", "SOURCE_READY", "SOURCE_STOPPED", "Texture",
    "VideoDeckLink", "VideoFFmpeg", "getLastError", "imageToArray", "materialID", "setLogFile"]


def _materials_of(obj: Any) -> list[KX_BlenderMaterial]:
    return [material for mesh in obj.meshes for material in mesh.materials]


def materialID(object: Any, name: str) -> int:
    """`name` is "MA" and a material's name, or "IM" and that of one of its images."""
    materials = _materials_of(object)
    for index, material in enumerate(materials):
        if name == material.name or any(name == f"IM{slot._image}" for slot in material._slots.values()):
            return index
    for index, material in enumerate(materials):  # The name of an image that is on the faces themselves is not known.
        if name.startswith("IM") and any(not slot._image for slot in material._slots.values()):
            return index
    raise RuntimeError(f"the object '{object.name}' has no material '{name}'")


class _Slot:
    """A texture slot that a Texture has taken."""

    def __init__(self, material: KX_BlenderMaterial, index: int) -> None:
        self.material = material
        self.index = index
        self.scene = material._wearer.scene
        self.name = f"script:{material.name} {index}"
        self.last: object = None

    def show(self, source: Source) -> None:
        if _holders.get(key := (self.material, self.index)) is not self:
            _holders[key], self.last = self, None
        picture, self.last = source._show(self.scene, self.name, self.last)
        if picture is not None:
            self.material._swap(self.index, picture)

    def release(self) -> None:
        if _holders.get(key := (self.material, self.index)) is not self:
            return
        del _holders[key]
        if not self.material.invalid:
            self.material._swap(self.index, None)
            self.scene._ask("picture.drop", self.name)


_holders: dict[tuple[KX_BlenderMaterial, int], _Slot] = {}
_abandoned: list[_Slot] = []


class Texture:
    """The material has its own image back when this is closed or no longer held."""

    def __init__(self, gameObj: Any, materialID: int = 0, textureID: int = 0,
                 textureObj: Texture | None = None) -> None:
        materials = _materials_of(gameObj)
        if not 0 <= materialID < len(materials) or textureID < 0:
            raise RuntimeError(f"the object '{gameObj.name}' has no texture {textureID} in a material {materialID}")
        self._slots = [_Slot(materials[materialID], textureID)]
        self._source: Source | None = None
        self.mipmap = False  # There always are mipmaps.
        if textureObj is not None:  # It shows what the other does.
            self._source = textureObj.source
            textureObj._slots += self._slots

    def __del__(self) -> None:
        # This may run where the engine cannot be asked.
        _abandoned.extend(getattr(self, "_slots", ()))

    @property
    def source(self) -> Source | None:
        return self._source

    @source.setter
    def source(self, value: Source) -> None:
        if not isinstance(value, Source):
            raise TypeError("a texture's source is one of bge.texture's images or videos")
        self._source = value

    @property
    def bindId(self) -> NoReturn:
        raise unsupported("Texture.bindId", "scripts cannot call OpenGL")

    def refresh(self, refresh_source: bool = True, timestamp: float = -1.0) -> None:
        """Shows the source as it is now."""
        for slot in self._slots:
            if self._source is not None and not slot.material.invalid:
                slot.show(self._source)

    def close(self) -> None:
        for slot in self._slots:
            slot.release()


def _release_abandoned(scene: object) -> None:
    while _abandoned:
        _abandoned.pop().release()


each_tick(_release_abandoned)


def imageToArray(image: Source, mode: str = "RGBA") -> bytearray | None:
    """With the bottom row first. `mode` has a letter for each byte of a pixel: R, G, B, A, 0 or 1."""
    if not mode or set(mode := mode.upper()) - set("RGBA01"):
        raise ValueError("a mode is made of R, G, B, A, 0 and 1")
    if (data := image.image) is None:
        return None
    count = len(data) // 4
    array = bytearray(count * len(mode))
    for index, letter in enumerate(mode):
        array[index::len(mode)] = data["RGBA".index(letter)::4] if letter.isalpha() else [255 * int(letter)] * count
    return array


def getLastError() -> str:
    """Faults are raised or printed, so none is left over."""
    return ""


def setLogFile(filename: str) -> NoReturn:
    raise unsupported("bge.texture.setLogFile()", "faults go to the game's own output")


def _refused(name: str, why: str) -> type:
    return type(name, (), {"__init__": refusal(f"bge.texture.{name}", why)})


FilterBlueScreen, FilterColor, FilterGray, FilterLevel, FilterNormal, ImageMix = (
    _refused(name, "use a shader on the material")
    for name in ("FilterBlueScreen", "FilterColor", "FilterGray", "FilterLevel", "FilterNormal", "ImageMix"))
VideoDeckLink = _refused("VideoDeckLink", "only the project's files are played")
