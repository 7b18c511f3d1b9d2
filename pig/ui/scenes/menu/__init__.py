"""The title, and the screens on which it is changed: who plays, at which game, and in which way.

The title is a starting line (`title.py`), and what stands on it is the shell's draft. `line.py` holds the
rules for changing who is there. Pressing a pig opens the picker (`picker.py`), which is also how the Tour,
the trophies and a paused game choose a player. The two tickets open `variants.py` and `ways.py`, and earlier
groups are in `line_ups.py`. The dressing room and the name screen change a person, wherever they are seated.
"""
