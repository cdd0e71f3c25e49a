"""Plays a game again at random, to check that its moves depend on the position alone.

Listing the moves calls `moves` once for each position, and runs it to its end. A recursion calls it while the
generators of earlier positions are part-way, with their changes to global variables not yet undone. So does this.
"""
from __future__ import annotations

import itertools
import random
import time
from array import array
from contextlib import suppress
from io import IOBase
from typing import Any, Iterator, Sized

import channel
import positions
from channel import Refusal
from grundy import Gain, Sum
from rules import ENDS, REPLAYED, UNLISTED, Rules, digest, parts_left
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
        self.moves_left, self.deadline, self.replayed, self.is_whole = 0, 0.0, 0, False
        # The first call may use it up and still have no move. Every later call then agrees with that one.
        for name, value in rules.names.items():
            is_used_up = isinstance(value, Iterator) and not isinstance(value, (IOBase, itertools.count))
            if is_used_up and not rules.syntax.takes_next_of(name) and (line := rules.syntax.first_use([name])):
                raise Refusal("iterator", name=name, line=line)

    def run_if_due(self) -> None:
        """Often enough to see most positions, and seldom enough to cost little."""
        if self.rules.listed > 2 * self.replayed:
            self.run()

    def run(self) -> None:
        rules, now = self.rules, time.process_time()
        self.moves_left = min(10 * rules.listed + 100, MOVES) + rules.listed // 100
        self.is_whole = rules.explored == len(rules.positions)
        self.deadline = now + SECONDS + (now - self.started) / 10
        with channel.muted():
            start, memo = 0, self.memo()
            while rules.positions and self.goes_on():
                memo.clear()
                self.list_if_new(start)
                self.play(start)
                start = self.next_start()
        rules.current, self.replayed = None, rules.listed

    def next_start(self) -> int:
        """Any position, or else one just before an end, where rules often differ and few random games get to."""
        count, end = min(len(self.rules.positions), REPLAYED), self.rules.first_end
        if end is None or end >= count or self.random.random() < 0.5:
            return self.random.randrange(count)
        return max(0, end - int(2 ** self.random.uniform(0, 8)))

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
        suspended: list[tuple[Iterator[object], int]] = []
        while len(suspended) < LONGEST_GAME and self.can_check(index) and (moves := self.check(index)):
            place = self.random.randrange(len(moves))
            for part in moves[place]:
                self.list_if_new(part)
            suspended.append((iter(self.rules.call("moves", index)), len(moves)))
            move = next(itertools.islice(suspended[-1][0], place, None), Sum())
            after = [self.rules.index(position) for position in positions_in(move)]
            if not after:
                break
            index = self.random.choice(after)
        # Each undoes its changes as it ends, which later calls rely on.
        for rest, count in reversed(suspended):
            with suppress(Exception):
                list(itertools.islice(rest, count))

    def list_if_new(self, index: int) -> None:
        """A search leaves most positions unlisted."""
        if not self.is_whole and index < REPLAYED and self.rules.digests[index] == UNLISTED:
            self.moves_left -= len(self.rules.moves_of(index))

    def can_check(self, index: int) -> bool:
        # If all are listed, one that is not has just appeared from nowhere.
        return index < REPLAYED and (self.is_whole or self.rules.digests[index] != UNLISTED) and self.goes_on()

    def check(self, index: int) -> list[array[int]]:
        """Lists a position's moves again, and returns what each leaves."""
        rules = self.rules
        returned: Any = ()
        try:
            ending = rules.ending(index) if rules.has_end else None
            if ending is None:
                returned = self.rules.call("moves", index)
            for move in itertools.islice(returned, rules.limits["moves_each"]):
                # As a key, 1.0 has passed for a 1 that was known.
                for position in positions_in(move):
                    positions.size_of(positions.freeze(position), rules.numbers)
                rules.write_move(move)
            rules.words.append(ENDS[ending])
            is_same = digest(rules.words) == rules.digests[index]
        except Refusal as refusal:
            rules.syntax.blame(refusal, returned)
            raise
        except MemoryError:
            raise
        except Exception:
            # The first call raised nothing.
            is_same = False
        words, rules.words = rules.words, array("I")
        if not is_same:
            changed = self.changed(index)
            raise Refusal("varies", known=changed, line=rules.syntax.first_use(changed) or rules.syntax.moves_line)
        moves = list(parts_left(words))
        self.moves_left -= len(moves) + 1
        return moves

    def changed(self, index: int) -> list[str]:
        """The variables that have changed. One that says whose turn it is may need another call to show that."""
        states = [variables(self.rules.names)]
        with suppress(Exception):
            next(iter(self.rules.call("moves", index)))
        states.append(variables(self.rules.names))
        return sorted({name for state in states for name in state if self.before.get(name) != state[name]})
