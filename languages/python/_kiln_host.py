"""Loads and reloads a project's modules for the engine, and tells it of their exceptions and their output."""

from __future__ import annotations

import ast
import importlib
import importlib.machinery
import inspect
import io
import os
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from types import CodeType, ModuleType, TracebackType

import _kiln
import _kiln_random
import _kiln_scripts
import kiln

controller = kiln.Controller()
CONSOLE = "<console>"
LEGACY = Path(__file__).parent / "legacy"
"""Has `bge` and the other modules of the Blender Game Engine."""


def place_of(exception: BaseException, trace: TracebackType | None, roots: Sequence[Path]) -> tuple[str, int, str]:
    """The file and line in a project that an exception comes from, and what it says."""
    if isinstance(exception, SyntaxError) and exception.filename and (
            os.path.isabs(exception.filename) or exception.filename == CONSOLE):
        return exception.filename, exception.lineno or 0, f"{type(exception).__name__}: {exception.msg}"
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)]
    own = [each for each in frames if any(Path(each[0]).is_relative_to(root) for root in roots)]
    file, line = own[-1] if own else ("", 0)
    is_kilns = isinstance(exception, kiln.Error)
    message = str(exception) if is_kilns else traceback.format_exception_only(type(exception), exception)[-1].strip()
    if isinstance(exception, AttributeError) and (name := exception.name or message.rpartition(" ")[2].strip("'")):
        import difflib  # It is slow to import.

        known = dir(kiln.Object if "'Object' object" in message else exception.obj)
        message += "".join(f"; did you mean '{each}'?" for each in difflib.get_close_matches(name, known, 1, 0.75))
    if len(own) > 1:
        message += f"; called from {os.path.basename(own[-2][0])}:{own[-2][1]}"
    return file, line, message


def report(exception: BaseException, trace: TracebackType | None) -> None:
    _kiln.invoke("fail", *place_of(exception, trace, [root for each in Project.living for root in each.roots]))


class Output(io.TextIOBase):
    """Takes print() to the console, since a game's standard output is for its results."""

    def __init__(self) -> None:
        self.pending = threading.local()

    def write(self, text: str) -> int:
        *lines, self.pending.text = (getattr(self.pending, "text", "") + text).split("\n")
        for line in lines:
            if _kiln.is_running():
                _kiln.invoke("log", line)
            elif Project.living:
                Project.living[-1].log(line)
        return len(text)

    def close(self) -> None:
        """Ends the last line. It stays open."""
        if getattr(self.pending, "text", ""):
            self.write("\n")


class Loader(importlib.machinery.SourceFileLoader):
    """Notes each of a project's files before it is read, and never uses a stale compiled copy."""

    def __init__(self, name: str, path: str, project: Project) -> None:
        super().__init__(name, path)
        self.project = project

    def get_code(self, fullname: str) -> CodeType:
        self.project.note(self.path)
        return compile_file(self.path, "bge" in sys.modules)


class LegacyLoader(Loader):
    """Each game has its own `bge`, since scripts keep their state on it. That outlasts a reload."""

    def get_code(self, fullname: str) -> CodeType:
        return compile_file(self.path, False)


def compile_file(path: str, may_be_old: bool) -> CodeType:
    source = Path(path).read_bytes()
    if b"\0" in source:  # As in UTF-16. Python's own error names neither the file nor the cause.
        raise SyntaxError("this is not UTF-8 text; save the file as UTF-8", (path, 1, 1, ""))
    try:
        code: CodeType = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError:
        if not may_be_old:
            raise
        import _kiln_old_source
        code = _kiln_old_source.compile_old(source, path)
    return code


def is_legacy(module: ModuleType) -> bool:
    return isinstance(getattr(module.__spec__, "loader", None), LegacyLoader)


