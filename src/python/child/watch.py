"""Ends this process when the user's code is stuck or takes too much memory, or when grundy is gone."""
from __future__ import annotations

import _thread
import faulthandler
import os
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress
from os import _exit
from types import FrameType
from typing import Callable, Iterator, NoReturn

import channel

TICK = 0.25
PR_SET_PDEATHSIG = 1
ALARM_STACK_BYTES = 512 * 1024


def leave() -> NoReturn:
    """Takes along whatever the user's file has started."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    _exit(0)


def confine(memory: int) -> None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        with suppress(ValueError):
            import resource

            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))


class Alarm:
    """A loop inside one built-in, such as sum(count()), stops every Python thread. This one is not Python's."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self.is_set = False

    def set(self) -> None:
        self.cancel()
        # Contest code often asks for huge stacks, and one more would not fit in the memory allowed.
        size = _thread.stack_size(ALARM_STACK_BYTES)
        # With no memory left it cannot start. The next tick tries again.
        with suppress(RuntimeError, MemoryError):
            faulthandler.dump_traceback_later(self.seconds, exit=True, file=channel.log)
            self.is_set = True
        _thread.stack_size(size)

    def cancel(self) -> None:
        if self.is_set:
            faulthandler.cancel_dump_traceback_later()
            self.is_set = False


class Watch:
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        # The worker counts each position or call that it begins.
        self.progress = 0
        self.worker: int | None = None
        self.on_stuck: Callable[[FrameType], None] = lambda frame: None
        self.alarm = Alarm(seconds + 1)
        self.lock = threading.Lock()
        self.ticks_left = float("inf")
        self.on_late: Callable[[], None] = lambda: None

    def limit_time(self, seconds: int, on_late: Callable[[], None]) -> None:
        self.ticks_left, self.on_late = seconds / TICK, on_late

    @contextmanager
    def over_users_code(self) -> Iterator[None]:
        with self.lock:
            self.progress += 1
            self.worker = threading.get_ident()
            # Quick requests share one alarm. With a thread each, the old ones pile up on a busy machine.
            if not self.alarm.is_set:
                self.alarm.set()
        try:
            yield
        finally:
            with self.lock:
                self.worker = None

    def run(self) -> None:
        seen, idle_ticks = 0, 0
        while True:
            time.sleep(TICK)
            with self.lock:
                if self.worker is None:
                    self.alarm.cancel()
                    continue
                self.alarm.set()
                # The worker is waiting for grundy to read, as after Ctrl-Z. That is no fault of the file's.
                if channel.lock.locked():
                    continue
                idle_ticks = idle_ticks + 1 if self.progress == seen else 0
                seen = self.progress
                if idle_ticks * TICK >= self.seconds:
                    self.on_stuck(sys._current_frames()[self.worker])
                    leave()
                self.ticks_left -= 1
                if self.ticks_left <= 0:
                    self.on_late()
            # It wakes grundy, which shows progress and may cancel.
            channel.send_json(b"B", seen)
