"""A contest problem that a file describes with `make`, `write` and `answer`.

A case is known by the picks that made it. Lowering or dropping some of those makes a simpler case that is still valid.
"""
from __future__ import annotations

import inspect
import random
import re
import sys
from contextlib import suppress
from types import FrameType
from typing import Any, Callable, Hashable, NoReturn

import positions
from channel import Refusal
from grundy import DRAW, LOSS, WIN, Result, Sum, game
from picks import Changer, RandomPicker, Repeater, TooManyPicks
from replay import variables
from rules import Rules
from source import Source
from watch import Watch

RESULTS = {"win": WIN, "loss": LOSS, "draw": DRAW}
# What `answer` is given if it names it.
NAMED = ("number", "grundy", "best")
# A step is about a microsecond: so many lines of `answer`, or bytes of input.
LINES_A_STEP = 3
PICK_STEPS = 4
BYTES_A_STEP = 4
# An `answer` that goes on for so many lines is stopped. Once it has filled its tables, it is stopped sooner.
MOST_LINES = 5_000_000
MOST_LINES_A_STEP = 10
# A case that is made again from fewer picks may ask for a few more, but an endless loop asks for many.
SPARE_PICKS = 1000


class TooManyMoves:
    """Stands for `best` where there are too many to list. An `answer` that does not look at it still works."""

    def __init__(self, most: int) -> None:
        self.most = most

    def __len__(self, *_: object) -> NoReturn:
        raise Refusal("best-moves", most=self.most)

    __iter__ = __getitem__ = __repr__ = __len__


def text_of(value: Any) -> str:  # noqa: ANN401
    """A string as it is, less its last line break; else a line for each item, with spaces between the items of a line."""
    if positions.is_one(value):
        text = str(value)
        return text[:-1] if text.endswith("\n") else text
    return "\n".join(str(line) if positions.is_one(line) else " ".join(map(str, line)) for line in value)


def plain(case: object) -> str:
    """A case as text, without the addresses of its objects."""
    return re.sub(r" at 0x\w+", "", repr(case))


def lines_run(work: Callable[[], object], most: int) -> int:
    """Lines are counted, and not seconds, so that the same cases are skipped on every machine."""
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:  # noqa: ANN401
        nonlocal lines
        lines += 1
        if lines > most:
            raise Refusal("answer-slow", most=most)
        return count

    sys.settrace(count)
    try:
        work()
    finally:
        sys.settrace(None)
    return lines


