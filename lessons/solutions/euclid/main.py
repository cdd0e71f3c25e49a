import sys

def wins(x: int, y: int) -> bool:
    if x > y:
        return wins(y, x)
    return x > 0 and (y // x >= 2 or not wins(y % x, x))

numbers = map(int, sys.stdin.read().split())
for x in numbers:
    y = next(numbers)
    if x == y == 0:
        break
    print("Stan" if wins(x, y) else "Ollie", "wins")
