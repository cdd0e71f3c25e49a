"""The names that LeetCode gives a solution, which therefore imports none of them."""
from __future__ import annotations

import ast
import builtins
import importlib

# Their names are imported, and the later module wins. `pow` and `open` stay the built-in ones.
OPENED = "string re datetime copy random statistics operator collections heapq bisect math itertools functools typing"
IMPORTED = "sys json io"
# `typing` has stand-ins for these, which a solution does not mean.
OF_COLLECTIONS = ("Counter", "OrderedDict", "ChainMap")


class ListNode:
    def __init__(self, val: object = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: object = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


def unbound_names(*trees: ast.AST) -> set[str]:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)} | set(vars(builtins))
    bound |= {getattr(node, field, None) or "" for node in nodes for field in ("name", "asname")}
    return {node.id for node in names} - bound


def supply(*trees: ast.AST) -> None:
    """As built-in names, so that whatever the file defines or imports comes first."""
    wanted = unbound_names(*trees)
    if not wanted:
        return
    modules = {name: importlib.import_module(name) for name in (OPENED + " " + IMPORTED).split()}
    known: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode}
    for module in map(modules.__getitem__, OPENED.split()):
        known.update({name: getattr(module, name) for name in getattr(module, "__all__", dir(module))})
    known.update({name: getattr(modules["collections"], name) for name in OF_COLLECTIONS})
    known.update(modules)
    vars(builtins).update({name: known[name] for name in wanted if name in known})
