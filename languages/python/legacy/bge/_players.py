"""The actuators that play a sound, an action or a vibration, and those that set a filter or a bone constraint."""

from __future__ import annotations

import json
import math
from typing import Any

from . import _engine
from ._actuators import SCA_IActuator, numbered
from ._bricks import Source, choice, field, same, scaled
from ._engine import attribute, refused, unsupported

__all__ = ["KX_SoundActuator", "BL_ActionActuator", "SCA_2DFilterActuator", "BL_ArmatureActuator",
           "SCA_VibrationActuator"]

SOUND_MODES = dict(enumerate(["play_stop", "play", "loop_stop", "loop_end", "ping_pong_end", "ping_pong_stop"], 1))
ACTION_MODES = {0: "play", 1: "ping_pong", 2: "flipper", 3: "loop_stop", 4: "loop_end", 6: "property"}
FILTERS = dict(enumerate(
    "motion_blur blur sharpen dilate erode laplacian sobel prewitt grey sepia invert custom".split(), 1))
CONSTANTS = {
    **numbered("KX_SOUNDACT_", "PLAYSTOP PLAYEND LOOPSTOP LOOPEND LOOPBIDIRECTIONAL LOOPBIDIRECTIONAL_STOP", 1),
    **numbered("KX_ACTIONACT_", "PLAY PINGPONG FLIPPER LOOPSTOP LOOPEND", 0), "KX_ACTIONACT_PROPERTY": 6,
    **numbered("KX_ACT_ARMATURE_", "RUN ENABLE DISABLE SETTARGET SETWEIGHT SETINFLUENCE", 0)}


class KX_SoundActuator(SCA_IActuator, kinds="Sound"):
    _mode: str | None = None

    volume = field("volume", 1.0, same, lambda volume: max(float(volume), 0.0))
    pitch = field("pitch", 0.0, lambda semitones: 2 ** (semitones / 12),
                  lambda rate: 12 * math.log2(min(max(rate, 1 / 16), 16)))
    mode = choice("mode", "play", SOUND_MODES)
    is3D = property(lambda self: self._fields.get("space") == "3d")
    distance_reference = field("near", 5.0, same, lambda metres: max(float(metres), 0.01))
    distance_maximum = field("far", 100.0, same, lambda metres: max(float(metres), 0.01))
    cone_angle_inner = field("cone_inner", 360.0)
    cone_angle_outer = field("cone_outer", 360.0)
    cone_volume_outer = field("cone_volume", 0.0)
    attenuation = volume_minimum = volume_maximum = refused("that setting of a 3D sound", "set its two distances")
    time = pauseSound = refused("pausing or winding a Sound actuator", "play the sound with aud")

    @property
    def sound(self) -> Any:
        import aud
        return aud.Factory(str(_engine.project.root / self._fields["file"])) if self._fields.get("file") else None

    @sound.setter
    def sound(self, factory: Any) -> None:
        self._change(file=factory._file)

    def _send(self, positive: bool) -> None:
        if positive and self._mode:
            self._change(mode=self._mode)
            self._mode = None
        super()._send(positive)

    def startSound(self) -> None:
        self._send(True)

    def stopSound(self) -> None:
        self._mode = self._mode or self._fields.get("mode", "play")
        self._change(mode="loop_stop")  # Only a mode that stops cuts it off.
        self._send(False)


