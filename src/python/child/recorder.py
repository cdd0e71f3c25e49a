"""Writes a record for each call of the user's functions. `src/recursion/reader.rs` describes the records."""
from __future__ import annotations

import sys
import threading
from dis import opname
from types import FrameType, FunctionType, GeneratorType
from typing import Any, Callable, NoReturn

import channel
from drawing import Drawing
from own_code import Function, OwnCode, held_by
from shared_state import UNSET, SharedState
from texts import PLAIN, Texts
from watch import Watch

BATCH = 2048
# A function that has run so often, or so many lines, with no recursion is a helper. The rest of it is not recorded.
TRIAL_CALLS = 1000
TRIAL_LINES = 5000
RETURNS = {number for number, name in enumerate(opname) if name.startswith("RETURN")}
# A field that says that a local variable has no value.
NO_VALUE = "\x7f"

Tracer = Callable[[FrameType, str, Any], Any]


class Call:
    __slots__ = ("function", "frame", "texts", "mutable")

    def __init__(self, function: Function, frame: FrameType | None, texts: list[str], mutable: list[int]) -> None:
        self.function, self.frame = function, frame
        # Its values as grundy last heard of them, and the places of the arguments that can change in place.
        self.texts, self.mutable = texts, mutable


class ThreadState(threading.local):
    def __init__(self) -> None:
        self.stack: list[Call] = []
        self.last_ended: Function | None = None
        self.last_result = ""


