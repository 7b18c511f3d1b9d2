"""The race: the picture of a game in play, which several features draw.

It keeps no state. All of it is a function of one `Frame` from `pig.timeline`, so it can show nothing that has
not been revealed, and any moment of any game can be drawn on its own.

Start with `race.py`, which lists the layers from the back to the front. `layout.py` says where they go,
`course.py` turns a score into a place, and `acting.py` says where each pig is and how it feels. Nothing may
hide a pig or a flag, so words, faces and numbers find their places through `in_view.py`. `controls.py` has
what can be pressed, and `rounds/` uses the same layers for games in which every pig runs at once.

Lengths are in layout units unless they are said to be in pig sizes, which are shares of the square that a pig
fills. A beat's "travel" is how far its motion has got, from 0 to 1.
"""
