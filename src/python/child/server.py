"""Answers grundy's requests, each a line of JSON, with a result or with what went wrong, until the pipe closes."""
from __future__ import annotations

import json
import queue
import re
import sys
import threading
import warnings
from typing import TYPE_CHECKING, Any, Callable

import channel
import positions
from about import about
from channel import Refusal
from exploring import Explorer
from on_demand import OnDemand
from rules import Rules
from source import Source, in_words
from watch import Watch, confine, leave

if TYPE_CHECKING:
    from problem import Problem

STACK_BYTES = 48 * 1024 * 1024
NOT_IMPORTED = re.compile(r"name '(Sum|Gain|WIN|LOSS|DRAW)' is not defined")
USED_AS_A_ROW = re.compile(r"type 'int' has no len|'int' object (is not (subscriptable|iterable)|has no)|non-iterable int")
USED_AS_A_LIST = re.compile(r"'tuple' object (does not support item|doesn't support item|has no attribute)")


def slip_behind(error: BaseException, rules: Rules | None) -> str | None:
    """The usual slip behind an error. Python blames the line that uses a position, and not what made it."""
    if isinstance(error, NameError) and NOT_IMPORTED.search(str(error)):
        return "import"
    if not isinstance(error, (TypeError, AttributeError)) or rules is None or rules.current is None:
        return None
    if rules.is_spread:
        return None
    first, position = rules.positions[0], rules.positions[rules.current]
    if isinstance(position, tuple) and USED_AS_A_LIST.search(str(error)):
        return "tuple"
    if rules.current > 0:
        return "parts" if isinstance(first, int) and isinstance(position, (tuple, list)) else None
    if isinstance(first, int) and USED_AS_A_ROW.search(str(error)):
        return "table" if rules.is_table else "number"
    if isinstance(first, str) and first[:1].isdigit():
        return "string"
    return "several" if isinstance(first, tuple) and not rules.is_table else None


class Server:
    def __init__(self, first: dict[str, Any], end_imports: Callable[[], None]) -> None:
        """`end_imports` must be called before the user's code runs."""
        self.end_imports = end_imports
        self.limits: dict[str, int] = first["limits"]
        self.source = Source(first)
        self.watch = Watch(self.limits["seconds"])
        self.watch.on_stuck = lambda frame: self.fail({"kind": "stuck", "line": self.source.line_at(frame)})
        self.rules: Rules | None = None
        self.problem: Problem | None = None
        self.explorer: Explorer | None = None
        self.on_demand: OnDemand | None = None
        # Given up when memory runs out, so that there is some left to say so.
        self.reserve = bytes(1 << 22)

    def fail(self, fault: dict[str, object]) -> None:
        if self.rules is not None and self.rules.current is not None:
            fault["position"] = self.rules.name(self.rules.current)
        channel.send_json(b"F", fault)

    def run(self, request: dict[str, Any]) -> object:
        task = request["task"]
        if task == "record":
            from recursion import Run

            self.end_imports()
            Run(self.source, self.watch, request).start()
        if task == "problem":
            if self.problem is None:
                from problem import Problem

                self.end_imports()
                self.source.run_game()
                self.problem = Problem(self.source, self.watch, self.limits)
            return [getattr(self.problem, request["method"])(*arguments) for arguments in request["calls"]]
        if self.rules is None:
            self.end_imports()
            self.source.run_game()
            self.rules = Rules(self.source, self.watch, self.limits)
            return about(self.rules)
        if task == "explore":
            self.explorer = self.explorer or Explorer(self.rules)
            return self.explorer.explore(request)
        if task == "on-demand":
            self.on_demand = self.on_demand or OnDemand(self.rules)
            return self.on_demand.answer(request)
        if task == "show":
            return self.rules.show(request["index"])
        return [self.rules.guess(index) for index in request["indices"]]

    def answer(self, request: dict[str, Any]) -> None:
        try:
            if request["task"] == "names" and self.rules is not None:
                reply: object = [self.rules.name(index) for index in range(*request["range"])]
            else:
                with self.watch.over_users_code():
                    reply = self.run(request)
            channel.send_json(b"J", reply)
        except Refusal as refusal:
            self.fail({"line": self.source.line_of(refusal), **refusal.values})
        except MemoryError as error:
            self.reserve = b""
            self.fail({"kind": "memory", "line": self.source.line_of(error)})
        except BaseException as error:
            kind = "input" if isinstance(error, EOFError) else "error"
            slip = slip_behind(error, self.rules)
            self.fail({"kind": kind, "text": in_words(error), "slip": slip, "line": self.source.line_of(error)})

    def work(self, requests: queue.SimpleQueue[bytes]) -> None:
        try:
            while True:
                self.answer(json.loads(requests.get()))
        finally:
            leave()


def serve(end_imports: Callable[[], None]) -> None:
    first = json.loads(channel.requests.readline())
    channel.take_streams(first["limits"]["printed"])
    positions.escape(first["respelt"])
    confine(first["limits"]["memory"])
    # Reading a row such as `1if` as a literal would warn.
    warnings.filterwarnings("ignore", module="<unknown>")
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    server = Server(first, end_imports)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=server.watch.run, daemon=True).start()
    threading.stack_size(STACK_BYTES)
    threading.Thread(target=server.work, args=[requests], daemon=True).start()
    threading.stack_size(0)
    # This thread only listens, so it hears at once that grundy has gone.
    for line in channel.requests:
        requests.put(line)
    leave()
