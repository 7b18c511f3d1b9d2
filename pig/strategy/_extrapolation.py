"""Anderson acceleration: guess where a slowly settling iteration is heading."""

import numpy as np

from pig.strategy._sweep import Array

MEMORY = 16  # sweeps
_STEADYING = 1e-10  # a slightly heavier diagonal keeps the system solvable when changes are nearly parallel


class Extrapolator:
    """Blends the solver's last few guesses into a better one.

    Where a score can be wiped, each sweep removes only a small part of the error, and does so in much the
    same directions as the sweeps before. So there is a weighted mean of the recent sweeps in which their
    changes almost cancel. A guess that a sweep does not change is the solution, so the same mean of their
    guesses is much nearer to it than the latest alone.
    """

    def __init__(self, size: int) -> None:
        # Each sweep has a row, and the newest overwrites the oldest.
        self._guesses = np.empty((MEMORY, size))
        self._changes = np.empty((MEMORY, size))
        self._overlaps = np.empty((MEMORY, MEMORY))  # the dot product of every two changes
        self._seen = 0

    def blend(self, guess: Array, change: Array) -> Array:
        """Note the guess that a sweep gave and the change that it made, and return a better guess."""
        newest = self._seen % MEMORY
        self._seen += 1
        kept = min(self._seen, MEMORY)
        self._guesses[newest] = guess.ravel()
        self._changes[newest] = change.ravel()
        with_newest = self._changes[:kept] @ change.ravel()
        self._overlaps[newest, :kept] = with_newest
        self._overlaps[:kept, newest] = with_newest
        overlaps = self._overlaps[:kept, :kept]
        # Least squares: of all weights that add up to 1, these make the blended change smallest.
        weights = np.linalg.solve(overlaps + _STEADYING * np.diag(overlaps.diagonal()), np.ones(kept))
        blended: Array = (weights / weights.sum()) @ self._guesses[:kept]
        return blended.reshape(guess.shape)
