"""A decorator's wrapper is not shown as a call. What it does to a call of its function is."""
from __future__ import annotations

import functools
import inspect
import sys
from types import FrameType, FunctionType
from typing import Any

from own_code import Function, held_by
from recorder import RETURNS, Recorder, Tracer

Arguments = Any


def given_to(frame: FrameType, wrapper: Function) -> Arguments:
    """As a list and a dict."""
    values: list[object] = []
    named: dict[str, object] = {}
    for name, spelling in list(zip(wrapper.parameters, wrapper.spellings))[wrapper.name == "__call__" :]:
        value = frame.f_locals[name]
        if spelling.startswith("**") or spelling.endswith("="):
            named.update(value if spelling.startswith("**") else {name: value})
        else:
            values += value if spelling.startswith("*") else [value]
    return values, named


def bound_arguments(wrapped: FunctionType, function: Function, arguments: Arguments) -> dict[str, Any]:
    """What the parameters would have been."""
    values, named = arguments
    if not named and len(values) == wrapped.__code__.co_argcount == len(function.parameters):
        return dict(zip(function.parameters, values))
    try:
        bound = inspect.signature(wrapped).bind(*values, **named)
    except TypeError:
        # The wrapper supplies some arguments itself.
        return dict.fromkeys(function.parameters, ...)
    bound.apply_defaults()
    return dict(bound.arguments)


class Decorators:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.own = recorder, recorder.own
        # The calls that wrappers have passed on. Only one of those can later come from a cache.
        self.passed_on: set[tuple[object, ...]] = set()

    def follow(self, frame: FrameType, wrapper: Function) -> Tracer | None:
        wrapped = self.own.decorated(held_by(frame).get(wrapper.wrapped_in or ""))
        function = wrapped and self.own.function_of(wrapped.__code__)
        if not wrapped or not function:
            return None
        if function.is_generator:
            function.is_trampolined = "send" in wrapper.code.co_names
            return None
        arguments, calls, texts = given_to(frame, wrapper), function.calls, self.recorder.texts
        key = (function, *map(texts.of, arguments[0]), *map(texts.of, arguments[1].values()))

        def in_wrapper(frame: FrameType, event: str, result: object) -> Tracer:
            if event == "return" and wrapper.bytecode[frame.f_lasti] in RETURNS:
                if function.calls == calls:
                    kind = "cached" if key in self.passed_on else "return"
                    self.answer(wrapped, kind, frame.f_back, arguments, result)
                else:
                    self.passed_on.add(key)
                    self.recorder.replace_result(function, result)
            return in_wrapper

        frame.f_trace_lines = False
        return in_wrapper

    def answer(self, wrapped: FunctionType, kind: str, caller: FrameType | None, given: Arguments, result: object) -> None:
        """Records a call that has had its result without the function's running."""
        recorder, function = self.recorder, self.own.function_of(wrapped.__code__)
        with recorder.lock:
            stack = recorder.thread.stack
            if function and recorder.is_recorded(function, caller, wrapped.__globals__, stack):
                arguments = bound_arguments(wrapped, function, given)
                recorder.begin(recorder.new_call(function, None, arguments, None), arguments, function.first, stack)
                recorder.end(kind, recorder.texts.of(result), function.first, stack)

    def around_cache(self, decorated: Any, cache: Any) -> Any:  # noqa: ANN401
        """A hit of functools.cache runs no Python, so only a wrapper around the cache can see it."""
        wrapped = self.own.decorated(decorated) or decorated
        function = self.own.function_of(wrapped.__code__) if self.own.has_function(wrapped) else None
        if function is None or function.is_generator:
            return cache

        @functools.wraps(decorated)
        def wrapper(*values: object, **named: object) -> object:
            calls = function.calls
            result = cache(*values, **named)
            if calls == function.calls and self.recorder.is_on and (tracer := sys.gettrace()):
                sys.settrace(None)
                self.answer(wrapped, "cached", sys._getframe(1), (values, named), result)
                sys.settrace(tracer)
            return result

        for name in ("cache_info", "cache_clear"):
            setattr(wrapper, name, getattr(cache, name))
        return wrapper
