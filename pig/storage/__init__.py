"""Pig's saves: small, versioned JSON files that survive crashes, hand edits and second copies of the game.

`pig.session` and the windowless commands call this package. It has four layers, from the bottom:

- `disk`, `folder` and `writer` replace whole files, under a lock, on a thread of their own.
- `documents`, `values` and `damage` turn bytes into checked values, and say what is wrong with the rest.
- `savefile` is one file with its last good copy. `results_file` and `waiting` count results in it once.
- `settings`, `game`, `stats`, `kiosk`, `family` and `history` are one file each. The other modules read and
  write parts of those.

A `read_` function raises DamagedError for a value that it cannot use. A `put_` function changes a document in
place, and keeps the keys that it does not know. Start reading at `savefile.py`. The formats are in
docs/saves.md.
"""
