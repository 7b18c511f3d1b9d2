"""Pictures of the pigs, in every look, mood and outfit.

No whole pig is kept as a file. `pig_moods` says which parts and which pose show each mood, `pig_figure` puts
the parts together as markup, and `pigs` turns that into cached pictures. A computer player is a clockwork
pig, with a key, rivets and something of its own to wear.

Scenes seldom call this package. They use `sprites`, which also makes a pig fidget and blink.
"""
