"""The functions in the text of a file, and the literals."""
from __future__ import annotations

import ast
from typing import NamedTuple


class Function(NamedTuple):
    name: str
    # Its lines, from its decorators on.
    first: int
    header: int
    last: int
    # The names that its body uses.
    uses: set[str]


def functions_in(tree: ast.Module) -> list[Function]:
    found = []
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            name, body = node.name, list(node.body)
            first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            target = node.targets[0]
            name, first, body = getattr(target, "id", getattr(target, "attr", "lambda")), node.value.lineno, [node]
        else:
            continue
        inside = [part for statement in body for part in ast.walk(statement)]
        read = [part for part in inside if isinstance(getattr(part, "ctx", None), ast.Load)]
        uses = {getattr(part, "id", getattr(part, "attr", "")) for part in read}
        found.append(Function(name, first, node.lineno, node.end_lineno or first, uses))
    return found


def literal_or(node: ast.expr | str, otherwise: object) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return otherwise


def is_plain_call(expression: ast.expr, tree: ast.Module) -> bool:
    """Whether it only calls the file's own functions, with literals. Any other expression is a program of its own."""
    if not isinstance(expression, ast.Call):
        return False
    own = {it.name for it in functions_in(tree)} | {it.name for it in tree.body if isinstance(it, ast.ClassDef)}
    called = expression.func
    if isinstance(called, ast.Attribute):
        # As in `Solution().best(3)`.
        is_own = called.attr in own and is_plain_call(called.value, tree)
    else:
        is_own = getattr(called, "id", "") in own
    arguments = [*expression.args, *(keyword.value for keyword in expression.keywords)]
    return is_own and all(literal_or(argument, argument) is not argument for argument in arguments)
