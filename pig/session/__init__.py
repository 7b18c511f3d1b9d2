"""One run of the program: its preferences, its games, its tally and its event log."""
