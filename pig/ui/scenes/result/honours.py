"""The words that praise the players after a game: their awards, the match so far, and a parting line."""

from typing import NamedTuple

from pig.family.awards import Award, Merit
from pig.i18n import _, counted, ngettext, sentences
from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.position import Position
from pig.timeline import wording

_NEAR = 0.25  # of the goal; a score this far short of it was a close thing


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
        Merit.PHOTO_FINISH: AwardWords(_("So close"), counted("Only {count} short", count)),
        Merit.BIGGEST_TURN: AwardWords(_("Biggest turn"), points),
        Merit.LONGEST_RUN: AwardWords(_("Longest run"), rolls),
        Merit.BIG_FINISH: AwardWords(_("Fine finish"), counted("{count} in one turn", count)),
        # Translators: the pig never fell in the mud.
        Merit.CLEAN_TROTTERS: AwardWords(_("Clean trotters"), _("No pig-outs")),
        Merit.BOUNCED_BACK: AwardWords(_("Bounced back"), counted("With a turn of {count}", count)),
        Merit.BIG_TURN: AwardWords(_("Big turn"), points),
        Merit.OWN_BEST: AwardWords(_("Nice turn"), points),
        Merit.GOOD_TRY: AwardWords(_("Good try"), rolls),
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


def lost_match_headline(setup: Setup) -> str:
    """Return a banner for the people who have just lost a match to a rival."""
    if len(setup.people) > 1:
        return _("Good match, everyone!")
    return _("Good match, {name}!").format(name=setup.names[setup.people[0]])


def lost_match_words(setup: Setup, series: Series) -> str:
    """Say who took a match from the people, and how many games a person who played alone won."""
    (champion,) = series.leaders
    outcome = _("{name} won this match.").format(name=setup.names[champion])
    person, *others = setup.people
    wins = series.wins[person]
    if others or not wins:
        return sentences(outcome, _("The next one is a new chance."))
    line = ngettext("You won {count} game.", "You won {count} games.", wins)
    return sentences(outcome, line.format(count=wins))


def parting_words(setup: Setup, final: Position) -> str:
    """Sum up a single game for the people who played it."""
    if setup.is_defeat(final.winners):
        return sentences(wording.who_won(final, setup), _consolation(setup, final))
    if len(final.winners) > 1:
        return _("Over the line in the very same round!")
    second_best = sorted(final.scores)[-2]
    is_tight = final.goal - second_best <= _NEAR * final.goal
    if not setup.people:
        return _("What a race!") if is_tight else _("A runaway win!")
    praise = _("Well played, everyone!") if len(setup.people) > 1 else _("Well played!")
    return sentences(_("What a race!") if is_tight else "", praise)


def _consolation(setup: Setup, final: Position) -> str:
    """Say something kind and true about the person who got furthest in a game that a rival won."""
    furthest = max(setup.people, key=lambda seat: final.scores[seat])
    score = final.scores[furthest]
    if score <= setup.seats[furthest].head_start:
        return _("The next one is a new chance.")
    if len(setup.people) > 1:
        return counted("{name} finished on {count}.", score, name=setup.names[furthest])
    if score >= final.goal:  # in one die for all, several may cross the line at once
        return _("You got over the line too!")
    return counted("You finished on {count}.", score)
