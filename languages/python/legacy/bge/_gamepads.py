"""Gamepads, which scripts call joysticks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import _engine

__all__ = ["SCA_PythonJoystick"]

PAD_BUTTONS = ("PadA PadB PadX PadY PadBack PadGuide PadStart PadLeftStick PadRightStick PadLeftShoulder "
               "PadRightShoulder PadUp PadDown PadLeft PadRight").split()
AXIS_NAMES = "LeftX LeftY RightX RightY LeftTrigger RightTrigger".split()


def button_names() -> list[str]:
    """UPBGE numbers buttons as Kiln does. Blender left that to the driver, and this is an Xbox controller's order."""
    order = range(15) if _engine.manifest().get("upbge") else (0, 1, 2, 3, 9, 10, 4, 6, 7, 8, 5)
    return [PAD_BUTTONS[each] for each in order]


class SCA_PythonJoystick:
    def __init__(self, index: int) -> None:
        self._index = index
        self.name = f"Gamepad {index}"

    def _state(self) -> list[list[Any]]:
        return _engine.ask("gamepads")[self._index] or [[0.0] * len(AXIS_NAMES), []]

    @property
    def axisValues(self) -> list[float]:
        """Down is positive."""
        return [-value if name.endswith("Y") else value for name, value in zip(AXIS_NAMES, self._state()[0])]

    @property
    def activeButtons(self) -> list[int]:
        down = {PAD_BUTTONS[each] for each in self._state()[1]}
        return [number for number, name in enumerate(button_names()) if name in down]

    @property
    def hatValues(self) -> list[int]:
        bits = {"PadUp": 1, "PadRight": 2, "PadDown": 4, "PadLeft": 8}
        return [sum(bits.get(PAD_BUTTONS[each], 0) for each in self._state()[1])]

    numAxis = len(AXIS_NAMES)
    numButtons = property(lambda self: len(button_names()))
    numHats = 1


class Joysticks:
    """None stands for one that is not connected."""

    def __iter__(self) -> Iterator[SCA_PythonJoystick | None]:
        return (state and SCA_PythonJoystick(index) for index, state in enumerate(_engine.ask("gamepads")))

    def __len__(self) -> int:
        return len(_engine.ask("gamepads"))

    def __getitem__(self, index: Any) -> Any:
        return list(iter(self))[index]


joysticks = Joysticks()
