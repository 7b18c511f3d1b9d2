"""The pictures of the race: its stalls, their scenery, and the things that move in front of it."""
