"""Whether a person's choices are improving. It says so only when chance is an unlikely explanation."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

FEWEST_GAMES = 10
_CLEAR_Z = 1.96  # someone who has not changed passes this about one time in twenty
_SMALLEST_CHANGE = 0.01  # of skill, which runs from 0 to 1; less might not show in whole percentages


class Change(Enum):
    TOO_FEW = auto()
    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


class Progress(NamedTuple):
    change: Change
    half: int = 0  # how many of the latest games were compared with as many before them
    earlier: float = 0.0  # the mean skill of each half
    later: float = 0.0


def progress_of(skills: Sequence[float]) -> Progress:
    """From one figure a game, oldest first."""
    if len(skills) < FEWEST_GAMES:
        return Progress(Change.TOO_FEW)
    half = len(skills) // 2
    earlier, later = skills[-2 * half : -half], skills[-half:]
    gain, z = fmean(later) - fmean(earlier), _rank_score(earlier, later)
    change = Change.UNCLEAR
    if gain >= _SMALLEST_CHANGE and z >= _CLEAR_Z:
        change = Change.BETTER
    elif gain <= -_SMALLEST_CHANGE and z <= -_CLEAR_Z:
        change = Change.WORSE
    return Progress(change, half, fmean(earlier), fmean(later))


def _rank_score(earlier: Sequence[float], later: Sequence[float]) -> float:
    """The Mann-Whitney test, as a z score. It goes by order alone, so one dreadful game cannot decide it."""
    pairs, games = len(earlier) * len(later), len(earlier) + len(later)
    lead = sum((new > old) - (new < old) for new in later for old in earlier) / 2
    ties = sum(count**3 - count for count in Counter((*earlier, *later)).values())
    variance = pairs / 12 * (games + 1 - ties / (games * (games - 1)))
    return lead / math.sqrt(variance) if variance > 0 else 0.0
