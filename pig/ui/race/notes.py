"""The small print on a seat's sign: what it still needs, the turns it has had, and its head start."""

from typing import NamedTuple

from pig.i18n import counted, ngettext
from pig.match.setup import Setup
from pig.rules.variant import Finish
from pig.timeline.beats import Act, Beat
from pig.ui.framework.drawing.canvas import SMALLEST_TEXT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page

_NEAR_GOAL = 0.2  # of the goal
_ICON = 14


class Note(NamedTuple):
    """One fact about a seat. Where its words do not fit, its icon and its figure are shown instead."""

    words: str
    icon: str
    figure: str


def notes_for(setup: Setup, beat: Beat, seat: int, *, score: int) -> list[Note]:
    """Return what there is to say about a seat besides the score on its sign, most pressing first."""
    plays_out_round = setup.variant.finish is Finish.ROUND
    notes = []
    if needed := _points_to_mention(setup, beat, seat, score=score):
        # Where the round is played out, reaching the goal may not be enough to win.
        # Translators: points, on a small sign.
        words = counted("{count} to go", needed) if plays_out_round else counted("{count} to win", needed)
        notes.append(Note(words, icon="flag", figure=str(needed)))
    if plays_out_round:
        turns = beat.position.round if _has_played_this_round(beat, seat) else beat.position.round - 1
        words = ngettext("{count} turn", "{count} turns", turns).format(count=turns)
        notes.append(Note(words, icon="stopwatch", figure=str(turns)))
    if start := setup.seats[seat].head_start:
        # Translators: a head start of this many points, on a small sign.
        words = counted("Start {count}", start)
        notes.append(Note(words, icon="race/head-start", figure=str(start)))
    return notes


def draw_note(page: Page, note: Note, line: Box, *, colour: str) -> None:
    if page.least_width_of(note.words) < line.w - 1:
        page.text(note.words, line, SMALLEST_TEXT, colour=colour)
        return
    figure_width = page.width_of(note.figure, SMALLEST_TEXT) + 1
    icon, figure = Box.around(line.centre, _ICON + figure_width, line.h).cut_left(_ICON)
    page.picture(note.icon, icon.square().inset(0.5))
    page.text(note.figure, figure, SMALLEST_TEXT, colour=colour)


def _points_to_mention(setup: Setup, beat: Beat, seat: int, *, score: int) -> int:
    """Return how far a sign's score is from the goal, or 0 if that is not worth saying.

    The turn total is left out, as it is from that score, so that the sign's two figures add up to the goal.
    """
    position = beat.position
    is_out_of_turns = max(position.scores) >= position.goal and _has_played_this_round(beat, seat)
    if is_out_of_turns or beat.act is Act.WIN:
        return 0
    needed = position.goal - score
    is_worth_saying = setup.variant.finish is Finish.EXACT or needed <= position.goal * _NEAR_GOAL
    return max(0, needed) if is_worth_saying else 0


def _has_played_this_round(beat: Beat, seat: int) -> bool:
    """Whether a seat's turn in this round is over. The mover's is, during the beat that ends it."""
    if seat == beat.position.seat and beat.act in (Act.LOSS, Act.WIPE, Act.BANK, Act.FINISH):
        return True
    return beat.act is Act.WIN or beat.position.has_played_this_round(seat)
