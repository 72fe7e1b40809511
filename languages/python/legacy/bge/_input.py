"""The keyboard and the mouse."""

from __future__ import annotations

import string
from typing import TYPE_CHECKING, Any, NamedTuple

import kiln

from . import _engine

if TYPE_CHECKING:
    from ._scenes import KX_Scene

__all__ = ["SCA_InputEvent", "SCA_PythonKeyboard", "SCA_PythonMouse"]

NONE, JUST_ACTIVATED, ACTIVE, JUST_RELEASED = range(4)
CONSTANTS = {"KX_INPUT_NONE": NONE, "KX_INPUT_JUST_ACTIVATED": JUST_ACTIVATED, "KX_INPUT_ACTIVE": ACTIVE,
             "KX_INPUT_JUST_RELEASED": JUST_RELEASED}

# Each key's name in bge.events, and Kiln's. Its code is its character's or, with none, follows from its place here.
CHARACTER_KEYS = [
    *((f"{letter}KEY", letter, letter.lower()) for letter in string.ascii_uppercase),
    *((f"{word}KEY", str(digit), str(digit))
      for digit, word in enumerate("ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE".split())),
    ("RETKEY", "Return", "\r"), ("SPACEKEY", "Space", " "), ("PADASTERKEY", "PadStar", "*"), ("COMMAKEY", "Comma", ","),
    ("MINUSKEY", "Minus", "-"), ("PERIODKEY", "Period", ".")]
OTHER_KEYS = [pair.partition(":")[::2] for pair in """
    CAPSLOCKKEY:CapsLock LEFTCTRLKEY:LeftCtrl LEFTALTKEY:LeftAlt RIGHTALTKEY:RightAlt RIGHTCTRLKEY:RightCtrl
    RIGHTSHIFTKEY:RightShift LEFTSHIFTKEY:LeftShift ESCKEY:Escape TABKEY:Tab LINEFEEDKEY: BACKSPACEKEY:Backspace
    DELKEY:Delete SEMICOLONKEY:Semicolon QUOTEKEY:Quote ACCENTGRAVEKEY:Grave SLASHKEY:Slash BACKSLASHKEY:Backslash
    EQUALKEY:Equals LEFTBRACKETKEY:LeftBracket RIGHTBRACKETKEY:RightBracket LEFTARROWKEY:Left DOWNARROWKEY:Down
    RIGHTARROWKEY:Right UPARROWKEY:Up PAD2:Pad2 PAD4:Pad4 PAD6:Pad6 PAD8:Pad8 PAD1:Pad1 PAD3:Pad3 PAD5:Pad5 PAD7:Pad7
    PAD9:Pad9 PADPERIOD:PadPeriod PADSLASHKEY:PadSlash PAD0:Pad0 PADMINUS:PadMinus PADENTER:PadEnter PADPLUSKEY:PadPlus
    F1KEY:F1 F2KEY:F2 F3KEY:F3 F4KEY:F4 F5KEY:F5 F6KEY:F6 F7KEY:F7 F8KEY:F8 F9KEY:F9 F10KEY:F10 F11KEY:F11 F12KEY:F12
    F13KEY: F14KEY: F15KEY: F16KEY: F17KEY: F18KEY: F19KEY: PAUSEKEY:Pause INSERTKEY:Insert HOMEKEY:Home
    PAGEUPKEY:PageUp PAGEDOWNKEY:PageDown ENDKEY:End OSKEY:LeftMeta""".split()]
KEYS = {**{ord(character): (old, own) for old, own, character in CHARACTER_KEYS}, **dict(enumerate(OTHER_KEYS, 123))}
# The old engine's codes for the mouse were those of letters, which made tables of both ambiguous.
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN, MOUSE_X, MOUSE_Y, BACK, FORWARD = range(200, 209)
BUTTONS = {LEFT: ("LEFTMOUSE", "MouseLeft"), MIDDLE: ("MIDDLEMOUSE", "MouseMiddle"),
           RIGHT: ("RIGHTMOUSE", "MouseRight"),
           WHEEL_UP: ("WHEELUPMOUSE", ""), WHEEL_DOWN: ("WHEELDOWNMOUSE", ""), MOUSE_X: ("MOUSEX", ""),
           MOUSE_Y: ("MOUSEY", ""), BACK: ("BUTTON4MOUSE", "MouseBack"), FORWARD: ("BUTTON5MOUSE", "MouseForward")}
CONSTANTS.update(KX_MOUSE_BUT_LEFT=LEFT, KX_MOUSE_BUT_MIDDLE=MIDDLE, KX_MOUSE_BUT_RIGHT=RIGHT)
CODES = {own: code for code, (_, own) in {**KEYS, **BUTTONS}.items() if own}

VISIBLE, HIDDEN, CAPTURED = range(3)


def key_name(code: int) -> str:
    name = {**KEYS, **BUTTONS}.get(code, ("", ""))[1]
    if not name:
        raise _engine.unsupported(f"the key {code}")
    return name


def status_of(is_down: bool, was_down: bool) -> int:
    return (ACTIVE if was_down else JUST_ACTIVATED) if is_down else JUST_RELEASED if was_down else NONE


