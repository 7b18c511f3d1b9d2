"""Motion as pure functions of progress, which runs from 0 to 1."""

import math


def part(progress: float, start: float, end: float) -> float:
    """Return the progress through one stretch of a longer motion."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(progress: float) -> float:
    """Start fast and slow to a stop."""
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    """Start and stop gently."""
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Arrive fast, go a little too far and come back."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arc(progress: float) -> float:
    """Rise to 1 and fall again, like something thrown."""
    return 4 * progress * (1 - progress)


def wobble(progress: float, swings: int = 3) -> float:
    """Swing from side to side, dying away."""
    return math.sin(progress * swings * math.tau) * (1 - progress)


def scatter(index: int, salt: int = 0) -> float:
    """Return a fixed, well-spread number from 0 to 1 for each particle, so that particles need no state."""
    return (math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1
