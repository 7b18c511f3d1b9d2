"""The School: four places for a lesson in chance.

- `class_game/` is a game for a whole class, who stand and sit while one die is rolled.
- `workshop/` is where each person builds a wind-up pig, and sees exactly how good it is.
- `why_twenty/` plays thousands of such rounds, to find the best total to sit down at.
- `odds/` shows the chances of any position between two players, and a map of perfect play.

`routes.py` has the ways in to all four.
"""