class BL_ActionActuator(SCA_IActuator, kinds="Animation"):
    needs = ("clip",)

    frameStart = field("start", 0.0)
    frameEnd = field("end", 0.0)
    priority = field("priority", 0)
    layer = field("layer", 0)
    layerWeight = field("weight", 1.0, lambda weight: 1 - weight, lambda share: 1 - min(max(float(share), 0.0), 1.0))
    mode = choice("mode", "play", ACTION_MODES)
    useContinue = field("continue", True)
    framePropName = field("frame_property", "")
    blendIn = field("blend_in", 0.0, lambda seconds: seconds * _engine.manifest()["fps"],
                    lambda frames: frames / _engine.manifest()["fps"])

    def _change(self, **fields: Any) -> None:
        super()._change(**{"fps": _engine.manifest()["fps"], **fields})
        for each in self._parts if "clip" not in fields and "layer" not in fields else ():
            each._change(**fields)

    @property
    def action(self) -> str:
        clip = str(self._fields.get("clip", ""))
        return next((name for name, file in self.owner._action_files().items() if file and file == clip), clip)

    @action.setter
    def action(self, name: str) -> None:
        if name != self.action:
            self._change(clip=self.owner._action_files().get(name) or name)
            self._idle_parts()
            self._parts = []

    @property
    def propName(self) -> str:
        time = self._fields.get("time")
        return time.text.strip("`") if isinstance(time, Source) else ""

    @propName.setter
    def propName(self, name: str) -> None:
        self._change(time=Source(f"`{name}`") if name else None)

    @property
    def frame(self) -> float:
        return float(self.owner.getActionFrame(self.layer % 8))

    @frame.setter
    def frame(self, frame: float) -> None:
        self.owner.setActionFrame(frame, self.layer % 8)

    blendTime = channelNames = refused("that attribute of an Action actuator")


class SCA_2DFilterActuator(SCA_IActuator, kinds="Filter"):
    SWITCHES = {-2: "enable", -1: "disable", 0: "remove"}

    value = field("amount", 0.8)
    disableMotionBlur = refused("disableMotionBlur", "set `mode` to RAS_2DFILTER_NOFILTER")

    @property
    def passNumber(self) -> int:
        return int(next((self._fields[key] for key in ("pass", *self.SWITCHES.values()) if key in self._fields), 0))

    @passNumber.setter
    def passNumber(self, number: int) -> None:
        self._change(**{self.SWITCHES.get(self.mode, "pass"): number})

    @property
    def mode(self) -> int:
        kind = next(mode for mode, name in FILTERS.items() if name == self._fields.get("kind", "custom"))
        return next((mode for mode, key in self.SWITCHES.items() if key in self._fields), kind)

    @mode.setter
    def mode(self, mode: int) -> None:
        if mode in self.SWITCHES:
            self._only(**{self.SWITCHES[mode]: self.passNumber})
        elif mode != self.mode:
            self._only(**{"kind": FILTERS[mode], "pass": self.passNumber})

    @property
    def shaderText(self) -> str:
        file = self._fields.get("shader")
        return str((_engine.project.root / file).read_text(errors="replace")) if file else ""

    @shaderText.setter
    def shaderText(self, text: str) -> None:
        raise unsupported("changing shaderText", "use scene.filterManager.addFilter()")


class BL_ArmatureActuator(SCA_IActuator, kinds="Set Armature"):
    """It sets a field of the BoneConstraint that is its target."""

    @property
    def owner(self) -> Any:
        return self._object

    def _assign(self, name: str, value: Any) -> None:
        if self._fields.get("field") != f"BoneConstraint.{name}":
            raise unsupported(f"giving '{name}' to an Armature actuator of another kind")
        self._change(to=value)

    @property
    def type(self) -> int:
        name = self._fields.get("field", ".").partition(".")[2]
        return {"enabled": 1 if self._fields.get("to") else 2, "object": 3, "weight": 4, "influence": 5}.get(name, 0)

    @property
    def constraint(self) -> Any:
        target = self._fields.get("target")
        return target and self.owner.constraints.get(json.loads(target.text[len("object("):-1]))

    target = attribute(lambda self: self._object._home.objects.get(self._fields["to"]) if self.type == 3 else None,
                       lambda self, other: self._assign("object", self._object._other(other).name))
    influence = attribute(lambda self: self._fields.get("to", 0.0),
                          lambda self, value: self._assign("influence", value))
    subtarget = weight = refused("an Armature actuator's subtarget and weight")


class SCA_VibrationActuator(SCA_IActuator, kinds="Vibration"):
    joyindex = field("index", 0)
    strengthLeft = field("low", 0.5)
    strengthRight = field("high", 0.5)
    duration = scaled("duration", 0.25, 1 / 1000)
    isVibrating = hasVibration = refused("asking whether a gamepad shakes")

    def startVibration(self) -> None:
        self._send(True)

    def stopVibration(self) -> None:
        self._object._act("Vibration", index=self.joyindex, duration=0)
