"""A race in which the players take turns, with its pause and the handing over of a seat.

`play.py` is the scene. It decides which presses are moves, and leaves the game to a `TurnDirector`, the
picture to `pig.ui.race`, advice to `hints.py`, and those who are waiting to `couch.py`. One die for all
shares the pause and the hand-over.
"""
