"""A value as one line of text, which is short and quick to make however large the value is."""
from __future__ import annotations

import enum
import marshal
import re
from collections import deque
from itertools import islice
from typing import Any, Callable, Iterable

# What stands for the part of a value that is left out.
MORE = "…"
# A value is whole up to this many items. Of a larger table, only a corner is shown.
ITEMS = 400
CORNER = 20
ENTRIES = 100
LEVELS = 6
# And up to this size, as text or as `marshal` saves it.
WHOLE_BYTES = 4000
SNAPSHOTS = 2000
# A larger array of NumPy's is not looked into.
ARRAY_ITEMS = 20_000
HUGE = 1 << 256
PLAIN = {int, bool, float, str, type(None)}
CONTAINERS = (list, tuple, dict, set, frozenset, deque)
CONTROL = re.compile(r"[\x00-\x1f]\s*")


def fields_of(value: object) -> list[tuple[str, object]]:
    fields = list(getattr(value, "__dict__", {}).items())
    for base in type(value).__mro__:
        slots = vars(base).get("__slots__", ())
        fields += [(name, getattr(value, name)) for name in slots if name[:2] != "__" and hasattr(value, name)]
    return fields


def corner_of(value: Any) -> Any:  # noqa: ANN401
    """The part of a large container that is shown. An Ellipsis stands for the rest."""
    if isinstance(value, dict):
        return {**dict(islice(value.items(), ENTRIES)), ...: ...} if len(value) > ENTRIES else dict(value)
    if isinstance(value, (set, frozenset)):
        return {*islice(value, ENTRIES), ...} if len(value) > ENTRIES else value
    is_table = bool(value) and type(value[0]) is list
    most = CORNER if is_table else ITEMS
    items = list(islice(value, most))
    if is_table:
        items = [row[:CORNER] + [...] if type(row) is list and len(row) > CORNER else row for row in items]
    items += [...] * (len(value) > most)
    return tuple(items) if isinstance(value, tuple) else items


def is_flat(items: Iterable[object]) -> bool:
    return PLAIN.issuperset(map(type, items))


class Snapshot:
    """A container as it was last written. To compare it with a copy is much quicker than to write it again."""

    __slots__ = ("value", "copy", "text", "rows", "is_large")

    def __init__(self, value: object) -> None:
        # While it is kept here, no other value can get its identity.
        self.value = value
        self.copy: Any = None
        self.text = ""
        # For a table, the text of each row.
        self.rows: list[str] = []
        self.is_large = False

    def follow(self, items: list[Any]) -> bool:
        """Takes the new text of a row or a table of plain values, which needs no walk of ours. False for any other."""
        if not items or type(items[0]) is not list:
            if not is_flat(items) or len(text := repr(items)) > WHOLE_BYTES:
                return False
            self.copy, self.rows, self.text = items[:], [], text
            return True
        if len(self.rows) != len(items):
            self.copy, self.rows = [None] * len(items), [""] * len(items)
        for place, row in enumerate(items):
            if row != self.copy[place]:
                if type(row) is not list or len(row) * len(items) > ITEMS or not is_flat(row):
                    return False
                self.copy[place], self.rows[place] = row[:], repr(row)
        self.text = f"[{', '.join(self.rows)}]"
        return "" not in self.rows and len(self.text) <= WHOLE_BYTES


