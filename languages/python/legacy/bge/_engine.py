"""The line to Kiln that all of `bge` shares."""

from __future__ import annotations

import functools
import os
import tomllib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn, cast

import _kiln_host
from _kiln import invoke, is_running as is_running  # noqa: F401

if TYPE_CHECKING:
    from ._scenes import KX_Scene

project = cast(_kiln_host.Loader, globals()["__loader__"]).project

running_serial = 0
"""Of the scene whose script runs. It is 0 when `bge` is used from an ordinary Python controller."""

tick_callbacks: list[Callable[[KX_Scene], None]] = []


def unsupported(what: str, why: str = "") -> NotImplementedError:
    return NotImplementedError(f"Kiln does not support {what}" + (f": {why}" if why else ""))


def attribute(read: Callable[[Any], object], write: Callable[[Any, Any], object]) -> Any:
    """As property(), for two lambdas."""
    return property(read, cast(Callable[[Any, Any], None], write))


def refusal(what: str, why: str = "") -> Callable[..., NoReturn]:
    """A function that raises when it is called."""
    def refuse(*_: object, **__: object) -> NoReturn:
        raise unsupported(what, why)
    return refuse


def refusals(module: str, names: str) -> dict[str, Callable[..., NoReturn]]:
    return {name: refusal(f"{module}.{name}()") for name in names.split()}


def refused(what: str, why: str = "") -> Any:
    """An attribute of a class that raises when it is read or written."""
    return property(refusal(what, why), refusal(what, why))


def current_serial() -> int:
    return running_serial or int(invoke("_command", "join")[0])


def call(serial: int, operation: str, *arguments: object) -> Any:
    """One of Kiln's operations, in any running scene."""
    if serial == current_serial():
        return invoke(operation, *arguments)
    return invoke("_in_scene", serial, operation, *arguments)


def ask(command: str, *arguments: object) -> Any:
    return invoke("_command", command, *arguments)


def tick() -> int:
    """That of the scene whose script runs."""
    return int(invoke("clock")[0])


def each_tick(callback: Callable[[KX_Scene], None]) -> None:
    """It is called after the logic of every scene that scripts have used."""
    tick_callbacks.append(callback)


def argument_count(callback: Callable[..., object]) -> int:
    """How many it can take by position. It is 1 for what is no function or method."""
    function = getattr(callback, "__func__", callback)
    if not hasattr(function, "__code__"):
        return 1
    return int(function.__code__.co_argcount) - (function is not callback)


def guarded(function: Callable[..., object], *arguments: object) -> None:
    """Reports an exception as a controller's is reported, so that other callbacks still run."""
    try:
        function(*arguments)
    except Exception as exception:
        _kiln_host.report(exception, exception.__traceback__)


@functools.cache
def manifest() -> dict[str, Any]:
    """The project's bge.toml: which file stands for each name that scripts use."""
    file = project.root / "bge.toml"
    found = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    return {"fps": 24.0, "scenes": [], "meshes": {}, "actions": {}, "images": {}, "sounds": {}, **found}


def project_path(path: str, base: str = "") -> str:
    """Where the import has put a file that a script names. "//" is the folder `base` of the project."""
    path = str(path).replace("\\", "/")
    if path.startswith("//"):
        path = os.path.join(base, path[2:].lstrip("/"))
    elif os.path.isabs(path):
        path = os.path.relpath(path, project.root)
    found = project.root
    for part in os.path.normpath(path).replace("\\", "/").split("/"):
        part = "_up" if part == ".." else part
        if found.is_dir() and not (found / part).exists():  # The game may be from a system that ignores case.
            part = next((each for each in os.listdir(found) if each.lower() == part.lower()), part)
        found /= part
    return found.relative_to(project.root).as_posix()