def stamp_of(file: str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Project:
    """The modules of one game. Python has one table of modules, so the game that is loading puts its own there."""

    living: list[Project] = []

    def __init__(self, root: str, seed: int, error: Callable[[str, int, str], None], log: Callable[[str], None],
                 reading: Callable[[str], None]) -> None:
        self.root = Path(root)
        self.roots = [self.root]
        self.error = error
        self.log = log
        self.reading = reading
        self.modules: dict[str, ModuleType] = {}
        self.named: set[str] = set()
        self.stamps: dict[str, tuple[int, int] | None] = {}
        self.scripts = _kiln_scripts.Scripts()
        self.variables: dict[str, object] = {"__name__": "__main__", "kiln": kiln}
        Project.living.append(self)
        _kiln_scripts.offer_components()
        _kiln_random.seed(seed)

    def close(self) -> None:
        self.leave()
        self.scripts.close()
        Project.living.remove(self)

    def find_spec(self, name: str, path: Sequence[str] | None = None,
                  target: ModuleType | None = None) -> importlib.machinery.ModuleSpec | None:
        """As a finder of Python's import system. Python's own modules come first."""
        if path is None and name in sys.stdlib_module_names:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path or [str(self.root), str(self.root / "scripts")])
        if not (spec and spec.origin) and path is None:
            spec = importlib.machinery.PathFinder.find_spec(name, [str(LEGACY)]) or spec
        if spec and spec.origin and Path(spec.origin).is_relative_to(LEGACY):
            spec.loader = LegacyLoader(name, spec.origin, self)
        elif spec and spec.origin and spec.origin.endswith(".py") and Path(spec.origin).is_relative_to(self.root):
            spec.loader = Loader(name, spec.origin, self)
        return spec if path is None or spec and isinstance(spec.loader, Loader) else None

    def note(self, file: str) -> None:
        # What was said of a file stands until it changes.
        if self.stamps.get(file, ()) != stamp_of(file):
            self.reading(file)
        self.stamps[file] = stamp_of(file)

    def owns(self, module: ModuleType) -> bool:
        spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
        if spec and spec.origin is None and spec.submodule_search_locations:  # A folder with no __init__.py.
            return any(Path(each).is_relative_to(self.root) for each in spec.submodule_search_locations)
        return bool(spec and isinstance(spec.loader, Loader) and spec.loader.project is self)

    def leave(self) -> None:
        if self in sys.meta_path:
            self.modules = {name: module for name, module in list(sys.modules.items()) if self.owns(module)}
            for name in self.modules:
                del sys.modules[name]
            sys.meta_path.remove(self)

    def enter(self) -> None:
        if self in sys.meta_path:
            return
        for project in Project.living:
            project.leave()
        sys.meta_path.insert(0, self)
        sys.modules.update(self.modules)
        importlib.invalidate_caches()

    def forget_modules(self) -> None:
        """The project's own, so that they run anew when they are next imported."""
        self.enter()
        # All are found first, since a folder's module asks its parent where it lies.
        for name in [name for name, module in list(sys.modules.items()) if self.owns(module) and not is_legacy(module)]:
            del sys.modules[name]

    def load(self, name: str) -> ModuleType | None:
        self.enter()
        try:
            return importlib.import_module(name)
        except BaseException as exception:  # Even sys.exit() must not end the game.
            file, line, message = place_of(exception, exception.__traceback__, [self.root])
            self.error(file or name, line, message)
            return None

    def find(self, file: str, name: str, function: str) -> Callable[[kiln.Controller], object] | None:
        if self.is_taken(file, name):
            return None
        self.named.add(name)
        if not (module := self.load(name)):
            return None
        if "." in function:
            return self.scripts.find(module, function, lambda why: self.error(file, 0, why))
        found: Callable[..., object] | None = getattr(module, function, None)
        if not callable(found):
            self.error(file, 0, f"it has no function '{function}'")
            return None
        if inspect.isgeneratorfunction(found) or inspect.iscoroutinefunction(found):
            self.error(file, found.__code__.co_firstlineno, "a controller runs to its end, so it cannot yield or await")
            return None
        if inspect.isfunction(found) and not inspect.signature(found).parameters:
            bare = found
            return lambda _: bare()
        return found

    def script(self, source: bytes, file: str) -> Callable[[kiln.Controller], None]:
        """With no file, the source is from the console, which shows the value of its last line."""
        def run(_: kiln.Controller) -> None:
            self.enter()
            self.roots = [self.root, Path(file or CONSOLE)]
            if file:
                self.variables["__file__"] = file
                sys.argv = [file]
                sys.path.append(os.path.dirname(file))
            tree = ast.parse(source.decode(errors="replace"), file or CONSOLE)
            shown = [tree.body.pop()] if tree.body and isinstance(tree.body[-1], ast.Expr) and not file else []
            try:
                exec(compile(tree, file or CONSOLE, "exec", dont_inherit=True), self.variables)
                if shown:
                    exec(compile(ast.Interactive(shown), CONSOLE, "single", dont_inherit=True), self.variables)
            except SystemExit as ending:
                if ending.code:
                    raise
            finally:
                sys.stdout.close()
        return run

    def is_taken(self, file: str, name: str) -> bool:
        first = name.partition(".")[0]
        if is_taken := first in sys.stdlib_module_names or first == "kiln":
            self.error(file, 0, f"Python has a module called '{first}' already, so this needs another name")
        return is_taken

    def check(self, file: str, function: str) -> None:
        """With no function, it is a script of the Blender Game Engine."""
        if function and self.is_taken(file, file.removeprefix("scripts/").replace("/", ".")):
            return
        path = self.root / file
        try:
            compile_file(str(path), not function)
            if not function:
                return
            tree = ast.parse(path.read_bytes(), str(path))
        except (SyntaxError, ValueError, OSError) as exception:
            _, line, message = place_of(exception, None, [])
            self.error(file, line, message)
            return
        # It may be defined, assigned or imported.
        names = {getattr(node, kind, None) for node in ast.walk(tree) for kind in ("name", "id", "asname")}
        if not names & {function, "*"}:
            self.error(file, 0, f"it has no function '{function}'")

    def reload(self) -> bool:
        """If a file has changed, runs all modules anew, so that none keeps a part of an old one. If one that has worked
        then fails, all stay as they were."""
        _kiln_scripts.offer_components()
        if all(stamp == stamp_of(file) for file, stamp in self.stamps.items()):
            return False
        self.leave()
        good = self.modules
        self.modules = {name: module for name, module in good.items() if is_legacy(module)}
        for file in list(self.stamps):
            self.reading(file)
            self.stamps[file] = stamp_of(file)
        if all([self.load(name) or name not in good for name in sorted(self.named)]):
            return True
        self.leave()
        self.modules = good
        self.enter()
        return False


sys.stdout = Output()  # type: ignore[assignment]
# The game's own thread waits this long for one that is busy, each time that it needs Python.
sys.setswitchinterval(0.0005)
