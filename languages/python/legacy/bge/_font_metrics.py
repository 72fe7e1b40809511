"""How wide a font's characters are, from the tables of a TrueType or OpenType file."""

from __future__ import annotations

import bisect
import struct
from pathlib import Path

LARGEST_FILE = 64 << 20


class Metrics:
    """An estimate for a common sans-serif font. All sizes are in ems."""

    url = ""
    style = 0
    """1 for bold plus 2 for italic, since Qt knows a loaded font only by its family."""

    def advance(self, character: str) -> float:
        if character in " !',.:;I|fijlrt()[]/-":
            return 0.33
        if character in "#+<=>^~":
            return 0.8
        if character in "MWmw@%" or ord(character) >= 0x2E80:
            return 0.92
        return 0.69 if character.isupper() else 0.62

    def width(self, text: str) -> float:
        return sum(map(self.advance, text))

    def height(self, text: str) -> float:
        """Of the ink, going by which letters reach up and down."""
        letters = set(text) - {" "}
        above = 0.76 if letters - set("acegmnopqrsuvwxyz") else 0.56 if letters else 0.0
        return above + (0.21 if letters & set("gjpqy") else 0.0)


class FileMetrics(Metrics):
    def __init__(self, file: Path) -> None:
        """Raises OSError, KeyError, ValueError or struct.error for a file that is no font."""
        if not file.is_file() or file.stat().st_size > LARGEST_FILE:
            raise ValueError("not a font")
        self.url = file.as_uri()
        self._data = file.read_bytes()
        self._advances: dict[str, float] = {}
        start = self._number(12, "I") if self._data.startswith(b"ttcf") else 0
        entries = range(start + 12, start + 12 + 16 * self._number(start + 4), 16)
        tables = {self._data[entry:entry + 4]: self._number(entry + 8, "I") for entry in entries}
        self._em = self._number(tables[b"head"] + 18)
        self.style = self._number(tables[b"head"] + 44) & 3
        self._width_count = self._number(tables[b"hhea"] + 34)
        self._widths = tables[b"hmtx"]
        cmap = tables[b"cmap"]
        maps = [cmap + self._number(cmap + 8 + 8 * i, "I") for i in range(self._number(cmap + 2))]
        self._maps = {self._number(each): each for each in maps}
        """By their formats."""
        if not self._em or not self._width_count:
            raise ValueError("not a font")

    def _number(self, offset: int, code: str = "H") -> int:
        return int(struct.unpack_from(">" + code, self._data, offset)[0])

    def _glyph_by_groups(self, table: int, code: int) -> int:
        groups = range(table + 16, table + 16 + 12 * self._number(table + 12, "I"), 12)
        group = groups[bisect.bisect_left(groups, code, key=lambda each: self._number(each + 4, "I"))]
        first = self._number(group, "I")
        return self._number(group + 8, "I") + code - first if first <= code else 0

    def _glyph_by_segments(self, table: int, code: int) -> int:
        stride = self._number(table + 6)
        ends = range(table + 14, table + 14 + stride, 2)
        at = ends[bisect.bisect_left(ends, code, key=self._number)] + 2
        first, delta, jump = (self._number(at + column * stride) for column in (1, 2, 3))
        if code < first:
            return 0
        glyph = self._number(at + 3 * stride + jump + 2 * (code - first)) if jump else code
        return (glyph + delta) & 0xFFFF if glyph else 0

    def _measure(self, character: str) -> float:
        """Qt takes a character that the font lacks from another, so that gets the estimate."""
        try:
            glyph = (self._glyph_by_groups(self._maps[12], ord(character)) if 12 in self._maps
                     else self._glyph_by_segments(self._maps[4], ord(character)))
            width = self._number(self._widths + 4 * min(glyph, self._width_count - 1))
        except (LookupError, struct.error):
            return super().advance(character)
        return width / self._em if glyph else super().advance(character)

    def advance(self, character: str) -> float:
        if character not in self._advances:
            self._advances[character] = self._measure(character)
        return self._advances[character]


def read_metrics(file: Path) -> Metrics | None:
    try:
        return FileMetrics(file)
    except (OSError, KeyError, ValueError, struct.error):
        return None
