"""Ways for a whole room to play: one die for all, and the class game."""
