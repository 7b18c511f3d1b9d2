"""A game being played: who sits where, the dice, and the record of moves."""
