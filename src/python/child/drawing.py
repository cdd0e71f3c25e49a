"""Draws the state of a call with the file's own `show`, which may return its lines or print them."""
from __future__ import annotations

import copy
import io
from contextlib import redirect_stdout, suppress
from types import FunctionType
from typing import Any

from shared_state import codes_in, is_data
from texts import CONTROL

# After so many pictures, the usual figures take over.
PICTURES = 10_000
LINES = 40
LETTERS = 80


class Drawing:
    def __init__(self, show: FunctionType) -> None:
        self.show = show
        code = show.__code__
        self.parameters = code.co_varnames[: code.co_argcount - len(show.__defaults__ or ())]
        self.used = {name for inner in codes_in(code) for name in inner.co_names}
        self.drawn = 0

    def arguments(self, call: dict[str, Any], shared: dict[str, Any]) -> list[object]:
        """Each parameter gets the call's argument of its name. Failing that, the first list that there is."""
        if all(name in call for name in self.parameters):
            return [call[name] for name in self.parameters]
        given = [value for name, value in call.items() if name != "self"]
        boards = [value for value in given if isinstance(value, (list, tuple, str))]
        if len(self.parameters) == 1 and boards:
            return boards[:1]
        known = {**self.show.__globals__, **shared, **call}
        if all(name in known for name in self.parameters):
            return [known[name] for name in self.parameters]
        tables = [value for value in shared.values() if isinstance(value, list)]
        return tables[:1] if len(self.parameters) == 1 and tables else given

    def record(self, call: dict[str, Any], shared: dict[str, Any]) -> str:
        self.drawn += 1
        if self.drawn > PICTURES:
            return "picture\n" if self.drawn == PICTURES + 1 else ""
        with suppress(Exception, SystemExit), redirect_stdout(io.StringIO()) as printed:
            # It works on copies, so that a `show` which counts or stores solutions does not change the run.
            names = dict(self.show.__globals__)
            data = {name: names[name] for name in self.used if name in names and is_data(names[name])}
            data, arguments = copy.deepcopy((data, self.arguments(call, shared)))
            names.update(data)
            result = FunctionType(self.show.__code__, names, "show", self.show.__defaults__)(*arguments)
            text = printed.getvalue() if result is None else result
            lines = text.strip("\n").splitlines() if isinstance(text, str) else list(map(str, text))
            shown = (CONTROL.sub(" ", line.expandtabs(4))[:LETTERS] for line in lines[:LINES])
            return "\t".join(["picture", *shown]) + "\n"
        return "picture\n"
