"""The cards under the podium: a ticket for each person's award, and a bubble for a rival's last word."""

from collections.abc import Mapping

from pig.family.awards import Award
from pig.i18n import pgettext
from pig.match.setup import Setup
from pig.timeline.cues import Mood
from pig.timeline.rivals import Quip
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box, even_grid
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import bubbles
from pig.ui.scenes.result.honours import award_words

_MOST_IN_A_ROW = 4
_MOST_IN_AN_UPRIGHT_ROW = 2
_WIDEST_CARD = 300
_CARD_HEIGHT = 52
_CROWDED_CARD_HEIGHT = 44  # when there is more than one row
_CARD_GAP = 5
_TITLE_AND_REASON = (6, 5)  # shares of a ticket's height


class Cards:
    """The cards for one finished game. A seat has one at most: people get awards, and a computer speaks."""

    def __init__(self, setup: Setup, awards: Mapping[int, Award], last_word: Quip | None) -> None:
        self._setup = setup
        self._awards = awards  # by seat
        self._last_word = last_word
        self._seats = [*awards, last_word.seat] if last_word else [*awards]

    def cut_places(self, page: Page, box: Box) -> tuple[list[Box], Box]:
        """Return a place for each card along the bottom of the box, and the space that is left above."""
        count = len(self._seats)
        if not count:
            return [], box
        most_across = _MOST_IN_AN_UPRIGHT_ROW if page.is_upright else _MOST_IN_A_ROW
        across, rows = even_grid(count, most_across=most_across)
        height = _CARD_HEIGHT if rows == 1 else _CROWDED_CARD_HEIGHT
        strip, above = box.cut_bottom(rows * (height + _CARD_GAP) - _CARD_GAP, gap=Space.USUAL)
        strip = strip.at_most(across * _WIDEST_CARD, strip.h)
        return strip.grid(count, across=across, gap=_CARD_GAP), above

    def draw(self, page: Page, places: list[Box], pigs: Mapping[int, Box]) -> None:
        """Draw each card as nearly under its pig as it can go. `pigs` is where they stand, by seat."""
        left_to_right = sorted(self._seats, key=lambda seat: pigs[seat].centre)
        for seat, place in zip(left_to_right, sorted(places), strict=True):
            if self._last_word and seat == self._last_word.seat:
                self._draw_last_word(page, place, self._last_word, pig=pigs[seat])
            else:
                self._draw_award(page, place, seat)

    def _draw_last_word(self, page: Page, place: Box, quip: Quip, pig: Box) -> None:
        _least, wanted = bubbles.quip_widths(page, quip.line)
        bubble = place.at_most(wanted, place.h)
        bubbles.draw_quip(page, bubble, self._setup.seats[quip.seat], quip.line, pig)

    def _draw_award(self, page: Page, place: Box, seat: int) -> None:
        player = self._setup.seats[seat]
        ticket = place.at_most(_WIDEST_CARD, place.h)
        stub, words = furniture.ticket(page, ticket, colours.SEATS[player.look], stub_width=ticket.h)
        sprites.portrait(page, player, stub, mood=Mood.PROUD)

        title, reason = award_words(self._awards[seat])
        title_row, reason_row = words.rows(_TITLE_AND_REASON)
        line = pgettext("a person and their award", "{name}: {award}")
        with_name = line.format(name=self._setup.names[seat], award=title)
        # Where there is no room for the name, the portrait says whose award it is.
        has_room = page.least_width_of(with_name) < title_row.w
        page.text(with_name if has_room else title, title_row, TextSize.LABEL, colour=theme.RED)
        page.text(reason, reason_row, TextSize.BODY, colour=theme.INK)
