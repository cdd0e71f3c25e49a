sign-score = MAX points up, MIN down.
sign-grundy = Large: the SG value; 0 is a loss.
sign-grundy-blank = Large: the SG value.
sign-outcome = Values are for the player to move.
sign-misere = The last move loses.
sign-best = Bold line: a best move.
sign-mark = Highlighted: the last move.
sign-steps = Length: the moves left, as the winner hurries and the loser stalls.
sign-steps-stalling = Step: the moves left, as the winner stalls and the loser hurries.
sign-window = [α, β]: the window on entry.
sign-cut = Dashed: never visited.
left-out = Left out: { $moves } { $moves ->
        [1] move
       *[other] moves
    }, marked (+n), and all that follows.
left-out-many = Left out: { $moves } or more moves, marked (+), and all that follows.
animation-memo = memo
animation-cut = cut
animation-current = Thick outline: the current call.
animation-outcome = For the player to move, 1 is a win, 0 a draw and -1 a loss.
animation-window = MAX points up, MIN down. [α, β]: the window.
animation-skipped = Grey: skipped.
animation-unfinished = The search goes on.
frames-too-many = this search has more than { $most } steps, which is the most for --frames. Use a smaller position, --depth N to hide the deep calls, --limit N for the first N steps, or a --variant with a memo or cut-offs.
chart-grid = SG values. The dark cells, with 0, are the losses.
chart-grid-outcomes = The dark cells are the losses for the player to move.
chart-grid-no-numbers = Left out: the numbers. A deeper blue is a larger value.
chart-plot = The squares, at 0, are the losses.
chart-seen = Period { $length } from n = { $start }, seen so far and not proved.
chart-bands = Each band is one period.
chart-win = W
chart-loss = L
chart-row = Arrows are moves, and a bold one wins.
chart-outcomes = W is a win for the player to move, and L a loss.
chart-working = SG({ $pile }) = mex { $set } = { $grundy }.
chart-one-pile = Only the moves from { $pile } are drawn.
chart-some-moves = Only the winning moves, and all moves from { $pile }, are drawn.
chart-some-piles = Left out: the piles from { $first } to { $last }.
chart-some-rows = Only the first { $shown } of the { $all } rows are drawn.
chart-some-columns = Only the first { $shown } of the { $all } columns are drawn.
picture-limit = limit { $limit }
sign-bound = ≤, ≥: only a bound.
picture-sum = sum { $sum }
sign-solutions = Large: the solutions from there on.
sign-leads = Bold line: the way to a solution.
sign-rejected = Dashed: rejected.
sign-order = Solid label: the order of visits.
picture-lead = so far { $lead }
