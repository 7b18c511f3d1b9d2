"""The Tour: a fairground of stalls that teach the variants one at a time.

`map.py` shows one person's way round the fair, on the ground that `grounds.py` lays out. A booth there leads
to `stall.py`, which offers three rosettes: two for races, which are ordinary games, and one for `puzzles.py`.
`booths.py` draws a booth for both screens.

Which stalls there are, and which of them a person has opened, is decided in `pig.family.tour`.
"""
