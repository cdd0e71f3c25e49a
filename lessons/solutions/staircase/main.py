import sys

def wins(squares: list[int]) -> bool:
    p = [0, *sorted(squares)]
    total = 0
    for i in range(len(squares), 0, -2):
        total ^= p[i] - p[i - 1] - 1
    return total != 0

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    squares = [next(numbers) for _ in range(next(numbers))]
    print("Georgia" if wins(squares) else "Bob", "will win")
