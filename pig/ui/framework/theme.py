"""The colours, spacing and text sizes that words, widgets and layouts share."""

from enum import IntEnum

INK = "#241a3d"
CREAM = "#fff6e5"
GOLD = "#ffc93c"
GREEN = "#4cd97b"
CORAL = "#ff8a80"
RED = "#c22a45"
LILAC = "#cfc2f2"
FOCUS = "#6ff3ff"  # nothing but the focus has this colour
SAND = "#e6d3b8"  # an empty track or a ruled line, on cream
WALNUT = "#3b2020"  # a hollow in wood, for cream words

PANEL = "#1a1238"
RAISED = "#3a2a73"
EDGE = "#8a79cc"
GROOVE = "#0b0720"


class Space(IntEnum):
    """The usual gaps and margins, in layout units."""

    TIGHT = 4
    SNUG = 6
    USUAL = 8
    ROOMY = 12
    WIDE = 16


class TextSize(IntEnum):
    """The heights at which words are written, in layout units. Words shrink if they lack the room."""

    SMALL = 14  # small print, and the least that anything shrinks to
    BODY = 17  # sentences
    LABEL = 20  # the name of a thing, and most buttons
    LARGE = 24  # what should be read first on a board or a ticket
    HEADING = 30
    BANNER = 40
    GIANT = 64  # a figure or a call that is read from across a room
