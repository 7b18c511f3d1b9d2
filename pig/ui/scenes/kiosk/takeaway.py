"""The one true thing that a kiosk's result gives its visitors to take away."""

from pig.i18n import _, counted, sentences
from pig.match.habits import Banks, banks_of, people_faces
from pig.match.match import Match
from pig.strategy.break_even import break_even
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.kiosk.coin_towers import Tower, draw_towers
from pig.ui.scenes.kiosk.face_chart import draw_faces, shares_of

_ENOUGH_BANKS = 10  # fewer say little about visitors, and may all be one person's
_SEATS_BESIDE = 4  # a longer podium needs the whole width
_PODIUM_WIDTH, _PODIUM_PLACE = 150, 48
_STRIP = 132


class BankTakeaway:
    """Where they banked, beside earlier visitors and the break-even. If nobody banked, what they rolled."""

    def __init__(self, match: Match, earlier: Banks) -> None:
        setup = self._setup = match.setup
        self._faces = people_faces(match)
        self._towers = [
            Tower(setup.seats[seat], banks_of(match, seat).average, has_won=seat in match.position.winners)
            for seat in setup.people
        ]
        self._highest = max(tower.points for tower in self._towers)
        self._earlier = earlier.average if earlier.times >= _ENOUGH_BANKS else 0
        point = break_even(setup.variant)
        # With a lower goal, nobody ever holds more than that and has a choice.
        self._break_even = point if point and setup.goal > point + 1 else None

    @property
    def spoken(self) -> str:
        return sentences(self.finding, self.moral)

    @property
    def finding(self) -> str:
        if not self._highest:
            return _("Here is what you rolled.") if any(self._faces) else _("A die has six faces.")
        if len(self._towers) == 1:
            own = counted("On average, you banked about {count}.", self._highest)
        else:
            own = counted("Your group's highest average was about {count} a bank.", self._highest)
        others = counted("Earlier visitors averaged about {count}.", self._earlier) if self._earlier else ""
        return sentences(own, others)

    @property
    def moral(self) -> str:
        if not self._highest:
            return _("Every face has the same chance, whatever came before: one in six.")
        if self._break_even:
            return counted(
                "Above {count}, one more roll loses more points than it wins, on average.", self._break_even
            )
        return ""

    def share(self, page: Page, box: Box) -> tuple[Box, Box]:
        seats = len(self._setup.seats)
        if page.is_upright:
            return box.cut_top(box.h * (0.6 if seats <= _SEATS_BESIDE else 0.44), gap=6)
        if seats > _SEATS_BESIDE:
            return box.cut_top(_STRIP, gap=4)
        podium, board = box.cut_left(_PODIUM_WIDTH + _PODIUM_PLACE * seats, gap=8)
        return board, podium

    def draw(self, page: Page, box: Box) -> None:
        box = furniture.board(page, box).inset(4, 0)
        if box.h < _STRIP:
            words, picture = box.columns(2, gap=10)
            finding, moral = words.rows(2)
        else:
            finding, picture = box.cut_top(max(54, box.h * 0.2), gap=2)
            moral, picture = picture.cut_bottom(42 if self.moral else 0, gap=2)
        page.paragraph(self.finding, finding, 25, weight=BLACK)
        if not self._highest:
            draw_faces(page, picture, self._faces, shares_of(self._faces), max(shares_of(self._faces)))
            page.paragraph(self.moral, moral, 18, colour=theme.GOLD)
            return
        crowd = [Tower(None, self._earlier)] if self._earlier else []
        draw_towers(page, picture, [*self._towers, *crowd], self._break_even)
        if self._break_even:
            key, words = moral.cut_left(34, gap=6)
            page.picture("icons/warning", key.at_most(28, 28), tint=theme.CORAL)
            page.paragraph(self.moral, words, 19, align=LEFT)
