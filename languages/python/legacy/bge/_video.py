"""Films, decoded by an `ffmpeg` process. The frame depends on the game's time alone, so a tick waits for it."""

from __future__ import annotations

import math
import sys
import weakref
from typing import TYPE_CHECKING, Any

from ._engine import ask, project_path, unsupported
from ._images import SOURCE_ERROR, SOURCE_PLAYING, SOURCE_READY, SOURCE_STOPPED, Pixels, PixelSource

if TYPE_CHECKING:
    from subprocess import Popen

_RATE = 30
_LONGEST_SIDE = 1280
# No playlists, which could name other files.
_FORMATS = "mov,matroska,avi,ogg,mpeg,mpegts,mpegvideo,m4v,h264,flv,asf,dv,gif,apng,yuv4mpegpipe"


def _end(process: Popen[bytes]) -> None:
    process.kill()
    if process.stdout:
        process.stdout.close()
    process.wait()


class _Decoder:
    """Gives a file's frames in order, `_RATE` to a second."""

    def __init__(self, file: str, start: float) -> None:
        import shutil  # These take long to load, and few games have a video.
        import subprocess

        if (program := shutil.which("ffmpeg")) is None:
            raise RuntimeError("playing a video needs the program ffmpeg, which is not installed")
        fit = f"scale='min(iw,{_LONGEST_SIDE})':'min(ih,{_LONGEST_SIDE})':force_original_aspect_ratio=decrease"
        self._process = subprocess.Popen(
            [program, "-nostdin", "-v", "quiet", "-protocol_whitelist", "file", "-format_whitelist", _FORMATS,
             "-ss", f"{start:.3f}", "-i", f"file:{file}", "-map", "0:v:0", "-vf", f"fps={_RATE},{fit}",
             "-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe", "pipe:1"],
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.close = weakref.finalize(self, _end, self._process)
        self.frames = 0

    def read(self) -> Pixels | None:
        """None after the last."""
        stream = self._process.stdout
        if stream is None or stream.closed:
            return None
        header: dict[bytes, bytes] = {}
        while (line := stream.readline(100)) and line != b"ENDHDR\n":
            key, _, value = line.partition(b" ")
            header[key] = value
        width, height = (int(header.get(side, b"0")) for side in (b"WIDTH", b"HEIGHT"))
        data = stream.read(4 * width * height)
        if not data or len(data) != 4 * width * height:
            self.close()
            return None
        self.frames += 1
        return Pixels(width, height, data)


class VideoFFmpeg(PixelSource):
    """As in Blender, it has no sound."""

    def __init__(self, file: str, capture: int = -1, rate: float = 25.0, width: int = 0, height: int = 0) -> None:
        if capture >= 0 or "://" in file:
            raise unsupported("video from a camera or the network", "only the project's files are played")
        super().__init__()
        self.repeat = 0  # How many more times it plays; -1 is for ever.
        self.framerate = 1.0
        self.preseek = 0
        self._range = (0.0, math.inf)
        self._file: str | None = ask("picture.diskPath", path := project_path(file))
        self._frame: Pixels | None = None
        self._decoder: _Decoder | None = None
        self._clock = 0.0  # The scene's time when `_seconds` was right.
        self._rewind()
        self._status = SOURCE_READY if self._frame else SOURCE_ERROR
        if not self._frame:
            print(f"the video {path} cannot be opened", file=sys.stderr)

    def _rewind(self) -> None:
        if self._decoder:
            self._decoder.close()
        self._seconds = 0.0  # From the start of the range.
        self._decoder = _Decoder(self._file, self._range[0]) if self._file else None
        self._reach(1)

    def _reach(self, frames: int) -> bool:
        """Returns whether the film has that many."""
        while self._decoder and self._decoder.frames < frames:
            if (frame := self._decoder.read()) is None:
                return False
            self._frame = frame
            self._touch()
        return self._decoder is not None

    def _advance(self) -> None:
        if self._status != SOURCE_PLAYING:
            return
        now = ask("picture.time")
        self._seconds += max(now - self._clock, 0.0) * max(self.framerate, 0.0)
        self._clock = now
        if self._seconds < self._range[1] - self._range[0] and self._reach(int(self._seconds * _RATE + 1e-6) + 1):
            return
        if self.repeat == 0:
            self._status = SOURCE_STOPPED
        else:
            self.repeat -= self.repeat > 0
            self._rewind()

    def _stored(self) -> Pixels | None:
        return self._frame

    def _show(self, scene: Any, name: str, last: object) -> tuple[str | None, object]:
        self._advance()
        return super()._show(scene, name, last)

    @property
    def status(self) -> int:
        return self._status

    @property
    def range(self) -> tuple[float, float]:
        """In seconds. Until it is set, its end is infinite."""
        return self._range

    @range.setter
    def range(self, value: tuple[float, float]) -> None:
        start, stop = map(float, value)
        if not 0 <= start < stop:
            raise ValueError("a video's range is a start and a later stop, in seconds")
        self._range = (start, stop)
        self._rewind()

    @property
    def deinterlace(self) -> bool:
        return False

    @deinterlace.setter
    def deinterlace(self, value: bool) -> None:
        if value:
            raise unsupported("deinterlacing")

    def play(self) -> bool:
        if self._status not in (SOURCE_READY, SOURCE_STOPPED):
            return False
        if self._status == SOURCE_STOPPED:
            self._rewind()
        self._status, self._clock = SOURCE_PLAYING, ask("picture.time")
        return True

    def pause(self) -> bool:
        return self._halt(SOURCE_READY)

    def stop(self) -> bool:
        return self._halt(SOURCE_STOPPED)

    def _halt(self, status: int) -> bool:
        if self._status not in (SOURCE_PLAYING, SOURCE_READY):
            return False
        self._status = status
        return True

    def refresh(self, buffer: object = None, format: str = "RGBA", timestamp: float = -1.0) -> int:
        if buffer is not None:
            raise unsupported("refreshing into a buffer", "read `image`")
        self._advance()
        return self._status
