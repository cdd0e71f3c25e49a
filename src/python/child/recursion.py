"""Runs one call, or the whole program, under the recorder."""
from __future__ import annotations

import ast
import atexit
import functools
import inspect
import io
import os
import sys
import threading
from types import CodeType, FunctionType
from typing import Any, Callable, NoReturn

import channel
import judge_names
from decorators import Decorators
from drawing import Drawing
from functions import is_plain_call
from own_code import OwnCode
from recorder import Recorder
from source import Source, in_words
from watch import Watch, leave

# Enough for the deepest recursion that is recorded. Contest code asks for more than the process may have.
THREAD_STACK_BYTES = 48 * 1024 * 1024


def give_input(text: str) -> None:
    """As a real file, since contest code reads it in every way that there is."""
    import tempfile

    with tempfile.TemporaryFile() as file:
        file.write(text.encode())
        file.seek(0)
        os.dup2(file.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)


class Output:
    """Passes on what a program writes straight to its file descriptor, as fast output does."""

    def __init__(self) -> None:
        self.pipe, end = os.pipe()
        os.dup2(end, 1)
        os.close(end)
        channel.printed.fileno = lambda: 1
        self.reader = threading.Thread(target=self.pass_on, daemon=True)
        self.reader.start()

    def pass_on(self) -> None:
        while data := os.read(self.pipe, io.DEFAULT_BUFFER_SIZE):
            channel.printed.write(data)

    def finish(self) -> None:
        os.dup2(2, 1)
        self.reader.join(1)


