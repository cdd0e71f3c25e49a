"""A contest problem that a file describes with `make`, `write` and `answer`.

A case is known by the picks that made it. Lowering or dropping some of those makes a simpler case that is still valid.
"""
from __future__ import annotations

import inspect
import random
import re
from typing import Any, Callable, Iterator

import positions
from channel import Refusal
from grundy import DRAW, LOSS, WIN, Result, Sum
from replay import variables
from rules import Rules

MOST_PICKS = 1_000_000
RESULTS = {"win": WIN, "loss": LOSS, "draw": DRAW}


class Picker:
    """Each pick is kept as its distance from the low end of its range."""

    def __init__(self, choose: Callable[[int], int]) -> None:
        self.choose = choose
        self.picks: list[int] = []

    def __call__(self, low: int, high: int) -> int:
        if not isinstance(low, int) or not isinstance(high, int) or not 0 <= high - low < 2**63:
            raise Refusal("pick", text=f"{low!r}, {high!r}")
        if len(self.picks) == MOST_PICKS:
            raise Refusal("picks", most=MOST_PICKS)
        self.picks.append(self.choose(high - low))
        return low + self.picks[-1]


def is_one(value: object) -> bool:
    return isinstance(value, str) or not hasattr(value, "__iter__")


def text_of(value: Any) -> str:  # noqa: ANN401
    """A string as it is; else a line for each item, with spaces between the items of a line."""
    if is_one(value):
        return str(value).rstrip("\n")
    return "\n".join(str(line) if is_one(line) else " ".join(map(str, line)) for line in value)


def plain(case: object) -> str:
    """A case as text, without the addresses of its objects."""
    return re.sub(r" at 0x\w+", "", repr(case))


class Problem:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.names = rules, rules.names
        self.read_cases: list[Any] = []
        self.at_start = variables(self.shared())

    def shared(self) -> dict[str, Any]:
        """The top-level names that both the rules and the problem's functions use."""
        syntax = self.rules.syntax
        return {name: self.names[name] for name in syntax.used_elsewhere if name in self.names and syntax.first_use([name])}

    def check_rules_unchanged(self) -> None:
        """Positions are solved by a fresh run of the file, which knows nothing that a case has set."""
        now = variables({name: self.names.get(name) for name in self.at_start})
        changed = sorted(name for name in now if now[name] != self.at_start[name])
        if changed:
            raise Refusal("varies", known=changed, line=self.rules.syntax.first_use(changed))

    def has(self, name: str) -> bool:
        return callable(self.names.get(name))

    def about(self) -> dict[str, object]:
        parameters = len(inspect.signature(self.names["answer"]).parameters) if self.has("answer") else 0
        layout = self.names.get("cases")
        return {
            **{f"has_{name}": self.has(name) for name in ("make", "write", "read")},
            "answer_parameters": parameters,
            "layout": layout if isinstance(layout, str) else None,
            "closing": str(self.names.get("closing", 0)),
        }

    def call(self, name: str, *arguments: object) -> Any:  # noqa: ANN401
        self.rules.watch.progress += 1
        result = self.names[name](*arguments)
        if result is None:
            raise Refusal("no-result", name=name)
        return result

    def draw(self, seed: int, most: int) -> list[int]:
        """Random picks, none further than `most` from its low end. In half of the cases they are kept smaller."""
        rng = random.Random(seed)
        bound = most if rng.random() < 0.5 else min(most, 2 ** rng.randint(0, most.bit_length()))
        picker = Picker(lambda span: rng.randint(0, min(span, bound)))
        if plain(self.call("make", picker)) != plain(self.case(picker.picks)):
            raise Refusal("make-varies")
        return picker.picks

    def case(self, key: list[int] | int) -> Any:  # noqa: ANN401
        """From its picks, or from its number among those that were read."""
        if isinstance(key, int):
            return positions.copy(self.read_cases[key])
        picks = iter(key)
        return self.call("make", Picker(lambda span: min(span, next(picks, 0))))

    def write(self, key: list[int]) -> str:
        return text_of(self.call("write", self.case(key)))

    def position(self, key: list[int] | int) -> str:
        position = self.call("position", self.case(key)) if self.has("position") else self.case(key)
        self.check_rules_unchanged()
        parts = position.parts if type(position) is Sum else [position]
        return " + ".join(positions.write(part, self.rules.is_spread) for part in parts) or "Sum()"

    def answer(self, key: list[int] | int, result: str | int | None) -> str:
        results = [] if result is None else [RESULTS[result] if isinstance(result, str) else result]
        case, Result.is_strict = self.case(key), isinstance(result, str)
        try:
            return text_of(self.call("answer", case, *results))
        finally:
            Result.is_strict = False

    def read(self, text: str, layout: str) -> int:
        """Reads a whole input, and says how many cases it has."""
        words, closing = text.split(), str(self.names.get("closing", 0)).split()
        at = 0

        def take() -> int | str:
            nonlocal at
            if at == len(words):
                raise Refusal("input-short", found=len(self.read_cases) + 1)
            at += 1
            return int(words[at - 1]) if words[at - 1].lstrip("-").isdecimal() else words[at - 1]

        def turns() -> Iterator[object]:
            if layout in ("single", "counted"):
                count = 1 if layout == "single" else take()
                if not isinstance(count, int):
                    raise Refusal("input-count")
                yield from range(count)
            while layout in ("eof", "zero") and at < len(words):
                if layout == "zero" and words[at : at + len(closing)] == closing:
                    for _ in closing:
                        take()
                    return
                yield at

        for _ in turns():
            before = at
            self.read_cases.append(self.call("read", take))
            if at == before:
                raise Refusal("input-stuck")
        if at < len(words):
            raise Refusal("input-long", text=words[at])
        return len(self.read_cases)

    def run(self, request: dict[str, Any]) -> object:
        step = request["step"]
        if step == "about":
            return self.about()
        if step == "draw":
            return self.draw(request["seed"], request["most"])
        if step == "read":
            return self.read(request["text"], request["layout"])
        if step == "answer":
            return [self.answer(key, result) for key, result in zip(request["keys"], request["results"])]
        return [self.write(key) if step == "write" else self.position(key) for key in request["keys"]]
