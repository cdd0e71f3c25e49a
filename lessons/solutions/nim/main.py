import sys

def wins(piles: list[int]) -> bool:
    total = 0
    for pile in piles:
        total ^= pile
    return total != 0

numbers = map(int, sys.stdin.read().split())
for m in numbers:
    print("Yes" if wins([next(numbers) for _ in range(m)]) else "No")
