"""Fail on an include that points down the table in docs/architecture.md, or that brings in a forbidden library.

Fail too on a header of one operating system outside the files that are named for one.

Also fail if two headers define one type: the linker then silently takes the inline functions of either for both.

And fail if the folders in src/gui/editor include each other in a cycle.
"""

import graphlib
import itertools
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# A folder may include itself and those before it.
LAYERS = "core logic game physics audio net render script import link tools gui app".split()

ANY_QT = r"Q[A-Zt]\w*(/.*)?|q\w+\.h"
WIDGETS = r"QtWidgets.*|QApplication|Q\w*(Widget|Dialog|Layout|Button|Box)|QLabel|QMenu\w*|QMainWindow|QAction"
QUICK = r"Qt?(Qml|Quick)\w*(/.*)?"
MODEL_FORMATS = r"assimp/.*|tiny_gltf\.h"

# What the files under a path may not include.
FORBIDDEN = {
    **dict.fromkeys(["core", "logic", "game", "physics", "audio", "net", "script", "import"], ANY_QT),
    **dict.fromkeys(["app/cli", "app/import", "app/kiln", "app/launch", "app/modules", "app/play",
                     "app/server"],
                    f"{ANY_QT}|(render|link|gui)/.*"),
    **dict.fromkeys(["render", "link"], f"{WIDGETS}|{QUICK}"),
    "tools": WIDGETS,
    "gui/forms": r"(core|logic|game|render)/.*",
    **dict.fromkeys(["gui/player", "gui/embed", "gui/quick", "app/player"],
                    f"{WIDGETS}|{MODEL_FORMATS}|(gui/editor|tools)/.*"),
}

# cmake/Targets.cmake picks these files by system, and only they may include a system's headers.
SYSTEM_FILE = r".*(Posix|Linux|Mac|Windows)\.(cpp|h)"
SYSTEM_HEADERS = (
    r"(sys|linux|arpa|netinet|mach|mach-o|Carbon|Core[A-Z]\w+|EGL|X11|xcb|xkbcommon|QtPlatformHeaders)/.*"
    r"|(alloca|crt_externs|dirent|dlfcn|elf|execinfo|fcntl|langinfo|link|malloc|netdb|poll|pthread|pwd|sched|signal"
    r"|spawn|strings|termios|unistd|direct|io|process|psapi|shellapi|shlobj|windows|winsock2|(QtCore/)?qt_windows)\.h")

TYPE_OR_NAMESPACE = re.compile(
    r"^namespace ([\w:]+) \{|^(?:struct|class|enum class) (\w+(?:::\w+)*)[^;(]* \{", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
EDITOR_FOLDER = re.compile(r"gui/editor/(\w+)/")


def sources_in(folder: Path) -> list[Path]:
    return sorted([*folder.rglob("*.h"), *folder.rglob("*.cpp")])


def includes_of(path: Path) -> Iterator[tuple[int, str]]:
    """Each with the number of its line."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            yield number, match[1]


def fault_of(file: str, included: str) -> str | None:
    """Why a file, given by its path below src/, may not have an include."""
    for folder, pattern in FORBIDDEN.items():
        if file.startswith(folder + "/") and re.fullmatch(pattern, included):
            return f"src/{folder} may not use {included}"
    is_for_one_system = re.fullmatch(SYSTEM_HEADERS, included) or re.fullmatch(SYSTEM_FILE, included)
    if is_for_one_system and not re.fullmatch(SYSTEM_FILE, file):
        return f"{included} is not on every system; use core/system, or a file named *Posix, *Linux, *Mac or *Windows"
    own, used = file.split("/")[0], included.split("/")[0]
    if ".." in included:
        return f"write {included} from src/"
    if used in LAYERS and (SOURCES / included).exists() and LAYERS.index(used) > LAYERS.index(own):
        return f"src/{own} may not use src/{used}, which is below it"
    return None


def faults() -> Iterator[str]:
    for path in sources_in(SOURCES):
        file = path.relative_to(SOURCES).as_posix()
        if file.split("/")[0] not in LAYERS:
            yield f"src/{file}: its folder has no place among the layers"
            continue
        for number, included in includes_of(path):
            if fault := fault_of(file, included):
                yield f"src/{file}:{number}: {fault}"


def twins() -> Iterator[str]:
    homes: dict[str, Path] = {}
    for path in sorted(SOURCES.rglob("*.h")):
        namespace = ""
        for opened, name in TYPE_OR_NAMESPACE.findall(path.read_text(encoding="utf-8")):
            namespace = opened or namespace
            if name and (home := homes.setdefault(f"{namespace}::{name}", path)) != path:
                yield f"src/{path.relative_to(SOURCES)}: {namespace}::{name} is also in src/{home.relative_to(SOURCES)}"


def editor_cycle() -> Iterator[str]:
    """One cycle among the editor's direct subfolders, if there is any, with an include for each of its steps."""
    uses: dict[str, dict[str, str]] = {}
    for path in sources_in(SOURCES / "gui/editor"):
        file = path.relative_to(SOURCES).as_posix()
        for number, included in includes_of(path):
            own, used = EDITOR_FOLDER.match(file), EDITOR_FOLDER.match(included)
            if own and used and own[1] != used[1]:
                uses.setdefault(own[1], {}).setdefault(used[1], f"src/{file}:{number}: includes {included}")
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle: list[str] = error.args[1][::-1]  # It lists each folder before the one that uses it.
        yield "src/gui/editor: its folders include each other in a cycle: " + " -> ".join(cycle)
        for user, folder in itertools.pairwise(cycle):
            yield uses[user][folder]


if __name__ == "__main__":
    sys.exit("\n".join([*faults(), *twins(), *editor_cycle()]) or 0)
