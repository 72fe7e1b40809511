"""The version whose interface this is."""

from . import _engine

version = (2, 79, 0)
version_string = "2.79 (sub 0)"
version_char = "b"
has_texture_ffmpeg = has_joystick = has_physics = True


def __getattr__(name: str) -> object:
    # Scripts tell the two engines apart by whether these are there.
    if name in ("upbge_version", "upbge_version_string") and _engine.manifest().get("upbge"):
        return (0, 2, 5) if name == "upbge_version" else "0.2.5"
    raise AttributeError(f"module 'bge.app' has no attribute '{name}'")
