"""BL_Shader: stages that a script gives as text or names as files, and the materials and objects that wear them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from ._engine import argument_count, ask, each_tick, project_path, unsupported
from ._uniforms import UniformSetters, UniformValue, declared_in

if TYPE_CHECKING:
    from ._base import ObjectBase

__all__ = ["BL_Shader"]

_STAGES = ("vertex", "geometry", "fragment")
_FIELDS = {".vert": "vertex", ".tesc": "tess_control", ".tese": "tess_evaluation", ".geom": "geometry",
           ".frag": "fragment", ".surface": "surface", ".graph": "surface"}

_MATRICES = {"MODELVIEWMATRIX": "kiln_ViewMatrix * kiln_WorldMatrix", "MODELMATRIX": "kiln_WorldMatrix",
             "VIEWMATRIX": "kiln_ViewMatrix"}
_FORMS = {"": "{}", "_TRANSPOSE": "transpose({})", "_INVERSE": "inverse({})",
          "_INVERSETRANSPOSE": "transpose(inverse({}))"}
_READY_MADE = {name + form: shape.format(matrix) for name, matrix in _MATRICES.items()
               for form, shape in _FORMS.items()}
_READY_MADE |= {"CAM_POS": "vec4(kiln_CameraPosition, 1.0)", "CONSTANT_TIMER": "kiln_Time", "EYE": "0.0"}
_EXPRESSIONS = dict(enumerate(_READY_MADE.values(), 1))

# With OpenGL's numbers, in the order of the engine's BlendFactor.
BLEND_FACTORS = {"BL_ZERO": 0, "BL_ONE": 1, "BL_SRC_COLOR": 0x300, "BL_ONE_MINUS_SRC_COLOR": 0x301,
                 "BL_SRC_ALPHA": 0x302, "BL_ONE_MINUS_SRC_ALPHA": 0x303, "BL_DST_ALPHA": 0x304,
                 "BL_ONE_MINUS_DST_ALPHA": 0x305, "BL_DST_COLOR": 0x306, "BL_ONE_MINUS_DST_COLOR": 0x307,
                 "BL_SRC_ALPHA_SATURATE": 0x308}

CONSTANTS = {"SHD_TANGENT": 1, **{name: number for number, name in enumerate(_READY_MADE, 1)}, **BLEND_FACTORS}

# What the fixed pipeline did where a script gives only later stages.
_FIXED_VERTEX = """void main() {
    gl_Position = ftransform();
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_TexCoord[1] = gl_MultiTexCoord1;
}"""

_serials = itertools.count(1)


class Wearer:
    """A material, or one object, that a shader may be on."""

    def __init__(self, scene: Any) -> None:
        self.scene = scene
        self.shader: BL_Shader | None = None
        self._uniforms: set[str] = set()

    def is_alive(self) -> bool:
        return not self.scene.invalid

    def set_field(self, field: str, value: object) -> None:
        raise NotImplementedError

    def send_uniform(self, name: str, value: UniformValue | None) -> None:
        raise NotImplementedError

    def picture(self, slot: int) -> str:
        """What the engine calls the image in one of the Blender material's texture slots."""
        raise NotImplementedError

    def fill_vertices(self) -> None:
        """Gives its meshes tangents and second texture coordinates."""
        raise NotImplementedError

    def objects(self) -> list[ObjectBase]:
        raise NotImplementedError

    def set_uniform(self, name: str, value: UniformValue) -> None:
        self._uniforms.add(name)
        self.send_uniform(name, value)

    def undress(self) -> None:
        for field in dict.fromkeys(_FIELDS.values()):
            self.set_field(field, None)
        while self._uniforms:
            self.send_uniform(self._uniforms.pop(), None)

    def use(self, given: tuple[BL_Shader | str | None, ...]) -> BL_Shader | None:
        """See useShader()."""
        paths = [each for each in given if isinstance(each, str)]
        if paths and len(paths) == len(given):
            shader: BL_Shader | None = BL_Shader._of_files(paths)
        elif len(given) == 1 and (given[0] is None or isinstance(given[0], BL_Shader)):
            shader = given[0]
        else:
            raise TypeError("useShader() takes a BL_Shader, the paths of shader files, or None")
        if self.shader is not None:
            self.shader._wearers.remove(self)
        self.shader = shader
        self.undress()
        if shader is not None:
            shader._wearers.append(self)
            shader._dress(self)
        return shader


