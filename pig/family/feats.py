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
# These are for winning, so a head start rules them out. The rest are open to a child who always has one.
WINNING_FEATS = frozenset({Feat.WIN, Feat.CUP, Feat.COMEBACK, *RIVAL_FEATS.values()})


def feats_in(game: Summary, seat: int) -> frozenset[Feat]:
    """Return the feats that a seat did in a finished game.

    There are none in a short game, or in one that changed hands. Real dice are taken on trust, so with them
    only taking part counts.
    """
    setup = game.setup
    if setup.goal < LEAST_GOAL or game.is_handed_over:
        return frozenset()
    has_pigs_dice = setup.way is not Way.REAL_DICE
    began_last = setup.seats[seat].head_start == min(other.head_start for other in setup.seats)
    has_won_fairly = seat in game.winners and began_last and has_pigs_dice
    done = {
        Feat.WIN: has_won_fairly,
        Feat.CUP: has_won_fairly and game.series is not None and game.series.winner == seat,
        Feat.COMEBACK: has_won_fairly and game.most_behind[seat] >= FAR_BEHIND,
        Feat.BIG_TURN: has_pigs_dice and game.best_turns[seat] >= BIG_TURN,
        Feat.TOGETHER: setup.way is Way.TOGETHER,
        Feat.CROWD: len(setup.seats) >= CROWD,
    }
    if game.against:
        done[RIVAL_FEATS[game.against]] = game.winners == (seat,)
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
