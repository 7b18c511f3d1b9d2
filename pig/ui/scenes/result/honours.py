"""The words that praise the players after a game: their awards, the match so far, and a parting line."""

from typing import NamedTuple

from pig.family.awards import Award, Merit
from pig.i18n import _, counted, ngettext, sentences
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import Position


class AwardWords(NamedTuple):
    """The two lines on an award's ticket."""

    title: str
    reason: str  # what earned it


def award_words(award: Award) -> AwardWords:
    count = award.figure
    points = ngettext("{count} point", "{count} points", count).format(count=count)
    rolls = ngettext("{count} roll", "{count} rolls", count).format(count=count)
    words = {
        # Translators: each award has a short title, and under it what earned it. Counts are points.
        Merit.COMEBACK: AwardWords(_("Comeback"), counted("From {count} behind", count)),
        Merit.BIGGEST_BANK: AwardWords(_("Biggest bank"), points),
        Merit.BRAVEST_ROLL: AwardWords(_("Bravest roll"), counted("{count} at stake", count)),
        Merit.PHOTO_FINISH: AwardWords(_("So close"), counted("Only {count} short", count)),
        Merit.LONGEST_RUN: AwardWords(_("Longest run"), rolls),
        # Translators: in the line under this title, “them” is sixes.
        Merit.MOST_SIXES: AwardWords(_("Lucky sixes"), counted("Rolled {count} of them", count)),
        Merit.BIG_FINISH: AwardWords(_("Fine finish"), counted("{count} in one turn", count)),
        # Translators: the pig never fell in the mud.
        Merit.CLEAN_TROTTERS: AwardWords(_("Clean trotters"), _("No pig-outs")),
        Merit.BOUNCED_BACK: AwardWords(_("Bounced back"), counted("With a turn of {count}", count)),
        Merit.SAFE_HANDS: AwardWords(_("Safe hands"), counted("Banked {count}", count)),
        Merit.GOOD_SPORT: AwardWords(_("Good sport"), rolls),
        Merit.TOP_FAN: AwardWords(_("Top fan"), _("Cheered them on")),
    }
    return words[award.merit]


def spoken_award(name: str, award: Award) -> str:
    title, reason = award_words(award)
    return _("Award for {name}: {title}. {reason}.").format(name=name, title=title, reason=reason)


def series_standing(setup: Setup, series: Series) -> str:
    """Say who has won the match, or else who leads it and what it will take to win."""
    if series.winner is not None:
        return _("{name} wins the match!").format(name=setup.names[series.winner])
    if len(series.leaders) == 1:
        standing = _("{name} leads the match.").format(name=setup.names[series.leaders[0]])
    else:
        standing = _("The lead is shared.")
    if max(series.wins) >= series.first_to:
        return sentences(standing, _("Play on until someone is ahead."))
    return sentences(standing, counted("{count} wins take the cup.", series.first_to))


def spoken_wins(name: str, wins: int) -> str:
    """Say how many games of a match a player won."""
    line = ngettext("{name} won {count} game.", "{name} won {count} games.", wins)
    return line.format(name=name, count=wins)


def parting_words(setup: Setup, final: Position) -> str:
    """Sum up a single game for the people who played it. Losing is treated kindly."""
    if len(final.winners) > 1:
        return _("Over the line in the very same round!")
    (winner,) = final.winners
    near = final.goal // 4  # a score this far short of the goal was a close thing
    second_best = sorted(final.scores)[-2]
    is_tight = final.goal - second_best <= near
    if not setup.people:
        return _("What a race!") if is_tight else _("A runaway win!")
    if winner in setup.people:
        praise = _("Well played, everyone!") if len(setup.people) > 1 else _("Well played!")
        return sentences(_("What a race!") if is_tight else "", praise)
    short = final.goal - max(final.scores[seat] for seat in setup.people)
    if short <= 0:  # in one die for all, several may cross the line at once
        return _("Over the line, but just behind!")
    if short <= near:
        return counted("So close! Only {count} more to go.", short)
    return _("Good game! Every race starts afresh.")
