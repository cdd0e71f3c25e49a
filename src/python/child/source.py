"""Runs the user's file, with the names that --set replaces."""
from __future__ import annotations

import ast
import os
import sys
import traceback
import types
from types import FrameType
from typing import Any

import imports
from settings import SETTINGS, Settings


class Source:
    def __init__(self, request: dict[str, Any]) -> None:
        self.file: str = request["file"]
        self.request = request
        self.tree = ast.Module([], [])
        self.names: dict[str, Any] = {}

    def run(self, is_game: bool) -> None:
        self.tree = ast.parse(self.request["source"], self.file)
        module = sys.modules["__grundy__"] = types.ModuleType("__grundy__")
        self.names, path = vars(module), self.request["path"]
        settings = Settings(dict(self.request["settings"]), self.names, is_game)
        code = compile(settings.apply(self.tree), self.file, "exec", dont_inherit=True)
        settings.check_read(code)
        # All of our own imports are done.
        imports.set_path(path and os.path.dirname(path))
        imports.report_reads()
        sys.argv = [self.file]
        self.names.update({"__file__": path or self.file, SETTINGS: settings})
        exec(code, self.names)

    def line_at(self, frame: FrameType | None) -> int | None:
        """The innermost line of the user's file that is running."""
        while frame is not None and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        return frame.f_lineno if frame else None

    def line_of(self, error: BaseException) -> int | None:
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return error.lineno
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.file]
        return lines[-1] if lines else None


def in_words(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text[:300]}" if text else type(error).__name__
