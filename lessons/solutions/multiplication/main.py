import sys

def stan_wins(n: int) -> bool:
    rows = 0
    while n > 1:
        d = 9 if rows % 2 == 0 else 2
        n = (n + d - 1) // d
        rows += 1
    return rows % 2 == 1

for n in map(int, sys.stdin.read().split()):
    print("Stan" if stan_wins(n) else "Ollie", "wins.")
