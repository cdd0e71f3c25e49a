"""Tells the user's own functions from those of libraries, and a function from the decorator around it."""
from __future__ import annotations

import ast
import dis
import inspect
import linecache
import os
import sys
from contextlib import suppress
from types import CodeType, FrameType, FunctionType
from typing import Any

from functions import Function as Definition
from functions import functions_in
from source import Source

LIBRARY = os.path.join(os.path.dirname(os.__file__), "")


class Function:
    """One of the user's, and how often it has run."""

    def __init__(self, number: int, code: CodeType, definition: Definition | None) -> None:
        self.number, self.code, self.bytecode = str(number), code, code.co_code
        self.name = definition.name if definition else "lambda"
        self.first = code.co_firstlineno
        self.header = definition.header if definition else self.first
        self.last = definition.last if definition else max(line or 0 for _, line in dis.findlinestarts(code))
        self.is_generator = bool(code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE))
        # A lambda with no name is part of the function that it stands in, unless it calls itself.
        self.is_anonymous = definition is None
        self.parameters, self.spellings = parameters_of(code)
        others = [name for name in code.co_varnames + code.co_cellvars if name not in self.parameters]
        self.locals = self.parameters + list(dict.fromkeys(others))
        # If it is a decorator's wrapper: the variable or the field that holds what it wraps.
        self.wrapped_in: str | None = None
        # It is a generator that yields its calls to a loop, and then its result, so as to need no stack.
        self.is_trampolined = False
        self.calls = self.open_calls = self.lines = 0
        # Whether every call is recorded, and whether one has not been.
        self.is_kept = self.was_skipped = False


def parameters_of(code: CodeType) -> tuple[list[str], list[str]]:
    """Their names in the order of a call, and the same as they are written there: `*rest`, `key=`, `**options`."""
    count, after = code.co_argcount, code.co_argcount + code.co_kwonlyargcount
    starred = iter(code.co_varnames[after:])
    spellings = list(code.co_varnames[:count])
    spellings += ["*" + next(starred)] if code.co_flags & inspect.CO_VARARGS else []
    spellings += [name + "=" for name in code.co_varnames[count:after]]
    spellings += ["**" + next(starred)] if code.co_flags & inspect.CO_VARKEYWORDS else []
    return [it.strip("*=") for it in spellings], spellings


def cells_of(function: FunctionType) -> dict[str, Any]:
    return dict(zip(function.__code__.co_freevars, function.__closure__ or ()))


def contents(cell: Any, otherwise: object = None) -> object:  # noqa: ANN401
    try:
        return cell.cell_contents
    except ValueError:
        return otherwise


def is_replaced(function: FunctionType) -> bool:
    """Whether its name now stands for something else, as it does for a wrapper."""
    return function.__globals__.get(function.__qualname__, function) is not function


class OwnCode:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.functions: dict[CodeType, Function | None] = {}
        self.definitions: dict[str, list[Definition]] = {}
        self.classes: dict[type, bool] = {}

    def has_file(self, file: str) -> bool:
        is_library = file.startswith(("<", LIBRARY)) or "site-packages" in file or "dist-packages" in file
        return file == self.source.file or not is_library and file.endswith(".py")

    def has_class(self, kind: type) -> bool:
        if kind not in self.classes:
            module = sys.modules.get(kind.__module__)
            is_ours = module is not None and vars(module) is self.source.names or kind.__module__ == "judge_names"
            self.classes[kind] = is_ours or self.has_file(getattr(module, "__file__", None) or "")
        return self.classes[kind]

    def has_function(self, value: object) -> bool:
        return isinstance(value, FunctionType) and self.has_file(value.__code__.co_filename)

    def definition_of(self, code: CodeType) -> Definition | None:
        file = code.co_filename
        if file not in self.definitions:
            self.definitions[file] = []
            with suppress(SyntaxError):
                tree = self.source.tree if file == self.source.file else ast.parse("".join(linecache.getlines(file)))
                self.definitions[file] = functions_in(tree)
        here = [it for it in self.definitions[file] if it.first == code.co_firstlineno]
        # A lambda has no name of its own, and another may stand inside it, or on the line of a `def`.
        if code.co_name == "<lambda>":
            known = (it for it in self.functions.values() if it and it.code.co_filename == file)
            is_inner = any(code in it.code.co_consts and it.first == code.co_firstlineno for it in known)
            return here[0] if here and not is_inner else None
        return next((it for it in here if it.name == code.co_name), None)

    def function_of(self, code: CodeType) -> Function | None:
        """None for a library's code, a comprehension, and the body of a module or a class."""
        if code not in self.functions:
            function = None
            if self.has_file(code.co_filename) and code.co_flags & inspect.CO_NEWLOCALS:
                definition = self.definition_of(code)
                if definition or code.co_name == "<lambda>":
                    function = Function(len(self.functions), code, definition)
            self.functions[code] = function
        return self.functions[code]

    def decorated(self, value: Any, layers: int = 4) -> FunctionType | None:  # noqa: ANN401
        """The function that a decorator was put on, if this is that function or a wrapper of it."""
        if not isinstance(value, FunctionType) or layers == 0:
            return None
        function = self.function_of(value.__code__)
        if function is not None:
            if function.first < function.header and function.name == value.__name__ or is_replaced(value):
                # `functools.wraps` is a decorator too, which gives a wrapper another's name.
                if not hasattr(value, "__wrapped__"):
                    return value
        inside = {name: contents(cell) for name, cell in cells_of(value).items()}
        name = self.holder_of_decorated(inside, layers - 1)
        return None if name is None else self.decorated(inside[name], layers - 1)

    def holder_of_decorated(self, values: dict[str, object], layers: int = 4) -> str | None:
        """A function that merely calls a decorated one holds its wrapper, under its own name."""
        for name, value in values.items():
            found = self.decorated(value, layers)
            if found is not None and (found.__name__ != name or found is value and is_replaced(found)):
                return name
        return None


def held_by(frame: FrameType) -> dict[str, object]:
    """Where a wrapper may keep what it wraps: in its closure, or in the object that is being called."""
    code, values = frame.f_code, frame.f_locals
    if code.co_name == "__call__" and code.co_argcount:
        return getattr(values[code.co_varnames[0]], "__dict__", {})
    return {name: values.get(name) for name in code.co_freevars}
