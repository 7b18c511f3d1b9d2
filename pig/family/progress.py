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
    """What can be said of a person's later games, against their earlier ones."""

    UNCLEAR = auto()
    BETTER = auto()
    WORSE = auto()


class Progress(NamedTuple):
    """How a person's skill has changed, and the figures behind that verdict."""

    change: Change
    half: int  # how many of the latest games were compared with as many before them
    earlier: float  # the mean skill of each half
    later: float


def progress_of(skills: Sequence[float]) -> Progress:
    """Compare the later half of a person's games with the earlier, given each one's skill, oldest first.

    There must be `FEWEST_GAMES` at least. If their number is odd, the oldest is left out.
    """
    half = len(skills) // 2
    earlier = skills[-2 * half : -half]
    later = skills[-half:]
    gain = fmean(later) - fmean(earlier)
    z = _rank_score(earlier, later)
    change = Change.UNCLEAR
    if gain >= _SMALLEST_CHANGE and z >= _CLEAR_Z:
        change = Change.BETTER
    elif gain <= -_SMALLEST_CHANGE and z <= -_CLEAR_Z:
        change = Change.WORSE
    return Progress(change, half, fmean(earlier), fmean(later))


def _rank_score(earlier: Sequence[float], later: Sequence[float]) -> float:
    """Return the Mann-Whitney test's z score, which is above 0 if the later games tend to be better.

    It goes by order alone, so one dreadful game cannot decide it.
    """
    pairs = len(earlier) * len(later)
    games = len(earlier) + len(later)
    better = sum(1 for new in later for old in earlier if new > old)
    worse = sum(1 for new in later for old in earlier if new < old)
    lead = (better - worse) / 2
    # This is the test's usual variance, with its correction for equal figures.
    ties = sum(count**3 - count for count in Counter((*earlier, *later)).values())
    variance = pairs / 12 * (games + 1 - ties / (games * (games - 1)))
    return lead / math.sqrt(variance) if variance > 0 else 0.0
