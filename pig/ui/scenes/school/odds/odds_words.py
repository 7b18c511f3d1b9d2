"""What the odds board says."""

from pig.i18n import _, counted, listed, ngettext, pgettext, sentences
from pig.rules.position import is_second_chance
from pig.rules.variant import FACES, State
from pig.strategy.choice_map import Column, Spot, overhangs
from pig.strategy.table import Odds
from pig.timeline.chances import exact_percent

_GAMES = 100  # a chance is told as so many wins in this many
_FEWEST_PLACES = 1
_MOST_PLACES = 4


def move_name(spot: Spot, *, rolls: bool) -> str:
    """Return what rolling is called at this spot, or what stopping is."""
    if is_second_chance(spot.state):
        return pgettext("move", "Reroll") if rolls else pgettext("move", "End turn")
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


def in_plain_words(spot: Spot, odds: Odds, column: Column) -> str:
    """Tell the mover how likely they are to win, and what the map's column for their score says to do."""
    return sentences(
        _chance(odds.value),
        _("A shared win counts as half.") if spot.plays_out_round else "",
        _("A surprise!") if overhangs(column) else "",
        _best_plan(spot, column),
    )


def _chance(chance: float) -> str:
    wins = round(_GAMES * chance)
    if wins == 0:
        return _("If both play their best, you hardly ever win.")
    if wins == _GAMES:
        return _("If both play their best, you nearly always win.")
    line = ngettext(
        "If both play their best, you win about {count} game in 100.",
        "If both play their best, you win about {count} games in 100.",
        wins,
    )
    return line.format(count=wins)


def _best_plan(spot: Spot, column: Column) -> str:
    stops = [stretch.totals for stretch in column if not stretch.rolls]
    spans = listed([_span(totals) for totals in stops]) if stops else ""
    if is_second_chance(spot.state):
        return _("End the turn with {totals}.").format(totals=spans) if stops else _("Always reroll here.")
    if not stops:
        return _("Keep rolling: do not bank here.")
    # A turn stops at the first stretch, unless a throw can jump it or the spot is already past it.
    first = stops[0]
    is_too_wide_to_jump = len(first) >= spot.variant.dice * FACES[-1]
    if len(stops) == 1 and is_too_wide_to_jump and spot.turn_total < first.stop:
        return counted("Roll until you have {count}, then bank.", first[0])
    return _("Bank with {totals}, or else roll.").format(totals=spans)


def _span(totals: range) -> str:
    if len(totals) == 1:
        return str(totals[0])
    return pgettext("a range of turn totals", "{first} to {last}").format(first=totals[0], last=totals[-1])
