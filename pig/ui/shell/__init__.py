"""What the features share of the running game.

The framework below knows nothing of Pig, and the features above may not import each other, so whatever
several of them need is here: the set-up being chosen, the saved people, starting a game, hosting one, and the
mode that says how home and a kiosk differ. `shell.py` gathers those parts for routes to build scenes from.
"""
