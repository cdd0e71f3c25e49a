"""Gives the user's file the import path that Python itself would, and tells grundy which files it reads."""
from __future__ import annotations

import os
import site
import sys
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import source_from_cache
from typing import Any

import channel


def set_path(folder: str | None) -> None:
    """Python was started with -I -S, so that our own modules import from the standard library alone."""
    site.ENABLE_USER_SITE = not os.environ.get("PYTHONNOUSERSITE")
    site.main()
    named = os.environ.get("PYTHONPATH")
    folders = ([folder] if folder else []) + [os.path.abspath(it) for it in (named.split(os.pathsep) if named else [])]
    sys.path[:0] = folders
    # A module that we have loaded must not hide the user's own of that name.
    for name in list(sys.modules):
        if name not in ("__main__", "grundy", *sys.builtin_module_names) and "." not in name:
            found = PathFinder.find_spec(name, folders)
            if found is not None and found.has_location:
                del sys.modules[name]


def report_reads() -> None:
    """So that no output is written over a module or a data file."""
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
