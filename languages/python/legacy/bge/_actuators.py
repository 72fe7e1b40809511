"""What all actuators have, and those that change properties, states, objects, scenes and the game."""

from __future__ import annotations

import math
from typing import Any

from . import _engine, _scenes
from ._base import triple
from ._bricks import Brick, Source, field, mask_of, object_field, scaled, spell, states_of
from ._engine import refused, unsupported

__all__ = ["SCA_IActuator", "SCA_PropertyActuator", "KX_StateActuator", "KX_NetworkMessageActuator",
           "KX_SCA_AddObjectActuator", "KX_SCA_EndObjectActuator", "KX_SCA_ReplaceMeshActuator", "KX_SceneActuator",
           "KX_GameActuator", "KX_VisibilityActuator", "SCA_RandomActuator", "KX_ParentActuator"]

SCENE_MODES = dict(enumerate("restart change camera overlay background remove suspend resume".split(), 1))


def numbered(prefix: str, names: str, first: int) -> dict[str, int]:
    return {prefix + name: number for number, name in enumerate(names.split(), first)}


CONSTANTS = {
    **{f"KX_STATE{bit + 1}": 1 << bit for bit in range(30)},
    **numbered("KX_PARENT_", "SET REMOVE", 1),
    **numbered("KX_STATE_OP_", "CPY SET CLR NEG", 0),
    **numbered("KX_SCENE_", "RESTART SET_SCENE SET_CAMERA ADD_FRONT_SCENE ADD_BACK_SCENE REMOVE_SCENE SUSPEND "
               "RESUME", 1),
    **numbered("KX_GAME_", "LOAD START RESTART QUIT SAVECFG LOADCFG SCREENSHOT", 1),
    **numbered("KX_RANDOMACT_", "BOOL_CONST BOOL_UNIFORM BOOL_BERNOUILLI INT_CONST INT_UNIFORM INT_POISSON FLOAT_CONST "
               "FLOAT_UNIFORM FLOAT_NORMAL FLOAT_NEGATIVE_EXPONENTIAL", 1)}


def name_in(table: str, path: str) -> str:
    """What scripts call a file."""
    return str(next((name for name, each in _engine.manifest()[table].items() if each == path), path))


def path_in(table: str, named: Any) -> str:
    name = getattr(named, "name", named)
    if name not in _engine.manifest()[table]:
        raise ValueError(f'"{name}" is not among the {table} of bge.toml')
    return str(_engine.manifest()[table][name])


class SCA_IActuator(Brick, role="actuator", kinds="*"):
    def _send(self, positive: bool) -> None:
        for each in (self, *self._parts):
            each._ask("send_event", positive)

    def _only(self, **fields: Any) -> None:
        """In place of all that it has."""
        self._become(self._kind, {**{key: self._fields[key] for key in ["target"] if key in self._fields}, **fields})

    def _idle_parts(self) -> None:
        for each in self._parts:
            each._become("Idle", {})


class KX_SCA_EndObjectActuator(SCA_IActuator, kinds="EndObject"):
    pass


class SCA_PropertyActuator(SCA_IActuator, kinds="Property"):
    needs = ("name",)
    MODES = dict(enumerate(["set", "add", "copy", "toggle", "level"], 1))

    propName = field("name", "")

    @property
    def mode(self) -> int:
        return next((mode for mode, name in self.MODES.items() if name in self._fields), 1)

    @mode.setter
    def mode(self, mode: int) -> None:
        value = True if mode > 3 else self._fields.get(self.MODES[self.mode], 0)
        self._only(name=self.propName, **{self.MODES[mode]: value})

    @property
    def value(self) -> str:
        return spell(self._fields.get(self.MODES[self.mode], 0))

    @value.setter
    def value(self, expression: str) -> None:
        if self.mode <= 3:
            self._change(**{self.MODES[self.mode]: Source(f"({expression})")})


