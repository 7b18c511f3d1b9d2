"""What the odds board says."""

from pig.i18n import _, listed, pgettext, sentences
from pig.rules.position import is_second_chance
from pig.rules.variant import State
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.strategy.table import Odds
from pig.timeline.chances import exact_percent

_FEWEST_PLACES = 1
_MOST_PLACES = 4


def move_name(spot: Spot, *, rolls: bool) -> str:
    """Return what rolling is called at this spot, or what stopping is."""
    if is_second_chance(spot.state):
        return pgettext("move", "Reroll") if rolls else pgettext("move", "Give up")
    return pgettext("move", "Roll") if rolls else pgettext("move", "Bank")


def situation(spot: Spot) -> str:
    """Return a label for what matters at a spot besides its three figures."""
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
    """Return the fewest decimal places that show which move is better. A dead heat needs no extra ones."""
    if odds.stop is not None:
        for places in range(_FEWEST_PLACES, _MOST_PLACES + 1):
            if exact_percent(odds.roll, places=places) != exact_percent(odds.stop, places=places):
                return places
    return _FEWEST_PLACES


def perfect_play(spot: Spot, column: Column) -> str:
    """Put the map's column for the spot's score into words."""
    return sentences(
        _("A surprise!") if overhangs(column) else "",
        _where_it_stops(spot, column),
        _("A shared win counts as half.") if spot.plays_out_round else "",
    )


def _where_it_stops(spot: Spot, column: Column) -> str:
    stops = [_span(stretch.totals) for stretch in column if not stretch.rolls]
    if is_second_chance(spot.state):
        if stops:
            return _("Here perfect play gives up at {totals}.").format(totals=listed(stops))
        return _("Here perfect play rerolls.")
    if stops:
        return _("Here perfect play banks at {totals}.").format(totals=listed(stops))
    return _("Here perfect play rolls at every turn total.")


def _span(totals: range) -> str:
    if len(totals) == 1:
        return str(totals[0])
    return pgettext("a range of turn totals", "{first} to {last}").format(first=totals[0], last=totals[-1])
