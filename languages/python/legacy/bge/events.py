"""The codes of keys and mouse buttons."""

from . import _input

globals().update({name: code for code, (name, _) in {**_input.KEYS, **_input.BUTTONS}.items()})
ENTERKEY = ord("\r")

# Each key's character on a US keyboard, without and with Shift.
_CHARACTERS = {
    **{str(digit): f"{digit}{shifted}" for digit, shifted in enumerate(")!@#$%^&*(")},
    **{f"Pad{digit}": str(digit) * 2 for digit in range(10)},
    "Space": "  ", "Return": "\n\n", "PadEnter": "\n\n", "Tab": "\t\t", "Comma": ",<", "Period": ".>", "Minus": "-_",
    "Semicolon": ";:", "Quote": "'\"", "Grave": "`~", "Slash": "/?", "Backslash": "\\|", "Equals": "=+",
    "LeftBracket": "[{", "RightBracket": "]}", "PadPeriod": "..", "PadSlash": "//", "PadStar": "**", "PadMinus": "--",
    "PadPlus": "++"}


def EventToString(event: int) -> str:
    names = _input.KEYS.get(event) or _input.BUTTONS.get(event)
    if not names:
        raise ValueError("GameKeys.EventToString(int): expected a valid int keyboard event.")
    return names[0]


def EventToCharacter(event: int, shift: bool) -> str:
    name = _input.KEYS.get(event, ("", ""))[1]
    both = _CHARACTERS.get(name, name.lower() + name if len(name) == 1 else "")
    return both[1:] if shift else both[:1]
