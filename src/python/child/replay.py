"""Plays a game again at random, to check that its moves depend on the position alone.

Listing the moves calls `moves` once for each position, and runs it to its end. A recursion calls it while the
generators of earlier positions are part-way, with their changes to global variables not yet undone. So does this.
"""
from __future__ import annotations

import itertools
import random
import time
from contextlib import suppress
from io import IOBase
from typing import Any, Iterator, Sized

import channel
import positions
from channel import Refusal
from grundy import Gain, Sum
from rules import ENDS, REPLAYED, Rules, digest
from texts import Texts

LONGEST_GAME = 50
# The replay lists this many moves, or ten times those of a small game, and a hundredth more of a large one.
MOVES = 5000
# It stops early where `moves` is slow.
SECONDS = 0.25


def positions_in(move: object) -> list[Any]:
    return positions.parts_of(move.position if isinstance(move, Gain) else move)


def variables(names: dict[str, Any]) -> dict[str, object]:
    """Enough of each to see that it has changed."""
    data = {name: value for name, value in names.items() if not name.startswith("__") and not callable(value)}
    return {name: (Texts().of(value), isinstance(value, (list, set, dict)) and len(value)) for name, value in data.items()}


class Replay:
    def __init__(self, rules: Rules) -> None:
        """Made before the moves are listed."""
        self.rules, self.random = rules, random.Random(0)
        self.before, self.started = variables(rules.names), time.process_time()
        self.moves_left, self.deadline = 0, 0.0
        # The first call may use it up and still have no move. Every later call then agrees with that one.
        for name, value in rules.names.items():
            is_used_up = isinstance(value, Iterator) and not isinstance(value, (IOBase, itertools.count))
            if is_used_up and not rules.syntax.takes_next_of(name) and (line := rules.syntax.first_use([name])):
                raise Refusal("iterator", name=name, line=line)

    def run(self) -> None:
        rules, now = self.rules, time.process_time()
        self.moves_left = min(10 * rules.sent + 100, MOVES) + rules.sent // 100
        self.deadline = now + SECONDS + (now - self.started) / 10
        with channel.muted():
            start, memo = 0, self.memo()
            while rules.positions and self.goes_on():
                memo.clear()
                self.play(start)
                start = self.random.randrange(len(rules.digests))
        rules.current = None

    def memo(self) -> dict[object, object]:
        """The file's own, if it has one. Filled in another order, it shows whether its keys leave something out."""
        names, now = self.rules.names, variables(self.rules.names)
        grown = [name for name in now if self.before.get(name) != now[name] and isinstance(names[name], Sized)]
        # Several may be halves of one thing, such as a numbering and its inverse.
        is_memo = len(grown) == 1 and self.before.get(grown[0]) == ("{}", 0)
        return names[grown[0]] if is_memo else {}

    def goes_on(self) -> bool:
        return self.moves_left > 0 and time.process_time() < self.deadline

    def play(self, index: int) -> None:
        suspended: list[Iterator[object]] = []
        while len(suspended) < LONGEST_GAME and index < REPLAYED and self.goes_on() and (count := self.check(index)):
            suspended.append(iter(self.call_moves(index)))
            move = next(itertools.islice(suspended[-1], self.random.randrange(count), None), Sum())
            after = [self.rules.index(position) for position in positions_in(move)]
            if not after:
                return
            index = self.random.choice(after)

    def call_moves(self, index: int) -> Any:  # noqa: ANN401
        # functools.cache would give back a generator that is used up.
        getattr(self.rules.names["moves"], "cache_clear", lambda: None)()
        return self.rules.call("moves", index)

    def check(self, index: int) -> int:
        """Lists a position's moves again, and says how many there are."""
        rules, count = self.rules, 0
        returned: Any = ()
        try:
            ending = rules.ending(index) if rules.has_end else None
            if ending is None:
                returned = self.call_moves(index)
            for move in itertools.islice(returned, rules.limits["moves_each"]):
                # As a key, 1.0 has passed for a 1 that was known.
                for position in positions_in(move):
                    positions.size_of(positions.freeze(position), rules.numbers)
                rules.write_move(move)
                count += 1
            rules.words.append(ENDS[ending])
            is_same = index < len(rules.digests) and digest(rules.words) == rules.digests[index]
        except Refusal as refusal:
            rules.syntax.blame(refusal, returned)
            raise
        except MemoryError:
            raise
        except Exception:
            # The first call raised nothing.
            is_same = False
        del rules.words[:]
        if not is_same:
            changed = self.changed(index)
            raise Refusal("varies", known=changed, line=rules.syntax.first_use(changed) or rules.syntax.moves_line)
        self.moves_left -= count + 1
        return count

    def changed(self, index: int) -> list[str]:
        """The variables that have changed. One that says whose turn it is may need another call to show that."""
        states = [variables(self.rules.names)]
        with suppress(Exception):
            next(iter(self.call_moves(index)))
        states.append(variables(self.rules.names))
        return sorted({name for state in states for name in state if self.before.get(name) != state[name]})
