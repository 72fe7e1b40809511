"""
OpenGL 2.1 as Blender offers it to scripts. Immediate mode is recorded and shown over the game; every other function
exists, and says that it is not supported when it is called.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from bge import _gl_matrices, _gl_shapes, _gl_state
from bge._engine import unsupported
from bge._gl_buffer import Buffer
from bge._gl_names import FUNCTIONS, GL

_WITHOUT_EFFECT = ("Flush", "Finish", "Hint", "DepthMask", "DepthFunc", "ClearDepth", "PolygonOffset", "Normal3",
                   "TexCoord1", "TexCoord2", "TexCoord3", "TexCoord4")
"""The beginnings of the functions that cannot change a picture that has no depth, light or texture."""


def _accept(*values: object) -> None:
    """Stands for one of those."""


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*values: object) -> NoReturn:
        raise unsupported(f"bgl.{name}", _gl_state.NO_CONTEXT)

    return refuse


def _members() -> dict[str, Any]:
    members: dict[str, Any] = {f"GL_{name}": number for name, number in GL.items()}
    for name in FUNCTIONS:
        members[f"gl{name}"] = _accept if name.startswith(_WITHOUT_EFFECT) else _refusal(f"gl{name}")
    for module in (_gl_matrices, _gl_shapes, _gl_state):
        members.update({name: value for name, value in vars(module).items() if name.startswith("gl")})
    return {**members, **_gl_shapes.families(), "Buffer": Buffer}


_MEMBERS = _members()
globals().update(_MEMBERS)
__all__ = list(_MEMBERS)

if TYPE_CHECKING:
    def __getattr__(name: str) -> Any: ...
