"""The workshop, where each person builds a wind-up pig from cards and sees exactly how good it is.

- `workshop.py` is the scene, and `project.py` the pig that is being built.
- `acts.py` makes up a turn that shows what one card means, `show.py` times it, and `bench.py` draws it.
- `chances.py` works out the pig's duels between frames, and `rivals.py` shows them.
- `coach.py` gives the hints. The puzzle itself is in `pig.family.workshop`.
"""
