# @only prune
# Permutations by backtracking: a used value is skipped at once.
# @only no-undo
# WRONG ON PURPOSE: this search never undoes a choice.
# @end-only
# Each case is n. It counts the orders of the values 1 to n.
from __future__ import annotations

import sys

n = 0
# Whether each value stands in an earlier place.
used: list[bool] = []
calls = 0  # @quiet


# @part search
# The ways to fill this place and those after.
def search(place: int) -> int:  # @call
    global calls  # @quiet
    calls += 1  # @quiet
    if place == n:
        return 1  # @end
    ways = 0  # @init
    for value in range(1, n + 1):  # @loop
        if used[value]:
            continue  # @reject
        used[value] = True  # @try
        ways += search(place + 1)  # @take
        # @only prune
        used[value] = False  # @undo
        # @only no-undo
        # Missing: mark it as unused.  # @missing
        # @end-only
    return ways  # @return
# @end-part


# @part main
def main() -> None:
    global n, used
    global calls  # @quiet
    for word in sys.stdin.read().split():
        n = int(word)
        used = [False] * (n + 1)
        calls = 0  # @quiet
        print(search(0))
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
