"""KX_GameObject."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

import kiln
from mathutils import Vector

from . import _bricks, _engine
from ._actions import ActionMixin
from ._armatures import ArmatureMixin
from ._base import ObjectBase, triple
from ._engine import refused
from ._list import CListValue
from ._meshes import MeshMixin
from ._physics import NavMeshMixin, PhysicsMixin
from ._placement import PlacementMixin
from ._properties import PropertiesMixin

if TYPE_CHECKING:
    from ._scenes import KX_Scene

Kind = TypeVar("Kind", bound="KX_GameObject")


class KX_GameObject(PlacementMixin, PropertiesMixin, PhysicsMixin, ActionMixin, MeshMixin):
    __iter__ = None  # Its items have no order.

    def __new__(cls: type[Kind], old: KX_GameObject, *_: object, **__: object) -> Kind:
        """As in `Player(cont.owner)`: the instance of a script's own class stands for the object from now on."""
        if not isinstance(old, KX_GameObject):
            raise TypeError("a subclass of KX_GameObject is made from the object that it stands for")
        made = object.__new__(cls)
        made._native, made._home, made._name = old._native, old._home, old._name
        made._extra, made._values = old._extra, old._values
        old._home._proxies[old._native._handle] = made
        return made

    def __init__(self, *_: object, **__: object) -> None:
        pass

    @classmethod
    def _make(cls: type[Kind], scene: KX_Scene, native: kiln.Object, name: str, is_member: bool) -> Kind:
        made = object.__new__(cls)
        made._native, made._home, made._name, made._extra, made._values = native, scene, name, {}, {}
        above = scene._wrap(made._get("parent")) if is_member else None
        while above and not above._old("group", ""):
            above = above._extra.get("group") or scene._wrap(above._get("parent"))
        if above:
            made._extra["group"] = above
            above._extra.setdefault("members", []).append(native)
        return made

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ObjectBase) and self._native._handle == other._native._handle

    def __hash__(self) -> int:
        return self._native._handle

    def endObject(self) -> None:
        if self.groupObject is None:
            for member in self.groupMembers or ():  # Scripts may have moved them from below it.
                member.endObject()
        self._call("end", self._native)

    def sendMessage(self, subject: str, body: str = "", to: str = "") -> None:
        self._call("send", subject, body, to or None)

    # The family.

    @property
    def parent(self) -> KX_GameObject | None:
        return None if self._is_loose() else self._home._wrap(self._get("parent"))

    def _below(self, is_deep: bool) -> list[KX_GameObject]:
        return self._home._wrap_all(self._ask("below", is_deep))

    @property
    def children(self) -> CListValue[KX_GameObject]:
        return CListValue(each for each in self._below(False) if not each._is_loose())

    @property
    def childrenRecursive(self) -> CListValue[KX_GameObject]:
        return CListValue(each for child in self.children for each in (child, *child.childrenRecursive))

    @property
    def groupObject(self) -> KX_GameObject | None:
        group = self._extra.get("group")
        return None if group is None or group.invalid else self._home._wrap(group._native)

    @property
    def groupMembers(self) -> CListValue[KX_GameObject] | None:
        if not self._old("group", ""):
            return None
        self._below(True)  # Members make themselves known.
        return CListValue(self._home._wrap_all(
            [each for each in self._extra.get("members", []) if self._home._call("alive", each)]))

    def setParent(self, parent: Any, compound: bool = True, ghost: bool = True) -> None:
        wanted = self._home._wrap(self._other(parent)._native)
        self._below(True)  # They must find their group while they are still below it.
        branch = wanted
        while branch and branch != self and branch._get("parent") != self._native:
            branch = self._home._wrap(branch._get("parent"))
        if branch and (branch == self or not branch._is_loose()):
            return  # It would be its own ancestor, which the old engine let pass too.
        if branch and wanted:
            branch._act("Parent", remove=True)
        self._act("Parent", to=self._other(parent)._native, solid=not ghost)
        self._extra["adopted"] = True

    def removeParent(self) -> None:
        if self.parent:
            self._below(True)
            self._act("Parent", remove=True)

    # Its looks.

    @property
    def visible(self) -> bool:
        drawn = next((each for each in ("Text", "Mesh") if self._has(each)), None)
        return bool(self._get(f"{drawn}.visible") if drawn else self._extra.get("visible", True))

    @visible.setter
    def visible(self, visible: bool) -> None:
        self.setVisible(visible)

    def setVisible(self, visible: bool, recursive: bool = False) -> None:
        for each in (self, *(self.childrenRecursive if recursive else ())):
            each._extra["visible"] = bool(visible)
            if drawn := next((name for name in ("Text", "Mesh") if each._has(name)), None):
                each._set(f"{drawn}.visible", bool(visible))

    @property
    def color(self) -> Any:
        return Vector._bound(lambda: tuple(self._old("color", (1.0, 1.0, 1.0, 1.0))), self._set_color)

    @color.setter
    def color(self, color: Any) -> None:
        self._set_color(color)

    def _set_color(self, color: Any) -> None:
        parts = (*(max(float(each), 0.0) for each in color), 1.0)[:4]
        if self._has("Bge") and tuple(self._get("Bge.color")) == parts:
            return
        self._set("Bge.color", parts)
        if self._has("Text"):
            self._set("Text.color", parts)
        elif any(tinted := self._get("Bge.tinted")):
            self._set("Material.base_color", tinted * parts)

    # Its logic.

    @property
    def sensors(self) -> CListValue[Any]:
        return CListValue(each for text in _bricks.texts_of(self) for each in text.own(text.sensors))

    @property
    def actuators(self) -> CListValue[Any]:
        return CListValue(each for text in _bricks.texts_of(self) for each in text.own(text.actuators))

    @property
    def controllers(self) -> CListValue[Any]:
        return CListValue(each for text in _bricks.texts_of(self) for each in text.controllers.values()
                          if "component" not in each._fields)

    @property
    def components(self) -> CListValue[Any]:
        return CListValue(self._extra.get("components", {}).values())

    @property
    def state(self) -> int:
        if "new_state" in self._extra or (names := self._ask("states")) is None:
            return int(self._extra.get("state", 1))
        return _bricks.mask_of(names) or int(self._extra.get("state", 0))

    @state.setter
    def state(self, mask: int) -> None:
        if not 0 < mask < 1 << 30:
            raise AttributeError("the state bitfield was not between 0 and 30 (1<<0 and 1<<29)")
        self._extra["state"] = mask
        if self._ask("texts"):
            self._extra.pop("new_state", None)
            self._ask("set_states", _bricks.states_of(mask))
        else:  # It has just been added, and has no logic until this tick's has run.
            self._extra["new_state"] = mask
            self._home._later.append(self._apply_new_state)

    def _apply_new_state(self) -> None:
        if (mask := self._extra.pop("new_state", 0)) and not self.invalid:
            self._ask("set_states", _bricks.states_of(mask))

    @property
    def life(self) -> float | None:
        """In fiftieths of a second."""
        return (self._has("Life") and self._get("Life.remaining") * 50) or None

    @property
    def occlusion(self) -> bool:
        return False

    @occlusion.setter
    def occlusion(self, occlusion: bool) -> None:
        self.setOcclusion(occlusion)

    def setOcclusion(self, occlusion: bool, recursive: bool = False) -> None:
        if occlusion:
            raise _engine.unsupported("occluders")

    # The old engine listed these over the picture.

    @property
    def debug(self) -> bool:
        return bool(self._extra.get("watched"))

    @debug.setter
    def debug(self, debug: bool) -> None:
        for name in self.getPropertyNames():
            self.addDebugProperty(name, debug)

    @property
    def debugRecursive(self) -> bool:
        return self.debug

    @debugRecursive.setter
    def debugRecursive(self, debug: bool) -> None:
        for each in (self, *self.childrenRecursive):
            each.debug = debug

    def addDebugProperty(self, name: str, debug: bool = True) -> None:
        watched = self._extra.setdefault("watched", {})
        watched.pop(name, None)
        if debug:
            watched[name] = None

    timeOffset = refused("timeOffset", "it has no slow parents")
    record_animation = refused("record_animation")
    layer = refused("layers in play")
    batchGroup = refused("batch groups", "it batches by itself")
    lodManager = currentLodLevel = refused("lodManager", "it makes levels of detail by itself")


