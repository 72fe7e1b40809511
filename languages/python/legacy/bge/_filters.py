"""A scene's 2D filters. They share their passes with those of Filter actuators."""

from __future__ import annotations

from typing import Any, NoReturn

from ._engine import unsupported
from ._uniforms import UniformSetters, UniformValue, declared_in

__all__ = ["KX_2DFilter", "KX_2DFilterManager"]

# Blender's numbers count from 1 in this order.
_KINDS = {"MOTIONBLUR": "motion_blur", "BLUR": "blur", "SHARPEN": "sharpen", "DILATION": "dilate", "EROSION": "erode",
          "LAPLACIAN": "laplacian", "SOBEL": "sobel", "PREWITT": "prewitt", "GRAYSCALE": "grey", "SEPIA": "sepia",
          "INVERT": "invert", "CUSTOMFILTER": "custom"}
_KINDS_BY_NUMBER = dict(enumerate(_KINDS.values(), 1))

CONSTANTS = {"RAS_2DFILTER_ENABLED": -2, "RAS_2DFILTER_DISABLED": -1, "RAS_2DFILTER_NOFILTER": 0,
             **{f"RAS_2DFILTER_{name}": number for number, name in enumerate(_KINDS, 1)}}

# Blender's motion blur has no pass. Here it has the last.
MOTION_BLUR_PASS = 99
_USUAL_AMOUNT = 0.8


def set_motion_blur(scene: Any, amount: float | None) -> None:
    """`amount` is how much of the old picture stays. None ends it."""
    if amount is not None:
        scene._ask("picture.placeFilter", MOTION_BLUR_PASS, "motion_blur", float(amount), "")
    elif (found := scene._ask("picture.describeFilter", MOTION_BLUR_PASS)) and found[0] == "motion_blur":
        scene._ask("picture.removeFilter", MOTION_BLUR_PASS)


class KX_2DFilter(UniformSetters):
    """Whatever filter a pass holds."""

    offScreen = None

    def __init__(self, scene: Any, index: int, text: str) -> None:
        super().__init__(f"the filter of pass {index}")
        self._scene = scene
        self._index = index
        self._text = text
        self._declared = declared_in([text])

    def _put(self, name: str, value: UniformValue) -> None:
        self._scene._ask("picture.setFilterUniform", self._index, name, value)

    def _described(self) -> Any:
        return None if self._scene.invalid else self._scene._ask("picture.describeFilter", self._index)

    @property
    def invalid(self) -> bool:
        return self._described() is None

    def isValid(self) -> bool:
        return not self.invalid

    validate = isValid

    @property
    def enabled(self) -> bool:
        return bool((found := self._described()) and found[1])

    @enabled.setter
    def enabled(self, value: bool) -> None:
        self._scene._ask("picture.enableFilter", self._index, bool(value))

    def getFragmentProg(self) -> str:
        return self._text

    def hasSource(self, stage: str = "") -> bool:
        return stage in ("", "fragment")

    def _refuse_stages(self, *arguments: object) -> NoReturn:
        raise unsupported("changing a filter's stages", "remove the filter and add another")

    setSource = setSourceList = delSource = setUniformDef = _refuse_stages

    def setSampler(self, name: str, index: int) -> NoReturn:
        self._refuse_textures()

    def _refuse_textures(self, *arguments: object, **named: object) -> NoReturn:
        raise unsupported("a filter's own textures, mipmaps and off-screen buffers", "scripts cannot reach OpenGL")

    setTexture = setCubeMap = addOffScreen = removeOffScreen = _refuse_textures

    @property
    def mipmap(self) -> bool:
        return False

    @mipmap.setter
    def mipmap(self, value: bool) -> None:
        if value:
            self._refuse_textures()


class KX_2DFilterManager:
    def __init__(self, scene: Any) -> None:
        self._scene = scene
        self._known: dict[int, KX_2DFilter] = {}

    @property
    def invalid(self) -> bool:
        return bool(self._scene.invalid)

    def addFilter(self, index: int, type: int, fragmentProgram: str = "") -> KX_2DFilter:
        if type not in _KINDS_BY_NUMBER:
            raise ValueError(f"{type!r} is no kind of filter, such as bge.logic.RAS_2DFILTER_BLUR")
        if self._scene._ask("picture.describeFilter", index):
            raise ValueError(f"pass {index} has a filter already")
        self._scene._ask("picture.placeFilter", index, _KINDS_BY_NUMBER[type], _USUAL_AMOUNT, fragmentProgram)
        return KX_2DFilter(self._scene, index, self._scene._ask("picture.describeFilter", index)[2])

    def getFilter(self, index: int) -> KX_2DFilter | None:
        found = self._scene._ask("picture.describeFilter", index)
        if found and (index not in self._known or self._known[index]._text != found[2]):
            self._known[index] = KX_2DFilter(self._scene, index, found[2])
        return self._known[index] if found else None

    def removeFilter(self, index: int) -> None:
        self._scene._ask("picture.removeFilter", index)
