"""The colours of the night fair."""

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
