"""Which feats a finished game has shown, and which an older save proves."""

from collections.abc import Mapping

from pig.family.record import Contest, Record
from pig.match.prizes import Feat
from pig.match.setup import Way
from pig.match.summary import Summary
from pig.strategy.levels import Level

LEAST_GOAL = 30  # a shorter game is a matter of a roll or two
FAR_BEHIND = 30
BIG_TURN = 40
CROWD = 4

RIVAL_FEATS = {
    Level.GENTLE: Feat.BEAT_GENTLE,
    Level.EASY: Feat.BEAT_EASY,
    Level.MEDIUM: Feat.BEAT_MEDIUM,
    Level.HARD: Feat.BEAT_HARD,
}


def feats_in(game: Summary, seat: int) -> frozenset[Feat]:
    """Return the feats that a seat did in a finished game.

    There are none in a short game, and a rival must be beaten on even terms. A little one is let off all such
    small print, which they could not read.
    """
    setup = game.setup
    player = setup.seats[seat]
    if setup.goal < LEAST_GOAL and not player.is_little:
        return frozenset()
    has_won = seat in game.winners
    # After a hand-over, a seat's figures may be those of whoever had it before.
    is_own_work = player.is_little or not game.is_handed_over
    done = {
        Feat.WIN: has_won,
        Feat.CUP: game.series is not None and game.series.winner == seat,
        Feat.COMEBACK: is_own_work and has_won and game.most_behind[seat] >= FAR_BEHIND,
        Feat.BIG_TURN: is_own_work and game.best_turns[seat] >= BIG_TURN,
        Feat.TOGETHER: setup.way is Way.TOGETHER,
        Feat.CROWD: len(setup.seats) >= CROWD,
    }
    rival = setup.seats[1 - seat] if len(setup.seats) == 2 else None
    if rival and rival.level and is_own_work:
        is_even = player.head_start <= rival.head_start and setup.way is not Way.REAL_DICE
        done[RIVAL_FEATS[rival.level]] = game.winners == (seat,) and (is_even or player.is_little)
    return frozenset(feat for feat, is_done in done.items() if is_done)


def feats_before(
    *, wins: int, cups: int, best_turn: int, records: Mapping[Contest, Record]
) -> frozenset[Feat]:
    """Return the feats that are plain from the counts of someone who played before there were any.

    The counts do not say how each game was played, so they are given the benefit of the doubt.
    """
    done = {Feat.WIN: wins > 0, Feat.CUP: cups > 0, Feat.BIG_TURN: best_turn >= BIG_TURN}
    for contest, record in records.items():
        if record.wins and contest.goal >= LEAST_GOAL:
            done[RIVAL_FEATS[contest.level]] = True
    return frozenset(feat for feat, is_done in done.items() if is_done)
