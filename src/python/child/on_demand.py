"""Answers about a game that may be too large to list: as much of it as fits, the moves of one position, or who wins."""
from __future__ import annotations

from contextlib import contextmanager
from itertools import islice
from typing import Any, Iterator

import channel
from channel import Refusal
from replay import Replay
from rules import TOO_LARGE, Rules, parts_left
from searching import Search

# With the moves of one position go those that a search would want next, up to so many.
MOVES_AHEAD = 300


class OnDemand:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.replay = rules, Replay(rules)
        self.searches: dict[bool, Search] = {}
        self.sent: set[int] = set()

    def answer(self, request: dict[str, Any]) -> object:
        with self.undone_if_too_large():
            return getattr(self, request["method"])(*request["arguments"])

    @contextmanager
    def undone_if_too_large(self) -> Iterator[None]:
        """A smaller question may follow."""
        checkpoint = self.rules.checkpoint()
        try:
            yield
        except Refusal as refusal:
            if refusal.values["kind"] in TOO_LARGE:
                self.rules.roll_back(checkpoint)
            raise

    def replay_if_due(self) -> None:
        """The replay lists positions of its own. If there is no room for them, the answer still stands."""
        try:
            with self.undone_if_too_large():
                self.replay.run_if_due()
        except Refusal as refusal:
            if refusal.values["kind"] not in TOO_LARGE:
                raise

    def start(self, parts: list[str]) -> list[int]:
        return self.rules.from_texts([parts])[0]

    def list_all(self, most_positions: int, most_moves: int) -> bool:
        """Goes on listing the positions in order, and says whether they were within these numbers."""
        is_whole = self.rules.explore(most_positions, most_moves)
        if is_whole:
            self.replay.run()
        return is_whole

    def list_from(self, first: int) -> list[int]:
        """Sends the moves of some positions, depth first, and says which those were."""
        listed: list[int] = []
        waiting, words = [first], b""
        while waiting and len(words) < 4 * MOVES_AHEAD:
            index = waiting.pop()
            if not listed or index not in self.sent:
                moves = self.rules.moves_of(index)
                self.sent.add(index)
                listed.append(index)
                words += moves.tobytes()
                waiting += [part for parts in islice(parts_left(moves), MOVES_AHEAD) for part in parts][::-1]
        self.replay_if_due()
        channel.send(b"W", words)
        return listed

    def search(self, is_misere: bool) -> Search:
        if is_misere not in self.searches:
            self.searches[is_misere] = Search(self.rules, is_misere)
        return self.searches[is_misere]

    def decide(self, is_misere: bool, index: int, moves: int, is_shallow: bool) -> tuple[str | None, int]:
        result, tried = self.search(is_misere).decide(index, moves, is_shallow)
        if result:
            self.replay_if_due()
        return result, tried

    def winning_move(self, is_misere: bool, index: int) -> list[int] | None:
        return self.search(is_misere).winning_move(index)
