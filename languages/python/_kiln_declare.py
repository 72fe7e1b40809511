"""Finds the script components in a file by reading it, since opening a project must run none of its code."""

from __future__ import annotations

import ast
import json
import sys
import warnings
from pathlib import Path
from typing import Any

OPTIONS = {"doc": str, "unit": str, "min": (int, float), "max": (int, float), "color": bool, "choices": (list, tuple),
           "file": str}
MOMENTS = ("start", "update", "end")
ZEROS = {"bool": False, "int": 0, "float": 0.0, "str": "", "Vector": (0, 0, 0)}


def last_name(node: ast.expr | None) -> str:
    """As "Script" is of both `Script` and `kiln.Script`."""
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Call) and last_name(node.func) == "Vector":
        parts = [ast.literal_eval(each) for each in node.args] or [0, 0, 0]
        return parts[0] if len(parts) == 1 else parts
    return ast.literal_eval(node)


def field_in(statement: ast.stmt) -> dict[str, Any] | None:
    """None for what is an ordinary attribute of the class. Raises ValueError for a kiln.field() that is wrong."""
    if isinstance(statement, ast.AnnAssign):
        target: ast.expr = statement.target
        kind, value = last_name(statement.annotation), statement.value
    elif isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        target, kind, value = statement.targets[0], "", statement.value
    else:
        return None
    if not isinstance(target, ast.Name) or target.id.startswith("_") or target.id.isupper():
        return None
    field: dict[str, Any] = {"name": target.id, "line": statement.lineno}
    if isinstance(value, ast.Call) and last_name(value.func) == "field":
        field |= options_in(value)
    else:
        try:
            field["default"] = literal(value) if value else ZEROS[kind]
        except (ValueError, TypeError, KeyError):
            return None
        # An empty list is more likely a place for objects than for texts.
        if not is_storable(field["default"]) or field["default"] in ([], ()):
            return None
    if target.id in ("owner", *MOMENTS):
        raise ValueError(f"a field cannot be called '{target.id}'")
    if kind == "float" and type(field["default"]) is int:
        field["default"] = float(field["default"])
    return field


def is_storable(value: object) -> bool:
    if isinstance(value, (list, tuple)):
        are_numbers = 2 <= len(value) <= 4 and all(type(each) in (int, float) and is_storable(each) for each in value)
        return are_numbers or all(isinstance(each, str) for each in value)
    return isinstance(value, str) or isinstance(value, (int, float)) and abs(value) < 1e18


def options_in(call: ast.Call) -> dict[str, Any]:
    try:
        options = {str(each.arg): literal(each.value) for each in call.keywords}
        (default,) = [literal(each) for each in call.args]
    except (ValueError, TypeError):
        raise ValueError("kiln.field() takes one default, and only values that are written out in full") from None
    for name, value in options.items():
        if name not in OPTIONS:
            raise ValueError(f"kiln.field() has no option '{name}'; it has {', '.join(OPTIONS)}")
        if not isinstance(value, OPTIONS[name]) or not is_storable(value) or (  # type: ignore[arg-type]
                name == "choices" and not all(isinstance(each, str) for each in value)):
            raise ValueError(f"the option '{name}' of kiln.field() cannot be {value!r}")
    if not is_storable(default):
        raise ValueError("a field holds true or false, a number, text, 2 to 4 numbers or a list of texts")
    return options | {"default": default}


def type_of(node: ast.ClassDef, bases: list[dict[str, Any]], errors: list[dict[str, Any]]) -> dict[str, Any]:
    fields = {field["name"]: field for base in reversed(bases) for field in base["fields"]}
    for statement, following in zip(node.body, [*node.body[1:], None]):
        try:
            field = field_in(statement)
        except ValueError as fault:
            errors.append({"line": statement.lineno, "message": str(fault)})
            continue
        if field and isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant):
            field.setdefault("doc", " ".join(str(following.value.value).split()))
        if field:
            fields[field["name"]] = field
    # A base that is not in this file may have any of them.
    has_others = len(node.bases) > max(len(bases), 1)
    own = {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
    moments = [each for each in ("update", "end")
               if has_others or each in own or any(each in base["moments"] for base in bases)]
    return {"kind": "component", "name": node.name, "line": node.lineno, "fields": list(fields.values()),
            "doc": " ".join((ast.get_docstring(node) or "").split()), "moments": ["start", "forget", *moments]}


def slips_in(node: ast.ClassDef) -> list[dict[str, Any]]:
    """Methods that are meant to be called by the game, and would not be."""
    slips = []
    for each in node.body:
        if not isinstance(each, (ast.FunctionDef, ast.AsyncFunctionDef)) or each.name.lower() not in MOMENTS:
            continue
        name = each.name.lower()
        needed = len(each.args.args) - len(each.args.defaults)
        pauses = isinstance(each, ast.AsyncFunctionDef) or any(isinstance(part, ast.Yield) for part in ast.walk(each))
        if each.name != name or needed != 1 or pauses:
            slips.append({"line": each.lineno, "message": f"the game calls only a plain 'def {name}(self)'"
                          + ("; kiln.step() gives the seconds of a tick" if needed > 1 else "")})
    return slips


def declarations_in(file: str) -> dict[str, Any]:
    name = Path(file).stem
    if Path(file).parent.name == "scripts" and (name in sys.stdlib_module_names or name == "kiln"):
        return {"errors": [{"line": 0,
                            "message": f"Python has a module called '{name}' already, so this needs another name"}]}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(Path(file).read_bytes(), file)
            compile(tree, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, OSError, RecursionError, MemoryError) as fault:
        message = f"{type(fault).__name__}: {getattr(fault, 'msg', fault)}"
        return {"errors": [{"line": getattr(fault, "lineno", 0) or 0, "message": message}]}
    types: dict[str, dict[str, Any]] = {}
    errors: list[dict[str, Any]] = []
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            bases = [types[base.id] for base in node.bases if isinstance(base, ast.Name) and base.id in types]
            if bases or any(ast.unparse(base) in ("kiln.Script", "Script") for base in node.bases):
                types[node.name] = type_of(node, bases, errors)
                errors += slips_in(node)
    return {"types": [each for name, each in types.items() if not name.startswith("_")], "errors": errors}


def describe(file: str) -> str:
    """As JSON in the form of include/kiln/plugin.h. After a syntax error it has no "types"."""
    return json.dumps(declarations_in(file))
