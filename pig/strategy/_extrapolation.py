"""Anderson acceleration: guess where a slowly settling iteration is heading."""

import numpy as np

from pig.strategy._sweep import Array

MEMORY = 16


class Extrapolator:
    """Blends the last few results, with the weights that make their changes cancel best."""

    def __init__(self, size: int) -> None:
        self._results = np.empty((MEMORY, size))
        self._changes = np.empty((MEMORY, size))
        self._overlaps = np.empty((MEMORY, MEMORY))
        self._seen = 0

    def blend(self, result: Array, change: Array) -> Array:
        newest = self._seen % MEMORY
        self._seen += 1
        kept = min(self._seen, MEMORY)
        self._results[newest] = result.ravel()
        self._changes[newest] = change.ravel()
        self._overlaps[newest, :kept] = self._overlaps[:kept, newest] = self._changes[:kept] @ change.ravel()
        overlaps = self._overlaps[:kept, :kept]
        # A slightly heavier diagonal keeps the system solvable when the changes are nearly parallel.
        weights = np.linalg.solve(overlaps + 1e-10 * np.diag(overlaps.diagonal()), np.ones(kept))
        blended: Array = (weights / weights.sum()) @ self._results[:kept]
        return blended.reshape(result.shape)
