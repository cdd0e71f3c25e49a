"""Numbers a game's positions, and lists and checks their moves.

A position's moves are sent as 32-bit words, which `graph.rs` reads.
"""
from __future__ import annotations

import inspect
import sys
from array import array
from itertools import chain, islice, product
from typing import Any, Callable, Dict, Hashable, Iterator

import channel
import positions
from aliasing import Aliasing
from channel import Refusal
from grundy import DRAW, LOSS, WIN, Gain, Result, Sum
from source import Source
from syntax import Syntax
from watch import Watch

# A plain move is the index of a position. These are followed by parts, or by two words of points and a position.
SUM = 0x8000_0000
GAIN = 0xC000_0000
# The last word for a position says what `end` returned.
ENDS = {None: 0xFFFF_FFFC, WIN: 0xFFFF_FFFD, LOSS: 0xFFFF_FFFE, DRAW: 0xFFFF_FFFF}
BATCH = 1 << 16
# So many positions, from the first, are checked when the game is replayed.
REPLAYED = 200_000
# No digest is this.
UNLISTED = 0xFFFF
# The refusals that are about the size of the whole game.
TOO_LARGE = ("positions", "bytes", "moves")
MOST_POINTS = 10**18


def digest(words: array[int]) -> int:
    """Two bytes for a position's moves, in any order."""
    return (sum(words) + 7919 * len(words)) % 65521


def parts_left(words: array[int]) -> Iterator[array[int]]:
    """The positions that each of a position's moves leaves."""
    at = 0
    while at < len(words) - 1:
        first, length = (at, 1) if words[at] < SUM else (at + 3, 1) if words[at] == GAIN else (at + 1, words[at] - SUM)
        yield words[first : first + length]
        at = first + length


class Indices(Dict[Hashable, int]):
    """Numbers the positions in the order in which they are met."""

    def __init__(self, add: Callable[[Any], int]) -> None:
        super().__init__()
        self.add = add

    def __missing__(self, position: Hashable) -> int:
        return self.add(position)


