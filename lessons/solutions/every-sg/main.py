import sys

def step(x: int, y: int) -> int:
    if x > y:
        return step(y, x)
    if x == 0:
        return 0
    below = step(y % x, x)
    return below + 1 + (below % 2 if y // x >= 2 else 0)

numbers = map(int, sys.stdin.read().split())
for n in numbers:
    longest = max(step(next(numbers), next(numbers)) for _ in range(n))
    print("MM" if longest % 2 == 1 else "GG")
