# @only plain
# LOL by plain negamax: every move is tried. A blank is *.
# @only cutoff
# LOL by negamax that stops at the first win. A blank is *.
# @only cutoff-l
# LOL by negamax that looks for a win only after trying L.
# A blank is *.
# @only no-undo
# WRONG ON PURPOSE: this search never undoes a move.
# A blank is *.
# @only memo
# LOL by negamax with cut-offs and a memo. A blank is *.
# @end-only
from __future__ import annotations

import sys

LETTERS = ["L", "O"]
# @only memo
memo: dict[str, int] = {}
# @end-only
calls = 0  # @quiet


# @part search
# The value for the player to move:
# 1 for a win, 0 for a draw, -1 for a loss.
# @only plain cutoff cutoff-l memo
def search(row: list[str]) -> int:  # @call
# @only no-undo
def search(given: list[str]) -> int:  # @call
# @end-only
    global calls  # @quiet
    calls += 1  # @quiet
    # @only no-undo
    row = given.copy()  # @copy
    # @end-only
    if has_lol(row):
        return -1  # @end
    if is_full(row):  # @full
        return 0  # @end-draw
    # @only memo
    key = "".join(row)  # @key
    if key in memo:
        return memo[key]  # @memo
    # @end-only
    best = -1  # @init
    for i in blanks(row):  # @blanks
        for letter in LETTERS:  # @letters
            row[i] = letter  # @try
            value = -search(row)  # @negate
            best = max(best, value)  # @take
            # @only plain cutoff cutoff-l memo
            row[i] = "*"  # @undo
            # @only no-undo
            # Missing: put the * back.  # @missing
            # @end-only
            # @only cutoff no-undo
            if best == 1:  # @cutoff
                return 1  # @return-early
            # @only cutoff-l
            if letter == "L" and best == 1:  # @when
                return 1  # @cutoff @return-early
            # @only memo
            if best == 1:  # @when
                return remember(key, 1)  # @cutoff @return-early
            # @end-only
    # @only plain cutoff cutoff-l no-undo
    return best  # @return
    # @only memo
    return remember(key, best)  # @store @return
    # @end-only
# @end-part


# @part endings
def has_lol(row: list[str]) -> bool:
    return "LOL" in "".join(row)


def is_full(row: list[str]) -> bool:
    return "*" not in row
# @end-part


# @part blanks
# The indices of the blanks, from left to right.
def blanks(row: list[str]) -> list[int]:
    cells = []
    for i in range(len(row)):
        if row[i] == "*":
            cells.append(i)
    return cells
# @end-part


# @only memo
# @part remember
# Stores a value in the memo, and hands it back.
def remember(key: str, value: int) -> int:
    memo[key] = value
    return value
# @end-part


# @end-only
# @part main
def main() -> None:
    global calls  # @quiet
    cases = int(input())
    for _ in range(cases):
        row = list(input().strip())
        # @only memo
        memo.clear()
        # @end-only
        calls = 0  # @quiet
        print(search(row))
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
