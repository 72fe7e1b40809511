"""A controller that writes the names of Kiln's Python modules to names.txt, as a running game has them."""

import importlib
import inspect
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import kiln

LEGACY = Path(kiln.__file__).parent / "legacy"
OWN = ("kiln", "_kiln", "bge", "mathutils", "aud", "bgl", "blf")
PLUMBING = ("bge._engine", "bge._base", "_kiln_host", "mathutils._algebra", "mathutils._boxes", "mathutils._stored")
HELPERS = ("body_field", "steering", "Metrics", "read_metrics", "NavMeshMixin", "PhysicsMixin", "TYPE_CHECKING")


def modules() -> list[str]:
    paths = (file.relative_to(LEGACY).with_suffix("").parts for file in LEGACY.rglob("*.py"))
    names = (".".join(parts).removesuffix(".__init__") for parts in paths)
    return ["kiln", *(name for name in names if "._" not in name)]


def is_offered(module: ModuleType, name: str) -> bool:
    """False for what a module has only imported for its own use."""
    if name in HELPERS:
        return False
    if name in getattr(module, "__all__", ()):
        return True
    value = getattr(module, name)
    if name.startswith("_") or isinstance(value, ModuleType):
        return False
    home = getattr(value, "__module__", None) or module.__name__
    return home.split(".")[0] in OWN and home not in PLUMBING


def names_in(path: str) -> Iterator[str]:
    module = importlib.import_module(path)
    yield path
    if module.__name__ != path:  # An older name of another.
        return
    for name in dir(module):
        if not is_offered(module, name):
            continue
        yield f"{path}.{name}"
        if inspect.isclass(value := getattr(module, name)):
            members = {member for base in value.__mro__ if base.__module__.split(".")[0] in OWN
                       for member in vars(base)}
            yield from (f"{path}.{name}.{member}" for member in members if not member.startswith("_"))


def write(controller: kiln.Controller) -> None:
    Path("names.txt").write_text("\n".join(name for path in modules() for name in names_in(path)))
