"""Compiles scripts that were written for the Python of Blender 2.5 to 2.79, and that today's refuses."""

import ast
import re
from types import CodeType


def hoist_globals(tree: ast.Module) -> None:
    """A name could once be used before its `global`."""
    for scope in ast.walk(tree):
        if not isinstance(scope, (ast.Module, ast.FunctionDef, ast.ClassDef)):
            continue
        pending: list[ast.AST] = [scope]
        declarations: list[ast.stmt] = []
        while pending:
            node = pending.pop()
            for _, body in ast.iter_fields(node):
                for index, each in enumerate(body if isinstance(body, list) else []):
                    if isinstance(each, ast.Global):
                        declarations.append(each)
                        body[index] = ast.copy_location(ast.Pass(), each)
                    elif isinstance(each, ast.AST) and not isinstance(each, (ast.FunctionDef, ast.ClassDef)):
                        pending.append(each)
        scope.body[:0] = declarations


def compile_old(source: bytes, path: str) -> CodeType:
    """Lines keep their numbers."""
    try:
        text = source.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = source.decode("latin-1")
    tree = ast.parse(re.sub(r"\basync(?=\s*=)", "asynchronous", text), path)
    hoist_globals(tree)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code