class KX_StateActuator(SCA_IActuator, kinds="State"):
    needs = OPERATIONS = ("set", "add", "remove", "toggle")

    @property
    def operation(self) -> int:
        return next((number for number, name in enumerate(self.OPERATIONS) if name in self._fields), 0)

    @operation.setter
    def operation(self, operation: int) -> None:
        self._aim(operation, self.mask)

    @property
    def mask(self) -> int:
        return mask_of([each._fields[name] for each in (self, *self._parts) for name in self.OPERATIONS
                        if name in each._fields])

    @mask.setter
    def mask(self, mask: int) -> None:
        self._aim(self.operation, mask)

    def _aim(self, operation: int, mask: int) -> None:
        states = states_of(mask)
        if len(states) != 1:
            raise unsupported("giving a State actuator any but one state", "set the object's `state`")
        self._idle_parts()
        # With a target, it looks its state up in play.
        self._only(**{self.OPERATIONS[operation]: states[0], "target": self._fields.get("target", Source("self"))})


class KX_NetworkMessageActuator(SCA_IActuator, kinds="Message"):
    propName = field("to", "")
    subject = field("subject", "")

    @property
    def usePropBody(self) -> bool:
        return isinstance(self._fields.get("body"), Source)

    @usePropBody.setter
    def usePropBody(self, uses: bool) -> None:
        self._set_body(self.body, uses)

    @property
    def body(self) -> str:
        body = self._fields.get("body", "")
        return body.text.strip("`") if isinstance(body, Source) else str(body)

    @body.setter
    def body(self, body: str) -> None:
        self._set_body(body, self.usePropBody)

    def _set_body(self, body: str, is_property: bool) -> None:
        self._change(body=Source(f"`{body}`") if is_property and body else str(body))


class KX_SCA_AddObjectActuator(SCA_IActuator, kinds="AddObject"):
    needs = ("prefab",)
    _last: Any = None

    time = scaled("life", 0.0, 1 / 50)
    linearVelocity = field("velocity", [0, 0, 0], list, triple)
    angularVelocity = field("spin", [0, 0, 0], lambda spin: [math.radians(each) for each in spin],
                            lambda spin: [math.degrees(each) for each in triple(spin)])

    @property
    def object(self) -> Any:
        templates = self._object._home._inactive.values()
        return next((each for each in templates if each._prefab == self._fields.get("prefab")), None)

    @object.setter
    def object(self, template: Any) -> None:
        if template is None:
            self._fall_idle()
        else:
            self._change(prefab=self._object._home._template(template)._prefab)

    @property
    def objectLastCreated(self) -> Any:
        holder = self._object
        added = holder._ask("last_added")
        if self._last and self._last[1] == added:
            return None if self._last[0].invalid else holder._home._wrap(self._last[0]._native)
        return holder._home._wrap(added)

    def instantAddObject(self) -> None:
        if "prefab" not in self._fields:
            return
        owner = self.owner
        copy = owner._home._spawn(self._fields["prefab"], owner, self._fields.get("life", 0))
        is_local = self._fields.get("velocity_axes", "local") == "local"
        for name, key in (("velocity", "Velocity.linear"), ("spin", "Velocity.angular")):
            if name in self._fields:
                copy._set(key, triple(copy.getAxisVect(self._fields[name]) if is_local else self._fields[name]))
        self._last = copy, self._object._ask("last_added")


class KX_SCA_ReplaceMeshActuator(SCA_IActuator, kinds="ReplaceMesh"):
    needs = ("model",)

    mesh = field("model", "", lambda path: name_in("meshes", path) or None, lambda mesh: path_in("meshes", mesh))
    useDisplayMesh = usePhysicsMesh = refused("choosing which mesh is replaced", "a fitted body follows what is drawn")

    def instantReplaceMesh(self) -> None:
        self.owner.replaceMesh(self.mesh)


class KX_SceneActuator(SCA_IActuator, kinds="Scene"):
    needs = tuple(SCENE_MODES.values())
    _wanted: dict[str, Any] = {}

    def _aim(self, **wanted: Any) -> None:
        self._wanted = {"mode": self.mode, "scene": self.scene, "camera": self.camera, **wanted}
        job = SCENE_MODES[self._wanted["mode"]]
        value = {"restart": True, "camera": self._wanted["camera"]}.get(job, _scenes.file_of(self._wanted["scene"]))
        if value:  # Or else the script has yet to give it.
            self._only(**{job: value}, **({"of": "self"} if job in ("restart", "change") else {}))

    @property
    def mode(self) -> int:
        return int(self._wanted.get("mode", next((n for n, job in SCENE_MODES.items() if job in self._fields), 2)))

    @mode.setter
    def mode(self, mode: int) -> None:
        self._aim(mode=mode)

    @property
    def scene(self) -> str:
        file = self._fields.get(SCENE_MODES[self.mode])
        return str(self._wanted.get("scene") or next((e["name"] for e in _scenes.entries() if e["file"] == file), ""))

    @scene.setter
    def scene(self, scene: str) -> None:
        self._aim(scene=scene)

    @property
    def camera(self) -> Any:
        return self._wanted.get("camera") or self._object_in("camera")

    @camera.setter
    def camera(self, camera: Any) -> None:
        self._aim(camera=camera and self._object._other(camera))

    @property
    def useRestart(self) -> bool:
        return self.mode == 1

    @useRestart.setter
    def useRestart(self, restarts: bool) -> None:
        self._aim(mode=1 if restarts else 2)


