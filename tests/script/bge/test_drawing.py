"""What bgl and blf record."""

from __future__ import annotations

import importlib
import importlib.util
import json
import struct
import sys
import tempfile
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from mathutils import Matrix
from near import NearCase


def import_without_a_game(*names: str) -> list[Any]:
    """The package bge starts only inside a game, and drawing needs little of it."""
    spec = importlib.util.find_spec("bge")
    assert spec
    sys.modules["bge"] = importlib.util.module_from_spec(spec)
    engine = sys.modules["bge._engine"] = ModuleType("bge._engine")
    vars(engine).update(unsupported=lambda what, why="": NotImplementedError(what), project_path=str,
                        project=SimpleNamespace(root=Path()))
    return [importlib.import_module(name) for name in names]


bgl, blf, drawing = import_without_a_game("bgl", "blf", "bge._drawing")


def font_data() -> bytes:
    """A is half an em wide, and B a whole one."""
    tables = {b"head": bytes(18) + struct.pack(">H24xH", 1000, 1), b"hhea": bytes(34) + struct.pack(">H", 3),
              b"hmtx": struct.pack(">6H", 0, 0, 500, 0, 1000, 0),
              b"cmap": struct.pack(">4HI7H3H2H2h2H", 0, 1, 3, 1, 12, 4, 32, 0, 4, 0, 0, 0,
                                   66, 0xFFFF, 0, 65, 0xFFFF, -64, 1, 0, 0)}
    header, body = struct.pack(">IH6x", 0x10000, len(tables)), b""
    for tag, table in tables.items():
        header += struct.pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table
    return header + body


