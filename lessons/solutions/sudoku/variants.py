# @only prune
# Sudoku by backtracking: a digit that clashes is skipped at once.
# @only fewest
# Sudoku by backtracking: the blank with the fewest candidates is next.
# @only plain
# Sudoku with no pruning, for few blanks: only a full board is tested.
# @only no-undo
# WRONG ON PURPOSE: this search never undoes a choice.
# @end-only
# Each case is a board, with / between its rows and . for a blank.
# No two of its digits clash.
from __future__ import annotations

import sys

# The board's side, and a box's. Cells count from 0, row by row.
n = 0
side = 0
blanks: list[int] = []
# Each cell's digit, or 0.
board: list[int] = []
# How often each row, column and box has each digit.
in_row: list[list[int]] = []
in_col: list[list[int]] = []
in_box: list[list[int]] = []
calls = 0  # @quiet


def box_of(cell: int) -> int:
    return cell // n // side * side + cell % n // side


def place(cell: int, digit: int) -> None:
    board[cell] = digit
    in_row[cell // n][digit] += 1
    in_col[cell % n][digit] += 1
    in_box[box_of(cell)][digit] += 1


# @only no-undo
# This takes a digit off the board, but nothing calls it.
# @end-only
def erase(cell: int, digit: int) -> None:
    board[cell] = 0
    in_row[cell // n][digit] -= 1
    in_col[cell % n][digit] -= 1
    in_box[box_of(cell)][digit] -= 1


# @part search
# The ways to finish, once k blanks are filled.
def search(k: int) -> int:  # @call
    global calls  # @quiet
    calls += 1  # @quiet
    if k == len(blanks):
        # @only prune fewest no-undo
        return 1  # @end
        # @only plain
        return 1 if is_solved() else 0  # @end
        # @end-only
    # @only prune plain no-undo
    cell = blanks[k]  # @cell
    # @only fewest
    cell = fewest_candidates()  # @cell
    # @end-only
    ways = 0  # @init
    for d in range(1, n + 1):  # @loop
        # @only prune fewest no-undo
        if clashes(cell, d):
            continue  # @reject
        # @end-only
        place(cell, d)  # @try
        ways += search(k + 1)  # @take
        # @only prune fewest plain
        erase(cell, d)  # @undo
        # @only no-undo
        # Missing: erase(cell, d).  # @missing
        # @end-only
    return ways  # @return
# @end-part


# @only prune fewest no-undo
# @part check
def clashes(cell: int, digit: int) -> bool:
    return (in_row[cell // n][digit] > 0
            or in_col[cell % n][digit] > 0
            or in_box[box_of(cell)][digit] > 0)
# @end-part


# @only fewest
# @part choose
# The first of the blanks that the fewest digits fit.
def fewest_candidates() -> int:
    best = 0
    fewest = n + 1
    for cell in blanks:
        fitting = 0
        for d in range(1, n + 1):
            fitting += 0 if clashes(cell, d) else 1
        if board[cell] == 0 and fitting < fewest:
            best = cell
            fewest = fitting
    return best
# @end-part


# @only plain
# Whether each row, column and box has every digit.
def is_solved() -> bool:
    return all(0 not in group[1:] for group in in_row + in_col + in_box)


# @end-only
# @part main
def main() -> None:
    global n, side, blanks, board, in_row, in_col, in_box
    global calls  # @quiet
    for text in sys.stdin.read().split():
        n = text.index("/")
        side = 2 if n == 4 else 3
        blanks = []
        board = [0] * (n * n)
        in_row = [[0] * (n + 1) for _ in range(n)]
        in_col = [[0] * (n + 1) for _ in range(n)]
        in_box = [[0] * (n + 1) for _ in range(n)]
        for cell, sign in enumerate(text.replace("/", "")):
            if sign == ".":
                blanks.append(cell)
            else:
                place(cell, int(sign))
        calls = 0  # @quiet
        print(search(0))
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
