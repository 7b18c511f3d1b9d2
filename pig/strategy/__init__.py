"""What a move is worth: the solver, the computer players, the coach and the review."""
