"""Prints the public names that are in no registry, one a line. Its argument is the `kiln` program."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
KILN = sys.argv[1]

LIST_MEMBERS = """
using System.Reflection;
class Members {
    static void Main() {
        var own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        foreach (var type in Assembly.GetExecutingAssembly().GetExportedTypes()) {
            System.Console.WriteLine(type);
            foreach (var member in type.GetMembers(own))
                System.Console.WriteLine(type + ": " + member);
        }
    }
}
"""


def run(*command: str | Path, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def commands(*words: str) -> Iterator[str]:
    name = " ".join(("command kiln", *words))
    text = run(KILN, *words, "--help")
    yield name
    for flags in re.findall(r"^  (-[-\w,]+)", text, re.MULTILINE):
        yield from (f"{name} {flag}" for flag in flags.split(","))
    for command in re.findall(r"^  (\w[-\w]*)", text.partition("\nCommands:")[2], re.MULTILINE):
        yield from commands(*words, command)


def files() -> Iterator[str]:
    library = ROOT / "assets/library"
    for file in library.rglob("*.*"):
        name = f"library kiln:{file.relative_to(library)}"
        yield name
        if file.suffix == ".logic":
            yield from (f"{name} {each}" for each in re.findall(r"^property (\S+)", file.read_text(), re.MULTILINE))
        elif file.suffix == ".glsl":
            yield from (f"{name} {each}" for each in glsl_names(file))
    yield from (f"template {each.name}" for each in (ROOT / "assets/templates").iterdir() if each.is_dir())
    yield from (f"package {each.name}" for each in (ROOT / "assets/shop").iterdir() if each.is_dir())


def glsl_names(file: Path) -> Iterator[str]:
    text = file.read_text()
    names = [name + "()" for name in re.findall(r"^\w+ (\w+)\(", text, re.MULTILINE)]
    names += re.findall(r"^\w+ (\w+);", text, re.MULTILINE)
    for struct, body in re.findall(r"^struct (\w+) \{(.*?)\};", text, re.MULTILINE | re.DOTALL):
        names += (f"{struct}.{member}" for member in re.findall(r"^ +\w+ (\w+);", body, re.MULTILINE))
    return (name for name in names if "kiln" not in name.lower())


def surface_shaders() -> Iterator[str]:
    for file in (ROOT / "shaders/surface").glob("*.glsl"):
        yield from (f"surface {name}" for name in glsl_names(file))


def game_view() -> Iterator[str]:
    """EmbeddingTest holds this file to the plugin."""
    text = (ROOT / "src/gui/quick/plugins.qmltypes").read_text()
    for kind, name in re.findall(r'(Property|Signal|Method) \{\s+name: "(\w+)"', text):
        yield f"qml GameView.{name}{'' if kind == 'Property' else '()'}"


def python(work: Path) -> Iterator[str]:
    shutil.copy(HERE / "python_names.py", work)
    (work / "main.scene").write_text("objects.a.logic = 'when Always() run Python(function: \"python_names.write\")'")
    run(KILN, "play", "main.scene", "--headless", "--ticks", "1", folder=work)
    return (f"python {name}" for name in (work / "names.txt").read_text().splitlines())


def operations() -> Iterator[str]:
    for file in (ROOT / "src/script/calls").iterdir():
        yield from (f"operation {name}" for name in re.findall(r'\{"([a-z]\w*)", "[\w*]*", Effect::', file.read_text()))


def headers() -> Iterator[str]:
    """A member of a C structure or enumeration comes with its place, on which compiled modules rely."""
    output = run("ctags-universal", "--output-format=json", "--fields=+aKZ", "--kinds-c++=+p-n", "--extras=-F",
                 "--sort=no", "--language-force=c++", "-I", "Q_OBJECT,Q_PROPERTY+,KILN_GAME_API,KILN_WIDGETS_API",
                 "-D", "Q_SIGNALS=public", "-D", "Q_SLOTS=", "-o", "-", *sorted((ROOT / "include/kiln").iterdir()))
    places: Counter[str] = Counter()
    for tag in map(json.loads, output.splitlines()):
        scope = tag.get("scope", "")
        name = f"{scope}::{tag['name']}" if scope else tag["name"]
        if tag.get("access") == "private" or tag.get("scopeKind") == "function" or re.search("detail|__|_H$", name):
            continue
        if tag["path"].endswith(("module.h", "plugin.h")):
            places[scope] += 1
            yield f"c {name} #{places[scope]}" if scope else f"c {name}"
        else:
            yield f"c++ {name}"


def java(work: Path) -> Iterator[str]:
    run("javac", "-d", work, *(ROOT / "languages/java/kiln").glob("*.java"))
    text = run("javap", "-public", *(work / "kiln").glob("*.class")).replace("java.lang.", "")
    for name, body in re.findall(r"^public [\w ]*(?:class|interface) (\S+).*?\{(.*?)^\}", text, re.M | re.DOTALL):
        yield f"java {name}"
        yield from (f"java {name}: {member}" for member in re.findall(r"public (.*);", body))


def csharp(work: Path) -> Iterator[str]:
    (work / "Members.cs").write_text(LIST_MEMBERS)
    run("mcs", "-unsafe", "-main:Members", "Members.cs", *(ROOT / "languages/csharp").glob("*.cs"), folder=work)
    lines = run("mono", work / "Members.exe").replace("System.", "").splitlines()
    return (f"c# {line}" for line in lines)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        print(*commands(), *files(), *surface_shaders(), *game_view(), *python(work), *operations(), *headers(),
              *java(work), *csharp(work), sep="\n")


if __name__ == "__main__":
    main()
