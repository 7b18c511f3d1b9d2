"""Why 20? An experiment to find the best total to sit down at.

`why_twenty.py` is the screen, which paces the rounds, and `means_chart.py` draws what they have come to. The
rounds themselves are played by `pig.match.experiment`.
"""
