"""Draws the state of a call with the file's own `show`, which may return its lines or print them."""
from __future__ import annotations

import builtins
import copy
import dis
import io
from contextlib import redirect_stdout, suppress
from types import FunctionType
from typing import Any

from own_code import OwnCode
from shared_state import codes_in, is_data
from texts import CONTROL

# After so many pictures, the usual figures take over.
PICTURES = 10_000
LINES = 40
LETTERS = 80
# What `show` may use besides the file's own functions and data. Anything else could change the run.
HARMLESS_MODULES = {"math", "itertools", "string", "textwrap", "operator", "collections", "functools"}
HARMFUL_BUILTINS = {"open", "input", "exec", "eval", "exit", "quit", "globals", "setattr", "__import__", "breakpoint"}


def is_harmless(name: str, names: dict[str, Any]) -> bool:
    if name not in names:
        return name not in HARMFUL_BUILTINS
    value = names[name]
    module = str(getattr(value, "__module__", None) or getattr(value, "__name__", ""))
    return is_data(value) or module.lstrip("_") in HARMLESS_MODULES or value is vars(builtins).get(name)


class Drawing:
    def __init__(self, show: FunctionType, used: set[str]) -> None:
        self.show = show
        self.parameters = show.__code__.co_varnames[: show.__code__.co_argcount - len(show.__defaults__ or ())]
        # The globals that it and its helpers use.
        self.used = used | {"show"}
        self.drawn = 0

    @staticmethod
    def of(show: FunctionType, own: OwnCode) -> Drawing | None:
        """None if it may do more than draw, such as write a file or take a random number."""
        names, waiting, used = show.__globals__, [show], set()
        while waiting:
            for step in (step for code in codes_in(waiting.pop().__code__) for step in dis.get_instructions(code)):
                if step.opname == "IMPORT_NAME":
                    return None
                if step.opname.endswith("_GLOBAL") and step.argval not in used:
                    used.add(step.argval)
                    value = names.get(step.argval)
                    if isinstance(value, FunctionType) and own.has_function(value) and value.__globals__ is names:
                        waiting.append(value)
                    elif not is_harmless(step.argval, names):
                        return None
        return None if show.__closure__ else Drawing(show, used)

    def arguments(self, call: dict[str, Any], shared: dict[str, Any]) -> list[Any]:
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
            names = {name: value for name, value in self.show.__globals__.items() if name in self.used}
            data = {name: value for name, value in names.items() if is_data(value)}
            data, arguments = copy.deepcopy((data, self.arguments(call, shared)))
            names.update(data, __builtins__=builtins)
            for name, value in names.items():
                if isinstance(value, FunctionType) and value.__globals__ is self.show.__globals__:
                    names[name] = FunctionType(value.__code__, names, name, value.__defaults__, value.__closure__)
            result = names["show"](*arguments)
            text = printed.getvalue() if result is None else result
            lines = text.strip("\n").splitlines() if isinstance(text, str) else list(map(str, text))
            shown = (CONTROL.sub(" ", line.expandtabs(4))[:LETTERS] for line in lines[:LINES])
            return "\t".join(["picture", *shown]) + "\n"
        return "picture\n"
