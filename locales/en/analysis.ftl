two-piles = this game has two piles, not { $n }. Write them as: 3 5
no-numbers = the position has no number in it. Write numbers with spaces between them.
xor-more = … and { $n } more, counted in the xor
xor-zero = Every column has an even number of ones, so the xor is 0. A move changes exactly one of these numbers, which leaves some column odd.
kind-variant = variant
case-short = this case needs { $wanted } { $wanted ->
        [one] number
       *[other] numbers
    }, but the input ends after { $found }. { $advice }
case-long = this case needs { $wanted } { $wanted ->
        [one] number
       *[other] numbers
    }, which leaves { $extra } over on line { $line }. { $advice }
mend-count = Mend its count, or its numbers.
mend-numbers = Mend its numbers.
mend-no-count = Mend its numbers. If the input begins with a count, delete that: this format has none.
case-single = this format has one case, and there is more data after it. Remove the rest, or mend the case's count if it has one.
count-first = the input must begin with the number of cases ({ $error })
count-missing = expected the number of cases, alone on the first line.
cases-fewer = the input ends after { $found } of its { $promised } { $promised ->
        [one] case
       *[other] cases
    }. Mend the count, or add what is missing.
cases-more = there is more data after the { $promised } { $promised ->
        [one] case
       *[other] cases
    } expected. Mend the count, or remove the rest.
after-zero = there is more data after the closing 0. Move the 0 to the end.
working-too-large = a table that shows its working has at most { $rows } rows and { $moves } moves. Use a smaller position or a smaller --to.
row-end = { $name } has no move: { $value }.
row-mex = The successors of { $name } have the values { $set }. The least number missing is { $grundy }.
row-win = { $name } has { $losing } losing { $losing ->
        [one] successor
       *[other] successors
    } to move to: { $value }.
row-other = No successor of { $name } is a loss: { $value }.
head-successors = successors
head-values = their values
head-set = mex set
head-result = result
head-steps = length
pile-overview = The working stops at { $shown }; --working shows it on every row. Below are the values up to { $last }, { $width } to a line; --format csv lists all of them.
head-marked-values = values marked
head-marked-sizes = successors marked
head-faulty = faulty SG
marking-fails = Marking the successors themselves first goes wrong at n = { $n }.
marking-works = On these rows, marking the successors themselves happens to give the right values.
grid-outcomes = 1 is a win for the player to move, and [0] a loss.
grid-grundy = Grundy values, with the losses in brackets.
table-too-large = this table goes up to { $most } at most. Give a smaller --to.
no-summary = --summary is for the Grundy values of one pile, as in: table kayles --summary. Leave it out here.
summary-largest = Largest: SG({ $at }) = { $largest }
summary-period = Period { $period } from n = { $start }, proved.
summary-no-period = No period is established in this range.
xor-nonzero = The xor is { $sum }. Its top bit, marked ^, is worth { $bit }. A number with that bit gets smaller when it is xored with { $sum }, and that change makes every column even:
general-hint = Work back from the end of the game. Try each move, and ask what the other player can then get.
general-outside = the theorem needs the same moves for both players, and a loss for whoever cannot move
general-over = The game is over, so the rules give the value: { $value }.
general-too-large = The value comes from a search of the rules. The moves are too many, or too long to search, to go through each one here.
general-search = The search values every position from the end of the game backwards. Here is what each move leaves to the other player:
head-value-left = left to the opponent
head-how-many = how many
head-moves = moves
general-cut = The lowest { $shown } of { $values } values are shown.
general-mex = The Grundy value is the least number that no move leaves: mex { $set } = { $grundy }. A position is lost exactly when that is 0.
general-win = Some move leaves the other player a loss, so the player to move wins.
general-draw = No move leaves the other player a loss, but some move leaves a draw. So it is a draw.
general-loss = Every move leaves the other player a win, so the player to move loses.
general-max = MAX is to move, and picks the highest: { $score }.
general-min = MIN is to move, and picks the lowest: { $score }.
winner-last = Whoever cannot move loses.
winner-misere = Misère play: whoever cannot move wins, so the last move loses.
rules-and-winner = { $rules } { $winner }
misere-unfit = --misere is for impartial games, in which whoever cannot move loses. { $game } ends in its own way: { $ending } Leave the flag out.
row-count = The counts of the successors of { $name } add up to { $value }.
row-equal = Every move from { $name } scores { $score }.
row-min = At { $name }, MIN picks the lowest: { $score }.
row-max = At { $name }, MAX picks the highest: { $score }.
parts-cut = The first { $shown } of { $parts } are shown.
grid-no-loss = Grundy values. None is 0, so none is a loss.
