"""What a move is worth: the solver, the computer players, the coach and the review.

`solver` works out the chance of winning a two-player game with perfect play, and returns it as a `Table`.
`thinker` runs it a slice at a time between frames, and `crowd` estimates bigger games from it. Everything
that judges a move reads that one table: Hard in `players`, the `coach`, the odds board's `choice_map`, and
the `review` with its `story`. So they always agree.

A `wind_up` rule plays by a few cards instead, and `duel` finds its exact chance against another player.

Nothing here sees the dice or a clock. To follow the method, read `turn`, `best_turn` and `solver`, in that
order.
"""
