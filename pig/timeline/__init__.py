"""Events turned into timed beats: what is visible and audible when, and in what words."""
