"""The timeline of a game of rounds: one die for all, and the class game."""
