"""The sources of bge.texture whose pixels are known: image files and buffers."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from ._engine import ask, project_path, unsupported

SOURCE_ERROR, SOURCE_EMPTY, SOURCE_READY, SOURCE_PLAYING, SOURCE_STOPPED = range(-1, 4)

(IMB_BLEND_MIX, IMB_BLEND_ADD, IMB_BLEND_SUB, IMB_BLEND_MUL, IMB_BLEND_LIGHTEN, IMB_BLEND_DARKEN,
 IMB_BLEND_ERASE_ALPHA, IMB_BLEND_ADD_ALPHA) = range(8)
IMB_BLEND_COPY, IMB_BLEND_COPY_RGB, IMB_BLEND_COPY_ALPHA = range(1000, 1003)

LONGEST_SIDE = 4096

_serials = itertools.count()


class Pixels(NamedTuple):
    """RGBA, with the top row first."""

    width: int
    height: int
    data: bytes | bytearray

    def upside_down(self) -> Pixels:
        row = 4 * self.width
        return self._replace(data=b"".join(self.data[at:at + row] for at in range(len(self.data) - row, -1, -row)))


class Source:
    """What a Texture shows."""

    scale = False  # Blender's choice of how to reach a power of two, which no texture needs here.

    def _show(self, scene: Any, name: str, last: object) -> tuple[str | None, object]:
        """Brings the scene's picture `name` up to date, if it needs one. Gives what to show, or None if there is
        nothing yet, and what to pass as `last` the next time."""
        raise NotImplementedError

    def _pixels(self) -> Pixels | None:
        raise unsupported("reading a rendered picture back", "a tick never depends on what is drawn")

    @property
    def image(self) -> bytearray | None:
        """RGBA, with the bottom row first."""
        pixels = self._pixels()
        return None if pixels is None else bytearray(pixels.upside_down().data)

    @property
    def filter(self) -> object:
        return None

    @filter.setter
    def filter(self, value: object) -> None:
        if value is not None:
            raise unsupported("a filter on this source", "use a shader on the material")


class PixelSource(Source):
    _upright_flip = True  # The value of `flip` with which it is the right way up.

    def __init__(self) -> None:
        self.flip = self._upright_flip
        self._touch()

    def _touch(self) -> None:
        self._serial = next(_serials)

    def _stored(self) -> Pixels | None:
        raise NotImplementedError

    def _pixels(self) -> Pixels | None:
        pixels = self._stored()
        return pixels.upside_down() if pixels and bool(self.flip) != self._upright_flip else pixels

    def _show(self, scene: Any, name: str, last: object) -> tuple[str | None, object]:
        state = (self._serial, self.flip)
        if state != last:
            if (pixels := self._pixels()) is None:
                return None, None
            scene._ask("picture.showPixels", name, pixels.width, pixels.height, pixels.data.hex())
        return name, state

    @property
    def size(self) -> tuple[int, int]:
        pixels = self._stored()
        return (pixels.width, pixels.height) if pixels else (0, 0)

    @property
    def valid(self) -> bool:
        return self.size != (0, 0)


class ImageFFmpeg(PixelSource):
    def __init__(self, file: str) -> None:
        super().__init__()
        self.reload(file)

    def reload(self, newname: str | None = None) -> None:
        if newname is not None:
            if "://" in newname:
                raise unsupported("an image from the network")
            self._path = project_path(newname)
        found = ask("picture.readImage", self._path, False) if ask("picture.diskPath", self._path) else None
        if found is None:
            print(f"the image {self._path} cannot be opened", file=sys.stderr)
        self._size: tuple[int, int] = (found[0], found[1]) if found else (0, 0)
        self._touch()

    def refresh(self, buffer: object = None, format: str = "RGBA") -> int:
        if buffer is not None:
            raise unsupported("refreshing into a buffer", "read `image`")
        return self.status

    @property
    def status(self) -> int:
        return SOURCE_PLAYING if self.valid else SOURCE_ERROR

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    def _stored(self) -> Pixels | None:
        found = ask("picture.readImage", self._path, True) if self.valid else None
        return Pixels(found[0], found[1], bytes.fromhex(found[2])) if found else None

    def _show(self, scene: Any, name: str, last: object) -> tuple[str | None, object]:
        return (self._path, None) if self.flip and self.valid else super()._show(scene, name, last)


class FilterRGB24:
    """Says in which order ImageBuff.load() finds the channels."""

    _channels: tuple[int, ...] = (0, 1, 2)


class FilterBGR24(FilterRGB24):
    _channels = (2, 1, 0)


class FilterRGBA32(FilterRGB24):
    _channels = (0, 1, 2, 3)


# From the old and the new level of a colour to what the new one's alpha blends towards.
_COLOR_BLENDS: dict[int, Callable[[int, int], int]] = {
    IMB_BLEND_ADD: lambda old, new: old + new, IMB_BLEND_SUB: lambda old, new: old - new,
    IMB_BLEND_MUL: lambda old, new: old * new // 255, IMB_BLEND_LIGHTEN: max, IMB_BLEND_DARKEN: min}


def _blended(old: bytes, new: bytes, mode: int) -> bytes:
    if mode == IMB_BLEND_COPY_RGB:
        return new[:3] + old[3:]
    if mode in (IMB_BLEND_COPY_ALPHA, IMB_BLEND_ADD_ALPHA, IMB_BLEND_ERASE_ALPHA):
        alpha = new[3] if mode == IMB_BLEND_COPY_ALPHA else old[3] + new[3] * (1 if mode == IMB_BLEND_ADD_ALPHA else -1)
        levels = [*old[:3], alpha]
    elif mode == IMB_BLEND_MIX:
        under = old[3] * (255 - new[3]) // 255
        levels = [(b * new[3] + a * under) // (new[3] + under or 1) for a, b in zip(old[:3], new)] + [new[3] + under]
    else:
        levels = [a + (_COLOR_BLENDS[mode](a, b) - a) * new[3] // 255 for a, b in zip(old[:3], new)] + [old[3]]
    return bytes(min(max(level, 0), 255) for level in levels)


def _bytes_of(buffer: Any, size: int) -> bytes:
    data = bytes(buffer.to_list() if hasattr(buffer, "to_list") else buffer)
    if len(data) != size:
        raise TypeError(f"the buffer has {len(data)} bytes, and that size needs {size}")
    return data


class ImageBuff(PixelSource):
    """Its rows count from the bottom, as Blender's do."""

    _upright_flip = False

    def __init__(self, width: int = 0, height: int = 0, color: int = 0, scale: bool = False) -> None:
        super().__init__()
        self.scale = scale
        self._format: FilterRGB24 | None = None
        self._start(width, height, color)

    def _start(self, width: int, height: int, color: int) -> None:
        if not (0 <= width <= LONGEST_SIDE and 0 <= height <= LONGEST_SIDE):
            raise ValueError(f"an image's sides may be up to {LONGEST_SIDE} pixels")
        self._width, self._height = width, height
        self._data = bytearray([color, color, color, 255]) * (width * height)
        self._touch()

    def _stored(self) -> Pixels | None:
        return Pixels(self._width, self._height, self._data).upside_down() if self._data else None

    @property
    def size(self) -> tuple[int, int]:
        return self._width, self._height

    @property
    def filter(self) -> object:
        return self._format

    @filter.setter
    def filter(self, value: object) -> None:
        if value is not None and not isinstance(value, FilterRGB24):
            raise TypeError("an ImageBuff's filter is a FilterRGB24, a FilterBGR24 or a FilterRGBA32")
        self._format = value

    def load(self, imageBuffer: Any, width: int, height: int) -> None:
        channels = (self._format or FilterRGB24)._channels
        data = _bytes_of(imageBuffer, len(channels) * width * height)
        self._start(width, height, 0)
        for channel, first in enumerate(channels):
            self._data[channel::4] = data[first::len(channels)]

    def plot(self, imageBuffer: Any, width: int, height: int, positionX: int, positionY: int,
             mode: int = IMB_BLEND_COPY) -> None:
        if not (IMB_BLEND_MIX <= mode <= IMB_BLEND_ADD_ALPHA or IMB_BLEND_COPY <= mode <= IMB_BLEND_COPY_ALPHA):
            raise unsupported(f"the blending mode {mode}")
        data = _bytes_of(imageBuffer._data if isinstance(imageBuffer, ImageBuff) else imageBuffer, 4 * width * height)
        left, right = max(positionX, 0), min(positionX + width, self._width)
        for y in range(max(positionY, 0), min(positionY + height, self._height)) if left < right else ():
            first = 4 * ((y - positionY) * width + left - positionX)
            new = data[first:first + 4 * (right - left)]
            place = slice(4 * (y * self._width + left), 4 * (y * self._width + right))
            if mode != IMB_BLEND_COPY:
                old = bytes(self._data[place])
                new = b"".join(_blended(old[at:at + 4], new[at:at + 4], mode) for at in range(0, len(new), 4))
            self._data[place] = new
        self._touch()
