"""The Python interface of the Blender Game Engine, on top of `kiln`. See docs/bge-scripts.md."""

import collections
import collections.abc
import time

# What Python has dropped since.
vars(time).setdefault("clock", time.perf_counter)
for _name in ("Callable", "Iterable", "Iterator", "Mapping", "MutableMapping", "MutableSequence", "Sequence", "Set"):
    vars(collections).setdefault(_name, getattr(collections.abc, _name))

from . import app, constraints, events, logic, render, texture, types  # noqa: E402 (they may need the above)

__all__ = ["app", "constraints", "events", "logic", "render", "texture", "types"]
