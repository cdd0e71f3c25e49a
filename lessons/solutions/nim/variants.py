# @only plain
# Nim by SG values, searched with no memo.
# @only memo
# Nim by SG values, searched with a memo.
# @end-only
# It searches all the piles together, so keep them small.
from __future__ import annotations

import sys
from typing import NamedTuple, Tuple

# The size of each pile.
Position = Tuple[int, ...]


# Take `taken` stones from the pile at index `pile`.
class Move(NamedTuple):
    pile: int
    taken: int


# @only memo
memo: dict[Position, int] = {}
# @end-only
calls = 0


# @part search
# The SG value of the position p.
def sg(p: Position) -> int:  # @call
    global calls  # @quiet
    calls += 1  # @quiet
    if is_over(p):
        return 0  # @end
    # @only memo
    if p in memo:
        return memo[p]  # @memo
    # @end-only
    # Each call has a set of its own.
    seen: set[int] = set()  # @init
    for move in moves(p):  # @loop
        child = play(p, move)  # @try
        seen.add(sg(child))  # @take
    # @only plain
    return mex(seen)  # @return
    # @only memo
    value = mex(seen)
    memo[p] = value  # @store
    return value  # @return
    # @end-only
# @end-part


# @part mex
# The least of 0, 1, 2, ... that is not in the set.
def mex(seen: set[int]) -> int:
    value = 0
    while value in seen:  # @mex
        value += 1
    return value
# @end-part


# Pile by pile, leaving 0 stones first, then 1, and so on.
def moves(p: Position) -> list[Move]:
    found: list[Move] = []
    for i in range(len(p)):
        for taken in range(p[i], 0, -1):
            found.append(Move(i, taken))
    return found


# The game is over when there is no move.
def is_over(p: Position) -> bool:
    return len(moves(p)) == 0


# The position after a move; p itself does not change.
def play(p: Position, move: Move) -> Position:
    child = list(p)
    child[move.pile] -= move.taken
    return tuple(child)


def main() -> None:
    global calls
    numbers = [int(word) for word in sys.stdin.read().split()]
    # Each case is a count, and then that many piles.
    start = 0
    while start < len(numbers):
        count = numbers[start]
        piles = numbers[start + 1 : start + 1 + count]
        start += 1 + count
        # @only memo
        memo.clear()
        # @end-only
        calls = 0
        value = sg(tuple(piles))
        if value != 0:
            print("Yes")
        else:
            print("No")
        print(f"calls: {calls}", file=sys.stderr)


if __name__ == "__main__":
    main()
