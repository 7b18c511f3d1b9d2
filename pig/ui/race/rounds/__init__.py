"""The race as the games of rounds show it, with every pig running at once.

One die for all and the class game each rearrange the track with `track.py`, draw it with `herd.py`, and hang
the round's total from `total.py` in the sky. `photo_finish.py` shows why a pig that
passed the line has lost.
"""
