# Given to `python -I -S -c`. It loads our modules from standard input, so none is ever looked for in a folder.
import json
import sys
import types

names = []
for name, source in json.loads(sys.stdin.buffer.readline()):
    names.append(name)
    sys.modules[name] = module = types.ModuleType(name)
    exec(compile(source, "<grundy>", "exec"), vars(module))
serve = sys.modules["server"].serve
# The user's folder may have modules of the same names.
for name in names:
    if name != "grundy":
        del sys.modules[name]
serve()
