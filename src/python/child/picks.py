"""The `pick` that a problem's `make` is given.

A pick is kept as its rank among the numbers of its range, the nearest to zero first. So lower ranks make a smaller case.
"""
from __future__ import annotations

import random
import sys
from typing import Callable, Hashable, Iterable

from channel import Refusal

MOST_PICKS = 1_000_000


class TooManyPicks(BaseException):
    """The case is larger than was asked for."""


def smallest(low: int, high: int) -> int:
    return min(max(0, low), high)


def number_of(rank: int, low: int, high: int) -> int:
    """The order is 0, 1, -1, 2, -2 and so on, as far as the range has them."""
    start = smallest(low, high)
    on_both_sides = min(start - low, high - start)
    if rank <= 2 * on_both_sides:
        return start + (rank + 1) // 2 if rank % 2 else start - rank // 2
    distance = rank - on_both_sides
    return start + distance if high - start > on_both_sides else start - distance


def rank_of(number: int, low: int, high: int) -> int:
    start = smallest(low, high)
    distance, on_both_sides = abs(number - start), min(start - low, high - start)
    return 2 * distance - (number > start) if distance <= on_both_sides else distance + on_both_sides


class Picker:
    def __init__(self, most: int) -> None:
        self.most = most
        self.ranks: list[int] = []

    def check(self, low: int, high: int) -> None:
        if not isinstance(low, int) or not isinstance(high, int) or not 0 <= high - low < 2**63:
            raise Refusal("pick", text=f"{low!r}, {high!r}")
        if len(self.ranks) >= MOST_PICKS:
            raise Refusal("picks", most=MOST_PICKS)
        if len(self.ranks) > self.most:
            raise TooManyPicks


class Repeater(Picker):
    """Makes a case again from its ranks. Those that are missing are 0."""

    def __init__(self, ranks: Iterable[int], most: int = MOST_PICKS) -> None:
        super().__init__(most)
        self.given = iter(ranks)

    def __call__(self, low: int, high: int) -> int:
        self.check(low, high)
        self.ranks.append(min(high - low, next(self.given, 0)))
        return number_of(self.ranks[-1], low, high)


class Changer(Repeater):
    """Makes a case again with some of its numbers replaced, each once. Every pick stays within `bound` of the smallest."""

    def __init__(self, ranks: list[int], changes: list[list[int]], bound: int) -> None:
        super().__init__(ranks, 2 * len(ranks))
        self.bound = bound
        self.changes: dict[int, list[int]] = {}
        for old, new in changes:
            self.changes.setdefault(old, []).append(new)

    def __call__(self, low: int, high: int) -> int:
        number, start = super().__call__(low, high), smallest(low, high)
        if self.changes.get(number) and low <= self.changes[number][0] <= high:
            number = self.changes[number].pop(0)
        number = min(max(number, start - self.bound), start + self.bound)
        self.ranks[-1] = rank_of(number, low, high)
        return number


def random_style(rng: random.Random) -> Callable[[int, int], int]:
    """A way to choose numbers from a range. Faults hide in ties and extremes, which even choices seldom give."""
    share, spread = rng.random(), rng.randrange(3)

    def of_any_magnitude(low: int, high: int) -> int:
        reach = 2 ** rng.randint(0, (high - low).bit_length())
        start = smallest(low, high)
        return rng.randint(max(low, start - reach), min(high, start + reach))

    def at_an_end(low: int, high: int) -> int:
        inward = rng.randint(0, min(spread, high - low))
        return low + inward if rng.random() < (0, 0, 0.5, 1 if low < 0 else 0)[int(4 * share)] else high - inward

    def nearly_equal(low: int, high: int) -> int:
        return min(high, low + int(share * (high - low)) + rng.randint(0, spread))

    def sparse(low: int, high: int) -> int:
        usual = smallest(low, high) if share < 0.6 else high
        return rng.randint(low, high) if rng.random() < (0.05, 0.2, 0.4)[spread] else usual

    styles: list[Callable[[int, int], int]] = [rng.randint, of_any_magnitude, at_an_end, nearly_equal, sparse]
    return rng.choices(styles, [9, 3, 3, 2, 3])[0]


class RandomPicker(Picker):
    """Each place in the source that picks has a size of its own: how far its picks go from the smallest.

    So a list can be long while its numbers are small, or short while they are large.
    """

    def __init__(self, rng: random.Random, places: dict[Hashable, int], bounds: list[int], most: int) -> None:
        super().__init__(most)
        self.rng, self.places, self.bounds = rng, places, bounds
        self.sizes = [0] * len(places)
        self.styles: dict[int, Callable[[int, int], int]] = {}
        self.counts: dict[int, int] = {}
        # In some cases a pick often equals an earlier one, or misses it by 1.
        self.echoes = rng.random() < 0.2
        self.numbers: list[int] = []

    def __call__(self, low: int, high: int) -> int:
        self.check(low, high)
        caller = sys._getframe(1)
        place = self.places.setdefault((caller.f_code, caller.f_lasti), len(self.places))
        if place not in self.styles:
            self.sizes += [0] * (place + 1 - len(self.sizes))
            self.styles[place], self.counts[place] = random_style(self.rng), 0
        style, bound = self.styles[place], self.bounds[min(place, len(self.bounds) - 1)]
        self.counts[place] += 1
        # More picks than any length accounts for: a loop may be waiting for a number that it has not had.
        if self.counts[place] > 16 + 4 * max(self.sizes[:place], default=0):
            style, bound = self.rng.randint if self.rng.random() < 0.1 else style, max(self.bounds)
        start = smallest(low, high)
        least, most = max(low, start - bound), min(high, start + bound)
        number = style(least, most)
        if self.echoes and self.numbers and self.rng.random() < 0.7:
            echo = self.rng.choice(self.numbers) + self.rng.choice((-1, 0, 0, 1))
            number = echo if least <= echo <= most else number
        self.numbers.append(number)
        self.sizes[place] = max(self.sizes[place], abs(number - start))
        self.ranks.append(rank_of(number, low, high))
        return number
