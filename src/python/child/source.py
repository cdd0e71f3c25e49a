"""Runs the user's file, with the names that --set replaces and the import path that Python itself would give it."""
from __future__ import annotations

import ast
import os
import site
import sys
import traceback
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import source_from_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

import channel
from settings import SETTINGS, Settings


def set_path(folder: str) -> None:
    """Python was started with -I -S, so that our own modules import from the standard library alone."""
    site.ENABLE_USER_SITE = not os.environ.get("PYTHONNOUSERSITE")
    site.main()
    named = os.environ.get("PYTHONPATH")
    folders = [folder] + [os.path.abspath(it) for it in (named.split(os.pathsep) if named else [])]
    sys.path[:0] = folders
    # A module that we have loaded must not hide the user's own of that name.
    for name in list(sys.modules):
        if name not in ("__main__", "grundy", *sys.builtin_module_names) and "." not in name:
            found = PathFinder.find_spec(name, folders)
            if found is not None and found.has_location:
                del sys.modules[name]


def report_reads() -> None:
    """Tells grundy which files are read, so that no output is written over a module or a data file."""
    reported: set[str] = set()

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int) or "w" in (arguments[1] or ""):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))
        # A module that has been compiled before is imported without opening its source.
        with suppress(ValueError):
            path = source_from_cache(path)
        if path not in reported:
            reported.add(path)
            channel.send_json(b"I", path)

    sys.addaudithook(on_event)


class Source:
    def __init__(self, request: dict[str, Any]) -> None:
        self.file: str = request["file"]
        self.request = request
        self.tree = ast.Module([], [])
        self.names: dict[str, Any] = {}

    def parse(self) -> None:
        self.tree = ast.parse(self.request["source"], self.file)

    def prepare(self, is_game: bool, is_main: bool = False) -> CodeType:
        """Sets up all that the file will find as it runs, and returns its code."""
        self.parse()
        name = "__main__" if is_main else "__grundy__"
        module = sys.modules[name] = ModuleType(name)
        self.names, path = vars(module), self.request["path"]
        settings = Settings(dict(self.request["settings"]), self.names, is_game)
        code = compile(settings.apply(self.tree), self.file, "exec", dont_inherit=True)
        settings.check_read(code)
        # All of our own imports are done. A built-in file needs only the standard library.
        if path:
            set_path(os.path.dirname(path))
        report_reads()
        sys.argv = [self.file]
        self.names.update({"__file__": path or self.file, SETTINGS: settings})
        return code

    def run_game(self) -> None:
        exec(self.prepare(is_game=True), self.names)

    def join_package(self) -> None:
        """Lets a module of a package import the others, as `python -m` would from the project's root."""
        folder = root = os.path.dirname(self.request["path"] or "")
        while os.path.isfile(os.path.join(root, "__init__.py")) and os.path.dirname(root) != root:
            root = os.path.dirname(root)
        current = os.path.realpath(os.getcwd())
        roots = [it for it in (root, current) if folder.startswith(os.path.join(it, "")) and it != folder]
        # At the end of the path, nothing there can hide a library.
        sys.path += roots
        if roots:
            self.names["__package__"] = os.path.relpath(folder, roots[0]).replace(os.sep, ".")

    def line_at(self, frame: FrameType) -> int | None:
        """The innermost line of the user's file that is running."""
        return next((line for it, line in traceback.walk_stack(frame) if it.f_code.co_filename == self.file), None)

    def line_of(self, error: BaseException) -> int | None:
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return error.lineno
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self.file]
        return lines[-1] if lines else None


def in_words(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {text[:300]}" if text else type(error).__name__
