"""What a game's file says of itself, before any position is listed."""
from __future__ import annotations

import ast
import inspect
import sys
from typing import Any

import grundy
import positions
from rules import Rules

# The names that tell a game's kind.
KINDS = ("Sum", "Gain", "WIN", "DRAW")
STATELESS_MODULES = {"grundy", "builtins", "math", "itertools", "functools", "collections", "typing", "sys"}


def names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(tree)}


def letters_in(tree: ast.AST) -> str:
    """The characters outside ASCII that the file's strings have, but for its docstrings."""
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings]
    return "".join({letter for value in values if isinstance(value, str) for letter in value if not letter.isascii()})


def about(rules: Rules) -> dict[str, object]:
    # The file tells what kind of game it is even where the positions at hand do not.
    ends = [node for node in rules.tree.body if isinstance(node, ast.FunctionDef) and node.name == "end"]
    endings = names_in(ends[-1]) if ends else set()
    example = rules.names.get("example")
    return {
        "parameters": rules.parameters[: rules.least],
        "takes_any": rules.takes_any,
        "sums": "Sum" in names_in(rules.tree),
        "is_kind_stated": is_kind_stated(rules, endings),
        "scores": "Gain" in names_in(rules.tree),
        "ends_won": "WIN" in endings,
        "ends_drawn": "DRAW" in endings,
        "letters": letters_in(rules.tree),
        "has_show": callable(rules.names.get("show")),
        "has_guess": callable(rules.names.get("guess")),
        "rules": inspect.cleandoc(rules.names["moves"].__doc__ or rules.names.get("__doc__") or ""),
        "example": None if example is None or callable(example) else positions.write(example, rules.is_spread),
    }


def is_kind_stated(rules: Rules, endings: set[str]) -> bool:
    """Whether all that `moves` and `end` can give is named where `about` looks for it."""
    others = [it for it in list(sys.modules.values()) if it is not grundy and getattr(it, "__dict__", {}) is not rules.names]
    ours = {id(grundy), *(id(getattr(grundy, name)) for name in KINDS)}
    if any(id(value) in ours for module in others for value in list(getattr(module, "__dict__", {}).values())):
        return False
    if any(isinstance(node, ast.alias) and node.asname and node.name in KINDS for node in ast.walk(rules.tree)):
        return False
    elsewhere = [node for node in rules.tree.body if getattr(node, "name", "") not in ("answer", "guess")]
    return not rules.has_end or all(names_in(node) & {"WIN", "DRAW"} <= endings for node in elsewhere)


def is_stateless(rules: Rules) -> bool:
    """Whether the file plainly has nothing that one call could change for the next."""

    def is_constant(value: Any) -> bool:  # noqa: ANN401
        if isinstance(value, (tuple, frozenset)):
            return all(map(is_constant, value))
        if inspect.ismodule(value):
            return value.__name__ in STATELESS_MODULES
        if not callable(value):
            return value is None or isinstance(value, (int, float, str, bytes, range, grundy.Result))
        function = value.__wrapped__ if hasattr(value, "cache_info") else value
        if not inspect.isfunction(function) or function.__globals__ is not rules.names:
            return getattr(function, "__module__", None) in STATELESS_MODULES
        defaults = (function.__defaults__, *(function.__kwdefaults__ or {}).values())
        return not function.__closure__ and not vars(function) and is_constant(defaults)

    if any(isinstance(node, ast.Global) for node in ast.walk(rules.tree)):
        return False
    return all(is_constant(value) for name, value in rules.names.items() if not name.startswith("__"))
