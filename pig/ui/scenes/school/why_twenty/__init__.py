"""Why 20? A guess, an experiment, and then the reason.

`why_twenty.py` is the screen, which leads through those three. `guess.py` draws the question,
`means_chart.py` what the rounds have come to, and `seesaw.py` the reason. `trial.py` paces the rounds, which
are played by `pig.match.experiment`, and `findings.py` puts them into words.
"""
