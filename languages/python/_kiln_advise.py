"""Completes and checks Python for the editor: a line of JSON in, and one out. It runs none of the project's code."""

from __future__ import annotations

import importlib
import json
import os
import sys
import warnings
from typing import Any

MOST_DOCUMENTED = 120


def check(request: dict[str, str]) -> list[dict[str, Any]]:
    try:
        compile(request["text"], "<text>", "exec", dont_inherit=True)
    except SyntaxError as fault:
        return [{"line": fault.lineno or 0, "message": f"{type(fault).__name__}: {fault.msg}"}]
    return []


def described(completion: Any) -> dict[str, str]:
    signatures = completion.get_signatures() if completion.type == "function" else []
    line = completion.get_line_code().strip() if completion.type == "statement" else ""
    paragraph = completion.docstring(raw=True).partition("\n\n")[0]
    return {"text": completion.name, "detail": signatures[0].to_string() if signatures else line or completion.type,
            "doc": " ".join(paragraph.replace("`", "").split())[:400]}


def complete(request: dict[str, str]) -> list[dict[str, str]]:
    jedi = importlib.import_module("jedi")
    jedi.settings.auto_import_modules = []
    root = request["root"]
    # The project is made here and not read from its folder, where a file could name an interpreter to run.
    project = jedi.Project(root, smart_sys_path=False, load_unsafe_extensions=False,
                           added_sys_path=[request["stubs"], root, os.path.join(root, "scripts")])
    before = request["before"] if request["path"] else "import kiln\n" + request["before"]
    lines = before.split("\n")
    script = jedi.Script(before + request["after"], path=os.path.join(root, request["path"] or "console.py"),
                         project=project, environment=jedi.InterpreterEnvironment())
    word = lines[-1].replace("(", " ").replace(".", " ").rpartition(" ")[2]
    found = [each for each in script.complete(len(lines), len(lines[-1]))
             if each.name.removesuffix("=").isidentifier() and (word.startswith("_") or not each.name.startswith("_"))]
    return [described(each) if index < MOST_DOCUMENTED else {"text": each.name} for index, each in enumerate(found)]


def main() -> None:
    warnings.simplefilter("ignore")
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply: object
        try:
            reply = check(request) if request["ask"] == "check" else complete(request)
        except ModuleNotFoundError:
            reply = {"fault": "completing Python needs Jedi; on Debian, install python3-jedi"}
        except Exception:  # Jedi gives up on some half-written code, and the next key asks again.
            reply = []
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