class Problem:
    def __init__(self, source: Source, watch: Watch, limits: dict[str, int]) -> None:
        self.names, self.watch = source.names, watch
        # A format may do without rules, if it uses a built-in game or finds its answers itself.
        has_format = any(map(self.has, ("make", "write", "read")))
        self.rules = Rules(source, watch, limits) if self.has("moves") or not has_format else None
        self.read_cases: list[Any] = []
        self.has_answered = False
        self.places: dict[Hashable, int] = {}
        self.at_start = variables(self.shared())
        self.wanted = self.answer_parameters()

    def shared(self) -> dict[str, Any]:
        """The top-level names that both the rules and the problem's functions use."""
        if self.rules is None:
            return {}
        syntax = self.rules.syntax
        return {name: self.names[name] for name in syntax.used_elsewhere if name in self.names and syntax.first_use([name])}

    def check_rules_unchanged(self, rules: Rules) -> None:
        """Positions are solved by a fresh run of the file, which knows nothing that a case has set."""
        now = variables({name: self.names.get(name) for name in self.at_start})
        changed = sorted(name for name in now if now[name] != self.at_start[name])
        if changed:
            raise Refusal("varies", known=changed, line=rules.syntax.first_use(changed))

    def has(self, name: str) -> bool:
        return callable(self.names.get(name))

    def answer_parameters(self) -> dict[str, inspect.Parameter]:
        """The parameter for each thing that `answer` is given besides the case. The result's may have any other name."""
        wanted: dict[str, inspect.Parameter] = {}
        parameters = inspect.signature(self.names["answer"]).parameters.values() if self.has("answer") else ()
        for parameter in list(parameters)[1:]:
            if parameter.name in NAMED:
                wanted[parameter.name] = parameter
            elif "result" not in wanted and parameter.kind != parameter.VAR_KEYWORD:
                wanted["result"] = parameter
            elif parameter.default is parameter.empty and parameter.kind < parameter.VAR_POSITIONAL:
                raise Refusal("answer-parameter", name=parameter.name, line=self.names["answer"].__code__.co_firstlineno)
        return wanted

    def about(self) -> dict[str, object]:
        layout, most_cases = self.names.get("cases"), self.names.get("most_cases")
        return {
            **{f"has_{name}": self.has(name) for name in ("make", "write", "read", "answer")},
            "wanted": list(self.wanted),
            "layout": layout if isinstance(layout, str) else None,
            "closing": str(self.names.get("closing", 0)),
            "most_cases": None if most_cases is None else str(most_cases),
        }

    def call(self, name: str, *arguments: object, **named: object) -> Any:  # noqa: ANN401
        self.watch.progress += 1
        result = self.names[name](*arguments, **named)
        if result is None:
            raise Refusal("no-result", name=name)
        return result

    def draw(self, seed: int, bounds: list[int], steps: int) -> tuple[list[int], list[int]]:
        """Random picks, and the size of each place that picks."""
        picker = RandomPicker(random.Random(seed), self.places, bounds, steps // PICK_STEPS)
        with suppress(TooManyPicks):
            if plain(self.call("make", picker)) != plain(self.case(picker.ranks)):
                raise Refusal("make-varies")
        return picker.ranks, picker.sizes

    def changed(self, ranks: list[int], changes: list[list[int]], bound: int) -> list[int]:
        """The picks of a case like this one, with each old number replaced by its new one."""
        picker = Changer(ranks, changes, bound)
        with suppress(TooManyPicks):
            self.call("make", picker)
        return picker.ranks

    def measure(self, ranks: list[int], steps: int) -> tuple[int, str | None] | None:
        """The steps that the file's own functions take for a case, and the answer if they find it. None if they cannot finish."""
        picker, answers = Repeater(ranks, min(steps // PICK_STEPS, 2 * len(ranks) + SPARE_PICKS)), []
        try:
            spent = len(text_of(self.call("write", self.call("make", picker)))) // BYTES_A_STEP
            if self.has("answer") and self.wanted.keys() <= {"number"}:
                case = self.case(ranks)
                most = min(MOST_LINES, MOST_LINES_A_STEP * steps) if self.has_answered else MOST_LINES
                spent += lines_run(lambda: answers.append(self.answer_to(case, {"number": 1})), most) // LINES_A_STEP
        except TooManyPicks:
            return None
        except RecursionError:
            if self.has_answered:
                return None
            raise Refusal("answer-slow", most=MOST_LINES) from None
        self.has_answered = True
        return spent + PICK_STEPS * len(picker.ranks), answers[0] if answers else None

    def case(self, key: list[int]) -> Any:  # noqa: ANN401
        """The key has a case's picks, or only its place if the cases were read."""
        return positions.copy(self.read_cases[key[0]]) if self.read_cases else self.call("make", Repeater(key))

    def write(self, key: list[int]) -> str:
        return text_of(self.call("write", self.case(key)))

    def parts(self, case: object) -> list[Any]:
        return positions.parts_of(self.call("position", case) if self.has("position") else case)

    def position(self, key: list[int]) -> dict[str, object]:
        """The words that open a built-in game, or else the text of a position of the file's own."""
        parts = self.parts(self.case(key))
        if parts and all(type(part) is game for part in parts):
            return {"built_in": [word for part in parts for word in ("+", part.name, str(part))][1:]}
        if self.rules is None:
            raise Refusal("no-position", text=plain(parts[0] if parts else Sum()))
        if any(type(part) is game for part in parts):
            raise Refusal("mixed-sum")
        self.check_rules_unchanged(self.rules)
        return {"own": " + ".join(positions.write(part, self.rules.is_spread) for part in parts) or "Sum()"}

    def after(self, before: list[Any], place: int, texts: list[str]) -> object:
        """The position that a move leaves: the part at `place` gives way to those with these texts."""
        if type(before[place]) is game:
            left: list[object] = [game(before[place].name, text) for text in texts]
        else:
            is_spread = self.rules is not None and self.rules.is_spread
            left = [positions.read(text, is_spread) for text in texts]
            left = [(part,) if is_spread and not isinstance(part, (tuple, list)) else part for part in left]
        parts = before[:place] + left + before[place + 1 :]
        return parts[0] if len(parts) == 1 else Sum(*parts)

    def answer(self, key: list[int], number: int, facts: dict[str, Any]) -> str:
        return self.answer_to(self.case(key), {**facts, "number": number})

    def answer_to(self, case: object, facts: dict[str, Any]) -> str:
        given = {**facts, "result": RESULTS.get(facts.get("result", ""), facts.get("result"))}
        if "best" in self.wanted:
            best, before = facts["best"], self.parts(positions.copy(case))
            given["best"] = TooManyMoves(best) if isinstance(best, int) else [self.after(before, *move) for move in best]
        in_order = [given[name] for name, it in self.wanted.items() if it.kind != it.KEYWORD_ONLY]
        named = {it.name: given[name] for name, it in self.wanted.items() if it.kind == it.KEYWORD_ONLY}
        Result.is_strict = type(given["result"]) is Result
        try:
            return text_of(self.call("answer", case, *in_order, **named))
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

        count = take() if layout == "counted" else 1 if layout == "single" else None
        if isinstance(count, str):
            raise Refusal("input-count")
        while at < len(words) if count is None else len(self.read_cases) < count:
            if layout == "zero" and words[at : at + len(closing)] == closing:
                at += len(closing)
                break
            before = at
            self.read_cases.append(self.call("read", take))
            if at == before:
                raise Refusal("input-stuck")
        if at < len(words):
            raise Refusal("input-long", text=words[at])
        return len(self.read_cases)
