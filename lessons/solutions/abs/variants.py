# @only plain
# ABS by plain minimax.
# N cards take 2^N calls, so this is for small decks only.
# @only memo
# ABS by minimax with a memo, keyed by the whole position.
# The calls can grow as N^3, which is too many for N = 2000.
# @only alpha-beta
# ABS by minimax with alpha-beta pruning.
# @end-only
from __future__ import annotations

import sys
from typing import NamedTuple

# Larger than any score.
INF = 2000000000


class Position(NamedTuple):
    x_card: int
    y_card: int
    # How many cards have gone from the top of the deck.
    gone: int
    x_to_move: bool


deck: list[int] = []
# @only memo
memo: dict[Position, int] = {}
# @end-only
calls = 0


def cards_left(p: Position) -> int:
    return len(deck) - p.gone


def is_over(p: Position) -> bool:
    return cards_left(p) == 0


def result(p: Position) -> int:
    return abs(p.x_card - p.y_card)


def is_max(p: Position) -> bool:
    return p.x_to_move


# A move is a number of cards to draw. The largest comes first.
def moves(p: Position) -> list[int]:
    return list(range(cards_left(p), 0, -1))


# This makes a new position, so there is nothing to undo.
def play(p: Position, move: int) -> Position:
    gone = p.gone + move
    kept = deck[gone - 1]
    if p.x_to_move:
        return Position(kept, p.y_card, gone, False)
    return Position(p.x_card, kept, gone, True)


# @part search
# @only plain memo
# The final score under best play.
def solve(p: Position) -> int:  # @call
# @only alpha-beta
# MAX can already get alpha or more,
# and MIN can already get beta or less.
def solve(p: Position,  # @call
          alpha: int, beta: int) -> int:
# @end-only
    global calls  # @quiet
    calls += 1  # @quiet
    if is_over(p):
        return result(p)  # @end
    # @only memo
    if p in memo:
        return memo[p]  # @memo
    # @end-only
    best = -INF if is_max(p) else INF  # @init
    for move in moves(p):  # @loop
        # @only plain memo
        score = solve(play(p, move))  # @try
        # @only alpha-beta
        child = play(p, move)
        score = solve(child, alpha, beta)  # @try
        # @end-only
        if is_max(p):
            best = max(best, score)  # @take
            # @only alpha-beta
            alpha = max(alpha, best)  # @alpha
            # @end-only
        else:
            best = min(best, score)  # @take-min
            # @only alpha-beta
            beta = min(beta, best)  # @beta
            # @end-only
        # @only alpha-beta
        if alpha >= beta:
            break  # @cutoff
        # @end-only
    # @only memo
    memo[p] = best  # @store
    # @end-only
    return best  # @return
# @end-part


def main() -> None:
    numbers = [int(word) for word in sys.stdin.read().split()]
    n = numbers[0]
    z = numbers[1]
    w = numbers[2]
    deck.extend(numbers[3 : 3 + n])
    start = Position(z, w, 0, True)
    # @only plain memo
    print(solve(start))
    # @only alpha-beta
    print(solve(start, -INF, INF))
    # @end-only
    print(f"calls: {calls}", file=sys.stderr)


main()
