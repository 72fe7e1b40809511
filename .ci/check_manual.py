"""Hold the manual against the product: check_manual.py PATH/TO/kiln

Every link must lead to a file and a heading. Every command in a shell example must exist with its options. Every
example of one of Kiln's files, of logic or of QML must pass `kiln check`, and scenes and logic are then played. An
example is a fragment, so the files, objects and components that it only names may be missing. Examples that must give
a certain result are run by the tests, through `manualExample()`.
"""

import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KILN = str(Path(sys.argv[1]).resolve())
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)

# What an example may take for granted.
OUTSIDE = re.compile(
    r"no such file|there is no \w+\.py|no object (is named|called|has the tag)|is not the id of any object"
    r"|not an instance of a prefab|'example' (needs|has no|is neither)|unsettled merge conflict|because of the errors")

# The first that matches a TOML example says what it is, and what must come before it.
TOML_KINDS = [
    (r"^\[objects\.", "example.scene", ""),
    (r"^\[\[?tracks", "example.clip", ""),
    (r'^kind = "(procedural|camera|painted|flip)', "example.texture", ""),
    (r"^(logic_sets|[A-Z]\w+\.\w+) =", "example.scene", "[objects.example]\n"),
    (r"^(title =|\[(gamepad|network)\])", "project.kiln", ""),
    (r"^\[nodes\.output", "example.graph", ""),
    (r"^(surface|vertex|base_color) =", "example.material", ""),
]


@dataclass
class Example:
    place: str
    language: str
    text: str


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@cache
def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def link_faults(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^)\s]+)\)", FENCE.sub("", page.read_text(encoding="utf-8"))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if "://" not in link and not (target.exists() and (not anchor or anchor in anchors_of(target))):
            yield f"{page.relative_to(ROOT)}: the link {link} leads nowhere"


def examples_of(page: Path) -> Iterator[Example]:
    text = page.read_text(encoding="utf-8")
    for block in FENCE.finditer(text):
        line = text.count("\n", 0, block.start()) + 1
        yield Example(f"{page.relative_to(ROOT)}:{line}", block[1], block[2])


@cache
def help_of(*words: str) -> str:
    return subprocess.run([KILN, *words, "--help"], capture_output=True, text=True, check=False).stdout


def command_faults(script: str) -> Iterator[str]:
    for line in re.findall(r"^(?:\$ )?(?:kiln|\./run) ([^#|\n]*)", script, re.MULTILINE):
        command: list[str] = []
        for word in line.split():
            if re.search(rf"^  {re.escape(word)}  ", help_of(*command), re.MULTILINE) and not word.startswith("-"):
                command.append(word)
            elif word.startswith("--") and word.split("=")[0] not in re.findall(r"--[\w-]+", help_of(*command)):
                yield f"kiln {' '.join(command)} has no option {word}"


def as_file(example: Example) -> tuple[str, str] | None:
    """The name and the text of a file that `kiln check` can read."""
    if example.language == "toml":
        for pattern, name, start in TOML_KINDS:
            if re.search(pattern, example.text, re.MULTILINE):
                return name, start + example.text
    if example.language == "qml" and example.text.startswith("import") and "Kiln 1" not in example.text:
        return "example.qml", example.text
    if example.language == "glsl" and "void surface(" in example.text:
        return "example.surface", example.text
    is_logic = not example.language and re.search(r"^(when .*->|property \S+ =)", example.text, re.MULTILINE)
    if is_logic and not example.place.startswith("docs/plugins.md"):  # That page's brick is its plugin's.
        return "example.scene", f"[objects.example]\nlogic = '''\n{example.text}'''\n"
    return None


def file_faults(name: str, text: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).write_text(text, encoding="utf-8")
        commands = [["check", name]]
        if name.endswith(".scene"):
            commands.append(["play", name, "--headless", "--ticks", "60"])
        for command in commands:
            run = subprocess.run([KILN, *command], cwd=folder, capture_output=True, text=True, check=False)
            if run.returncode not in (0, 1):
                yield f"kiln {command[0]} ended with status {run.returncode}"
            yield from (line for line in run.stderr.splitlines() if not OUTSIDE.search(line))


def main() -> int:
    faults: list[str] = []
    tried = 0
    for page in pages():
        faults += link_faults(page)
        for example in examples_of(page):
            file = as_file(example)
            tried += 1 if file else 0
            found = file_faults(*file) if file else command_faults(example.text)
            faults += (f"{example.place}: {fault}" for fault in dict.fromkeys(found))
            if example.language == "python":
                ast.parse(example.text, example.place)
    print("\n".join(faults) or f"{tried} examples pass, and every link and command is right.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
