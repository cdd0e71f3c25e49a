limit-calls = { $n } calls
limit-states = { $n } stored positions
limit-depth = { $n } moves deep
list-empty = none
search-limit = out of reach: the search reached its limit of { $limit }, so the answer is not known. Use a smaller position. (A game's formula, if it has one, is not used under --method search or --misere.)
value-solutions = { $n } { $n ->
        [1] solution
       *[other] solutions
    }
limit-moves = { $n } listed moves
limit-bytes = { $n } bytes of positions
