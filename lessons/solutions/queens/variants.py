# @only prune
# N queens by backtracking: an attacked square is skipped at once.
# @only no-undo
# WRONG ON PURPOSE: this search never undoes a choice.
# @end-only
# Each case is n, the number of queens and the size of the board.
from __future__ import annotations

import sys

n = 0
# Whether a queen stands on each column and each diagonal.
column: list[bool] = []
rising: list[bool] = []
falling: list[bool] = []
calls = 0  # @quiet


# @part search
# The ways to fill this row and those below.
def search(row: int) -> int:  # @call
    global calls  # @quiet
    calls += 1  # @quiet
    if row == n:
        return 1  # @end
    ways = 0  # @init
    for col in range(n):  # @loop
        if is_attacked(row, col):
            continue  # @reject
        place(row, col)  # @try
        ways += search(row + 1)  # @take
        # @only prune
        lift(row, col)  # @undo
        # @only no-undo
        # Missing: lift(row, col).  # @missing
        # @end-only
    return ways  # @return
# @end-part


# @part check
# Along a rising diagonal, row + col stays the same.
# Along a falling one, row - col does; adding n keeps it above 0.
def is_attacked(row: int, col: int) -> bool:
    return column[col] or rising[row + col] or falling[row - col + n]
# @end-part


# @part marks
def place(row: int, col: int) -> None:
    column[col] = True
    rising[row + col] = True
    falling[row - col + n] = True


# @only no-undo
# This takes a queen off the board, but nothing calls it.
# @end-only
def lift(row: int, col: int) -> None:
    column[col] = False
    rising[row + col] = False
    falling[row - col + n] = False
# @end-part


# @part main
def main() -> None:
    global n, column, rising, falling
    global calls  # @quiet
    for word in sys.stdin.read().split():
        n = int(word)
        column = [False] * n
        rising = [False] * (2 * n)
        falling = [False] * (2 * n)
        calls = 0  # @quiet
        print(search(0))
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
