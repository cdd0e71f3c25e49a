"""Lists all that some positions can reach, beside those listed before. A problem's case that is too large is taken back."""
from __future__ import annotations

from typing import Any

import channel
from channel import Refusal
from replay import Replay
from rules import Rules

# A step is about a microsecond: one move, or so many bytes of a new position.
POSITION_STEPS = 4
BYTES_A_STEP = 100


class Explorer:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.replay = rules, Replay(rules)

    def explore(self, request: dict[str, Any]) -> tuple[list[list[int]], int] | None:
        """The indices of each text's parts, and the steps that they took. None if the steps allowed were too few."""
        rules, most = self.rules, request.get("steps")
        (known, size), sent = rules.checkpoint(), rules.sent
        starts = rules.from_texts(request["texts"]) if "texts" in request else rules.from_sizes(*request["sizes"])
        if most is None:
            rules.explore()
            steps = rules.sent - sent
        else:
            steps = self.list_within(most, known, size)
            if steps > most:
                rules.roll_back((known, size))
                return None
            rules.explored, rules.sent = len(rules.positions), sent + len(rules.words)
            channel.send(b"W", rules.words.tobytes())
            del rules.words[:]
        self.replay.run_if_due()
        return starts, steps

    def list_within(self, most: int, known: int, size: int) -> int:
        """Stops as soon as it has taken more than `most` steps. Nothing is sent."""
        rules, index, steps = self.rules, known, 0
        try:
            while index < len(rules.positions) and steps <= most:
                each = (rules.bytes - size) // (len(rules.positions) - known) // BYTES_A_STEP
                rules.moves_each = min(rules.limits["moves_each"], (most - steps) // (POSITION_STEPS + each) + 100)
                rules.write_position(index)
                index += 1
                steps = len(rules.words) * (10 + each) // 10 + (len(rules.positions) - known) * (POSITION_STEPS + each)
        except Refusal as refusal:
            if refusal.values["kind"] != "endless-moves" or rules.moves_each == rules.limits["moves_each"]:
                raise
            steps = most + 1
        rules.moves_each, rules.current = rules.limits["moves_each"], None
        return steps
