# Given to `python -I -S -c`. It loads our modules from standard input, so none is ever looked for in a folder.
from __future__ import annotations

import json
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

sources: dict[str, str] = dict(json.loads(sys.stdin.buffer.readline()))


class Importer:
    """Compiles each of our modules only if it is needed, since that takes longer than most games."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in sources else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(sources[module.__name__], "<grundy>", "exec"), vars(module))

    def close(self) -> None:
        """The user's folder may have modules of the same names."""
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        for name in sources.keys() - {"grundy"}:
            sys.modules.pop(name, None)


importer = Importer()
sys.meta_path.insert(0, importer)
__import__("server").serve(importer.close)
