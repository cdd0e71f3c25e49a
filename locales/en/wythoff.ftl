wythoff-rules = Two piles. Take one or more stones from one of them, or the same number from both.
wythoff-losing = Losing positions, either way round: { $losing }
wythoff-theory = By Wythoff's theorem, the one losing pair with difference k has floor(k × phi) in its smaller pile, where phi = (1 + sqrt 5) / 2. Here k = { $k }:
head-smaller = smaller
head-larger = larger
wythoff-is = ({ $small }, { $large }) is the losing pair with its difference.
wythoff-is-not = ({ $small }, { $large }) is not the losing pair with its difference. A winning move keeps one pile, or the difference, and lands on a losing pair.
wythoff-hint = List the losing pairs: each starts at the least unused number, and its difference is one more than the last.
