"""Finds who wins by negamax with cut-offs, and so lists the moves only of the positions that it needs.

This search is here, and not in grundy, since a request for each position would take longer than the moves do.
"""
from __future__ import annotations

from array import array
from itertools import islice
from operator import indexOf
from types import GeneratorType
from typing import Hashable, Iterable

import grundy
import positions
from about import is_stateless
from rules import ENDS, Rules, parts_left

# What a position is worth to the player to move, from worst to best. A move that is unknown may yet win.
UNSEEN, LOSS, DRAW, UNKNOWN, WIN = range(5)
OPPOSITE = (UNKNOWN, WIN, DRAW, UNKNOWN, LOSS)
NAMES = {WIN: "win", LOSS: "loss", DRAW: "draw"}
# So many moves in a list take about as long to make as one takes to try.
MADE_PER_TRIED = 50
# The moves of the first turn in the file's own order, and how many times as many the other order gets.
FIRST_TURN = 500
SORTED_SHARE = 7
# A longer game has few moves to cut off, and listing it whole is quicker.
LONGEST_PATH = 20_000


class Search:
    def __init__(self, rules: Rules, is_misere: bool) -> None:
        self.rules = rules
        ended = {None: LOSS, grundy.LOSS: LOSS, grundy.WIN: WIN, grundy.DRAW: DRAW}
        self.endings = {ENDS[ending]: WIN if is_misere else result for ending, result in ended.items()}
        # By index. A position is UNKNOWN while it is being searched, so that a cycle ends there.
        self.results = bytearray(rules.limits["positions"] + 1)
        # Two more indices stand for what a Sum may leave: no part, or several.
        self.nothing, self.several = len(self.results), len(self.results) + 1
        self.results += bytes([self.endings[ENDS[None]], UNKNOWN])
        # The lost positions, each with its place in the order in which they were found.
        self.losses: dict[Hashable, int] = {}
        self.moves_left = 0
        self.may_cut_short = is_stateless(rules)

    def decide(self, root: int, moves: int, is_shallow: bool) -> tuple[str | None, int]:
        """The result if so many moves find it, and the moves that were tried. A search that fails leaves no trace."""
        rules, results, self.moves_left = self.rules, self.results, moves
        checkpoint, before, losses = rules.checkpoint(), results[: len(rules.positions)], len(self.losses)
        try:
            if is_shallow:
                self.deepen(root)
            else:
                self.take_turns(root)
        finally:
            if results[root] not in NAMES:
                results[: len(rules.positions)] = before.ljust(len(rules.positions), bytes([UNSEEN]))
                while len(self.losses) > losses:
                    self.losses.popitem()
        if results[root] not in NAMES:
            rules.roll_back(checkpoint)
        return NAMES.get(results[root]), max(0, moves - self.moves_left)

    def winning_move(self, index: int) -> list[int] | None:
        """The parts that it leaves. It goes to the loss that was found first, so it makes progress even among cycles."""
        lost = [after for after in self.successors(self.rules.moves_of(index)) if self.results[after] == LOSS]
        if self.nothing in lost:
            return []
        lost.sort(key=lambda after: self.losses[positions.freeze(self.rules.positions[after])])
        return lost[:1] or None

    def deepen(self, root: int) -> None:
        """Iterative deepening finds a quick win, even where the first move begins a game that is too long."""
        # The first round, which looks for a win in one move, comes on top.
        self.moves_left += 3 * len(self.rules.moves_of(root))
        deepest = 1
        while not self.results[root] and self.moves_left > 0:
            self.negamax(root, self.moves_left, deepest=deepest)
            deepest += 1

    def take_turns(self, root: int) -> None:
        """The move that changes most is usually best tried first, but in some games the file's order is far better.

        So the two orders take ever longer turns, and each keeps what the other has found.
        """
        turn, orders = FIRST_TURN, [(True, SORTED_SHARE), (False, 1)]
        while orders and not self.results[root] and self.moves_left > 0:
            orders = [(sorts, share) for sorts, share in orders if self.negamax(root, share * turn, is_sorted=sorts)]
            turn *= 2

    def negamax(self, index: int, moves: int, deepest: int | None = None, is_sorted: bool = False) -> bool:
        """Tries so many moves. With no `deepest`, it gives up at a cycle or on a very long path, and returns False.

        It has a stack of its own, since a game may be deeper than Python's.
        """
        results, last = self.results, max(0, self.moves_left - moves)
        # For each position on the path: its best result so far, and where its untried moves begin.
        path, bests, starts, untried = array("I"), bytearray(), array("I"), array("I")
        goes_on = True
        while goes_on and self.moves_left > last:
            result = results[index]
            if result:
                pass
            elif len(path) == deepest:
                result = self.settle(index, self.ending(index))
            elif self.leaves_known_loss(index):
                result = results[index] = WIN
            else:
                words = self.rules.moves_of(index)
                self.moves_left -= len(words) - 1
                results[index], result = UNKNOWN, WIN
                path.append(index)
                bests.append(self.endings[words[0]] if len(words) == 1 else LOSS)
                starts.append(len(untried))
                successors = [after for after in self.successors(words) if results[after] != WIN]
                untried.extend(reversed(self.farthest_first(index, successors) if is_sorted else successors))
            # Hands the result up the path, as far as a position that has another move to try.
            while path:
                best = bests[-1] = max(bests[-1], OPPOSITE[result])
                if deepest is None and (best == UNKNOWN or len(path) > LONGEST_PATH):
                    goes_on = False
                    break
                if best != WIN and len(untried) > starts[-1]:
                    index = untried.pop()
                    break
                del untried[starts.pop():], bests[-1]
                result = self.settle(path.pop(), best)
            else:
                return True
        for index in path:
            results[index] = UNSEEN
        return goes_on

    def farthest_first(self, index: int, successors: list[int]) -> list[int]:
        """In a game that counts down, the smallest position first; in one that counts up, the largest."""
        position = self.rules.positions.__getitem__
        try:
            return sorted(successors, key=position, reverse=position(successors[0]) > position(index))
        except (IndexError, TypeError):
            return successors

    def moves(self, index: int) -> Iterable[object]:
        """For a caller that may not want them all. A generator that may have changes to undo is run to its end."""
        rules = self.rules
        moves = rules.call("moves", index)
        if type(moves) is GeneratorType and self.may_cut_short:
            return islice(moves, rules.moves_each)
        if type(moves) is not range:
            moves = list(islice(rules.iterator(moves), rules.moves_each))
            self.moves_left -= len(moves) // MADE_PER_TRIED
        return islice(moves, rules.moves_each)

    def leaves_known_loss(self, index: int) -> bool:
        """Most positions end here, so their moves are neither numbered nor checked, and the loop is a built-in's."""
        rules = self.rules
        if not rules.only_plain_moves or (rules.has_end and rules.ending(index) is not None):
            return False
        try:
            self.moves_left -= 1 + indexOf(map(self.losses.__contains__, self.moves(index)), True)
        except (ValueError, TypeError):
            # If that was the file's own error, listing the moves will raise it again.
            return False
        return True

    def ending(self, index: int) -> int:
        """The result if the game is over, which the first move tells."""
        ending = self.rules.ending(index) if self.rules.has_end else None
        self.moves_left -= 1
        if ending is None:
            for _ in self.moves(index):
                return UNKNOWN
        return self.endings[ENDS[ending]]

    def successors(self, words: array[int]) -> Iterable[int]:
        if self.rules.only_plain_moves:
            return words[:-1]
        return (parts[0] if len(parts) == 1 else self.several if parts else self.nothing for parts in parts_left(words))

    def settle(self, index: int, result: int) -> int:
        self.results[index] = UNSEEN if result == UNKNOWN else result
        if result == LOSS:
            self.losses[positions.freeze(self.rules.positions[index])] = len(self.losses)
        return result
