kind-sequence = sequence
subtraction-item = “{ $item }” cannot be in the set: a move takes at least 1, and a range runs upwards, as in 1-3.
subtraction-empty = the set is empty. List what may be taken, as in subtraction:1,3,4
subtraction-in-words = From one pile you may take: { $set }.
subtraction-rules = Take from one pile a number that is in the set: numbers, ranges such as 1-3, squares, primes, fibonacci, powers-of-2.
octal-rules = Digit k says what taking k stones from a pile may leave: 1 nothing, 2 one pile, 4 two piles, added up.
kayles-rules = Each pile is a row of pins. Knock down one pin, or two that stand side by side; this may split a row (0.77).
dawson-rules = Dawson's chess: each pile is a row. Take one stone, and any neighbours with it; this may split the row (0.137).
split-rules = Grundy's game: split one pile into two of different sizes.
pile-out-of-reach = a pile of { $reach } is out of reach: no period could be proved from the first { $known } values, and a table is limited to { $values } values and { $work } steps of work. Use a smaller pile.
pile-no-theorem = no periodicity theorem covers this game, so a pile has at most { $most } stones. Use a smaller one.
octal-value = the Grundy value of pile { $pile } is over the limit of 65,535. Use a smaller pile.
heaps-by-period = as SG({ $same }): period { $length } from n = { $start }
head-pile = pile
head-why = why
octal-code = “{ $text }” is not an octal code. Write 0. (or 4.) and then digits from 0 to 7, such as octal:0.77
octal-long = an octal code has at most { $most } digits. Use a shorter one.
octal-nothing = nothing
octal-one = one pile
octal-two = two piles
either = { $first } or { $second }
octal-clause = take { $taken } and leave { $left }
octal-no-move = This code allows no move at all.
octal-in-words = From one pile you may: { $clauses }.
table-losing = Losing piles up to { $to } ({ $count } in all): { $losing }
period-none = No period seen so far, up to n = { $horizon }.
period-no-theorem = Period { $length } from n = { $start }, seen so far (up to n = { $horizon }). No periodicity theorem covers this game.
period-seen = Period { $length } from n = { $start }, seen so far (up to n = { $horizon }). To be sure of it, go on with --to { $needed }.
period-window = Period { $length } from n = { $start }, proved: a value depends only on the { $most } before it, and those for n = { $start } to { $last } come again { $length } later.
period-guy-smith = Period { $length } from n = { $start }, proved: SG(n + { $length }) = SG(n) for n = { $start } to { $last }, which meets the bound of Guy and Smith's theorem.
sequence-squares = any square
sequence-primes = any prime
sequence-fibonacci = any Fibonacci number
sequence-powers = any power of 2
heaps-hint = Work out one pile's Grundy values from 0 up. With several piles, xor theirs.
subtraction-cut = the set seems to go on after “{ $text }”, but a space ends it. Write it with no spaces, and then the piles, as in: subtraction:1,3,4 10
