"""The pipe to grundy. Each message is a letter, a length, and so many bytes."""
from __future__ import annotations

import io
import json
import os
import sys
import threading
from contextlib import contextmanager
from typing import Any, Iterator

# The pipes move out of the way, so that nothing the user's file reads or writes can disturb them.
requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
log = os.dup(2)
lock = threading.Lock()


class Refusal(BaseException):
    """A fault that grundy has words for. `except Exception` in the user's code does not catch it."""

    def __init__(self, kind: str, **values: object) -> None:
        super().__init__(kind)
        self.values = {"kind": kind, **values}


def send(letter: bytes, payload: bytes) -> None:
    with lock:
        replies.write(letter + len(payload).to_bytes(4, "little"))
        replies.write(payload)
        replies.flush()


def send_json(letter: bytes, value: object) -> None:
    # A lone surrogate is a Python string but no text.
    send(letter, json.dumps(value, ensure_ascii=False).encode("utf-8", "replace"))


class Printed(io.RawIOBase):
    """Passes on the first of what the file prints."""

    room = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:  # noqa: ANN401
        if self.room > 0:
            send(b"P", bytes(data[: self.room]))
            self.room -= len(data)
        return len(data)


printed: Any = Printed()


@contextmanager
def muted() -> Iterator[None]:
    room, printed.room = printed.room, 0
    try:
        yield
    finally:
        printed.room = room


def take_streams(room: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdin = open(os.devnull, encoding="utf-8")
    printed.room = room
    sys.stdout = sys.stderr = io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)
