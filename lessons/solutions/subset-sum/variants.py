# @only plain
# Subset sum with no pruning: every subset is tested.
# There are 2^n subsets, so this is for small n only.
# @only prune
# Subset sum by backtracking: the sum may never pass the target.
# @only no-undo
# WRONG ON PURPOSE: this search never undoes a choice.
# @end-only
# Each case is n, the target, and then n items, none negative.
from __future__ import annotations

import sys

n = 0
target = 0
items: list[int] = []
# The sum of the items taken so far.
total = 0
calls = 0  # @quiet


# @part search
# The ways to reach the target with the items
# from i on. Adding 0 means skipping item i.
def search(i: int) -> int:  # @call
    global total
    global calls  # @quiet
    calls += 1  # @quiet
    if i == n:
        return 1 if total == target else 0  # @end
    ways = 0  # @init
    for amount in [items[i], 0]:  # @loop
        # @only prune no-undo
        if is_too_much(amount):
            continue  # @reject
        # @end-only
        total += amount  # @try
        ways += search(i + 1)  # @take
        # @only plain prune
        total -= amount  # @undo
        # @only no-undo
        # Missing: take the amount off.  # @missing
        # @end-only
    return ways  # @return
# @end-part


# @only prune no-undo
# @part check
# No item is negative, so a sum above the target stays above it.
def is_too_much(amount: int) -> bool:
    return total + amount > target
# @end-part


# @end-only
# @part main
def main() -> None:
    global n, target, items, total
    global calls  # @quiet
    numbers = [int(word) for word in sys.stdin.read().split()]
    start = 0
    while start < len(numbers):
        n = numbers[start]
        target = numbers[start + 1]
        items = numbers[start + 2 : start + 2 + n]
        start += 2 + n
        total = 0
        calls = 0  # @quiet
        print(search(0))
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
