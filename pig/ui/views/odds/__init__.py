"""The odds board: its map, the glass that magnifies it, and the pigs with their chances."""
