"""Which of a file's functions are worth recording, and their arguments as text."""
from __future__ import annotations

import ast
from itertools import islice
from typing import Any, NamedTuple

# What stands for the part of a value that is left out.
MORE = "…"
ITEMS = 24
LETTERS = 80
LEVELS = 3
BRACKETS: dict[object, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}"}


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
        if isinstance(node, ast.FunctionDef):
            name, body = node.name, list(node.body)
            first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            name, first, body = getattr(node.targets[0], "id", "lambda"), node.value.lineno, [node]
        else:
            continue
        inside = [part for statement in body for part in ast.walk(statement)]
        read = [part for part in inside if isinstance(getattr(part, "ctx", None), ast.Load)]
        uses = {getattr(part, "id", getattr(part, "attr", "")) for part in read}
        found.append(Function(name, first, node.lineno, node.end_lineno or first, uses))
    return found


def recursive(functions: list[Function]) -> set[str]:
    """The names of those that lead to a recursion. A helper such as `is_safe` would only crowd the tree."""
    names = {function.name for function in functions}
    # Whatever calls none of the rest drops out, until only cycles and the ways to them are left.
    while True:
        calling = {function.name for function in functions if function.name in names and function.uses & names}
        if calling == names:
            # A recursion may also go through a parameter, where no name shows it.
            return names or {function.name for function in functions}
        names = calling


def literal_or(node: ast.expr | str, otherwise: object) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return otherwise


def is_plain_call(expression: ast.expr, functions: list[Function]) -> bool:
    """Whether it only calls one of these, with literals. Any other expression is a program of its own."""
    if not isinstance(expression, ast.Call) or getattr(expression.func, "id", "") not in {it.name for it in functions}:
        return False
    arguments = [*expression.args, *(keyword.value for keyword in expression.keywords)]
    return all(literal_or(argument, argument) is not argument for argument in arguments)


def shown(value: Any, level: int = 0) -> str:  # noqa: ANN401
    """Like repr, but short and quick however large the value is."""
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 256 else f"{MORE}{abs(value) % 10**20:020}"
    if kind is str:
        return repr(value) if len(value) <= LETTERS else repr(value[:LETTERS]) + MORE
    if kind in BRACKETS or isinstance(value, dict):
        if not value:
            return "{}" if isinstance(value, dict) else repr(value)
        brackets = BRACKETS.get(kind, "{}")
        left, right = brackets[0], brackets[1]
        if level == LEVELS:
            return left + MORE + right
        most = ITEMS >> level
        if isinstance(value, dict):
            items = [f"{shown(key, level + 1)}: {shown(value[key], level + 1)}" for key in islice(value, most)]
        else:
            items = [shown(item, level + 1) for item in islice(value, most)]
        if len(value) > most:
            items.append(MORE)
        return left + ", ".join(items) + ("," if kind is tuple and len(value) == 1 else "") + right
    if callable(value) and hasattr(value, "__name__"):
        return f"{value.__name__}{MORE}"
    if not any("__repr__" in vars(base) for base in kind.__mro__[:-1]):
        return f"{kind.__name__}({MORE})"
    try:
        text = repr(value)
    except Exception:
        # An object that is still being built may not be able to say what it is.
        return f"{kind.__name__}({MORE})"
    return text if len(text) <= LETTERS else text[:LETTERS] + MORE
