sign-score = ▲ MAX, ▼ MIN.
sign-grundy = Large: SG value.
sign-outcome = Values are for the player to move.
sign-misere = The last move loses.
sign-best = Bold: best move.
sign-mark = Yellow: last move.
sign-steps = Length: the winner hurries.
sign-steps-stalling = Step: the winner stalls.
sign-window = [α, β]: on entry.
sign-cut = Dashed: pruned.
left-out = (+n): { $moves } { $moves ->
        [1] move
       *[other] moves
    } left out.
left-out-many = (+): { $moves } or more moves left out.
animation-memo = memo
animation-cut = cut
animation-current = Thick: current call.
animation-outcome = For the player to move: 1 win, 0 draw, -1 loss.
animation-window = ▲ MAX, ▼ MIN. [α, β]: the window.
animation-unfinished = The search goes on.
frames-too-many = this search has more than { $most } steps, which is the most for --frames. Use a smaller position, --depth N to hide the deep calls, --limit N for the first N steps, or a --variant with a memo or cut-offs.
chart-grid = SG values. The dark cells, with 0, are the losses.
chart-grid-outcomes = The dark cells are the losses for the player to move.
chart-grid-no-numbers = A deeper blue is a larger value.
chart-plot = Squares: losses.
chart-seen = Period { $length } from n = { $start }, seen so far and not proved.
chart-bands = Each band is one period.
chart-win = W
chart-loss = L
chart-row = Bold arrow: a winning move.
chart-outcomes = W is a win for the player to move, and L a loss.
chart-working = SG({ $pile }) = mex { $set } = { $grundy }.
chart-one-pile = Only the moves from { $pile }.
chart-some-moves = Only winning moves, and those from { $pile }.
chart-some-piles = Left out: { $first } to { $last }.
chart-some-rows = Only the first { $shown } of the { $all } rows are drawn.
chart-some-columns = Only the first { $shown } of the { $all } columns are drawn.
picture-limit = limit { $limit }
sign-bound = ≤, ≥: a bound.
picture-sum = sum { $sum }
sign-solutions = Large: solutions.
sign-leads = Bold: to a solution.
sign-rejected = Dashed: rejected.
sign-order = #n: visit order.
picture-lead = so far { $lead }
sign-from-right = From the right.
sign-root-given = The root's value is given.
sign-out-of-reach = ?: not decided.
sign-scoring = 1: { $first } wins, -1: loses.
sign-merged = Equal positions are merged.
sign-strategy = Only the moves of a strategy.
sign-strategy-score = Only a strategy for { $mover }.
animation-seen = Grey: a leaf that was seen.