class DrawingTest(NearCase):
    def setUp(self) -> None:
        drawing.begin(200, 100, Matrix(), Matrix())
        bgl.glDisable(bgl.GL_BLEND)
        bgl.glMatrixMode(bgl.GL_PROJECTION)
        bgl.gluOrtho2D(0, 200, 0, 100)
        bgl.glMatrixMode(bgl.GL_MODELVIEW)

    def items(self) -> Any:
        return json.loads(drawing.finish())["items"]

    def draw(self, mode: int, *points: tuple[float, ...]) -> None:
        bgl.glBegin(mode)
        for point in points:
            bgl.glVertex3fv((*point, 0))
        bgl.glEnd()

    def test_nothing_is_kept_outside_a_picture(self) -> None:
        self.assertEqual(drawing.finish(), "")
        bgl.glRectf(0, 0, 9, 9)
        blf.draw(0, "lost")
        self.assertEqual(drawing.finish(), "")

    def test_matrices_and_blending(self) -> None:
        bgl.glColor4ub(255, 0, 0, 51)
        bgl.glPushMatrix()
        bgl.glTranslatef(50, 10, 0)
        bgl.glRotatef(90, 0, 0, 1)
        bgl.glScalef(2, 1, 1)
        bgl.glRecti(0, 0, 10, 5)
        bgl.glPopMatrix()
        bgl.glEnable(bgl.GL_BLEND)
        bgl.glRectf(0, 0, 1, 1)
        run, = self.items()
        self.near(run["shapes"], [[(1, 0, 0, 1), (50, 70, 45, 70, 45, 90, 50, 90)],
                                  [(1, 0, 0, 0.2), (1, 100, 1, 99, 0, 99, 0, 100)]])
        self.assertEqual(run["box"], [0, 70, 50, 30])

    def test_primitives(self) -> None:
        counts = {"POINTS": 6, "LINES": 3, "LINE_STRIP": 5, "LINE_LOOP": 6, "TRIANGLES": 2, "TRIANGLE_STRIP": 4,
                  "TRIANGLE_FAN": 4, "QUADS": 1, "QUAD_STRIP": 2, "POLYGON": 1}
        for name, count in counts.items():
            self.setUp()
            self.draw(getattr(bgl, "GL_" + name), *[(10 * i + 5, 5 + 9 * (i % 2)) for i in range(6)])
            self.assertEqual(len(self.items()[0]["shapes"]), count, name)

    def test_a_line_that_passes_the_camera_is_cut(self) -> None:
        drawing.begin(200, 100, Matrix(), Matrix())
        bgl.gluPerspective(90, 2, 0.1, 50)
        bgl.gluLookAt(0, 0, 1, 0, 1, 1, 0, 0, 1)
        bgl.glLineWidth(2)
        self.draw(bgl.GL_LINES, (0, -9), (0, 5), (0, -1), (1, -2), (0, 2), (float("nan"), 2))
        shape, = self.items()[0]["shapes"]
        self.near(shape[1:], (101, 100, 101, 60, 99, 60, 99, 100))

    def test_gradient_and_culling(self) -> None:
        bgl.glEnable(bgl.GL_CULL_FACE)
        self.draw(bgl.GL_TRIANGLES, (0, 0), (0, 9), (9, 0))
        bgl.glBegin(bgl.GL_TRIANGLES)
        for x, y in ((0, 0), (100, 0), (0, 50)):
            bgl.glColor3f(x / 100, 0, 0)
            bgl.glVertex2f(x, y)
        bgl.glEnd()
        shape, = self.items()[0]["shapes"]
        self.near([shape[0]["line"], shape[0]["stops"][-1]], [(0, 100, 100, 100), (1, (1, 0, 0, 1))])

    def test_questions(self) -> None:
        view = bgl.Buffer(bgl.GL_INT, 4)
        model, lens = (bgl.Buffer(bgl.GL_DOUBLE, [4, 4]) for _ in range(2))
        bgl.glTranslatef(1, 2, 0)
        bgl.glGetIntegerv(bgl.GL_VIEWPORT, view)
        bgl.glGetDoublev(bgl.GL_MODELVIEW_MATRIX, model)
        bgl.glGetDoublev(bgl.GL_PROJECTION_MATRIX, lens)
        self.assertEqual((view.to_list(), model[3][:]), ([0, 0, 200, 100], [1, 2, 0, 1]))
        place = [bgl.Buffer(bgl.GL_DOUBLE, 1) for _ in range(3)]
        bgl.gluProject(10, 10, 0, model, lens, view, *place)
        self.near(place, (11, 12, 0.5))
        bgl.glPopMatrix()
        self.assertEqual([bgl.glGetError(), bgl.glGetError()], [bgl.GL_STACK_UNDERFLOW, bgl.GL_NO_ERROR])

    def test_what_cannot_be_done_says_so(self) -> None:
        for name in ("glReadPixels", "glCreateShader", "glTexImage2D", "glUniformMatrix4x3fv"):
            self.assertIn(name, bgl.__all__)
            self.assertRaisesRegex(NotImplementedError, name, getattr(bgl, name), 0)
        self.assertRaises(NotImplementedError, bgl.glBlendFunc, bgl.GL_ONE, bgl.GL_ONE)
        self.assertRaises(NotImplementedError, bgl.glBindTexture, bgl.GL_TEXTURE_2D, 3)
        self.assertRaises(AttributeError, bgl.Buffer, bgl.GL_INT, [1 << 20, 1 << 20])

    def test_text_with_a_missing_font(self) -> None:
        font = blf.load("missing.ttf")
        self.assertEqual(font, -1)
        blf.position(font, 40, 30, 0)
        blf.size(font, 25, 144)
        blf.draw(font, "Hello")
        self.assertEqual(self.items(), [{"text": "Hello", "font": "", "style": 0, "size": 50, "color": [1, 1, 1, 1],
                                         "place": [1, 0, 0, 1, 40, 70]}])

    def test_text_with_a_font(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "a font.ttf")
            file.write_bytes(font_data()[:40])
            self.assertEqual(blf.load(str(file)), -1)
            file.write_bytes(font_data())
            font = blf.load(str(file))
        blf.size(font, 20, 72)
        self.assertEqual(blf.dimensions(font, "ABB")[0], 50)
        blf.position(font, 0, 50, 0)
        blf.enable(font, blf.WORD_WRAP | blf.SHADOW | blf.CLIPPING)
        blf.word_wrap(font, 45)
        blf.clipping(font, 0, 0, 45, 100)
        blf.shadow_offset(font, 1, -1)
        blf.draw(font, "A A BBB")
        items = self.items()
        self.assertEqual([(item["text"], *item["place"][4:]) for item in items],
                         [("A A", 1, 51), ("A A", 0, 50), ("BB", 1, 75), ("BB", 0, 74)])
        self.assertEqual((items[0]["font"], items[0]["style"]), (file.as_uri(), 1))
