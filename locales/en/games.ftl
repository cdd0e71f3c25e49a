kind-game = game
parameter-missing = { $game } needs its rule after a colon, as in: { $example }
parameter-extra = { $game } takes nothing after a colon. Write it as: { $example }
position-missing = give a position after the game, as in: { $example }
no-contest = { $game } has no contest format. These do: { $games }.
