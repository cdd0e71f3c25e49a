"""Records the calls that the user's own functions make."""
from __future__ import annotations

import ast
import functools
import inspect
import sys
from dis import opname
from types import CodeType, FrameType
from typing import Any, Callable, NoReturn

import channel
from functions import MORE, Function, functions_in, is_plain_call, recursive, shown
from source import Source, in_words
from watch import Watch, leave

BATCH = 4096


class Recorder:
    def __init__(self, source: Source, watch: Watch, limits: dict[str, int]) -> None:
        self.source, self.watch, self.limits = source, watch, limits
        self.by_line: dict[int, Function] = {}
        self.recursive: set[str] = set()
        self.caches: list[Any] = []
        self.is_on = False
        self.deepest = 0
        # The frames of the open calls, and the exception that is passing through them.
        self.open: list[FrameType] = []
        self.raised: BaseException | None = None
        # It outlasts the calls that a `finally` makes.
        self.last_raised: BaseException | None = None
        # The first call with each text. A generator keeps its text from one value to the next.
        self.first_with: dict[str, int] = {}
        self.generators: dict[FrameType, str] = {}
        self.used: dict[int, Function] = {}
        self.records: list[tuple[object, ...]] = []
        self.kept = 0
        self.totals = {"calls": 0, "ends": 0, "roots": 0, "hits": 0, "repeats": 0}

    def watch_caches(self) -> None:
        """A hit of functools.cache runs no Python, so only a wrapper around the cache can see it."""
        real = functools.lru_cache

        def wrap(function: Any, cached: Any) -> Any:  # noqa: ANN401
            code = getattr(function, "__code__", None)
            if code is None or code.co_filename != self.source.file:
                return cached

            @functools.wraps(function)
            def wrapper(*values: object, **named: object) -> object:
                calls = self.totals["calls"]
                result = cached(*values, **named)
                if self.is_on and calls == self.totals["calls"]:
                    self.hit(function, values, named, result)
                return result

            for name in ("cache_info", "cache_clear"):
                setattr(wrapper, name, getattr(cached, name))
            self.caches.append(cached)
            return wrapper

        def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:  # noqa: ANN401
            if callable(maxsize):
                return wrap(maxsize, real(maxsize, typed))
            return lambda function: wrap(function, real(maxsize, typed)(function))

        setattr(functools, "lru_cache", lru_cache)

    def function_of(self, code: CodeType) -> Function | None:
        if code.co_filename != self.source.file:
            return None
        function = self.by_line.get(code.co_firstlineno)
        if function is None or code.co_name not in (function.name, "<lambda>"):
            return None
        return function if function.name in self.recursive or not self.open else None

    def keep(self, *record: object) -> None:
        if len(self.open) <= self.limits["depth"] and self.kept < self.limits["records"]:
            self.kept += 1
            self.records.append(record)
            if len(self.records) == BATCH:
                self.flush()

    def flush(self) -> None:
        records, self.records = self.records, []
        channel.send_json(b"R", records)

    def begin(self, function: Function, text: str, line: int, can_repeat: bool) -> None:
        totals = self.totals
        if totals["calls"] == self.limits["calls"]:
            self.stop({"kind": "calls"})
        if len(self.open) == self.deepest:
            self.stop({"kind": "deep", "most": self.deepest, "line": self.open[-1].f_lineno})
        self.watch.progress += 1
        number = totals["calls"] = totals["calls"] + 1
        totals["roots"] += not self.open
        self.used[function.first] = function
        # Where part of an argument is left out, equal texts need not be equal calls.
        first = self.first_with.setdefault(text, number) if can_repeat and MORE not in text else number
        totals["repeats"] += first != number
        caller = self.open[-1].f_lineno if self.open else 0
        self.keep("call", text, line, caller, number, first if first != number else None)

    def end(self, kind: str, text: str, line: int) -> None:
        self.totals["ends"] += 1
        self.keep(kind, text, line)

    def hit(self, function: Any, values: tuple[object, ...], named: dict[str, object], result: object) -> None:  # noqa: ANN401
        known = self.function_of(function.__code__)
        if known is not None:
            sys.settrace(None)
            self.begin(known, text_of(known, function.__code__, arguments(function, values, named)), known.first, True)
            self.totals["hits"] += 1
            self.end("cached", shown(result), known.first)
            sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, event: str, value: object) -> Callable[..., Any] | None:
        code = frame.f_code
        function = self.function_of(code)
        if function is None:
            return None
        text = self.generators.get(frame) or text_of(function, code, frame.f_locals)
        is_generator = bool(code.co_flags & inspect.CO_GENERATOR)
        line = frame.f_lineno if frame in self.generators else function.header
        if is_generator:
            self.generators[frame] = text
        self.begin(function, text, line, not is_generator)
        self.open.append(frame)
        self.raised = None
        frame.f_trace_lines = False
        return self.in_call

    def in_call(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:  # noqa: ANN401
        if event == "exception" and not isinstance(value[1], StopIteration):
            self.raised = self.last_raised = value[1]
        elif event == "return":
            self.open.pop()
            # Python reports a return, a yield and an exception that leaves the call all as "return".
            if opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
                kind, text = "return", shown(value)
            elif frame in self.generators and (value is not None or self.raised is None):
                kind, text = "yield", shown(value)
            else:
                kind, text = "raise", type(self.last_raised).__name__
            if kind != "yield":
                self.generators.pop(frame, None)
            self.end(kind, text, frame.f_lineno)
        return self.in_call

    def stop(self, why: dict[str, object] | None, result: str | None = None) -> NoReturn:
        """Leaves at once, since the user's code could catch any exception."""
        self.flush()
        used = self.used.values()
        lines = [min((it.first for it in used), default=1), max((it.last for it in used), default=0)]
        channel.send_json(b"J", {**self.totals, "lines": lines, "stop": why, "result": result})
        leave()

    def record(self, expression: str, is_trusted: bool) -> NoReturn:
        try:
            tree = ast.parse(expression.strip(), mode="eval")
            code = compile(tree, "<call>", "eval", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            raise channel.Refusal("call", text=in_words(error)) from None
        functions = functions_in(self.source.tree)
        if not is_trusted and not is_plain_call(tree.body, functions):
            raise channel.Refusal("call-in-lesson")
        self.by_line = {function.first: function for function in functions}
        self.recursive = recursive(functions)
        # The file may have filled a cache as it ran.
        for cache in self.caches:
            cache.cache_clear()
        # It stops where Python itself would. Helpers and caches take frames too, which are not counted.
        self.deepest = min(sys.getrecursionlimit(), self.limits["deepest"])
        sys.setrecursionlimit(4 * self.deepest + 200)
        self.watch.on_stuck = lambda frame: self.stop({"kind": "stuck", "line": self.source.line_at(frame)})
        self.is_on = True
        sys.settrace(self.on_call)
        try:
            result = eval(code, self.source.names)
            if inspect.isgenerator(result):
                result = list(result)
        except channel.Refusal:
            sys.settrace(None)
            raise
        except BaseException as error:
            sys.settrace(None)
            self.stop({"kind": "error", "text": in_words(error), "line": self.source.line_of(error)})
        sys.settrace(None)
        self.stop(None, shown(result))


def arguments(function: Any, values: tuple[object, ...], named: dict[str, object]) -> dict[str, Any]:  # noqa: ANN401
    """What a call's parameters would have been."""
    code = function.__code__
    if not named and len(values) == code.co_argcount and not code.co_kwonlyargcount:
        return dict(zip(code.co_varnames, values))
    bound = inspect.signature(function).bind(*values, **named)
    bound.apply_defaults()
    return dict(bound.arguments)


def text_of(function: Function, code: CodeType, values: dict[str, Any]) -> str:
    names, count, keywords = code.co_varnames, code.co_argcount, code.co_kwonlyargcount
    texts = [shown(values[name]) for name in names[:count]]
    after = count + keywords
    if code.co_flags & inspect.CO_VARARGS:
        texts += map(shown, values.get(names[after], ()))
        after += 1
    texts += [f"{name}={shown(values[name])}" for name in names[count : count + keywords]]
    if code.co_flags & inspect.CO_VARKEYWORDS:
        texts += [f"{name}={shown(value)}" for name, value in values.get(names[after], {}).items()]
    return f"{function.name}({', '.join(texts)})"
