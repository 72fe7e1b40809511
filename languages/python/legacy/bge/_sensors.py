"""The sensors."""

from __future__ import annotations

import math
from typing import Any

from mathutils import Vector

from . import _engine, _input
from ._bricks import Brick, LogicText, choice, field, scaled
from ._engine import refused
from ._list import CListValue
from ._properties import as_text

__all__ = ["SCA_ISensor", "SCA_AlwaysSensor", "SCA_DelaySensor", "SCA_KeyboardSensor", "SCA_MouseSensor",
           "KX_MouseFocusSensor", "SCA_PropertySensor", "KX_TouchSensor", "KX_CollisionSensor", "KX_NearSensor",
           "KX_RadarSensor", "KX_RaySensor", "KX_NetworkMessageSensor", "SCA_RandomSensor", "SCA_ActuatorSensor",
           "SCA_JoystickSensor", "KX_MovementSensor", "KX_ArmatureSensor"]

RADAR_AXES = dict(enumerate(["x", "y", "z", "-x", "-y", "-z"]))
RAY_AXES = dict(enumerate(["y", "x", "z", "-x", "-y", "-z"]))
CONSTANTS = {
    "KX_SENSOR_INACTIVE": 0, "KX_SENSOR_JUST_ACTIVATED": 1, "KX_SENSOR_ACTIVE": 2, "KX_SENSOR_JUST_DEACTIVATED": 3,
    "KX_PROPSENSOR_EQUAL": 1, "KX_PROPSENSOR_NOTEQUAL": 2, "KX_PROPSENSOR_INTERVAL": 3, "KX_PROPSENSOR_CHANGED": 4,
    "KX_PROPSENSOR_EXPRESSION": 5, "KX_PROPSENSOR_LESSTHAN": 6, "KX_PROPSENSOR_GREATERTHAN": 7,
    **{f"KX_{kind}_AXIS_{'NEG' if axis[0] == '-' else 'POS'}_{axis[-1].upper()}": number
       for kind, axes in (("RADAR", RADAR_AXES), ("RAY", RAY_AXES)) for number, axis in axes.items()}}


class SCA_ISensor(Brick, role="sensor", kinds="*"):
    usePosPulseMode = field("pulse", False)
    useNegPulseMode = field("false_pulse", False)
    skippedTicks = frequency = field("skip", 0)
    invert = field("invert", False)
    pos_ticks = neg_ticks = refused("counting a sensor's ticks")

    def __init__(self, text: LogicText, name: str, source: str, index: int) -> None:
        super().__init__(text, name, source, index)
        self._seen = (-2, False, False)  # A tick, and whether it was positive then and on the one before.

    @property
    def positive(self) -> bool:
        return bool(self._ask("sensor")[0])

    @property
    def triggered(self) -> bool:
        return bool(self._ask("sensor")[1])

    @property
    def status(self) -> int:
        positive, triggered = self._ask("sensor")
        now = _engine.tick()
        tick, then, before = self._seen
        was = before if tick == now else then if tick == now - 1 else positive != triggered
        self._seen = now, positive, was
        return _input.status_of(positive, was)

    @property
    def level(self) -> bool:
        return bool(self._fields.get("level"))

    @level.setter
    def level(self, level: bool) -> None:
        self._change(level=bool(level), tap=self.tap and not level)

    @property
    def tap(self) -> bool:
        return bool(self._fields.get("tap"))

    @tap.setter
    def tap(self, tap: bool) -> None:
        self._change(tap=bool(tap), level=self.level and not tap)

    def reset(self) -> None:
        self._ask("restart_sensor")


class SCA_AlwaysSensor(SCA_ISensor, kinds="Always"):
    pass


class SCA_DelaySensor(SCA_ISensor, kinds="Delay"):
    delay = field("ticks", 0)
    duration = field("duration", 0)
    repeat = field("repeat", False)


class SCA_ActuatorSensor(SCA_ISensor, kinds="Actuator"):
    needs = ("name",)
    actuator = property(lambda self: self._fields.get("name", ""))

    def _become(self, kind: str, fields: dict[str, Any]) -> None:
        raise _engine.unsupported("changing an Actuator sensor")


class SCA_RandomSensor(SCA_ISensor, kinds="Random"):
    seed = field("seed", 0)
    lastDraw = property(lambda self: self.positive != self.invert)


class KX_MovementSensor(SCA_ISensor, kinds="Movement"):
    threshold = scaled("above", 0.01, 60)
    axis = choice("along", [0, 0, 0], dict(enumerate(
        [[0, 1, 0], [1, 0, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 0], [0, 0, -1], [0, 0, 0]])))