class Devices(NamedTuple):
    keys: list[str]
    pointer: kiln.Vector
    motion: kiln.Vector
    notches: float
    text: str
    size: kiln.Vector

    def down(self) -> set[int]:
        moving = {WHEEL_UP: self.notches > 0, WHEEL_DOWN: self.notches < 0,
                  MOUSE_X: self.motion.x, MOUSE_Y: self.motion.y}
        return {CODES[name] for name in self.keys if name in CODES} | {code for code, does in moving.items() if does}


class Moment:
    """The devices in one tick of one scene."""

    latest: Moment | None = None

    def __init__(self, stamp: tuple[int, int]) -> None:
        self.stamp = stamp
        self.now, before = (Devices(*each) for each in _engine.ask("devices"))
        down, were = self.now.down(), before.down()
        self.active = {code: status_of(code in down, code in were) for code in sorted(down | were)}


def moment() -> Moment:
    stamp = _engine.current_serial(), _engine.tick()
    if Moment.latest is None or Moment.latest.stamp != stamp:
        Moment.latest = Moment(stamp)
    return Moment.latest


def view_size() -> tuple[int, int]:
    size = moment().now.size
    return round(size.x), round(size.y)


class Warp:
    """Scripts look around by putting the pointer back in the middle. Kiln captures the cursor instead, so this is where
    it would be: where it was put, and its motion since."""

    current: Warp | None = None

    def __init__(self, place: kiln.Vector, is_repeated: bool) -> None:
        self.place = place
        self.is_repeated = is_repeated
        self.serial, self.tick = moment().stamp

    def follow(self) -> None:
        serial, tick = moment().stamp
        if serial == self.serial and tick > self.tick:
            self.tick = tick
            self.place += moment().now.motion
            if not self.is_repeated and moment().now.motion.length() > 0:
                self.place = moment().now.pointer


def set_cursor(mode: int) -> None:
    from ._scenes import current
    current()._settings()._act("Cursor", mode=("visible", "hidden", "captured")[mode])


def pointer() -> tuple[float, float]:
    if Warp.current:
        Warp.current.follow()
    x, y = Warp.current.place if Warp.current else moment().now.pointer
    return x, y


def warp(x: float, y: float) -> None:
    before = Warp.current
    is_repeated = before is not None and (before.is_repeated or before.serial == _engine.current_serial())
    Warp.current = Warp(kiln.Vector(x, y), is_repeated)
    if is_repeated and _engine.ask("cursor") == HIDDEN:
        set_cursor(CAPTURED)


def show_cursor(visible: bool) -> None:
    if visible or _engine.ask("cursor") == VISIBLE:
        set_cursor(VISIBLE if visible else HIDDEN)


def follow_warp(scene: KX_Scene) -> None:
    if Warp.current and all(each[0] != Warp.current.serial or each[2] for each in _engine.ask("scenes")):
        Warp.current = None  # Its scene has ended or is suspended, as for a menu.
        if _engine.ask("cursor") == CAPTURED:
            set_cursor(HIDDEN)
    elif Warp.current:
        Warp.current.follow()


_engine.each_tick(follow_warp)


class SCA_InputEvent:
    """It follows its key, so a script may keep it."""

    def __init__(self, code: int) -> None:
        self.type = code

    def _is(self, *statuses: int) -> bool:
        return moment().active.get(self.type, NONE) in statuses

    active = property(lambda self: self._is(JUST_ACTIVATED, ACTIVE, JUST_RELEASED))
    inactive = property(lambda self: self._is(NONE, JUST_ACTIVATED, JUST_RELEASED))
    activated = property(lambda self: self._is(JUST_ACTIVATED))
    released = property(lambda self: self._is(JUST_RELEASED))

    @property
    def status(self) -> list[int]:
        return [[NONE], [NONE, ACTIVE], [ACTIVE], [ACTIVE, NONE]][moment().active.get(self.type, NONE)]

    @property
    def queue(self) -> list[int]:
        return [each for each in (JUST_ACTIVATED, JUST_RELEASED) if self._is(each)]

    @property
    def values(self) -> list[int]:
        if self.type in (MOUSE_X, MOUSE_Y):
            return [round(pointer()[self.type - MOUSE_X])]
        return [int(each == ACTIVE) for each in self.status]


class Device:
    def __init__(self, codes: dict[int, tuple[str, str]]) -> None:
        self.inputs = {code: SCA_InputEvent(code) for code in codes}
        self._at_rest = dict.fromkeys(codes, NONE)

    @property
    def active_events(self) -> dict[int, int]:
        return {code: status for code, status in moment().active.items() if code in self.inputs}

    @property
    def events(self) -> dict[int, int]:
        return self._at_rest | self.active_events

    @property
    def activeInputs(self) -> dict[int, SCA_InputEvent]:
        return {code: self.inputs[code] for code in self.active_events}


class SCA_PythonKeyboard(Device):
    text = property(lambda self: moment().now.text)
    getClipboard = setClipboard = _engine.refused("the clipboard")


class SCA_PythonMouse(Device):
    @property
    def position(self) -> tuple[float, float]:
        (x, y), (width, height) = pointer(), view_size()
        return x / width, y / height

    @position.setter
    def position(self, position: Any) -> None:
        width, height = view_size()
        warp(position[0] * width, position[1] * height)

    @property
    def visible(self) -> bool:
        return bool(_engine.ask("cursor") == VISIBLE)

    @visible.setter
    def visible(self, visible: bool) -> None:
        show_cursor(visible)


keyboard = SCA_PythonKeyboard(KEYS)
mouse = SCA_PythonMouse(BUTTONS)
