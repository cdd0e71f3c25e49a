def score(w: int, deck: list[int]) -> int:
    best = abs(deck[-1] - w)
    if len(deck) > 1:
        best = max(best, abs(deck[-1] - deck[-2]))
    return best

n, z, w = map(int, input().split())
print(score(w, [int(card) for card in input().split()]))
