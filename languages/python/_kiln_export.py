"""Finds and gathers the Python modules that an exported game needs. It runs none of the game's own.

Usage: _kiln_export.py imports|bundle FILE. The file holds the request as JSON, and then the answer.
"""

import ast
import contextlib
import importlib
import importlib.machinery
import importlib.util
import json
import marshal
import shutil
import sys
import sysconfig
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

STANDARD = Path(sysconfig.get_path("stdlib"))
KILNS_OWN = {"kiln", "_kiln", *(each.stem for each in (Path(__file__).parent / "legacy").iterdir())}

# Tools for developers, and what would put a game under the GPL (readline, gdbm).
UNWANTED = {"test", "tests", "idlelib", "tkinter", "turtle", "turtledemo", "lib2to3", "distutils", "ensurepip", "venv",
            "pydoc_data", "site-packages", "dist-packages", "lib-dynload", "__pycache__", "sitecustomize"}
BARRED = {"readline", "_gdbm", "_dbm", "_tkinter"}
# Extension modules that are large, or bring large libraries. They are shipped only if an import leads to them.
COSTLY = {"_ssl", "_hashlib", "_sqlite3", "_curses", "_curses_panel", "_crypt", "_uuid", "nis"}


def imports_in(node: ast.AST, is_optional: bool = False) -> Iterator[tuple[str, list[str], int, bool]]:
    """Each module, the names taken from it, its line, and whether the code expects that it may be missing."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name, [], node.lineno, is_optional
    elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
        yield node.module, [alias.name for alias in node.names], node.lineno, is_optional
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")) and node.args:
        if isinstance(name := getattr(node.args[0], "value", None), str) and not name.startswith("."):
            yield name, [], node.lineno, True
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, is_optional or isinstance(node, (ast.Try, ast.If)))


def reached_from(roots: list[str], trees: dict[str, ast.Module]) -> set[str]:
    """The files that the game may import. Any string may be a module's name."""
    reached: set[str] = set()
    pending = [path for path in roots if path in trees]
    while pending:
        reached.add(path := pending.pop())
        texts = [getattr(node, field, None) for node in ast.walk(trees[path]) for field in ("name", "module", "value")]
        names = {name for text in texts if isinstance(text, str) for name in text.split(".")}
        names.update(PurePosixPath(path).parent.parts)
        pending += [other for other in trees if other not in reached and other not in pending
                    and PurePosixPath(other.removesuffix("/__init__.py")).stem in names]
    return reached


def find_imports(request: dict[str, Any]) -> list[dict[str, Any]]:
    """request["files"] has the game's files by their paths, and request["roots"] those that Kiln itself loads.
    Gives the imports that they do not satisfy themselves, each of the kind "standard", "installed" or "missing".
    Of a file that nothing leads to, such as a tool of the game's maker, only the first kind counts."""
    trees = {}
    for path, source in request["files"].items():
        with contextlib.suppress(SyntaxError, ValueError, OSError):  # The check of the project tells of these.
            trees[path] = ast.parse(Path(source).read_bytes())
    own = {PurePosixPath(name).stem for path in request["files"] for name in PurePosixPath(path).parts}
    reached = reached_from(request["roots"], trees)
    found = []
    for path, tree in trees.items():
        for module, members, line, is_optional in imports_in(tree):
            top = module.partition(".")[0]
            is_standard = top in sys.stdlib_module_names
            if not is_standard and (top in own | KILNS_OWN or path not in reached):
                continue
            kind = "standard" if is_standard else "installed" if importlib.util.find_spec(top) else "missing"
            if kind != "missing":
                names = [module, *(f"{module}.{member}" for member in members)]
                found += [{"file": path, "line": line, "name": name, "kind": kind} for name in names]
            elif not is_optional:
                found.append({"file": path, "line": line, "name": module, "kind": kind})
    return found


def put(source: Path, target: Path) -> None:
    """A source goes as bytecode alone, which loads at once and never goes stale."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        loader = importlib.machinery.SourceFileLoader(source.stem, str(source))
        code = loader.get_code(source.stem) if source.suffix == ".py" else None
    except (SyntaxError, ValueError):
        code = None
    if code:
        target.with_suffix(".pyc").write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    else:
        shutil.copyfile(source, target)


def put_all(source: Path, target: Path, unwanted: set[str]) -> None:
    if source.is_dir():
        for each in source.iterdir():
            if each.stem not in unwanted and not each.name.startswith("config-"):
                put_all(each, target / each.name, unwanted)
    elif source.is_file():
        put(source, target)


def bundle(request: dict[str, Any]) -> list[str]:
    """Fills request["folder"] with the standard library and all that request["modules"] import. With request["all"],
    no standard module is too costly. Gives files of the system that stand for all that was taken."""
    folder = Path(request["folder"])
    before = set(sys.modules)
    for name in request["modules"]:
        if not {"__main__", "antigravity", "this"} & set(name.split(".")):  # These act when they are imported.
            with contextlib.suppress(Exception):  # It is a member and no module, or it fails in the game too.
                importlib.import_module(name)
    tops = {name.partition(".")[0] for name in sys.modules}
    taken = [STANDARD / "os.py", STANDARD / "json/__init__.py"]

    put_all(STANDARD, folder, UNWANTED - (tops - before - {"tkinter"}))
    for file in (STANDARD / "lib-dynload").glob("*.so"):
        name = file.name.partition(".")[0]
        is_for_testing = name.startswith(("_test", "_xx", "xx")) or name.endswith("_test")
        if name not in BARRED and not is_for_testing and (name in tops or name not in COSTLY or request["all"]):
            put(file, folder / file.name)
    for name in tops - before - sys.stdlib_module_names:
        # multiprocessing gives this very file a second name.
        if not name.startswith("__") and (origin := getattr(sys.modules.get(name), "__file__", None)):
            file = Path(origin)
            whole = file.parent if file.stem == "__init__" else file
            put_all(whole, folder / whole.name, {"tests", "__pycache__"})
            taken.append(file)
    return [str(file) for file in taken]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    exchange = Path(sys.argv[2])
    asked = json.loads(exchange.read_bytes())
    exchange.write_text(json.dumps(find_imports(asked) if sys.argv[1] == "imports" else bundle(asked)))
