"""How an unfinished game stands, in words, for those who are about to continue it or to replace it."""

from collections.abc import Sequence

from pig.i18n import _, counted, listed, ngettext, pgettext, sentences
from pig.match.match import Match
from pig.match.series import Series

_MOST_SCORES_IN_A_QUESTION = 4


def in_brief(game: Match) -> str:
    """Say who is ahead, briefly enough for a button. Between the games of a match, say it of the match."""
    names = game.setup.names
    if game.series and not game.has_begun:
        wins = game.series.wins
        if len(game.series.leaders) > 1:
            return _("The lead is shared")
        line = ngettext("{name} leads with {count} win", "{name} leads with {count} wins", max(wins))
        return line.format(name=names[wins.index(max(wins))], count=max(wins))
    scores = game.position.scores
    if not any(scores):
        return _("It is {name}'s turn").format(name=names[game.position.seat])
    if scores.count(max(scores)) > 1:
        return counted("The leaders are level on {count}", max(scores))
    return counted("{name} leads with {count}", max(scores), name=names[scores.index(max(scores))])


def in_full(game: Match) -> str:
    """Say whose game it is and what each has scored, and in a match how many games each has won."""
    names = game.setup.names
    scores = _("The score is {scores}.").format(
        scores=by_name(names[: len(game.position.scores)], game.position.scores)
    )
    if game.series is None:
        return scores
    wins = of_match(names, game.series)
    return sentences(wins, scores) if game.has_begun else wins


def of_match(names: Sequence[str], series: Series) -> str:
    return _("Games won in the match: {wins}.").format(wins=by_name(names, series.wins[: len(names)]))


def in_a_question(game: Match) -> str:
    """Say whose game it is and how it stands. A score for each of a crowd would be too much to read."""
    names = game.setup.names
    if len(names) <= _MOST_SCORES_IN_A_QUESTION:
        return in_full(game)
    # Translators: {standing} is like "Ann leads with 41".
    return _("The racers are {players}. {standing}.").format(players=listed(names), standing=in_brief(game))


def by_name(names: Sequence[str], figures: Sequence[int]) -> str:
    """List a figure for each player, in brackets so that it cannot be read as part of a name."""
    each = pgettext("a player and their score", "{name} ({figure})")
    return listed(
        [each.format(name=name, figure=figure) for name, figure in zip(names, figures, strict=True)]
    )
