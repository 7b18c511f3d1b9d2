"""A game, from its first roll to its result."""
