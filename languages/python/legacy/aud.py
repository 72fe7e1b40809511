"""Sounds that a script plays itself. They outlast a change of scene."""

from __future__ import annotations

import copy
from typing import Any

from bge import _engine, _scenes
from bge._base import triple
from bge._engine import refused

AUD_STATUS_INVALID, AUD_STATUS_PLAYING, AUD_STATUS_PAUSED, AUD_STATUS_STOPPED = range(4)
(AUD_DISTANCE_MODEL_INVALID, AUD_DISTANCE_MODEL_INVERSE, AUD_DISTANCE_MODEL_INVERSE_CLAMPED, AUD_DISTANCE_MODEL_LINEAR,
 AUD_DISTANCE_MODEL_LINEAR_CLAMPED, AUD_DISTANCE_MODEL_EXPONENT, AUD_DISTANCE_MODEL_EXPONENT_CLAMPED) = range(7)


class error(Exception):
    pass


class Factory:
    """A file with effects. Each effect gives a new factory."""

    def __init__(self, filename: str) -> None:
        path = _engine.project_path(filename)
        # The import converts what Kiln does not play.
        self._file = path + ".ogg" if (_engine.project.root / (path + ".ogg")).is_file() else path
        self._volume = self._pitch = 1.0
        self._loops = 0
        self._returns = False
        self._delay = self._start = 0.0
        self._end = float("inf")
        self._fades: list[tuple[float, float, bool]] = []

    @classmethod
    def file(cls, filename: str) -> Factory:
        return cls(filename)

    def _with(self, **values: object) -> Factory:
        made = copy.copy(self)
        vars(made).update({f"_{name}": value for name, value in values.items()})
        return made

    def buffer(self) -> Factory:
        """Kiln keeps short sounds in memory by itself."""
        return self._with()

    cache = buffer

    def volume(self, volume: float) -> Factory:
        return self._with(volume=self._volume * volume)

    def pitch(self, factor: float) -> Factory:
        return self._with(pitch=self._pitch * factor)

    def loop(self, count: int) -> Factory:
        return self._with(loops=count)

    def pingpong(self) -> Factory:
        return self._with(returns=True)

    def delay(self, time: float) -> Factory:
        return self._with(delay=self._delay + time)

    def limit(self, start: float, end: float) -> Factory:
        return self._with(start=self._start + start, end=self._start + end if end >= 0 else self._end)

    def fadein(self, start: float, length: float) -> Factory:
        return self._with(fades=[*self._fades, (start, length, True)])

    def fadeout(self, start: float, length: float) -> Factory:
        return self._with(fades=[*self._fades, (start, length, False)])

    filter = highpass = lowpass = join = mix = reverse = square = refused("that effect", "make it in the file")
    sine = staticmethod(_engine.refusal("aud.Factory.sine()"))


Sound = Factory


def steering(name: str) -> Any:
    def put(self: Handle, value: Any) -> None:
        self._values[name] = value
        self._steer()

    return property(lambda self: self._values[name], put)


