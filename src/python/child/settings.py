"""The top-level names that --set replaces."""
from __future__ import annotations

import ast
import dis
from types import CodeType
from typing import Any, Sized

import positions
from channel import Refusal
from functions import literal_or

# The name under which the file's code finds its `Settings`.
SETTINGS = "__settings__"
# The names that grundy itself reads.
OURS = {"example", "cases", "closing"}
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)


def names_in(node: ast.AST, context: type) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, context)}


def assigned_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Assign):
        return {name for target in statement.targets for name in names_in(target, ast.Store)}
    return names_in(statement.target, ast.Store) if isinstance(statement, ast.AnnAssign) else set()


def assigned_literal(statement: ast.stmt) -> object:
    """None if it assigns anything else."""
    return literal_or(getattr(statement, "value", "None"), None)


def line_like(statement: ast.stmt, code: str) -> ast.stmt:
    """A statement of ours, for which an error names the line of the user's."""
    line = ast.parse(code).body[0]
    for node in ast.walk(line):
        ast.copy_location(node, statement)
    return line


def read_globals(code: CodeType) -> set[str]:
    own = {step.argval for step in dis.get_instructions(code) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return own.union(*(read_globals(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


class Settings:
    def __init__(self, texts: dict[str, str], names: dict[str, Any], is_game: bool) -> None:
        self.texts, self.names, self.is_game = texts, names, is_game
        self.given: dict[str, object] = {}
        # What each name must hold, once it has been set.
        self.expected: dict[str, object] = {}
        # For each name, those that hold something made from it.
        self.made_from = {name: {name} for name in texts}
        # The lengths of those that replace an empty list or the like, which the file may go on to fill.
        self.lengths: dict[str, int] = {}

    def read(self, name: str, replaced: ast.stmt) -> object:
        text = self.texts[name]
        try:
            value = positions.read(text)
        except Refusal:
            raise Refusal("literal", name=name, line=replaced.lineno) from None
        # A bare word is a string. In the place of a number or of False, it is a slip such as `false`.
        if value is text and (text[:1] in "([{'\"" or not isinstance(assigned_literal(replaced), (str, type(None)))):
            raise Refusal("literal", name=name, line=replaced.lineno)
        # A position has no set that can change, but a setting may.
        return set(value) if isinstance(value, frozenset) and text.startswith("{") else value

    def apply(self, tree: ast.Module) -> ast.Module:
        """Each name gets its new value where the file first sets it, so that all that follows is built on that."""
        body: list[ast.stmt] = []
        waiting, known = set(self.texts), set()
        for statement in tree.body:
            self.guard_inside(statement, False)
            assigned = assigned_by(statement)
            known |= assigned
            for sources in self.made_from.values():
                sources |= assigned if sources & names_in(statement, ast.Load) else set()
            # A statement that sets nothing else is not run at all: it may be reading the contest's input.
            if not assigned or not assigned <= waiting:
                body.append(statement)
            for name in sorted(assigned & waiting):
                value = self.given[name] = self.read(name, statement)
                if isinstance(value, (list, set, dict)) and assigned_literal(statement) in ([], {}, set()):
                    self.lengths[name] = len(value)
                body.append(line_like(statement, f"{SETTINGS}.assign({name!r})"))
            waiting -= assigned
            body += [self.guard(statement, name, False) for name in self.given]
        if waiting:
            raise Refusal("setting", name=min(waiting), known=sorted(known))
        tree.body = body
        return tree

    def check_read(self, code: CodeType) -> None:
        """A function may have a variable of its own by that name, or read another module's."""
        if self.texts and self.is_game and (unread := set(self.texts) - read_globals(code) - OURS):
            raise Refusal("setting-unread", name=min(unread))

    def guard_inside(self, node: ast.AST, in_function: bool) -> None:
        """Puts a guard after each statement in `node` that may assign to one of the names."""
        in_function = in_function or isinstance(node, ast.FunctionDef)
        for child in ast.iter_child_nodes(node):
            self.guard_inside(child, in_function)
        for field, block in ast.iter_fields(node):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                guarded = []
                for statement in block:
                    names = sorted(names_in(statement, ast.Store) & set(self.texts))
                    guarded += [statement, *(self.guard(statement, name, in_function) for name in names)]
                setattr(node, field, guarded)

    def guard(self, statement: ast.stmt, name: str, in_function: bool) -> ast.stmt:
        """`S = sorted(S)` builds on the setting, and a recursion that is recorded may update a variable."""
        builds_on_it = isinstance(statement, ast.AugAssign) or bool(self.made_from[name] & names_in(statement, ast.Load))
        is_update = in_function and not self.is_game and assigned_literal(statement) is None
        may_change = isinstance(statement, ASSIGNMENTS) and name in names_in(statement, ast.Store)
        method = "accept" if may_change and (builds_on_it or is_update) else "check"
        return line_like(statement, f"{SETTINGS}.{method}({name!r})")

    def assign(self, name: str) -> None:
        self.names[name] = self.expected[name] = self.given[name]

    def accept(self, name: str) -> None:
        if name in self.expected:
            self.expected[name] = self.names.get(name)
            self.lengths.pop(name, None)

    def check(self, name: str) -> None:
        if name in self.expected:
            value, expected = self.names.get(name), self.expected[name]
            was_filled = name in self.lengths and isinstance(value, Sized) and len(value) != self.lengths[name]
            if was_filled or (value is not expected and (value == expected) is not True):
                raise Refusal("setting-undone", name=name)