class BL_Shader(UniformSetters):
    invalid = False

    def __init__(self, name: str = "") -> None:
        super().__init__(name or f"shader {next(_serials)}")
        self._texts: dict[str, str] = {}
        self._files: dict[str, str] = {}  # Empty unless the texts are those of the project's files.
        self._supplied: dict[str, str] = {}
        self._values: dict[str, UniformValue] = {}
        self._samplers: dict[str, int] = {}
        self._is_enabled = True
        self._wearers: list[Wearer] = []
        self._drawn_object: ObjectBase | None = None
        self._bind_callbacks: list[Callable[..., object]] = []
        self._object_callbacks: list[Callable[..., object]] = []

    @classmethod
    def _of_files(cls, paths: list[str]) -> BL_Shader:
        shader = cls(" + ".join(paths))
        for given in paths:
            path = given if given.startswith("kiln:") else project_path(given)
            if (field := _FIELDS.get(PurePosixPath(path).suffix.lower())) is None:
                raise ValueError(f"the stage of '{given}' is not known: a shader's name ends in {', '.join(_FIELDS)}")
            shader._files[field] = path
            shader._texts[field] = ask("picture.shaderText", path)
        shader._declared = declared_in(shader._texts.values())
        return shader

    def _live_wearers(self) -> list[Wearer]:
        self._wearers = [each for each in self._wearers if each.is_alive()]
        return self._wearers

    def _engine_name(self, name: str) -> str:
        """Kiln sets `time` itself, so the engine gives a script's own another name."""
        return "time_" if name == "time" and not self._files else name

    def _dress(self, wearer: Wearer) -> None:
        if not self._is_enabled or not self._texts:
            return
        paths = self._files or self._give_stages(wearer)
        for field in _FIELDS.values():  # An object must not keep those stages of its materials that this lacks.
            wearer.set_field(field, paths.get(field, ""))
        for name, value in self._values.items():
            if self.hasUniform(name) and name.partition("[")[0] not in self._supplied:
                wearer.set_uniform(self._engine_name(name), value)
        self._send_samplers(wearer)

    def _give_stages(self, wearer: Wearer) -> dict[str, str]:
        texts = {"vertex": _FIXED_VERTEX} | self._texts
        names = {stage: f"{self._label} ({stage} shader)" for stage in texts}
        for stage, text in texts.items():
            supplied = self._supplied | ({"Tangent": "qt_Tangent"} if stage == "vertex" else {})
            wearer.scene._ask("picture.giveStage", names[stage], text, [*itertools.chain(*supplied.items())])
        if any(word in self._texts.get("vertex", "") for word in ("Tangent", "gl_MultiTexCoord1")):
            wearer.fill_vertices()
        return names

    def _send_samplers(self, wearer: Wearer) -> None:
        if not self._is_enabled:
            return
        # OpenGL starts every sampler at the first unit. A file has defaults of its own.
        first = {name: 0 for name, found in self._declared.items() if found == ("sampler2D", False) and not self._files}
        for name, slot in (first | self._samplers).items():
            if self.hasUniform(name):
                wearer.set_uniform(name, wearer.picture(slot))

    def _redress(self) -> None:
        for wearer in self._live_wearers():
            wearer.undress()
            self._dress(wearer)

    def _set_texts(self, given: Mapping[str, str | None], apply: bool) -> None:
        if not all(text is None or isinstance(text, str) for text in given.values()):
            raise TypeError("a shader's source must be text")
        texts = {stage: text for stage in _STAGES if (text := given.get(stage)) and text.strip()}
        if (texts, bool(apply)) == (self._texts, self._is_enabled) and not self._files:
            return
        self._texts, self._files, self._is_enabled = texts, {}, bool(apply)
        self._declared = declared_in(texts.values())
        self._refused.clear()
        self._redress()

    def _put(self, name: str, value: UniformValue) -> None:
        if self._drawn_object is not None:
            self._drawn_object._ask("picture.setObjectUniform", self._engine_name(name), value)
        elif self._values.get(name) != value:
            self._values[name] = value
            if self._is_enabled and name.partition("[")[0] not in self._supplied:
                for wearer in self._live_wearers():
                    wearer.set_uniform(self._engine_name(name), value)

    def setSource(self, vertexProgram: str, fragmentProgram: str, apply: bool = True, geometry: str = "") -> None:
        self._set_texts({"vertex": vertexProgram, "geometry": geometry, "fragment": fragmentProgram}, apply)

    def setSourceList(self, sources: Mapping[str, str], apply: bool = True) -> None:
        if unknown := set(sources) - set(_STAGES):
            raise ValueError(f"the stages are {', '.join(_STAGES)}, not {', '.join(sorted(unknown))}")
        self._set_texts(sources, apply)

    def setGeometrySource(self, geometryProgram: str) -> None:
        """Keeps the other stages. The empty text takes it away."""
        if self._files:
            raise unsupported("setGeometrySource() on a shader of files", "name a .geom file in useShader()")
        self._set_texts(self._texts | {"geometry": geometryProgram}, self._is_enabled)

    def delSource(self) -> None:
        self._values, self._samplers, self._supplied = {}, {}, {}
        self._set_texts({}, True)

    def hasSource(self, stage: str = "") -> bool:
        """Whether it has that stage, or with none named, any."""
        if stage and stage not in _FIELDS.values():
            raise ValueError(f"there is no stage '{stage}'")
        return stage in self._texts if stage else bool(self._texts)

    def isValid(self) -> bool:
        """Whether it has a source. What a driver makes of that is reported, and never changes the game."""
        return bool(self._texts)

    validate = isValid

    def getVertexProg(self) -> str:
        return self._texts.get("vertex", "")

    def getGeometryProg(self) -> str:
        return self._texts.get("geometry", "")

    def getFragmentProg(self) -> str:
        return self._texts.get("fragment", "")

    @property
    def enabled(self) -> bool:
        return self._is_enabled

    @enabled.setter
    def enabled(self, value: bool) -> None:
        if self._is_enabled != bool(value):
            self._is_enabled = bool(value)
            self._redress()

    def setSampler(self, name: str, index: int) -> None:
        if not 0 <= index < 18:
            raise ValueError(f"a material's texture slots are 0 to 17, not {index}")
        if (found := self._find(name)) is None or self._samplers.get(found[0]) == index:
            return
        if found[1] != "sampler2D":
            raise unsupported(f"setSampler() for a {found[1]}", "only a sampler2D can be given an image")
        self._samplers[found[0]] = int(index)
        for wearer in self._live_wearers():
            self._send_samplers(wearer)

    def setUniformDef(self, name: str, type: int) -> None:
        if type not in _EXPRESSIONS:
            raise ValueError(f"{type!r} is none of the ready-made uniforms, such as bge.logic.MODELMATRIX")
        if self._files:
            raise unsupported("setUniformDef() on a shader of files", "use kiln_WorldMatrix and the like in the file")
        if self._find(name) is not None and self._supplied.get(name) != _EXPRESSIONS[type]:
            self._supplied[name] = _EXPRESSIONS[type]
            self._redress()

    def setAttrib(self, enum: int) -> None:
        """Whatever the argument, as in Blender, `attribute vec4 Tangent` has the tangent."""
        for wearer in self._live_wearers():
            wearer.fill_vertices()

    def setNumberOfPasses(self, max_pass: int) -> None:
        """Blender too drew one pass, whatever was asked."""
        if max_pass < 0:
            raise ValueError("the number of passes cannot be negative")

    @property
    def bindCallbacks(self) -> list[Callable[..., object]]:
        _with_callbacks[self] = None
        return self._bind_callbacks

    @bindCallbacks.setter
    def bindCallbacks(self, callbacks: list[Callable[..., object]]) -> None:
        _with_callbacks[self] = None
        self._bind_callbacks = callbacks

    @property
    def objectCallbacks(self) -> list[Callable[..., object]]:
        _with_callbacks[self] = None
        return self._object_callbacks

    @objectCallbacks.setter
    def objectCallbacks(self, callbacks: list[Callable[..., object]]) -> None:
        _with_callbacks[self] = None
        self._object_callbacks = callbacks

    def _run_callbacks(self, wearers: list[Wearer]) -> None:
        for callback in list(self._bind_callbacks):
            callback()
        drawn = [each for wearer in wearers for each in wearer.objects()] if self._object_callbacks else []
        try:
            for self._drawn_object, callback in itertools.product(drawn, self._object_callbacks):
                callback(*([self._drawn_object] if argument_count(callback) > 0 else []))
        finally:
            self._drawn_object = None


_with_callbacks: dict[BL_Shader, None] = {}  # A set that keeps its order.


def _run_callbacks(scene: Any) -> None:
    """Once a tick, as scripts never run while a picture is drawn."""
    for shader in list(_with_callbacks):
        had_wearers = bool(shader._wearers)
        if had_wearers and not shader._live_wearers():
            del _with_callbacks[shader]
        here = [each for each in shader._wearers if each.scene._serial == scene._serial]
        if here and shader.enabled and shader.isValid():
            shader._run_callbacks(here)


each_tick(_run_callbacks)
