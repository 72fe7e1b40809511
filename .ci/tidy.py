"""Run clang-tidy over the sources of a build, passing over those that have passed before unchanged.

A file counts as unchanged if its text, that of the project's headers that it includes, its compiler flags, the
settings and the version of clang-tidy are. Passes are remembered in the user's cache folder.

Most of the time goes on reading the standard and Qt headers, so the build's precompiled headers are made for clang too.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
CLANG = "clang++-22"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kiln-tidy"
SEARCHED = (ROOT / "include", ROOT / "src", ROOT / "tests")
GCC_ONLY = re.compile(r" -include \S*cmake_pch\.hxx| -Winvalid-pch| -Wno-restrict| -Wno-maybe-uninitialized")


@functools.cache
def direct_includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include ["<]([^">]+)', file.read_text(encoding="utf-8"), re.MULTILINE)
    places = (folder / name for name in names for folder in (*SEARCHED, file.parent))
    return [place for place in places if place.is_file()]


def fingerprint(source: Path, flags: list[str], settings: bytes) -> str:
    files = [source]
    for file in files:
        files.extend(each for each in direct_includes(file) if each not in files)
    digest = hashlib.sha256(settings + " ".join(flags).replace(str(ROOT), "").encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def flags_of(command: str) -> list[str]:
    """The compiler's arguments without the compiler, the output and the source."""
    words = shlex.split(GCC_ONLY.sub("", command))
    # GCC 12's own std::stable_sort uses what it deprecates, and clang blames the caller. GCC reports ours.
    return [*words[1:words.index("-o")], "-Wno-deprecated-declarations"]


class Precompiled:
    """Clang's copies of the precompiled headers, each made when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.made: dict[str, Path] = {}
        self.lock = threading.Lock()

    def flags_for(self, command: str) -> list[str]:
        if not (match := re.search(r" -include (\S*cmake_pch\.hxx)", command)):
            return []
        with self.lock:
            if (header := match[1]) not in self.made:
                output = self.folder / f"{len(self.made)}.pch"
                subprocess.run([CLANG, "-x", "c++-header", header, "-o", output, *flags_of(command), "-w",
                                "-fpch-instantiate-templates"], check=True)
                self.made[header] = output
            return ["-include-pch", str(self.made[header])]


def passes(source: Path, command: str, settings: bytes, precompiled: Precompiled) -> bool:
    flags = flags_of(command)
    mark = PASSED / fingerprint(source, flags, settings)
    if not mark.exists():
        flags += precompiled.flags_for(command)
        result = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return False
        mark.touch()
    return True


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(each["file"]).resolve(): each["command"] for each in entries}
    # Of what the build generates, only the units that include a folder's sources are ours.
    sources = [each for each in commands if each.parent.name == "Unity" or not each.is_relative_to(build.resolve())]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        precompiled = Precompiled(Path(folder))
        results = list(pool.map(lambda each: passes(each, commands[each], settings, precompiled), sources))
    print(f"clang-tidy: {results.count(True)} files are clean, {results.count(False)} are not")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
