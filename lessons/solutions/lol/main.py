import re

END = r"(L_{3}|OO_{7}|_{8})"
CHAIN = END + r"O_O(_{7}O_O)*(_{3}L|_{7}OO|_{8})"
PATTERN = r"L__(L|_L|_OO|__O|___)|OO_{7}(OO|_)|_{9}|" + CHAIN
THREAT = r"L_L|LO_"

def has(row: str, regex: str) -> bool:
    return any(re.search(regex, f"OO{r}OO") for r in (row, row[::-1]))

def value(row: str) -> int:
    if "LOL" in row: return -1
    if has(row, THREAT): return 1
    if not has(row, PATTERN): return 0
    if row.count("_") % 2 == 1: return 1
    after = [row[:i] + c + row[i + 1:]
             for i in range(len(row)) if row[i] == "_" for c in "LO"]
    return -1 if all(has(r, THREAT + "|" + PATTERN) for r in after) else 0

for _ in range(int(input())):
    print(value(input().strip().replace("*", "_")))
