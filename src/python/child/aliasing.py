"""Finds a list that `moves` changes and gives out again, where it should give a copy."""
from __future__ import annotations

from typing import Any, Hashable

from channel import Refusal
from grundy import Gain, Sum


def innermost_lists(value: Any) -> list[int]:  # noqa: ANN401
    """Their identities. A shallow copy of a board has the same ones as the board."""
    if isinstance(value, (Sum, Gain)):
        return innermost_lists(value.parts if isinstance(value, Sum) else value.position)
    items = value if isinstance(value, (list, tuple)) else ()
    inside = [identity for item in items if type(item) is not int for identity in innermost_lists(item)]
    return inside or ([id(value)] if isinstance(value, (list, set)) else [])


def cells(value: Any, in_list: bool = False) -> list[tuple[object, bool]]:  # noqa: ANN401
    """All that a position holds, in order, each with whether it is in a list."""
    if isinstance(value, Gain):
        return cells(value.position)
    if isinstance(value, (list, tuple)):
        return [cell for item in value for cell in cells(item, isinstance(value, list))]
    return [(value, in_list)]


class Aliasing:
    """The moves of one position. Two that are equal, and are made of the very same lists, were meant to differ."""

    def __init__(self, position: object, key: Hashable, is_generator: bool) -> None:
        self.key, self.is_generator = key, is_generator
        # The first move with what it held when it was given, and the latest move.
        self.first: tuple[object, list[tuple[object, bool]]] | None = None
        self.latest: object = None
        self.seen: dict[Hashable, list[object]] = {key: [position]}

    def check(self, move: object, key: Hashable) -> None:
        equal = self.seen.setdefault(key, [])
        # A generator may change one list between its moves, and may yield it once unchanged, to pass.
        if equal and (not self.is_generator or (key == self.key and len(equal) > 1)):
            lists = innermost_lists(move)
            if lists and any(innermost_lists(other) == lists for other in (equal[0], equal[-1])):
                raise Refusal("aliased")
        equal.append(move)
        if self.is_generator:
            self.first, self.latest = self.first or (move, cells(move)), move

    def check_undone(self, position: object) -> None:
        """When a generator has ended. Without an undo, the list that it has yielded still holds its first move."""
        if self.first is None or not innermost_lists(self.latest):
            return
        move, at_first = self.first
        if innermost_lists(move) == innermost_lists(self.latest):
            before = cells(position)

            def changed(after: list[tuple[object, bool]]) -> set[int]:
                pairs = enumerate(zip(before, after) if len(before) == len(after) else ())
                return {place for place, ((old, _), (new, in_list)) in pairs if in_list and old != new}

            if set() < changed(at_first) < changed(cells(self.latest)):
                raise Refusal("not-undone")
