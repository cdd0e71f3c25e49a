"""What a game's file may import."""
from __future__ import annotations

from channel import Refusal


class Sum:
    """A move that leaves independent parts, perhaps none."""

    __slots__ = ("parts",)
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, *parts: object) -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self.parts))})"


class Gain:
    """A move that scores so many points for the player who makes it."""

    __slots__ = ("points", "position")
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, points: int, position: object) -> None:
        self.points = points
        self.position = position

    def __repr__(self) -> str:
        return f"Gain({self.points!r}, {self.position!r})"


class game(str):
    """A position of a built-in game, for a problem's case. As a string, it is the position as it is typed."""

    name: str

    def __new__(cls, name: str, *words: object) -> game:
        items = words[0] if len(words) == 1 and isinstance(words[0], (list, tuple, range)) else words
        if not isinstance(name, str) or not all(isinstance(item, (str, int)) for item in items):
            raise Refusal("game", text=", ".join(map(repr, (name, *words))))
        self = super().__new__(cls, " ".join(map(str, items)))
        self.name = name
        return self

    def __repr__(self) -> str:
        return f"game({self.name!r}, {str(self)!r})"


class Result:
    """How a game has ended, for the player who would move next."""

    # Set while `answer` runs. Elsewhere, `if end(position):` is a fair way to ask whether the game is over.
    is_strict = False

    def __init__(self, name: str) -> None:
        self.name = name

    def __bool__(self) -> bool:
        if Result.is_strict:
            raise Refusal("result-test")
        return True

    def __eq__(self, other: object) -> bool:
        if Result.is_strict and isinstance(other, (str, int)):
            raise Refusal("result-test")
        return self is other

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return self.name.upper()


WIN = Result("win")
LOSS = Result("loss")
DRAW = Result("draw")
