"""The Tour: its map, stalls, puzzles and prizes."""
