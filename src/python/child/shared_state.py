"""The variables that calls share: globals, those of a closure, and attributes of classes and modules."""
from __future__ import annotations

import dis
import marshal
import time
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Iterator, Mapping

from own_code import OwnCode, cells_of, contents
from texts import ITEMS, MORE, PLAIN, Texts, is_flat

UNSET = object()


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes_in(inner)


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)


def is_immutable(value: object) -> bool:
    """As far as is quickly seen."""
    return type(value) in PLAIN or type(value) is tuple and len(value) <= ITEMS and is_flat(value)


class Variable:
    def __init__(self, name: str, holder: Any, key: str | None) -> None:  # noqa: ANN401
        """`holder` is a mapping that has it under `key`, or else a closure's cell."""
        self.name, self.holder, self.key = name, holder, key
        self.value: Any = UNSET
        self.text = ""
        self.is_plain = False
        # A hash of all of it, where its text has only the start.
        self.whole = 0


class SharedState:
    def __init__(self, own: OwnCode, texts: Texts) -> None:
        self.own, self.texts = own, texts
        self.variables: dict[str, Variable] = {}
        # At the start of a run, all of each large variable is looked at, for so long in all.
        self.whole_seconds = 0.5
        self.searched: set[CodeType] = set()

    def add(self, name: str, holder: object, key: str | None) -> None:
        variable = self.variables.setdefault(name, Variable(name, holder, key))
        variable.holder, variable.key = holder, key

    def add_globals(self, code: CodeType, names: Mapping[str, Any]) -> None:
        """Those that this function uses, and those of the functions that it names."""
        if code in self.searched:
            return
        self.searched.add(code)
        steps = [step for inner in codes_in(code) for step in dis.get_instructions(inner)]
        attributes = dict.fromkeys(step.argval for step in steps if step.opname.endswith("_ATTR"))
        prefix = "" if names is self.own.source.names else f"{names.get('__name__')}."
        for name in dict.fromkeys(step.argval for step in steps if step.opname.endswith("_GLOBAL")):
            value = names.get(name)
            if is_data(value) and not name.startswith("__"):
                self.add(prefix + name, names, name)
            elif self.has_attributes(value):
                for attribute in attributes:
                    if attribute in vars(value) and is_data(vars(value)[attribute]) and attribute[:2] != "__":
                        self.add(f"{name}.{attribute}", vars(value), attribute)
            function = self.own.decorated(value) or value
            if isinstance(function, FunctionType) and self.own.has_function(function):
                self.add_globals(function.__code__, function.__globals__)

    def has_attributes(self, value: object) -> bool:
        if isinstance(value, ModuleType):
            return self.own.has_file(getattr(value, "__file__", None) or "")
        return self.own.has_class(value) if isinstance(value, type) else isinstance(value, FunctionType)

    def add_closure(self, frame: FrameType) -> None:
        """A frame has no cells, but a closure that calls itself holds itself, and so its cells and its helpers'."""
        waiting: list[Any] = [frame.f_locals.get(name) for name in frame.f_code.co_freevars]
        reached: list[FunctionType] = []
        while waiting:
            value = waiting.pop()
            function = self.own.decorated(value) or value
            if self.own.has_function(function) and function not in reached:
                reached.append(function)
                waiting += map(contents, cells_of(function).values())
        if any(function.__code__ is frame.f_code for function in reached):
            for function in reached:
                for name, cell in cells_of(function).items():
                    if is_data(contents(cell)):
                        self.add(name, cell, None)

    def hidden_change(self, variable: Variable, text: str) -> str:
        started, before = time.process_time(), variable.whole
        # The older format does not depend on counts of references, but cannot save a value that holds itself.
        if not any(left + MORE in text for left in "[{("):
            with suppress(ValueError):
                variable.whole = hash(marshal.dumps(variable.value, 2))
        self.whole_seconds -= time.process_time() - started
        return f"hidden\t{variable.name}\n" if variable.whole != before and text == variable.text else ""

    def changes(self) -> str:
        """A record for each variable that has changed since this was last asked."""
        records = ""
        for variable in list(self.variables.values()):
            key = variable.key
            value = contents(variable.holder, UNSET) if key is None else variable.holder.get(key, UNSET)
            if value is UNSET or value is variable.value and variable.is_plain:
                continue
            text = self.texts.of(value)
            if value is not variable.value:
                variable.value, variable.is_plain = value, is_immutable(value)
            if self.whole_seconds > 0 and MORE in text:
                records += self.hidden_change(variable, text)
            if text != variable.text:
                variable.text = text
                records += f"variable\t{variable.name}\t{text}\n"
        return records
