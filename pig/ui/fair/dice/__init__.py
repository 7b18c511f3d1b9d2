"""The dice: solid ones that tumble into a tray, and flat icons of their faces.

A throw is acted, not simulated. The match has already chosen the faces, and `throw` works backwards from them
to say where each die is at any moment. `cube` draws a die in any orientation, and `dice` puts the two
together for the race. The same faces, seed and progress always give the same picture, and how a die moves
gives nothing away about the face that it will show.

An edge, as a length, is the width of one die. `icons` has the flat faces that scorecards and charts use.
"""
