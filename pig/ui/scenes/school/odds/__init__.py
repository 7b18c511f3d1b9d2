"""The odds board: the chances of any position between two players, and a map of perfect play.

A position here is a `Spot`. `odds_board.py` is the screen, which holds one and lets the player move it. On
one side are the dials that set the scores (`dial.py`) and each move's chance. On the other is each pig's
chance (`chances.py`), or else the chart (`chart.py`, placed by `chart_layout.py`). The chart's pictures are
painted by `map_art.py`, and the sentences are in `odds_words.py`.

What the map shows is worked out by `pig.strategy.choice_map`.
"""