class Handle:
    volume = steering("volume")
    pitch = steering("pitch")
    loop_count = steering("loop_count")
    location = steering("location")
    relative = steering("relative")
    distance_reference = steering("distance_reference")
    distance_maximum = steering("distance_maximum")
    attenuation = steering("attenuation")
    velocity = steering("velocity")  # Kiln works it out from the changes of `location`.
    orientation = cone_angle_inner = cone_angle_outer = cone_volume_outer = volume_minimum = volume_maximum = \
        refused("that setting of a sound")

    def __init__(self, owner: Device, factory: Factory, keep: bool) -> None:
        self.keep = keep
        self._device = owner
        self._factory = factory
        self._values: dict[str, Any] = {
            "volume": 1.0, "pitch": 1.0, "loop_count": factory._loops, "location": (0.0, 0.0, 0.0), "relative": True,
            "distance_reference": 1.0, "distance_maximum": 3.4e38, "attenuation": 1.0, "velocity": (0.0, 0.0, 0.0)}
        self._status = AUD_STATUS_PLAYING
        self._voice = 0
        self._seconds = factory._start
        self._wait = factory._delay
        self._source: Any = None
        if not (_engine.project.root / factory._file).is_file():
            raise error(f"the file {factory._file} could not be read")
        if self._wait <= 0:
            self._begin()

    def _call(self, operation: str, *arguments: object) -> Any:
        """In the scene that has its source now. That lasts through changes, which give the scene a new serial."""
        for serial, *_ in _engine.ask("scenes"):
            if self._source is None or _engine.call(serial, "alive", self._source):
                return _engine.call(serial, operation, *arguments)
        self._source = None
        return None

    def _begin(self) -> None:
        if self._source is None or not self._call("alive", self._source):
            self._source = self._call("_command", "create", "Sound", None)
            self._call("set", self._source, "Life.persistent", True)
        self._voice = self._call("_command", "start_voice", self._source, self._factory._file, self._seconds,
                                 self._factory._returns)[0]
        self._steer()

    def _steer(self) -> None:
        if not self._voice:
            return
        factory, values = self._factory, self._values
        volume = values["volume"] * factory._volume * self._device.volume
        for start, length, rises in factory._fades:
            share = min(max((self._seconds - factory._start - start) / max(length, 1e-6), 0.0), 1.0)
            volume *= share if rises else 1 - share
        is_placed = not values["relative"]
        near = values["distance_reference"]
        far = min(values["distance_maximum"], 100 * near / max(values["attenuation"], 0.01))
        is_whole = factory._start == 0 and factory._end == float("inf")
        _engine.ask("steer_voice", self._voice, volume, values["pitch"] * factory._pitch,
                    values["loop_count"] != 0 and is_whole, near, far if is_placed else 0)
        if is_placed:
            self._call("set", self._source, "position", triple(values["location"]))

    def _halt(self) -> None:
        _engine.ask("stop_voice", self._voice)
        self._voice = 0

    def _follow(self) -> None:
        if self._status != AUD_STATUS_PLAYING:
            return
        if not self._voice:
            self._wait -= 1 / 60
            return self._begin() if self._wait <= 0 else None
        seconds = _engine.ask("voice", self._voice)
        is_over = seconds is None or seconds >= self._factory._end
        again = self._values["loop_count"] != 0
        if again and (is_over or seconds < self._seconds):
            self._values["loop_count"] -= self._values["loop_count"] > 0
        self._seconds = self._factory._start if is_over else seconds
        if not is_over:
            return self._steer()
        self._halt()
        if again:
            self._begin()
        elif self.keep:
            self._status = AUD_STATUS_STOPPED
        else:
            self.stop()

    @property
    def status(self) -> int:
        return self._status

    @property
    def position(self) -> float:
        return self._seconds - self._factory._start

    @position.setter
    def position(self, seconds: float) -> None:
        self._seconds = self._factory._start + seconds
        if self._status == AUD_STATUS_STOPPED:
            self._status = AUD_STATUS_PAUSED
        if self._voice:
            self._halt()
            self._begin()

    def pause(self) -> bool:
        plays = self._status == AUD_STATUS_PLAYING
        if plays:
            self._halt()
            self._status = AUD_STATUS_PAUSED
        return plays

    def resume(self) -> bool:
        waits = self._status == AUD_STATUS_PAUSED
        if waits:
            self._status = AUD_STATUS_PLAYING
            self._begin()
        return waits

    def stop(self) -> bool:
        was_there = self._status != AUD_STATUS_INVALID
        self._halt()
        self._status = AUD_STATUS_INVALID
        if self._source is not None:
            self._call("end", self._source)
            self._source = None
        return was_there


class Device:
    """Sounds are heard from the active camera, so the listener's attributes are only kept."""

    rate = 48000.0
    channels = 2

    def __init__(self, *_: object, **__: object) -> None:
        self.volume = 1.0
        self.distance_model = AUD_DISTANCE_MODEL_INVERSE_CLAMPED
        self.listener_location = self.listener_velocity = (0.0, 0.0, 0.0)
        self.listener_orientation = (1.0, 0.0, 0.0, 0.0)
        self.doppler_factor = 1.0
        self.speed_of_sound = 343.3
        self._handles: list[Handle] = []
        _engine.each_tick(self._follow)

    def _follow(self, scene: _scenes.KX_Scene) -> None:
        """Once a tick, however many scenes run."""
        if self._handles and scene is next((each for each in _scenes.running() if not each.suspended), None):
            for handle in self._handles:
                handle._follow()
            self._handles = [each for each in self._handles if each.status != AUD_STATUS_INVALID]

    def play(self, factory: Factory, keep: bool = False) -> Handle:
        self._handles.append(Handle(self, factory, keep))
        return self._handles[-1]

    def stopAll(self) -> None:
        for handle in self._handles:
            handle.stop()

    def lock(self) -> None:
        """All that a tick starts begins together anyway."""

    unlock = lock


_device = Device()


def device() -> Device:
    return _device
