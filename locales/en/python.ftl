python-missing = this is a Python file, and no Python { $oldest } or later was found as python3, python or py. Install Python, or set GRUNDY_PYTHON to its path.
python-unfit = GRUNDY_PYTHON is “{ $name }”, which did not start as Python { $oldest } or later. Set it to the path of one, with no arguments, or unset it.
python-untrusted = { $file } is a program, and a lesson runs one only when you say so. Read it, and then add --trust.
python-ended = Python ended with no answer ({ $status }). Look for a call that ends the process, or for a recursion that overflows its stack.
python-printed = { $file } printed:
python-printed-more = { $file } printed this, and more that is not shown:
python-at-line = line { $line } (`{ $code }`)
python-at-position = at the position { $position }
python-error = { $text }
python-input = the file reads input, and there is none. Give the value with --set, or move the reading under `if __name__ == "__main__":`.
python-stuck = this was still running after { $seconds } seconds. Look for a loop that never ends.
python-memory = Python ran out of its { $megabytes } MB of memory. Look for a list that grows without end, or use a smaller position.
python-no-moves = a game needs a function `moves(position)` that yields the positions one move on. To record a function of your own, use trace or tree with --call or --input.
kind-setting = top-level name
setting-form = not of the form NAME=LITERAL, such as N=8
python-literal = the value of --set { $name } is not a Python literal. Check its brackets and quotes, and write True, False and None with a capital.
python-value = { $text } ({ $kind }) cannot be a position or a part of one. Use numbers, strings, and tuples, lists or frozensets of them.
python-nested = a position is nested more than { $most } deep. Look for a move that wraps the position in a tuple where it should change it.
python-count = moves({ $names }) cannot take { $text }, which has { $found } { $found ->
    [1] value
   *[other] values
 }. A position needs one for each parameter.
