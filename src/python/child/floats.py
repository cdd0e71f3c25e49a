"""Finds floating-point arithmetic in source code. It rounds whole numbers above 2**53, and leaves no trace of that."""
from __future__ import annotations

import ast
import inspect
import os

FLOAT_FUNCTIONS = {"sqrt", "log", "log2", "log10", "exp"}


def is_call_of(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name


def is_constant(node: ast.AST, kind: type) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, kind)


def is_harmless(operation: ast.AST) -> bool:
    """Fractions are exact, `/` also joins paths, and a length is small."""
    if isinstance(operation, ast.BinOp) and is_call_of(operation.left, "len"):
        return True
    return any(is_call_of(it, "Fraction") or is_call_of(it, "Path") or is_constant(it, str) for it in ast.walk(operation))


def is_float_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, (ast.BinOp, ast.AugAssign)):
        has_float = any(is_constant(side, float) for side in ast.iter_child_nodes(node))
        return (has_float or isinstance(node.op, ast.Div)) and not is_harmless(node)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        # math.pow gives a float, though the built-in pow does not.
        return node.func.attr in FLOAT_FUNCTIONS or node.func.attr == "pow"
    return any(is_call_of(node, name) for name in FLOAT_FUNCTIONS)


def is_helper_with_floats(value: object, folder: str) -> bool:
    """Whether this is a function or a module from a file in the folder, and has floating-point arithmetic."""
    if not inspect.isfunction(value) and not inspect.ismodule(value):
        return False
    try:
        if os.path.dirname(inspect.getfile(value)) != folder:
            return False
        return any(map(is_float_arithmetic, ast.walk(ast.parse(inspect.getsource(value)))))
    except (OSError, TypeError, SyntaxError):
        return False
