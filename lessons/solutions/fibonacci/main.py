import sys

def is_fibonacci(n: int) -> bool:
    a, b = 1, 2
    while b < n:
        a, b = b, a + b
    return b == n

for n in map(int, sys.stdin.read().split()):
    if n == 0:
        break
    print("Second" if is_fibonacci(n) else "First", "win")