class KX_GameActuator(SCA_IActuator, kinds="Game Next"):
    needs = ("start", "restart", "quit", "screenshot")

    @property
    def mode(self) -> int:
        jobs = {"start": 2, "restart": 3, "quit": 4, "screenshot": 7}
        other = 5 if "save" in self._fields.get("name", "") else 6 if self._kind == "Next" else 2
        return next((mode for job, mode in jobs.items() if job in self._fields), other)

    @mode.setter
    def mode(self, mode: int) -> None:
        if mode not in (3, 4, self.mode):
            raise unsupported("that change of a Game actuator", "call the function of bge.logic")
        if mode != self.mode:
            self._become("Game", {"restart" if mode == 3 else "quit": True})

    @property
    def fileName(self) -> str:
        games = (each["game"] for each in _engine.manifest()["scenes"] if each["file"] == self._fields.get("start"))
        return str(next(("//" + game for game in games), self._fields.get("screenshot", "")))

    @fileName.setter
    def fileName(self, name: str) -> None:
        from ._games import start_scene_of
        self._become("Game", {"screenshot": name} if self.mode == 7 else {"start": start_scene_of(name)})


class KX_VisibilityActuator(SCA_IActuator, kinds="Visibility"):
    visibility = field("visible", True)
    useRecursion = field("children", False)
    useOcclusion = refused("occluders")


class SCA_RandomActuator(SCA_IActuator, kinds="Random"):
    needs = ("name",)

    seed = field("seed", 0)
    propName = field("name", "")
    para1 = property(lambda self: self._fields.get("chance", self._fields.get("min", self._fields.get("mean", 0))))
    para2 = property(lambda self: self._fields.get("max", self._fields.get("spread", 0)))

    @property
    def distribution(self) -> int:
        if "chance" in self._fields:
            return {0: 1, 1: 1, 0.5: 2}.get(self._fields["chance"], 3)
        uniform = (5 if isinstance(self.para1, int) else 8) - (self.para1 == self.para2)
        return {"poisson": 6, "normal": 9, "exponential": 10}.get(self._fields.get("distribution", ""), uniform)

    def _draw(self, **fields: Any) -> None:
        self._only(name=self.propName, seed=self.seed, **fields)

    def setBoolConst(self, value: bool) -> None:
        self._draw(chance=int(bool(value)))

    def setBoolUniform(self) -> None:
        self._draw(chance=0.5)

    def setBoolBernouilli(self, value: float) -> None:
        self._draw(chance=value)

    def setIntConst(self, value: float) -> None:
        self._draw(min=value, max=value)

    def setIntUniform(self, lower_bound: float, upper_bound: float) -> None:
        self._draw(min=lower_bound, max=upper_bound)

    def setIntPoisson(self, value: float) -> None:
        self._draw(distribution="poisson", mean=value)

    setFloatConst = setIntConst
    setFloatUniform = setIntUniform

    def setFloatNormal(self, mean: float, standard_deviation: float) -> None:
        self._draw(distribution="normal", mean=mean, spread=standard_deviation)

    def setFloatNegativeExponential(self, half_life: float) -> None:
        self._draw(distribution="exponential", mean=half_life)


class KX_ParentActuator(SCA_IActuator, kinds="Parent"):
    needs = ("to", "remove")

    object = object_field("to")
    ghost = field("solid", False, lambda solid: not solid, lambda ghost: not ghost)
    compound = refused("joining a child's shape to its parent's in play")

    @property
    def mode(self) -> int:
        return 2 if self._fields.get("remove") else 1

    @mode.setter
    def mode(self, mode: int) -> None:
        if mode != self.mode:
            self._only(remove=True) if mode == 2 else self._only(to=Source("nothing()"))
