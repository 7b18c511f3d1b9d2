"""Turns words in any script into pictures that fit their space.

The canvas calls `typesetting` to choose a size and the line breaks, and `lettering` to draw each line. Below
them, `runs` splits a line by font and direction, `fonts` finds and measures the fonts, `breaking` says where
a line may end, `ideographs` draws Chinese and Japanese, and `surfaces` outlines what has been drawn.

Any string can be drawn: what no font has becomes a placeholder. Sizes are in pixels to the em, called `px`.
This package exists because `pygame.Font` has no font fallback, cannot mix directions, and opens only the
lightest weight of a variable font.
"""
