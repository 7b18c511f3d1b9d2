"""A game being played: who sits where, the dice, and the record of moves.

A `Setup` says who plays and by which rules. A `Match` adds the moves made so far, and takes its faces from
`Dice`. Games of rounds are `TogetherMatch` and `ClassGame`. Most other modules here read a record to answer
one question, such as the scorecard, the summary or what the quiz should ask.

Nothing here draws, waits or saves. The directors in `pig.timeline` make the moves, and `pig.storage` writes
them down.
"""
