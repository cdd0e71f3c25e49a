# @only plain
# A game tree by plain minimax. MAX moves first.
# @only alpha-beta
# A game tree by minimax with alpha-beta pruning. MAX moves first.
# @end-only
# Each case is a tree with no spaces, such as [[3,12],[2,-4],5].
from __future__ import annotations

import sys

# Larger than any score.
INF = 2**63 - 1


# A leaf has a score and no children.
class Node:
    def __init__(self) -> None:
        self.score = 0
        self.children: list[Node] = []


# The text of the tree, and how much of it has been read.
text = ""
at = 0
calls = 0  # @quiet


# @part search
# @only plain
# The final score under best play.
def solve(node: Node, is_max: bool) -> int:  # @call
# @only alpha-beta
# MAX can already get alpha or more,
# and MIN can already get beta or less.
def solve(node: Node, is_max: bool,  # @call
          alpha: int, beta: int) -> int:
# @end-only
    global calls  # @quiet
    calls += 1  # @quiet
    if len(node.children) == 0:
        return node.score  # @end
    best = -INF if is_max else INF  # @init
    for child in node.children:  # @loop
        # @only plain
        score = solve(child, not is_max)  # @try
        # @only alpha-beta
        score = solve(child, not is_max,  # @try
                      alpha, beta)
        # @end-only
        if is_max:
            best = max(best, score)  # @take
            # @only alpha-beta
            alpha = max(alpha, best)  # @alpha
            # @end-only
        else:
            best = min(best, score)  # @take-min
            # @only alpha-beta
            beta = min(beta, best)  # @beta
            # @end-only
        # @only alpha-beta
        if alpha >= beta:
            break  # @cutoff
        # @end-only
    return best  # @return
# @end-part


# @part read
# A number ends at a comma, a ] or the end of the text.
def read_number() -> int:
    global at
    start = at
    while at < len(text) and text[at] != "," and text[at] != "]":
        at += 1
    return int(text[start:at])


# A tree is a number, or a list of trees in brackets.
def read_tree() -> Node:
    global at
    node = Node()
    if text[at] != "[":
        node.score = read_number()
        return node
    while text[at] != "]":
        # Step over the [ or the comma before a child.
        at += 1
        node.children.append(read_tree())
    # Step over the ].
    at += 1
    return node
# @end-part


# @part main
def main() -> None:
    global text, at
    global calls  # @quiet
    for word in sys.stdin.read().split():
        text = word
        at = 0
        root = read_tree()
        calls = 0  # @quiet
        # @only plain
        print(solve(root, True))
        # @only alpha-beta
        print(solve(root, True, -INF, INF))
        # @end-only
        print("calls:", calls, file=sys.stderr)  # @quiet
# @end-part


main()
