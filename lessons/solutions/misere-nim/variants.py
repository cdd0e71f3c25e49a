# Misere Nim, where taking the last stone loses.
# @only plain
# This is negamax, trying every move.
# @only cutoff
# This is negamax, stopping at the first win.
# @only memo
# This is negamax with a cut-off and a memo.
# @end-only
# It searches all the piles together, so keep them small.
from __future__ import annotations

import sys
from typing import List, NamedTuple

# The size of each pile.
Position = List[int]


# Take `taken` stones from the pile at index `pile`.
class Move(NamedTuple):
    pile: int
    taken: int


# @only memo
memo: dict[tuple[int, ...], int] = {}
# @end-only
calls = 0


# @part search
# The value of p for the player to move:
# 1 is a win, and -1 is a loss.
def search(p: Position) -> int:  # @call
    global calls  # @quiet
    calls += 1  # @quiet
    if is_over(p):
        return result(p)  # @end
    # @only memo
    if key(p) in memo:
        return memo[key(p)]  # @memo
    # @end-only
    best = -1  # @init
    for move in moves(p):  # @loop
        make(p, move)  # @try
        # Their loss is our win.
        value = -search(p)  # @negate
        best = max(best, value)  # @take
        undo(p, move)  # @undo
        # @only cutoff memo
        # Nothing is better than a win.
        if best == 1:
            break  # @cutoff
        # @end-only
    # @only memo
    memo[key(p)] = best  # @store
    # @end-only
    return best  # @return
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


# The other player took the last stone, and has lost.
def result(p: Position) -> int:
    return 1


def make(p: Position, move: Move) -> None:
    p[move.pile] -= move.taken


def undo(p: Position, move: Move) -> None:
    p[move.pile] += move.taken


# @only memo
# The search changes p, so the memo keeps a snapshot of it.
def key(p: Position) -> tuple[int, ...]:
    return tuple(p)


# @end-only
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
        value = search(piles)
        print(value)
        print(f"calls: {calls}", file=sys.stderr)


if __name__ == "__main__":
    main()