class Recorder:
    def __init__(self, own: OwnCode, watch: Watch, request: dict[str, Any], stop: Callable[..., NoReturn]) -> None:
        self.own, self.watch, self.stop = own, watch, stop
        self.functions = own.functions
        self.texts = Texts(own.has_class)
        self.shared = SharedState(own, self.texts)
        self.drawing: Drawing | None = None
        self.follow_wrapper: Callable[[FrameType, Function], Tracer | None] = lambda frame, wrapper: None
        self.kept: list[str] = request["kept"]
        self.lines_left: int = request["lines"]
        self.deepest = 0
        self.is_on = False
        self.thread = ThreadState()
        self.last_stack: list[Call] | None = None
        self.innermost: FrameType | None = None
        self.lock = threading.RLock()
        # The exception that is passing through the calls. The second outlasts the calls that a `finally` makes.
        self.raised: BaseException | None = None
        self.last_raised: BaseException | None = None
        # A generator keeps its arguments from one value to the next.
        self.generators: dict[FrameType, list[str]] = {}
        self.records: list[str] = []

    def write(self, stack: list[Call], records: str) -> None:
        if stack is not self.last_stack:
            self.last_stack = stack
            records = f"thread\t{id(stack)}\n{records}"
        self.records.append(records)
        if len(self.records) >= BATCH:
            self.flush()

    def flush(self) -> None:
        records, self.records = self.records, []
        channel.send(b"R", "".join(records).encode("utf-8", "replace"))

    def declare(self, function: Function, names: dict[str, Any]) -> None:
        function.is_kept = function.name in self.kept or "*" in self.kept and not function.is_anonymous
        self.shared.add_globals(function.code, names)
        file = function.code.co_filename
        fields = [function.number, function.name, "" if file == self.own.source.file else file]
        fields += map(str, [function.first, function.last, len(function.parameters)])
        fields += function.spellings + function.locals[len(function.parameters) :]
        self.records.append("\t".join(["function", *fields]) + "\n")

    def keep(self, function: Function) -> None:
        function.is_kept = True
        if function.was_skipped:
            self.records.append(f"missed\t{function.name}\n")
            self.stop(None)

    def note_recursion(self, function: Function, frame: FrameType | None, stack: list[Call]) -> None:
        """Every function that is running when a recursive one is called belongs in the tree."""
        is_recursive = function.is_kept or function.open_calls > 0
        top = stack[-1].frame if stack else None
        while frame is not top and frame is not None:
            skipped = self.functions.get(frame.f_code)
            if skipped and skipped.was_skipped and (skipped is function or is_recursive and not skipped.is_anonymous):
                self.keep(skipped)
            frame = frame.f_back
        if is_recursive and not function.is_anonymous:
            self.keep(function)
            for call in reversed(stack):
                if call.function.is_kept and call.function is not function:
                    break
                self.keep(call.function)
                if call.function is function:
                    break

    def is_skipped(self, function: Function) -> bool:
        if function.is_kept or function.calls <= TRIAL_CALLS and not function.is_anonymous:
            return False
        if not function.was_skipped and not function.is_anonymous:
            self.records.append("skipped\n")
        function.was_skipped = True
        return True

    def changed_values(self, kind: str, call: Call) -> str:
        """A record of the values of an open call, if any has changed."""
        if call.frame is None or not (call.mutable or call.frame.f_trace_lines):
            return ""
        values, names, texts = call.frame.f_locals, call.function.locals, call.texts
        fields = [""] * len(texts)
        for place in range(len(texts)) if call.frame.f_trace_lines else call.mutable:
            value = values.get(names[place], UNSET)
            text = NO_VALUE if value is UNSET or isinstance(value, FunctionType) else self.texts.of(value)
            if text != texts[place] and (text != NO_VALUE or place >= len(call.function.parameters)):
                texts[place] = fields[place] = text
        return "\t".join([kind, *fields]) + "\n" if any(fields) else ""

    def picture(self, function: Function, values: dict[str, Any]) -> str:
        if self.drawing is None:
            return ""
        shared = {name: it.value for name, it in self.shared.variables.items() if it.value is not UNSET}
        return self.drawing.record({name: values.get(name) for name in function.parameters}, shared)

    def begin(self, call: Call, values: dict[str, Any], line: int, stack: list[Call]) -> None:
        if len(stack) >= self.deepest:
            self.stop({"kind": "deep", "most": self.deepest, "line": self.own.source.line_at(sys._getframe())})
        self.watch.progress += 1
        records, from_line, fields = "", 0, call.texts
        if stack:
            caller = stack[-1]
            records = self.changed_values("values", caller)
            from_line = caller.frame.f_lineno if caller.frame else 0
            if call.mutable:
                before = caller.texts + [""] * len(fields)
                fields = ["" if text == old else text for text, old in zip(fields, before)]
        records += self.shared.changes()
        records += "\t".join([f"call\t{call.function.number}\t{from_line}\t{line}", *fields]) + "\n"
        self.write(stack, records + self.picture(call.function, values) if self.drawing else records)
        call.function.open_calls += 1
        stack.append(call)
        self.innermost = call.frame

    def end(self, kind: str, result: str, line: int, stack: list[Call]) -> None:
        call = stack.pop()
        call.function.open_calls -= 1
        self.thread.last_ended, self.thread.last_result = call.function, result
        self.innermost = stack[-1].frame if stack else None
        records = self.changed_values("values", call) + self.shared.changes()
        if self.drawing and call.frame:
            records += self.picture(call.function, call.frame.f_locals)
        records += f"{kind}\t{line}\t{result}\n"
        self.write(stack, records + self.changed_values("back", stack[-1]) if stack else records)

    def on_call(self, frame: FrameType, event: str, value: object) -> Tracer | None:
        try:
            function = self.functions[frame.f_code]
        except KeyError:
            with self.lock:
                function = self.own.function_of(frame.f_code)
        if function is None:
            return None
        # The commonest call of all is that of a helper, straight from the recursion.
        if function.was_skipped and frame.f_back is self.innermost and not function.open_calls:
            function.calls += 1
            return None
        stack = self.thread.stack
        if function.calls == 0:
            function.wrapped_in = self.own.holder_of_decorated(held_by(frame))
        if function.wrapped_in is not None:
            function.calls += 1
            return self.follow_wrapper(frame, function)
        if function.is_trampolined and frame in self.generators:
            # It goes on after a call of its own, or is being closed after its result.
            if stack and stack[-1].frame is frame:
                return self.in_call
            del self.generators[frame]
            frame.f_trace = None
            return None
        with self.lock:
            if not self.is_recorded(function, frame.f_back, frame.f_globals, stack):
                return None
            if function.code.co_freevars and function.open_calls == 0:
                self.shared.add_closure(frame)
            values, resumed = frame.f_locals, self.generators.get(frame) if function.is_generator else None
            call = self.new_call(function, frame, values, resumed)
            if function.is_generator:
                self.generators[frame] = call.texts[:]
            self.begin(call, values, function.header if resumed is None else frame.f_lineno, stack)
            self.raised = None
            frame.f_trace_lines = self.lines_left > 0 and (function.is_kept or function.lines < TRIAL_LINES)
            if frame.f_trace_lines:
                call.texts += [NO_VALUE] * (len(function.locals) - len(call.texts))
        return self.in_call

    def is_recorded(self, function: Function, caller: FrameType | None, names: dict[str, Any], stack: list[Call]) -> bool:
        if function.calls == 0:
            self.declare(function, names)
        function.calls += 1
        top = stack[-1] if stack else None
        is_direct = top is not None and top.frame is caller
        # It is no news that a recursion goes on, or that it calls a helper.
        if not (is_direct and top and top.function.is_kept and (function.is_kept or function.open_calls == 0)):
            self.note_recursion(function, caller, stack)
        return not self.is_skipped(function)

    def new_call(self, function: Function, frame: FrameType | None, values: Any, known: list[str] | None) -> Call:  # noqa: ANN401
        arguments = [values.get(name) for name in function.parameters]
        mutable = [place for place, value in enumerate(arguments) if type(value) not in PLAIN]
        return Call(function, frame, known[:] if known is not None else list(map(self.texts.of, arguments)), mutable)

    def in_call(self, frame: FrameType, event: str, value: Any) -> Tracer:  # noqa: ANN401
        if event == "return":
            # Python reports a return, a yield and an exception that leaves the call all as "return".
            with self.lock:
                stack = self.thread.stack
                function = stack[-1].function
                if function.is_trampolined and isinstance(value, GeneratorType):
                    return self.in_call
                if function.bytecode[frame.f_lasti] in RETURNS:
                    kind, result = "return", self.texts.of(value)
                elif frame in self.generators and (value is not None or self.raised is None):
                    kind, result = "return" if function.is_trampolined else "yield", self.texts.of(value)
                else:
                    kind, result = "raise", type(self.last_raised).__name__
                if function.is_generator and kind != "yield" and not function.is_trampolined:
                    self.generators.pop(frame, None)
                self.end(kind, result, frame.f_lineno, stack)
        elif event == "line":
            self.on_line(frame)
        elif event == "exception" and not isinstance(value[1], StopIteration):
            self.raised = self.last_raised = value[1]
        return self.in_call

    def on_line(self, frame: FrameType) -> None:
        with self.lock:
            stack = self.thread.stack
            call, function = stack[-1], stack[-1].function
            self.lines_left -= 1
            function.lines += 1
            if self.lines_left < 0 or not function.is_kept and function.lines > TRIAL_LINES:
                # What is no longer followed must not be shown as it last was.
                stale = len(call.texts) - len(function.parameters)
                call.texts[len(function.parameters) :] = []
                frame.f_trace_lines = False
                self.write(stack, "\t".join(["values", *[""] * len(call.texts), *[NO_VALUE] * stale]) + "\n")
                return
            records = self.changed_values("values", call) + self.shared.changes()
            if records:
                records += self.picture(function, frame.f_locals)
            self.write(stack, f"{records}line\t{frame.f_lineno}\n")

    def replace_result(self, function: Function, result: object) -> None:
        """The caller gets what a decorator makes of it."""
        with self.lock:
            if self.thread.last_ended is function and (text := self.texts.of(result)) != self.thread.last_result:
                self.thread.last_result = text
                self.write(self.thread.stack, f"result\t{text}\n")
