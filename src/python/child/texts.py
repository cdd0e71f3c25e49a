"""A value as one line of text, which is short and quick to make however large the value is."""
from __future__ import annotations

import enum
import marshal
import re
from collections import deque
from itertools import chain, islice
from typing import Any, Callable, Iterable

# What stands for the part of a value that is left out.
MORE = "…"
# A value is whole up to this many items. Of a larger table, only a corner is shown.
ITEMS = 400
CORNER = 20
ENTRIES = 100
LEVELS = 6
# What `marshal` makes of a value that is shown whole is no longer than this.
WHOLE_BYTES = 4000
CACHED = 20_000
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


class Texts:
    def __init__(self, is_own_class: Callable[[type], bool] = lambda kind: False) -> None:
        self.is_own_class = is_own_class
        # A board comes back to the same few states, and `marshal` tells which much sooner than `repr` writes it.
        self.cache: dict[bytes, str] = {}
        # The identities of the containers that have been found too large.
        self.large: set[int] = set()
        self.items_left = 0

    def of(self, value: Any) -> str:  # noqa: ANN401
        kind = type(value)
        if kind is int and -HUGE < value < HUGE:
            return str(value)
        if kind is list or isinstance(value, CONTAINERS) and not hasattr(value, "_fields"):
            return self.of_container(value)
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
        shown = value
        try:
            if len(value) > ITEMS or id(value) in self.large and not self.is_small(value):
                shown = corner_of(value)
            elif type(value) is not list and type(value) is not tuple:
                shown = dict(value) if isinstance(value, dict) else list(value) if isinstance(value, deque) else value
            key = marshal.dumps(shown)
        except ValueError:
            # It holds objects.
            return self.afresh(shown, [])
        if len(key) > WHOLE_BYTES and shown is value and id(value) not in self.large:
            self.large.add(id(value))
            return self.of_container(value)
        text = self.cache.get(key)
        if text is None:
            if len(self.cache) == CACHED:
                self.cache.clear()
            text = self.cache[key] = self.quickly(shown, len(key)) or self.afresh(shown, [])
        return text

    def is_small(self, value: Any) -> bool:  # noqa: ANN401
        """An identity may pass from a large container that is gone to a new one."""
        return len(value) <= CORNER and sum(len(it) for it in value if isinstance(it, CONTAINERS)) <= ITEMS

    def quickly(self, value: Any, size: int) -> str | None:  # noqa: ANN401
        """Rows and tables of plain values need no walk of ours."""
        if type(value) not in (list, tuple) or size > WHOLE_BYTES:
            return None
        is_table = {list, tuple}.issuperset(map(type, value)) and sum(map(len, value)) <= ITEMS
        return repr(value) if is_flat(chain.from_iterable(value) if is_table else value) else None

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
            fields = zip(value._fields, value) if isinstance(value, tuple) else fields_of(value)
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
            if hasattr(value, "tolist") and getattr(value, "size", 0) <= CACHED and len(holders) < LEVELS:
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
