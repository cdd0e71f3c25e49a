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


class Aliasing:
    """The moves of one position. Two that are equal, and are made of the very same lists, were meant to differ."""

    def __init__(self, position: object, key: Hashable, is_generator: bool) -> None:
        self.key, self.is_generator = key, is_generator
        self.seen: dict[Hashable, list[object]] = {key: [position]}

    def check(self, move: object, key: Hashable) -> None:
        equal = self.seen.setdefault(key, [])
        # A generator may change one list between its moves, and may yield it once unchanged, to pass.
        if equal and (not self.is_generator or (key == self.key and len(equal) > 1)):
            lists = innermost_lists(move)
            if lists and any(innermost_lists(other) == lists for other in (equal[0], equal[-1])):
                raise Refusal("aliased")
        equal.append(move)