python-returned = moves returned { $text }. It must yield positions or return a list of them; where there is no move, an empty one.
python-ending = end returned { $text }. It must return WIN, LOSS or DRAW (from grundy import them), or None to play on.
python-points = a Gain has { $text } points. They must be a whole number, from -1e18 to 1e18.
python-guess = guess returned { $text }. It must return a whole number, True or False, WIN, LOSS or DRAW, or None for no claim.
python-endless-moves = moves gave more than { $most } moves. Use a smaller position, or look for a loop that never ends.
python-positions = more than { $most } positions can be reached; the latest is { $text }. If that should not be one, the game never ends: mend moves. Else use a smaller position.
python-moves = the positions that can be reached have more than { $most } moves; the latest position is { $text }. If that should not be one, the game never ends: mend moves. Else use a smaller position.
python-bytes = the positions that can be reached take more than { $megabytes } MB; the latest is { $text }. If that should not be one, the game never ends: mend moves. Else use a smaller position.
python-gain-sum = a game cannot have both Gain and a sum: the scores of parts do not add up, since who moves first in each part is itself fought over. Put all the parts in one position.
python-score-cycle = the position { $position } can come round again, and a game that may never end has no final score. Put a count of moves in the position, and end the game at some limit.
python-sum-cycle = the position { $position } can come round again, and the Sprague-Grundy theorem adds only games that always end. Put all the parts in one position, and it is searched whole.
python-score-ending = at the position { $position }, end gives a winner, but a game with Gain is decided by its score. Return DRAW there to stop the game.
python-sum-ending = at the position { $position }, end gives a win or a draw, but a sum is lost by whoever cannot move in any part. Leave out the moves that lose at once, or put all the parts in one position.
python-overflow = the points of one game can add up to more than 4.6e18. Use smaller points.
python-rules = The moves are given by the function moves() in { $file }.
python-own-ending = The function end() may stop the game with a win, a loss or a draw. Where it does not, whoever cannot move loses.
python-score-winner = The score is MAX's points less MIN's. MAX moves first and wants it high, and MIN wants it low. “@min+10” means that MIN is to move, with the score at 10.
python-outside-ending = its end gives wins or draws of its own, and the theorem is for games that are lost by whoever cannot move
python-outside-score = it is played for a score, and the theorem is for games that are lost by whoever cannot move
python-parts-hint = Work out the Grundy values of small parts first. A move that leaves several parts is worth the xor of theirs.
head-points-less = points - their lead
head-lead = lead
python-lead-note = A position's lead is what its mover scores from there on, less what the other does. It is the largest of: a move's points, less the lead of the position that it leaves.
row-no-points = { $name } has no move, so nobody scores: 0.
row-lead = { $name }: take each move's points, less the lead that it leaves. The largest is { $score }.
python-piles = --piles must be from 1 to { $most }.
python-range = --from { $first } is past --to { $last }. Swap them.
python-too-many = that is more than { $most } positions. Use a smaller --to.
python-grid-cut = The grid is shown up to { $last }. CSV and JSON have all of it.
python-sizes = Every position of { $numbers } numbers, each from { $first } to { $last }.
python-losses = Losing positions ({ $count }): { $positions }
python-draws = Draws ({ $count }): { $positions }
grid-scores = The score under best play: the first player's total less the other's.
grid-draws = For the player to move: 1 is a win, [0] a loss, and = a draw.
seen-period = Seen so far, up to { $horizon }: the values repeat with period { $length }, from n = { $start } on. That is not a proof.
seen-step = Seen so far, up to { $horizon }: a period of { $length } with a constant step. From n = { $start } on, adding { $length } to n adds { $step } to the value. That is not a proof.
seen-winners = Seen so far, up to { $horizon }: no period in the values, but who wins repeats with period { $length }, from n = { $start } on. That is not a proof.
seen-nothing = Seen so far, up to { $horizon }: no period, and none with a constant step.
seen-last-loss = Seen so far, up to { $horizon }: the last loss is { $last }.
guess-missing = there is no function `guess` to check. Write one that is called like moves, and returns the Grundy value that you expect, or True for a win.
guess-needs-score = this game has a score, so at the position { $position } guess must return a number.
guess-needs-outcome = at the position { $position } guess returned { $number }, but this game has no Grundy values. Return True for a win, or one of WIN, LOSS and DRAW.
guess-silent = { $file }: guess returned None at every position, so there was nothing to check. Look for a missing return.
guess-holds = The guess is right at every position that was checked ({ $right }). That is evidence, and not a proof.
guess-fails = The guess is wrong at { $position }: it returns { $guessed }, and the search gives { $truth }.
guess-smallest = That is the smallest counter-example among the positions tried. Right guesses before it: { $right }.
guess-unclaimed = Positions at which guess returned None, and so claimed nothing: { $positions }.
range-needs-guess = --to, --from and --piles go with --study guess.
flag-needs-python = { $flag } is for a Python file. Name one as the game, or leave the flag out.
trust-title = Run this program?
trust-warning = { $path } is a program. Like any other, it can read, change or delete your files, and it can import other files. Run it only if you trust whoever wrote it.
trust-prompt = Run it? (y/n)
words-yes = y, yes
trust-in-notebook = This cell runs the program { $file }. Press o to read it and decide.
key-trust = run it, until I quit
key-distrust = do not run it
key-read-script = read the program
script-saved = A Python file was saved, so its cells are refreshed.
new-game-written = Wrote { $file }. Edit it, and try: grundy table { $file }
course-without-python = The lesson { $lesson } is left out: it needs Python, and none was found.
python-no-summary = --summary needs a theorem that proves a period, and a Python game has none. Use --hide working for a shorter table.
python-values = From n = { $first } on: { $values }
python-slip = { $text }. { $advice }
slip-import = Import it first: from grundy import Sum, Gain, WIN, LOSS, DRAW
slip-tuple = Several numbers are given as a tuple, which cannot change. Make a list of it first, with list(…).
slip-parts = The game began with one number, and a move has left several. If they are independent parts, yield Sum(a, b).
slip-table = With no position, each number from 0 up is tried. If a position is several numbers, say how many with --piles. Else give a position.
slip-number = The position was read as one number. For a string of digits, write "'1010'", and for a row of one number, "[5]".
slip-string = The position was read as a string. Write a number in plain digits, and put spaces round the + of a sum.
slip-several = The numbers were given to moves as one tuple. For several piles of a game, put + between them.
guess-number = A number is taken for a Grundy value. To guess only who wins, return True or False.
python-position-missing = give a position after the file, as in: { $example }. To record a function of your own, use trace or tree with --call or --input.
python-no-problem = it does not say how a case is written. Give the format, as in --cases counted --answers first,second, or add make, write and answer to the file.
python-own-format = it has a format of its own, so leave out { $flag }.
python-layout = `cases` must be "single", "counted", "eof" or "zero".
python-needs = this command needs the function { $function }. Add it to the file.
python-no-replay = a format from a Python file is repeated by --seed, not by its input.
python-pick = pick({ $text }) has nothing to pick from. Give two whole numbers, the lower one first, and write 10**9 for 1e9.
python-picks = make picks more than { $most } numbers for one case. Does a loop wait for a pick that never comes? Make each pick valid as it is.
python-no-result = { $name } returns nothing. It must return its result, not print it.
python-input-short = the input ends in the middle of case { $case }.
python-input-long = there is more data after the last case, from “{ $text }” on.
python-input-stuck = read takes nothing from the input. Call its argument for each number or word.
python-setting-undone = this gives { $name } another value, which undoes --set { $name }. Assign { $name } only once, at the top level of the file.
python-list = “{ $text }” looks like a list of numbers, but Python cannot read it. Write it as 3 4 5 or [3,4,5]. For a string, add Python's quotes: "'{ $text }'"
python-respelt = “{ $letter }” could stand for “{ $plain }”, or for itself, since the file has it too. Type { $plain } for the one. For the other, write \u{ $code } inside Python's quotes.
python-float = a move has left the float { $text }, in a game of whole numbers. Divide with //, not /. If the game does have fractions, start it from a float, such as 5.0.
python-inexact = this line works with floats, which round a number as large as { $text }. Keep to whole numbers: divide with //, and take roots with math.isqrt.
python-aliased = moves gives the same list more than once, or gives back its own position, so the changes to it are lost. Give a copy for each move, such as piles[:], or [row[:] for row in board] for a board.
python-returned-dict = moves returned a dict, whose keys or values could be the positions. Return a list of the positions, such as list(d.values()).
python-lost-return = moves has a yield, so Python drops what it returns here. Yield those positions, and then write return alone. To stop the game with a result, write the function end.
python-varies = the moves depend on more than the position: a second call gave others. Put all that changes in play into the position. Look for a global variable, a default argument that is changed, or a random choice.
python-varies-with = the moves depend on more than the position: they change with `{ $names }`. Put all that changes into the position, as a tuple or a frozenset. The key of a memo must be the whole position.
python-iterator = { $name } is an iterator, which the first call uses up, so the moves depend on more than the position. Make it a list: { $name } = list(…)
python-not-undone = moves yields the same list again without undoing its change, so each move is made on top of the last. Undo it after the yield, or make each move on a fresh copy, such as piles[:], or [row[:] for row in board] for a board.
python-not-a-string = the position is a string, but a move has left { $text }. Join letters with "".join(…). For independent parts, yield Sum(a, b).
python-result-test = the result is WIN, LOSS or DRAW, and not a truth value, a number or a string. Import WIN from grundy, and write: result == WIN
python-setting-unread = --set { $name } would change nothing, since the file never reads its top-level { $name }. Look for a function that has its own { $name }, or that reads another module's.
python-answer-slow = answer runs more than { $most } lines for a small case, or recurses too deeply. Look for a loop or a recursion that never ends.
python-answer-parameter = answer has a parameter “{ $name }”, and there is nothing to give it. After the case, it may take the result, and any of number, grundy and best.
python-best-moves = answer uses best, which here has more than { $most } positions. From a loss every move is a best move: use best only if the result is WIN.
python-mixed-sum = a Sum has both built-in games and positions of this file's own. Use one kind in it.
python-game = game({ $text }) needs the name of a game and then its position, as in game("nim", "3 4 5") or game("nim", [3, 4, 5]).
python-most-cases = most_cases must be a whole number from 1 to { $most }, in a format whose input has several cases, such as cases = "counted".
python-no-grundy = answer takes grundy, but this game has no Grundy values. { $reason } Take that parameter out.
python-grundy-far = answer takes grundy, and a search of up to { $most } calls does not find that of { $position }. Use a smaller case.
python-no-position = the file has no function moves, so a case's position must be game(NAME, POSITION), or Sum(*games), and { $text } is not. Add moves, or a function position(case) that returns one of those.
python-unavailable = Python cannot be run here. Use grundy in a terminal for this.
python-kind-hidden = a move is of a kind that the file does not name, or the game has both Sum and Gain. Import the one that it needs by name, as in: from grundy import Sum
