"""An object's playAction() and its kin. Scripts share each object's layers with its Animation actuators."""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from ._base import ObjectBase
from ._engine import manifest, unsupported

__all__: list[str] = []

CONSTANTS = {
    "KX_ACTION_MODE_PLAY": 0,
    "KX_ACTION_MODE_LOOP": 1,
    "KX_ACTION_MODE_PING_PONG": 2,
    "KX_ACTION_BLEND_BLEND": 0,
    "KX_ACTION_BLEND_ADD": 1,
}

_LAYERS = 8  # An action that has both a clip in the model and a file plays the file this many layers higher.
_IPO_FORCE, _IPO_LOCAL, _IPO_ADD, _IPO_CHILDREN = 1, 2, 4, 8


def _checked(call: str, what: str, value: Any, most: int) -> Any:
    """The original engine says so and goes on with 0, and games rely on that."""
    if 0 <= value <= most:
        return value
    print(f"{call}(): {what} {value} is not from 0 to {most}, so 0 is used", file=sys.stderr)
    return 0


def _layer(call: str, layer: int) -> int:
    return int(_checked(call, "the layer", layer, _LAYERS - 1))


def _fps() -> float:
    return float(manifest()["fps"])


class ActionMixin(ObjectBase):
    def playAction(self, name: str, start_frame: float, end_frame: float, layer: int = 0, priority: int = 0,
                   blendin: float = 0.0, play_mode: int = 0, layer_weight: float = 0.0, ipo_flags: int = 0,
                   speed: float = 1.0, blend_mode: int = 0) -> None:
        layer = _layer("playAction", layer)
        play_mode = _checked("playAction", "play_mode", play_mode, 2)
        blend_mode = _checked("playAction", "blend_mode", blend_mode, 1)
        layer_weight = _checked("playAction", "layer_weight", layer_weight, 1)
        file = self._action_files().get(name)
        is_in_model = self._ask("clip.has", name)
        if file is None and not is_in_model:
            print(f"playAction(): there is no action called {name!r}", file=sys.stderr)
            return
        if file and ipo_flags & (_IPO_FORCE | _IPO_CHILDREN):
            raise unsupported("playAction() with the force or children flag in ipo_flags")
        if file and ipo_flags & _IPO_ADD and ipo_flags & _IPO_LOCAL:
            raise unsupported("playAction() with both the add and local flags in ipo_flags")

        fps = _fps()
        timing = (start_frame / fps, end_frame / fps, float(speed), int(priority), blendin / fps, int(play_mode))
        # `layer_weight` is the share that the layers beneath keep.
        adds = layer > 0 and blend_mode == 1 and layer_weight > 0
        in_model = (name, *timing, 1.0 if adds or layer == 0 else 1.0 - layer_weight, adds)
        in_file = (file, *timing, 1.0, bool(ipo_flags & _IPO_ADD))
        # An action that moves nothing of this object still counts its frames.
        if not self._ask("clip.play", layer, *(in_file if file and not is_in_model else in_model)):
            return
        self._ask("clip.stop", layer + _LAYERS)
        if file and is_in_model:
            self._ask("clip.play", layer + _LAYERS, *in_file)
        self._extra.setdefault("actions", {})[layer] = (name, float(end_frame if speed >= 0 else start_frame))

    def stopAction(self, layer: int = 0) -> None:
        layer = _layer("stopAction", layer)
        self._ask("clip.stop", layer)
        self._ask("clip.stop", layer + _LAYERS)
        self._extra.get("actions", {}).pop(layer, None)

    def getActionFrame(self, layer: int = 0) -> float:
        layer = _layer("getActionFrame", layer)
        state = self._ask("clip.state", layer)
        if state is None:
            return self._last_action(layer)[1]
        # Rounded, so that a whole frame compares equal after its way through seconds.
        return 0.0 if state[3] else round(float(state[1]) * _fps(), 4)

    def setActionFrame(self, frame: float, layer: int = 0) -> None:
        layer = _layer("setActionFrame", layer)
        self._ask("clip.seek", layer, frame / _fps())
        self._ask("clip.seek", layer + _LAYERS, frame / _fps())

    def getActionName(self, layer: int = 0) -> str:
        layer = _layer("getActionName", layer)
        state = self._ask("clip.state", layer)
        if state is None:
            return self._last_action(layer)[0]
        clip = "" if state[3] else str(state[0])
        if not clip.endswith(".clip"):
            return clip
        return next((name for name, file in self._action_files().items() if file == clip), clip)

    def isPlayingAction(self, layer: int = 0) -> bool:
        state = self._ask("clip.state", _layer("isPlayingAction", layer))
        return state is not None and bool(state[2])

    def _action_files(self) -> Mapping[str, str]:
        """By action, the .clip file for this object, or "" for an action that has only bones and shape keys."""
        return ChainMap(manifest().get("own_actions", {}).get(self.name, {}), manifest().get("actions", {}))

    def _last_action(self, layer: int) -> tuple[str, float]:
        """The engine forgets a clip that is over once it has given way to one beneath it."""
        last: tuple[str, float] = self._extra.get("actions", {}).get(layer, ("", 0.0))
        return last
