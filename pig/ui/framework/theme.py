"""The colours and spacing that words, widgets and layouts share."""

from enum import IntEnum

INK = "#241a3d"
CREAM = "#fff6e5"
GOLD = "#ffc93c"
GREEN = "#4cd97b"
CORAL = "#ff8a80"
RED = "#c22a45"
LILAC = "#cfc2f2"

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