class KX_ArmatureSensor(SCA_ISensor, kinds="Armature Expression"):
    """It is a test of a BoneConstraint's field."""

    def _test(self) -> list[str]:
        return str(self._fields["test"].text).rsplit(" ", 2)

    @property
    def value(self) -> float:
        words = self._test()
        number = float(words[-1]) if len(words) == 3 else 0.0
        return math.radians(number) if "rotation" in words[0] else number

    @value.setter
    def value(self, value: float) -> None:
        subject, operator, _ = self._test()
        number = math.degrees(value) if "rotation" in subject else float(value)
        self._change(test=self._fields["test"]._replace(text=f"{subject} {operator} {number!r}"))

    type = constraint = refused("changing what an Armature sensor tests")


class SCA_PropertySensor(SCA_ISensor, kinds="Property"):
    needs = ("name",)
    TESTS = {1: "equals", 2: "not_equals", 3: "min", 4: "changed", 6: "less", 7: "greater"}

    propName = field("name", "")

    @property
    def mode(self) -> int:
        return next((mode for mode, test in self.TESTS.items() if test in self._fields), 1)

    @mode.setter
    def mode(self, mode: int) -> None:
        self._retest(mode, self.value, self.max)

    def _retest(self, mode: int, value: str, highest: str) -> None:
        def typed(text: str) -> float | str:
            try:
                return float(text)
            except ValueError:
                return text if mode in (1, 2) else 0.0

        fields: dict[str, Any] = dict.fromkeys([*self.TESTS.values(), "max"])
        fields[self.TESTS[mode]] = True if mode == 4 else typed(value)
        self._change(**{**fields, "max": typed(highest) if mode == 3 else None, "lenient": True})

    @property
    def value(self) -> str:
        value = self._fields.get(self.TESTS[self.mode], "")
        return "" if self.mode == 4 else as_text(value) if isinstance(value, bool) else str(value)

    @value.setter
    def value(self, value: str) -> None:
        self._retest(self.mode, value, self.max)

    min = value

    @property
    def max(self) -> str:
        return str(self._fields.get("max", ""))

    @max.setter
    def max(self, highest: str) -> None:
        self._retest(self.mode, self.value, highest)


class KX_NetworkMessageSensor(SCA_ISensor, kinds="Message"):
    subject = field("subject", "")

    def _mail(self) -> list[Any]:
        return list(self._ask("hits")) if self.positive else []

    subjects = property(lambda self: [each[3] for each in self._mail()])
    bodies = property(lambda self: [each[4] for each in self._mail()])
    frameMessageCount = property(lambda self: len(self._mail()))


# Devices.


def modifier(index: int) -> Any:
    def get(self: SCA_KeyboardSensor) -> int:
        return _input.CODES.get([*self._fields.get("modifiers", []), "", ""][index], 0)

    def put(self: SCA_KeyboardSensor, code: int) -> None:
        codes = [code, self.hold2] if index == 0 else [self.hold1, code]
        self._change(modifiers=[_input.key_name(each) for each in codes if each] or None)

    return property(get, put)


class SCA_KeyboardSensor(SCA_ISensor, kinds="Keyboard"):
    needs = ("key", "any", "log")

    hold1 = modifier(0)
    hold2 = modifier(1)
    targetProperty = field("log", "")
    toggleProperty = refused("toggleProperty", "it is the field `log_while`")

    @property
    def key(self) -> int:
        return _input.CODES.get(self._fields.get("key", ""), 0)

    @key.setter
    def key(self, code: int) -> None:
        if not self.useAllKeys:
            self._change(key=_input.key_name(code))

    @property
    def useAllKeys(self) -> bool:
        return bool(self._fields.get("any"))

    @useAllKeys.setter
    def useAllKeys(self, uses: bool) -> None:
        if uses:
            self._change(any=True, key=None)
        elif self.useAllKeys:
            raise _engine.unsupported("turning useAllKeys off")

    @property
    def events(self) -> list[list[int]]:
        return [[code, status] for code, status in _input.keyboard.active_events.items()]

    @property
    def inputs(self) -> dict[int, _input.SCA_InputEvent]:
        return _input.keyboard.activeInputs

    def getKeyStatus(self, keycode: int) -> int:
        return _input.keyboard.events[keycode]


class SCA_MouseSensor(SCA_ISensor, kinds="Mouse"):
    mode = choice("on", "left", {1: "left", 2: "middle", 3: "right", 4: "wheel_up", 5: "wheel_down", 8: "movement"})

    @property
    def position(self) -> list[int]:
        return [round(each) for each in _input.pointer()]

    def getButtonStatus(self, button: int) -> int:
        return _input.mouse.events[button]


