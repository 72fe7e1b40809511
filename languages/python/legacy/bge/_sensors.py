"""What all sensors have, and those that watch values and devices."""

from __future__ import annotations

import math
from typing import Any

from . import _engine, _gamepads, _input
from ._bricks import Brick, LogicText, choice, field, scaled
from ._engine import refused
from ._properties import as_text

__all__ = ["SCA_ISensor", "SCA_AlwaysSensor", "SCA_DelaySensor", "SCA_KeyboardSensor", "SCA_MouseSensor",
           "SCA_PropertySensor", "KX_NetworkMessageSensor", "SCA_RandomSensor", "SCA_ActuatorSensor",
           "SCA_JoystickSensor", "KX_MovementSensor", "KX_ArmatureSensor"]

CONSTANTS = {
    "KX_SENSOR_INACTIVE": 0, "KX_SENSOR_JUST_ACTIVATED": 1, "KX_SENSOR_ACTIVE": 2, "KX_SENSOR_JUST_DEACTIVATED": 3,
    "KX_PROPSENSOR_EQUAL": 1, "KX_PROPSENSOR_NOTEQUAL": 2, "KX_PROPSENSOR_INTERVAL": 3, "KX_PROPSENSOR_CHANGED": 4,
    "KX_PROPSENSOR_EXPRESSION": 5, "KX_PROPSENSOR_LESSTHAN": 6, "KX_PROPSENSOR_GREATERTHAN": 7}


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

    def _pad(self) -> _gamepads.SCA_PythonJoystick:
        return _gamepads.SCA_PythonJoystick(self.index)

    @property
    def button(self) -> int:
        return _gamepads.button_names().index(self._fields["button"]) if "button" in self._fields else 0

    @button.setter
    def button(self, button: int) -> None:
        self._change(button=_gamepads.button_names()[button], stick=None, direction=None, axis=None, hat=None)

    connected = property(lambda self: _gamepads.joysticks[self.index] is not None)
    axisValues = property(lambda self: [round(each * 32767) for each in self._pad().axisValues])
    axisSingle = property(
        lambda self: self.axisValues[_gamepads.AXIS_NAMES.index(self._fields.get("axis", "LeftX"))])
    hatValues = property(lambda self: self._pad().hatValues)
    hatSingle = property(lambda self: self.hatValues[0])
    numAxis = property(lambda self: self._pad().numAxis)
    numButtons = property(lambda self: self._pad().numButtons)
    numHats = property(lambda self: self._pad().numHats)

    def getButtonActiveList(self) -> list[int]:
        return self._pad().activeButtons

    def getButtonStatus(self, buttonIndex: int) -> bool:
        return buttonIndex in self._pad().activeButtons
