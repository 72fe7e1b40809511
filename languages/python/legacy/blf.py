"""Text for scripts that draw over the game. It takes its colour and its matrices from bgl."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from pathlib import Path

from bge import _drawing
from bge._engine import project, project_path, unsupported
from bge._font_metrics import Metrics, read_metrics
from mathutils._algebra import Floats, clamp

__all__ = ["CLIPPING", "KERNING_DEFAULT", "ROTATION", "SHADOW", "WORD_WRAP", "aspect", "blur", "clipping", "dimensions",
           "disable", "draw", "enable", "load", "position", "rotation", "shadow", "shadow_offset", "size", "unload",
           "word_wrap"]

ROTATION = 1
CLIPPING = 2
SHADOW = 4
KERNING_DEFAULT = 8
WORD_WRAP = 128
_ASPECT = 32
"""Blender has no name for this option, and without it aspect() changes nothing there either."""
_LINE_HEIGHT = 1.2


@dataclass
class _Font:
    metrics: Metrics = field(default_factory=Metrics)
    file: Path | None = None
    pixels: float = 11.0
    place: Floats = (0.0, 0.0, 0.0)
    options: int = 0
    angle: float = 0.0
    aspect: float = 1.0
    box: Floats = (0.0, 0.0, 0.0, 0.0)
    wrap_width: float = 0.0
    shadow_color: Floats = (0.0, 0.0, 0.0, 0.0)
    shadow_offset: Floats = (0.0, 0.0)

    def width(self, text: str) -> float:
        return self.metrics.width(text) * self.pixels

    def stretch(self) -> float:
        return self.aspect if self.options & _ASPECT else 1.0

    def lines(self, text: str) -> list[str]:
        if not self.options & WORD_WRAP:
            return [text.replace("\n", " ")]
        lines: list[str] = []
        for paragraph in text.split("\n"):
            first, *words = paragraph.split(" ")
            lines.append(first)
            for word in words:
                if 0 < self.wrap_width < self.width(f"{lines[-1]} {word}"):
                    lines.append(word)
                else:
                    lines[-1] += f" {word}"
        return lines

    def visible(self, line: str, y: float) -> tuple[float, str]:
        """Where the whole characters that are inside the clipping box begin, and those."""
        if not self.options & CLIPPING:
            return 0.0, line
        left, bottom, right, top = self.box
        if not bottom <= self.place[1] + y <= top:
            return 0.0, ""
        start, pen, kept = 0.0, self.place[0], ""
        for character in line:
            end = pen + self.width(character)
            if pen < left:
                start = end - self.place[0]
            elif end <= right:
                kept += character
            pen = end
        return start, kept

    def write(self, text: str, x: float, y: float, color: Floats) -> None:
        angle = self.angle if self.options & ROTATION else 0.0
        c, s = self.stretch() * math.cos(angle), self.stretch() * math.sin(angle)
        left, bottom, depth = self.place
        _drawing.write(text, self.metrics, self.pixels, color,
                       ((c, -s, 0, left + c * x - s * y), (s, c, 0, bottom + s * x + c * y), (0, 0, 1, depth),
                        (0, 0, 0, 1)))


_fonts = {0: _Font()}


def _font(fontid: int) -> _Font:
    """The id of a font that is missing stands for the default one, so that the game can still be read."""
    return _fonts.get(fontid, _fonts[0])


def _file(filename: str) -> Path:
    return (project.root / project_path(filename)).absolute()


def load(filename: str) -> int:
    """Gives -1 for a file that is missing or is no font."""
    file = _file(filename)
    for fontid, font in _fonts.items():
        if font.file == file:
            return fontid
    metrics = read_metrics(file)
    if metrics is None:
        return -1
    fontid = max(_fonts) + 1
    _fonts[fontid] = _Font(metrics, file)
    return fontid


def unload(filename: str) -> None:
    file = _file(filename)
    for fontid in [fontid for fontid, font in _fonts.items() if font.file == file]:
        del _fonts[fontid]


def size(fontid: int, size: float, dpi: float = 72) -> None:
    _font(fontid).pixels = round(clamp(size * dpi / 72, 1.0, 2048.0), 2)


def position(fontid: int, x: float, y: float, z: float) -> None:
    _font(fontid).place = (float(x), float(y), float(z))


def aspect(fontid: int, aspect: float) -> None:
    _font(fontid).aspect = aspect


def rotation(fontid: int, angle: float) -> None:
    _font(fontid).angle = angle


def clipping(fontid: int, xmin: float, ymin: float, xmax: float, ymax: float) -> None:
    _font(fontid).box = (xmin, ymin, xmax, ymax)


def word_wrap(fontid: int, wrap_width: float) -> None:
    _font(fontid).wrap_width = wrap_width


def shadow(fontid: int, level: int, r: float, g: float, b: float, a: float) -> None:
    """The shadow is sharp at every level."""
    if level not in (0, 3, 5):
        raise TypeError("A shadow's level is 0, 3 or 5")
    _font(fontid).shadow_color = (r, g, b, a)


def shadow_offset(fontid: int, x: float, y: float) -> None:
    _font(fontid).shadow_offset = (x, y)


def blur(fontid: int, radius: int) -> None:
    if radius:
        raise unsupported("blf.blur")


def enable(fontid: int, option: int) -> None:
    _font(fontid).options |= option


def disable(fontid: int, option: int) -> None:
    _font(fontid).options &= ~option


def dimensions(fontid: int, text: str) -> tuple[float, float]:
    font = _font(fontid)
    lines = font.lines(text)
    height = (font.metrics.height(text) + _LINE_HEIGHT * (len(lines) - 1)) * font.pixels
    return max(map(font.width, lines)) * font.stretch(), height * font.stretch()


def draw(fontid: int, text: str) -> None:
    font, color = _font(fontid), _drawing.frame.pen.color
    for row, line in enumerate(font.lines(text)):
        y = -row * _LINE_HEIGHT * font.pixels
        x, shown = font.visible(line, y)
        if font.options & SHADOW:
            font.write(shown, x + font.shadow_offset[0], y + font.shadow_offset[1],
                       (*font.shadow_color[:3], font.shadow_color[3] * color[3]))
        font.write(shown, x, y, color)