class SCA_JoystickSensor(SCA_ISensor, kinds="Joystick"):
    needs = ("button", "stick", "axis", "hat")

    index = field("index", 0)
    threshold = scaled("threshold", 0.3, 1 / 32767)
    axis = hat = refused("changing what a Joystick sensor watches", "read bge.logic.joysticks")

    def _pad(self) -> _input.SCA_PythonJoystick:
        return _input.SCA_PythonJoystick(self.index)

    @property
    def button(self) -> int:
        return _input.button_names().index(self._fields["button"]) if "button" in self._fields else 0

    @button.setter
    def button(self, button: int) -> None:
        self._change(button=_input.button_names()[button], stick=None, direction=None, axis=None, hat=None)

    connected = property(lambda self: _input.joysticks[self.index] is not None)
    axisValues = property(lambda self: [round(each * 32767) for each in self._pad().axisValues])
    axisSingle = property(lambda self: self.axisValues[_input.AXIS_NAMES.index(self._fields.get("axis", "LeftX"))])
    hatValues = property(lambda self: self._pad().hatValues)
    hatSingle = property(lambda self: self.hatValues[0])
    numAxis = property(lambda self: self._pad().numAxis)
    numButtons = property(lambda self: self._pad().numButtons)
    numHats = property(lambda self: self._pad().numHats)

    def getButtonActiveList(self) -> list[int]:
        return self._pad().activeButtons

    def getButtonStatus(self, buttonIndex: int) -> bool:
        return buttonIndex in self._pad().activeButtons


# Those that find objects.


class Finder(SCA_ISensor):
    """A filter by property or by material is a tag."""

    def _hits(self) -> list[Any]:
        return [each for each in self._ask("hits") if each[0] is not None] if self.positive != self.invert else []

    def _detail(self, part: int) -> Vector:
        hits = self._hits()
        return Vector(tuple(hits[0][part]) if hits else (0, 0, 0))

    def _filter(self, name: str, by_material: bool) -> None:
        self._change(**{"with": f"material:{name}" if by_material and name else name})

    @property
    def hitObject(self) -> Any:
        hits = self._hits()
        return self._object._home._wrap(hits[0][0]) if hits else None

    @property
    def propName(self) -> str:
        tag = str(self._fields.get("with", ""))
        return "" if tag == "actor" else tag.removeprefix("material:").removeprefix("actor:")

    @propName.setter
    def propName(self, name: str) -> None:
        self._filter(name, self.useMaterial)

    @property
    def useMaterial(self) -> bool:
        return str(self._fields.get("with", "")).startswith("material:")

    @useMaterial.setter
    def useMaterial(self, uses: bool) -> None:
        self._filter(self.propName, uses)

    @property
    def hitMaterial(self) -> str:
        found = self.hitObject
        names = found._old("materials", []) if found else []
        return "MA" + (self.propName if self.propName in names else names[0]) if names else ""


class KX_TouchSensor(Finder, kinds="Collision"):
    usePulseCollision = field("retrigger", False)

    @property
    def hitObjectList(self) -> CListValue[Any]:
        return CListValue(self._object._home._wrap_all([each[0] for each in self._hits()]))


KX_CollisionSensor = KX_TouchSensor


class KX_NearSensor(KX_TouchSensor, kinds="Near"):
    distance = field("distance", 1.0)
    resetDistance = field("reset", 0.0)

    def _filter(self, name: str, by_material: bool) -> None:
        super()._filter(name or "actor", False)


def direction_of(owner: Any, axis: str) -> Vector:
    direction: Vector = owner.getAxisVect([(-1 if axis[0] == "-" else 1) * (axis[-1] == each) for each in "xyz"])
    return direction


class KX_RadarSensor(KX_NearSensor, kinds="Radar"):
    distance = field("distance", 10.0)
    angle = field("angle", 60.0)
    axis = choice("axis", "y", RADAR_AXES)
    coneOrigin = property(lambda self: list(self.owner.worldPosition))
    coneTarget = property(lambda self: list(
        self.owner.worldPosition + direction_of(self.owner, RADAR_AXES[self.axis]) * self.distance))


class KX_RaySensor(Finder, kinds="Ray"):
    range = field("range", 100.0)
    useXRay = field("xray", False)
    axis = choice("axis", "y", RAY_AXES)
    mask = refused("a Ray sensor's mask", "it is the field `mask`")
    hitPosition = property(lambda self: list(self._detail(1)))
    hitNormal = property(lambda self: list(self._detail(2)))
    rayDirection = property(lambda self: list(direction_of(self.owner, RAY_AXES[self.axis])))


class KX_MouseFocusSensor(Finder, SCA_MouseSensor, kinds="MouseOver"):
    useXRay = field("xray", False)
    usePulseFocus = field("retrigger", False)
    hitPosition = property(lambda self: self._detail(1))
    hitNormal = property(lambda self: self._detail(2))
    hitUV = refused("hitUV")

    def _ray(self) -> tuple[Vector, Vector]:
        camera = self._object._home.active_camera
        start, way = camera._sight(*_input.mouse.position)
        return start + way * camera.near, start + way * camera.far

    raySource = property(lambda self: self._ray()[0])
    rayTarget = property(lambda self: self._ray()[1])
    rayDirection = property(lambda self: (self.rayTarget - self.raySource).normalized())