class Texts:
    def __init__(self, is_own_class: Callable[[type], bool] = lambda kind: False) -> None:
        self.is_own_class = is_own_class
        # By the identity of a container.
        self.snapshots: dict[int, Snapshot] = {}
        self.items_left = 0

    def of(self, value: Any) -> str:  # noqa: ANN401
        kind = type(value)
        if kind is int and -HUGE < value < HUGE:
            return str(value)
        if kind is list or isinstance(value, CONTAINERS) and not hasattr(value, "_fields"):
            return self.of_container(value)
        if value is None or kind is bool:
            return str(value)
        if kind not in PLAIN and self.has_fields(value):
            # Each field has the room of a whole value, since each is shown on its own.
            fields = (f"{name}={self.of_field(field, value)}" for name, field in fields_of(value))
            return f"{kind.__name__}({', '.join(fields)})"
        return self.afresh(value, [])

    def of_field(self, field: object, owner: object) -> str:
        return self.afresh(field, [id(owner)]) if self.has_fields(field) else self.of(field)

    def has_fields(self, value: object) -> bool:
        return self.is_own_class(type(value)) and not isinstance(value, (enum.Enum, int, str, float, *CONTAINERS))

    def of_container(self, value: Any) -> str:  # noqa: ANN401
        snapshot = self.snapshots.get(id(value))
        if snapshot is None:
            if len(self.snapshots) == SNAPSHOTS:
                self.snapshots.clear()
            snapshot = self.snapshots[id(value)] = Snapshot(value)
        shown = corner_of(value) if snapshot.is_large or len(value) > ITEMS else value
        try:
            if shown == snapshot.copy:
                return snapshot.text
            if shown is value and type(value) is list and snapshot.follow(value):
                return snapshot.text
            plain = dict(shown) if isinstance(shown, dict) else list(shown) if isinstance(shown, deque) else shown
            saved = marshal.dumps(plain)
        except Exception:
            # It holds objects, which can change unseen.
            snapshot.copy = None
            return self.afresh(shown, [])
        if len(saved) > WHOLE_BYTES and shown is value and not snapshot.is_large:
            snapshot.is_large = True
            return self.of_container(value)
        snapshot.copy, snapshot.rows, snapshot.text = marshal.loads(saved), [], self.afresh(shown, [])
        return snapshot.text

    def afresh(self, value: object, holders: list[int]) -> str:
        self.items_left = ITEMS + CORNER + 1
        return self.walk(value, holders)

    def walk(self, value: Any, holders: list[int]) -> str:  # noqa: ANN401
        """`holders` are the identities of the values that this one is inside."""
        kind = type(value)
        is_object = hasattr(kind, "_fields") or kind not in PLAIN and self.has_fields(value)
        if not is_object and not isinstance(value, CONTAINERS):
            self.items_left -= value is not ...
            return self.single(value, holders)
        if is_object:
            left, right = f"{kind.__name__}(", ")"
        else:
            left, right = ("(", ")") if isinstance(value, tuple) else ("[", "]")
            left, right = ("{", "}") if isinstance(value, (dict, set, frozenset)) else (left, right)
        if id(value) in holders or len(holders) == LEVELS:
            self.items_left -= 1
            return left + MORE + right
        inside = [*holders, id(value)]
        if is_object:
            fields = zip(getattr(value, "_fields"), value) if isinstance(value, tuple) else fields_of(value)
            texts = (f"{name}={self.walk(field, inside)}" for name, field in fields)
        elif isinstance(value, dict):
            texts = (MORE if key is ... else f"{self.key(key)}: {self.walk(it, inside)}" for key, it in value.items())
        else:
            texts = (self.walk(item, inside) for item in (in_order(value) if left == "{" else value))
        items = []
        for text in texts:
            items.append(text if self.items_left >= 0 else MORE)
            if self.items_left < 0:
                break
        self.items_left -= not items
        return left + ", ".join(items) + ("," if kind is tuple and len(value) == 1 else "") + right

    def key(self, key: object) -> str:
        """A key does not count as an item."""
        items_left = self.items_left
        text, self.items_left = self.afresh(key, []), items_left
        return text

    def single(self, value: Any, holders: list[int]) -> str:  # noqa: ANN401
        if value is ...:
            return MORE
        if type(value) is int:
            return str(value) if -HUGE < value < HUGE else f"{MORE}{abs(value) % 10**20:020}"
        if type(value) is str:
            return repr(value[:ITEMS]) + MORE * (len(value) > ITEMS)
        if isinstance(value, enum.Enum):
            return f"{type(value).__name__}.{value.name}"
        if callable(value) and hasattr(value, "__name__"):
            return CONTROL.sub(" ", value.__name__)
        try:
            # NumPy and `array` have it.
            if hasattr(value, "tolist") and getattr(value, "size", 0) <= ARRAY_ITEMS and len(holders) < LEVELS:
                return self.walk(value.tolist(), [*holders, id(value)])
            text = CONTROL.sub(" ", repr(value))
        except Exception:
            text = "<"
        # An iterator, say, does not tell where it stands.
        if not text or text.startswith("<"):
            return f"{type(value).__name__}({MORE})"
        return text[:ITEMS] + MORE * (len(text) > ITEMS)


def in_order(members: Iterable[Any]) -> list[Any]:
    """Equal sets must read alike."""
    listed = list(islice(members, ITEMS + CORNER + 2))
    ending = [it for it in listed if it is ...]
    listed = [it for it in listed if it is not ...]
    try:
        return sorted(listed) + ending
    except Exception:
        return listed + ending
