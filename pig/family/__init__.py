"""The saved people, and what they can earn: results, awards, rosettes and prizes.

`people` holds who is known, and `seating` sits them down at a set-up. `record` and `line_ups` keep the score
against the rivals and between groups. `awards` finds something kind to say after a game, and `progress` says
whether someone's choices are improving. `tour` and `puzzles` are where rosettes are won, `feats` judges what
ordinary games win, and `winnings` says which prizes those bring.

All of it is plain values and functions. `pig.storage` saves the family and counts each game into it.
"""