class BL_ArmatureObject(KX_GameObject, ArmatureMixin):
    pass


class KX_NavMeshObject(KX_GameObject, NavMeshMixin):
    pass


class KX_FontObject(KX_GameObject):
    resolution = 1.0
    """Of the old engine's glyphs. Kiln's are always as fine as it would have made them at about 4."""

    @property
    def text(self) -> str:
        return str(self["Text"] if "Text" in self else self._get("Text.text"))

    @text.setter
    def text(self, text: str) -> None:
        if "Text" in self:
            self["Text"] = str(text)
        else:
            self._set("Text.text", str(text))

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, value)
        if key == "Text" and self._get("Text.property") != "Text":
            self._set("Text.property", "Text")
            self._set("Text.text", "{}")

    @property
    def size(self) -> float:
        return float(self._get("Text.size"))

    @size.setter
    def size(self, size: float) -> None:
        self._set("Text.size", float(size))

    @property
    def dimensions(self) -> Vector:
        import blf
        file = self._get("Text.font")
        font = max(blf.load(str(_engine.project.root / file)) if file else 0, 0)
        blf.size(font, 100, 72)
        lines = self.text.split("\n")
        scale = triple(self.worldScale)
        width = max(blf.dimensions(font, line)[0] for line in lines) / 100
        return Vector((width * self.size * scale[0], len(lines) * self.size * scale[1]))
