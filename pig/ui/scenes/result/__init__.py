"""The end of a game, and the end of a match.

`result.py` is the screen that follows every game but a class game: a podium, a card for each award
(`cards.py`), and a big button for whatever should come next. When that game has decided a match, `cup.py`
gives its champion the cup, unless the people lost it. The sentences are in `honours.py`.

The game has been saved before the screen opens, and counted too unless its last entry can still be undone.
"""
