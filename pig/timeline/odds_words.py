"""What the odds board says."""

from pig.i18n import _, listed, percent, pgettext, sentences
from pig.rules.position import is_second_chance
from pig.rules.variant import State
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.strategy.table import Odds

_PLACES = (1, 2, 3, 4)


def move_names(spot: Spot) -> tuple[str, str]:
    """Rolling, and its alternative."""
    if is_second_chance(spot.state):
        return pgettext("move", "Reroll"), pgettext("move", "Give up")
    return pgettext("move", "Roll"), pgettext("move", "Bank")


def situation(spot: Spot) -> str:
    if spot.plays_out_round:
        return _("Last in the round") if spot.is_last else _("First in the round")
    match spot.state:
        case State.ORDINARY:
            return _("Ordinary roll")
        case State.PENDING:
            return _("Just rolled a 1")
        case State.SPENT:
            return _("Reroll used")
        case State.BONUS:
            return _("Bonus roll")


def places_needed(odds: Odds) -> int:
    """As many decimals as it takes to see which move is better."""
    if odds.stop is None:
        return _PLACES[0]
    telling = (places for places in _PLACES if percent(odds.roll, places) != percent(odds.stop, places))
    return next(telling, _PLACES[0])


def perfect_play(spot: Spot, column: Column) -> str:
    """The map's column for the spot's score, as a sentence."""
    stops = [_span(run.totals) for run in column if not run.rolls]
    if is_second_chance(spot.state):
        line = _("Here perfect play gives up at {totals}.") if stops else _("Here perfect play rerolls.")
    elif stops:
        line = _("Here perfect play banks at {totals}.")
    else:
        line = _("Here perfect play rolls at every turn total.")
    return sentences(
        _("An overhang!") if overhangs(column) else "",
        line.format(totals=listed(stops)) if stops else line,
        _("A shared win counts as half.") if spot.plays_out_round else "",
    )


def _span(totals: range) -> str:
    if len(totals) == 1:
        return str(totals[0])
    return pgettext("a range of turn totals", "{first} to {last}").format(first=totals[0], last=totals[-1])
