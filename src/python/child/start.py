# Given to `python -I -S -c`. It loads our modules from standard input, so none is ever looked for in a folder.
from __future__ import annotations

import json
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# The text of each module, and the code that earlier processes have compiled from some.
sources, compiled = map(dict, json.loads(sys.stdin.buffer.readline()))
newly_compiled: dict[str, str] = {}


class Importer:
    """Compiling our modules takes longer than most games, so it is done only as needed, and once in a run of grundy."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in sources else None  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        key = f"{module.__name__} {sys.version}"
        if key in compiled:
            code = marshal.loads(bytes.fromhex(compiled[key]))
        else:
            code = compile(sources[module.__name__], "<grundy>", "exec")
            newly_compiled[key] = marshal.dumps(code).hex()
        exec(code, vars(module))

    def close(self) -> None:
        """The user's folder may have modules of the same names."""
        if newly_compiled:
            sys.modules["channel"].send_json(b"C", newly_compiled)
            newly_compiled.clear()
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self]
        for name in sources.keys() - {"grundy"}:
            sys.modules.pop(name, None)


importer = Importer()
sys.meta_path.insert(0, importer)
__import__("channel").send_json(b"J", [sys.version_info[:2], sys.executable])
__import__("server").serve(importer.close)
