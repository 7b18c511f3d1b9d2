"""The odds board: the chances of any position between two players, and a map of perfect play.

A position here is a `Spot`. `odds_board.py` is the screen, which holds one and lets the player move it. On
one side are the pigs and their chances (`chances.py`) and the dials that set the scores (`dial.py`). On the
other is the chart (`chart.py`, placed by `chart_layout.py`), with a magnifying glass (`glass.py`). The
chart's pictures are painted by `map_art.py`, and the sentences are in `odds_words.py`.

What the map shows is worked out by `pig.strategy.choice_map`.
"""
