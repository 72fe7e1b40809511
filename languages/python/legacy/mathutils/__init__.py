"""Vectors, matrices, rotations and colours as scripts for Blender 2.79 know them: `*` is the matrix product."""

from __future__ import annotations

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._color import Color
from ._euler import Euler
from ._matrix import Matrix
from ._quaternion import Quaternion
from ._swizzles import add_swizzles as _add_swizzles
from ._vector import Vector

__all__ = ["Color", "Euler", "Matrix", "Quaternion", "Vector", "bvhtree", "geometry", "interpolate", "kdtree", "noise"]

_add_swizzles()

if TYPE_CHECKING:
    from . import bvhtree, geometry, interpolate, kdtree, noise
else:
    def __getattr__(name: str) -> ModuleType:
        """Few games use the submodules, so each is loaded when it is first named."""
        if name in __all__:
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module 'mathutils' has no attribute '{name}'")
