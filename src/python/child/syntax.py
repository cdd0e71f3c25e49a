"""What the text of a game's file tells: which line to blame for a slip, and slips that leave no trace as it runs."""
from __future__ import annotations

import ast
import inspect
import os
import traceback
from typing import Iterator

from channel import Refusal
from functions import functions_in, literal_or
from source import Source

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
    """It rounds whole numbers above 2**53, and leaves no trace of that."""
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


def own_nodes(function: ast.AST) -> Iterator[ast.AST]:
    """Those of the functions inside it are left out."""
    for child in ast.iter_child_nodes(function):
        if not isinstance(child, (ast.FunctionDef, ast.Lambda)):
            yield child
            yield from own_nodes(child)


def gives_something(statement: ast.Return) -> bool:
    return statement.value is not None and bool(literal_or(statement.value, True))


class Syntax:
    def __init__(self, source: Source) -> None:
        self.file, tree = source.file, source.tree
        functions, reached = functions_in(tree), {"moves", "end"}
        while more := {name for it in functions if it.name in reached for name in it.uses} - reached:
            reached |= more
        lines = {line for it in functions if it.name in reached for line in range(it.header, it.last + 1)}
        # The nodes of `moves`, `end` and all that they call, each with its line.
        self.nodes = [(line, node) for node in ast.walk(tree) if (line := getattr(node, "lineno", 0)) in lines]
        self.asks_types = self.first_use(["isinstance", "type"]) is not None
        # The names that the file's other functions use.
        self.used_elsewhere = {name for it in functions if it.name not in reached for name in it.uses}
        for node in ast.walk(tree):
            if isinstance(node, ast.Global) and node.lineno not in lines:
                self.used_elsewhere.update(node.names)
        folder, own = os.path.dirname(source.request["path"] or ""), {it.name for it in functions}
        helpers = {name for name in reached - own if folder and is_helper_with_floats(source.names.get(name), folder)}
        self.float_lines = sorted(
            line for line, node in self.nodes if is_float_arithmetic(node) or getattr(node, "id", "") in helpers
        )

        defined = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == "moves"]
        body = list(own_nodes(defined[-1])) if defined else []
        returns = [node.lineno for node in body if isinstance(node, ast.Return) and gives_something(node)]
        yields = [node.lineno for node in body if isinstance(node, (ast.Yield, ast.YieldFrom))]
        # Python drops what a generator returns.
        self.lost_return = returns[0] if yields and returns else None
        self.moves_line = max(returns + yields or [it.header for it in functions if it.name == "moves"], default=None)

    def first_use(self, names: list[str]) -> int | None:
        return min((line for line, node in self.nodes if getattr(node, "id", "") in names), default=None)

    def blame(self, refusal: Refusal, returned: object) -> None:
        """A move that is refused gets the line that gave it, unless it has a float that was made elsewhere."""
        if any(frame.f_code.co_filename == self.file for frame, _ in traceback.walk_tb(refusal.__traceback__)):
            return
        line = self.moves_line
        frame = returned.gi_frame if inspect.isgenerator(returned) else None
        if frame is not None and frame.f_code.co_filename == self.file:
            line = frame.f_lineno
        if not refusal.values.get("line") or line in self.float_lines:
            refusal.values["line"] = line

    def takes_next_of(self, name: str) -> bool:
        """As a list of primes does that grows when it has to."""
        calls = [node for _, node in self.nodes if isinstance(node, ast.Call) and is_call_of(node, "next")]
        return any(getattr(argument, "id", "") == name for call in calls for argument in call.args)
