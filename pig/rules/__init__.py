"""The rules of Pig: what a move does to a position.

`variant` has the words that a variant is written in, and `registry` has the variants themselves. `engine`
plays a move in a game of turns, and `rounds` plays one in a game where everyone shares the dice. `risk` says
what the next roll could cost.

Nothing here throws dice, reads a clock or changes what it is given. The caller supplies the faces and gets
back an event that holds the new position, so the same moves always make the same game.
"""