class Rules:
    def __init__(self, source: Source, watch: Watch, limits: dict[str, int]) -> None:
        self.names, self.tree = source.names, source.tree
        self.watch, self.limits = watch, limits
        if not callable(self.names.get("moves")):
            raise Refusal("no-moves")
        parameters = inspect.signature(self.names["moves"]).parameters.values()
        named = [it for it in parameters if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]
        self.takes_any = any(it.kind == it.VAR_POSITIONAL for it in parameters)
        self.parameters = [it.name for it in named]
        self.least = sum(it.default is it.empty for it in named)
        self.is_spread = self.takes_any or len(named) > 1
        if not named and not self.takes_any:
            raise Refusal("no-moves")
        self.has_end = callable(self.names.get("end"))
        self.functions: dict[str, Any] = {name: self.names.get(name) for name in ("moves", "end", "show", "guess")}
        # Asked again about a position, functools.cache would give back a generator that is used up.
        if hasattr(self.names["moves"], "cache_clear"):
            self.functions["moves"] = getattr(self.names["moves"], "__wrapped__", self.names["moves"])
        self.syntax = Syntax(source)
        if self.syntax.lost_return:
            raise Refusal("lost-return", line=self.syntax.lost_return)
        self.numbers = positions.Numbers(False, next(iter(self.syntax.float_lines), None))

        self.indices = Indices(self.add)
        self.positions: list[Any] = []
        self.bytes = 0
        self.has_lists = False
        self.is_table = False
        self.only_plain_moves = True
        self.words = array("I")
        self.sent = 0
        # The positions whose moves have been listed.
        self.explored = 0
        self.moves_each = limits["moves_each"]
        self.digests = array("H", [UNLISTED]) * REPLAYED
        # The words of all listings so far, whether or not they were sent.
        self.listed = 0
        # The first position that was found to have no move.
        self.first_end: int | None = None
        # The position of the latest call, as the file was given it.
        self.given: Any = None
        self.current: int | None = None

    def add(self, position: Any) -> int:  # noqa: ANN401
        """Gives a new position its index."""
        self.bytes += positions.size_of(position, self.numbers)
        is_from_string = self.current is not None and isinstance(self.positions[self.current], str)
        if is_from_string and isinstance(position, tuple) and not self.syntax.asks_types:
            raise Refusal("not-a-string", text=positions.literal(position))
        if self.is_spread:
            values = position if isinstance(position, tuple) else (position,)
            if len(values) < self.least or (len(values) > len(self.parameters) and not self.takes_any):
                text = positions.write(position, False)
                raise Refusal("count", text=text, found=len(values), names=", ".join(self.parameters))
            if values is not position:
                return self.indices[values]
        index = self.indices[position] = len(self.positions)
        self.positions.append(position)
        if index >= self.limits["positions"] or self.bytes > self.limits["bytes"]:
            raise Refusal("positions" if index >= self.limits["positions"] else "bytes", text=self.name(index))
        return index

    def index(self, position: object) -> int:
        try:
            return self.indices[position]
        except TypeError:
            known = len(self.positions)
            index = self.indices[positions.freeze(position)]
            # The file gets its lists back as lists.
            if index == known:
                self.positions[index] = positions.copy(position)
                self.bytes += positions.size_of(positions.freeze(position), self.numbers)
            self.has_lists = True
            return index

    def name(self, index: int) -> str:
        return positions.write(self.positions[index], self.is_spread)

    def call(self, function: str, index: int) -> Any:  # noqa: ANN401
        self.current = index
        self.watch.progress += 1
        position = self.given = positions.copy(self.positions[index]) if self.has_lists else self.positions[index]
        return self.functions[function](*position) if self.is_spread else self.functions[function](position)

    def write_move(self, move: object) -> None:
        if type(move) is Sum:
            parts = [self.index(part) for part in positions.parts_of(move)]
            self.words.append(SUM | len(parts))
            self.words.extend(parts)
        elif type(move) is Gain:
            if not hasattr(move.points, "__index__") or abs(move.points) > MOST_POINTS:
                raise Refusal("points", text=repr(move.points)[:60])
            if type(move.position) is Sum:
                raise Refusal("gain-sum")
            points = int(move.points) % 2**64
            self.words.extend((GAIN, points % 2**32, points // 2**32, self.index(move.position)))
        else:
            self.words.append(self.index(move))

    def iterator(self, returned: Any) -> Iterator[Any]:  # noqa: ANN401
        if isinstance(returned, (str, bytes)) or not hasattr(returned, "__iter__"):
            raise Refusal("returned", text=repr(returned)[:60])
        # dict.fromkeys is a set that keeps its order.
        if isinstance(returned, dict) and any(value is not None for value in returned.values()):
            raise Refusal("returned-dict")
        return iter(returned)

    def write_moves(self, index: int, returned: Any) -> None:  # noqa: ANN401
        every_move = self.iterator(returned)
        # Each move is read before the next is made, since a generator may change the list that it has yielded.
        moves: Iterator[Any] = islice(every_move, self.moves_each)
        if self.only_plain_moves:
            # Nearly all of the time goes here.
            append, indices = self.words.append, self.indices
            for move in moves:
                try:
                    append(indices[move])
                except TypeError:
                    self.only_plain_moves = False
                    moves = chain([move], moves)
                    break
        aliasing = None
        for move in moves:
            start = len(self.words)
            self.write_move(move)
            if self.has_lists:
                aliasing = aliasing or Aliasing(self.given, (index,), inspect.isgenerator(returned))
                aliasing.check(move, tuple(self.words[start:]))
        for _ in every_move:
            raise Refusal("endless-moves")
        if aliasing:
            aliasing.check_undone(self.positions[index])

    def ending(self, index: int) -> Result | None:
        ending = self.call("end", index)
        if ending is not None and type(ending) is not Result:
            raise Refusal("ending", text=repr(ending)[:60])
        return ending

    def write_position(self, index: int) -> None:
        start, ending = len(self.words), self.ending(index) if self.has_end else None
        if ending is None:
            returned = self.call("moves", index)
            try:
                self.write_moves(index, returned)
            except Refusal as refusal:
                self.syntax.blame(refusal, returned)
                raise
        self.words.append(ENDS[ending])
        self.listed += len(self.words) - start
        if self.first_end is None and len(self.words) == start + 1:
            self.first_end = index
        if index < REPLAYED and self.digests[index] == UNLISTED:
            self.digests[index] = digest(self.words[start:])

    def moves_of(self, index: int) -> array[int]:
        """The words of one position, which are not sent."""
        self.write_position(index)
        words, self.words = self.words, array("I")
        return words

    def checkpoint(self) -> tuple[int, int]:
        return len(self.positions), self.bytes

    def roll_back(self, checkpoint: tuple[int, int]) -> None:
        """Forgets the positions that have been added since."""
        known, self.bytes = checkpoint
        while len(self.indices) > known:
            self.indices.popitem()
        # An earlier position may have been listed since, with moves to these.
        self.digests[self.explored :] = array("H", [UNLISTED]) * (REPLAYED - self.explored)
        del self.positions[known:], self.words[:]
        self.current = None

    def explore(self, most_positions: int = sys.maxsize, most_moves: int = sys.maxsize) -> bool:
        """Lists and sends the positions in order. Returns whether that was all, before they went past these numbers."""
        index, goes_on = self.explored, True
        while goes_on:
            goes_on = index < len(self.positions) <= most_positions and self.sent + len(self.words) - index <= most_moves
            if goes_on:
                self.write_position(index)
                index += 1
            if len(self.words) >= BATCH or not goes_on:
                self.sent += len(self.words)
                if self.sent - index > self.limits["moves"]:
                    raise Refusal("moves", text=self.name(len(self.positions) - 1))
                channel.send(b"W", self.words.tobytes())
                del self.words[:]
        self.explored, self.current = index, None
        return index == len(self.positions)

    def from_texts(self, texts: list[list[str]]) -> list[list[int]]:
        starts = [[positions.read(part, self.is_spread) for part in parts] for parts in texts]
        # A float in a game that starts with none comes from `/` in the place of `//`.
        self.numbers = self.numbers._replace(allows_floats=self.numbers.allows_floats or positions.has_float(starts))
        return [[self.index(part) for part in parts] for parts in starts]

    def from_sizes(self, first: int, last: int, count: int) -> list[list[int]]:
        """These positions get the first indices, in reading order, so none is returned."""
        self.is_table = True
        for numbers in product(range(first, last + 1), repeat=count):
            self.watch.progress += 1
            self.index(numbers if count > 1 else numbers[0])
        return []

    def show(self, index: int) -> list[str]:
        shown = self.call("show", index)
        lines = [shown] if positions.is_one(shown) else islice(shown, 100)
        return [line[:200] for item in lines for line in str(item).expandtabs(4).splitlines() or [""]][:100]

    def guess(self, index: int) -> tuple[bool | int | str | None, str]:
        """The guess, and how Python writes it."""
        guessed = self.call("guess", index)
        if type(guessed) is Result:
            return guessed.name, repr(guessed)
        if guessed is None or isinstance(guessed, bool):
            return guessed, repr(guessed)
        if not hasattr(guessed, "__index__") or abs(guessed) >= 2**63:
            raise Refusal("guess", text=repr(guessed)[:60])
        return int(guessed), repr(int(guessed))