class Run:
    def __init__(self, source: Source, watch: Watch, request: dict[str, Any]) -> None:
        self.source, self.watch, self.request = source, watch, request
        self.recorder = Recorder(OwnCode(source), watch, request, self.stop)
        self.decorators = Decorators(self.recorder)
        self.recorder.follow_wrapper = self.decorators.follow
        self.caches: list[Any] = []
        self.output: Output | None = None
        self.thread_error: BaseException | None = None

    def stop(self, why: dict[str, object] | None, result: str | None = None) -> NoReturn:
        """Leaves at once, since the user's code could catch any exception."""
        if self.output:
            self.output.finish()
        self.recorder.flush()
        channel.send_json(b"J", {"stop": why, "result": result})
        leave()

    def watch_caches(self) -> None:
        real = functools.lru_cache

        def wrap(function: Any, cache: Any) -> Any:  # noqa: ANN401
            self.caches.append(cache)
            return self.decorators.around_cache(function, cache)

        def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:  # noqa: ANN401
            if callable(maxsize):
                return wrap(maxsize, real(maxsize, typed))
            return lambda function: wrap(function, real(maxsize, typed)(function))

        setattr(functools, "lru_cache", lru_cache)

    def watch_depth(self) -> None:
        """A recursion stops where Python itself would. Helpers and caches take frames too, which are not counted."""
        set_limit, set_stack_size = sys.setrecursionlimit, threading.stack_size

        def setrecursionlimit(limit: int) -> None:
            self.recorder.deepest = min(limit, self.request["deepest"])
            # PyPy sets aside a stack for as many calls, which would not fit in the memory allowed.
            set_limit(max(0 if hasattr(sys, "pypy_version_info") else limit, 4 * self.recorder.deepest + 200))

        setrecursionlimit(sys.getrecursionlimit())
        setattr(sys, "setrecursionlimit", setrecursionlimit)
        set_stack_size(THREAD_STACK_BYTES)
        setattr(threading, "stack_size", lambda size=0: THREAD_STACK_BYTES)

    def compile_call(self, expression: str) -> CodeType:
        try:
            tree = ast.parse(expression.strip(), mode="eval")
            code = compile(tree, "<call>", "eval", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            raise channel.Refusal("call", text=in_words(error)) from None
        self.source.parse()
        if not self.request["is_trusted"] and not is_plain_call(tree.body, self.source.tree):
            raise channel.Refusal("call-in-lesson")
        judge_names.supply(self.source.tree, tree)
        return code

    def start(self) -> NoReturn:
        if self.request["input"] is not None:
            give_input(self.request["input"])
        if self.request["call"] is None:
            self.output = Output()
        self.watch_caches()
        self.watch_depth()
        # Some programs end this way to save time, which would lose the last of the records.
        setattr(os, "_exit", lambda code: self.stop({"kind": "error", "text": f"os._exit({code})"} if code else None))
        if self.request["call"] is None:
            program = self.source.prepare(is_game=False, is_main=True)
            self.source.join_package()
            self.record(lambda: exec(program, self.source.names))
        call = self.compile_call(self.request["call"])
        definitions = self.source.prepare(is_game=False)
        self.source.join_package()
        # What the file prints as it is loaded would crowd out what the call prints.
        with channel.muted():
            exec(definitions, self.source.names)
        for cache in self.caches:
            cache.cache_clear()
        self.record(lambda: self.evaluate(call))

    def evaluate(self, call: CodeType) -> object:
        result = eval(call, self.source.names)
        return list(result) if inspect.isgenerator(result) else result

    def on_first_call(self, frame: Any, event: str, value: object) -> Any:  # noqa: ANN401
        """A whole program has defined `show` only by the time that it calls its functions."""
        show = self.source.names.get("show")
        function = self.recorder.own.function_of(frame.f_code)
        if self.recorder.drawing is None and isinstance(show, FunctionType) and function is not None:
            self.recorder.drawing = Drawing.of(show, self.recorder.own)
            sys.settrace(self.recorder.on_call)
        return self.recorder.on_call(frame, event, value)

    def record(self, work: Callable[[], object]) -> NoReturn:
        recorder, result, failure = self.recorder, None, None
        for name in self.request["watch"]:
            recorder.shared.add(name, self.source.names, name)
        self.watch.on_stuck = lambda frame: self.stop({"kind": "stuck", "line": self.stuck_line()})
        self.watch.limit_time(self.request["seconds"], lambda: self.stop({"kind": "time", "most": self.request["seconds"]}))
        threading.excepthook = lambda failed: setattr(self, "thread_error", self.thread_error or failed.exc_value)
        has_show = any(getattr(statement, "name", "") == "show" for statement in self.source.tree.body)
        tracer = self.on_first_call if has_show else recorder.on_call
        older = set(threading.enumerate())
        recorder.is_on = True
        threading.settrace(tracer)
        sys.settrace(tracer)
        try:
            result = work()
        except BaseException as error:
            failure = error
        sys.settrace(None)
        if isinstance(failure, channel.Refusal):
            raise failure
        # As Python does, it waits for the threads. They are all daemons here, since this one is.
        while not is_error(failure) and (running := [it for it in threading.enumerate() if is_busy(it, older)]):
            running[0].join()
        if self.output:
            atexit._run_exitfuncs()
            sys.stdout.closed or sys.stdout.flush()
        failure = next(filter(is_error, [failure, self.thread_error]), None)
        if failure is not None:
            self.stop({"kind": "error", "text": in_words(failure), "line": self.source.line_of(failure)})
        self.stop(None, None if self.output else recorder.texts.of(result))

    def stuck_line(self) -> int | None:
        """In the newest thread that is in the user's file, since the others may only be waiting for it."""
        frames = sys._current_frames()
        lines = (self.source.line_at(frames[it.ident]) for it in reversed(threading.enumerate()) if it.ident in frames)
        return next(filter(None, lines), None)


def is_busy(thread: threading.Thread, older: set[threading.Thread]) -> bool:
    """The threads of a pool wait for work until the process ends."""
    return thread not in older and thread.is_alive() and "Pool" not in thread.name


def is_error(error: BaseException | None) -> bool:
    """`exit()` is how many programs end once they have found a solution."""
    return error is not None and not (isinstance(error, SystemExit) and not error.code)
