"""The one true thing that a kiosk's result gives its visitors to take away."""

from pig.i18n import _, counted, sentences
from pig.match.habits import Banks, banks_of, biggest_pile_kept, people_faces
from pig.match.match import Match
from pig.strategy.break_even import break_even
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.kiosk.coin_towers import LINE_COLOUR, Tower, draw_towers
from pig.ui.scenes.kiosk.face_chart import draw_faces, shares_of

_ENOUGH_BANKS = 10  # fewer say little about visitors, and may all be one person's

_SHORT_PODIUM = 4  # seats; a longer one needs the whole width
_PODIUM_MARGINS = 150
_PODIUM_PLACE = 48
_STRIP_HEIGHT = 132  # of the board, over a long podium
_LOWEST_FINDING = 54
_MORAL_HEIGHT = 42


class BankTakeaway:
    """A board on the result screen, with a finding about this game, a picture of it, and a moral.

    A lone visitor sees their average bank, beside earlier visitors' and the break-even. Each of a group sees
    the biggest pile that they kept, which may be the one that ended the game. With neither to show, it shows
    what they rolled. It leaves out any comparison that would not be true or fair.
    """

    def __init__(self, match: Match, earlier: Banks) -> None:
        setup = match.setup
        self._seat_count = len(setup.seats)
        self._faces = people_faces(match)
        is_alone = len(setup.people) == 1
        self._towers = [
            Tower(
                setup.seats[seat],
                banks_of(match, seat).average if is_alone else biggest_pile_kept(match, seat),
            )
            for seat in setup.people
        ]
        self._tallest = max(tower.points for tower in self._towers)  # 0 if nobody kept anything
        self._earlier_average = earlier.average if is_alone and earlier.times >= _ENOUGH_BANKS else 0
        point = break_even(setup.variant)
        # With a lower goal, nobody ever holds more than that and has a choice.
        self._break_even = point if point and setup.goal > point + 1 else None

    @property
    def has_finding(self) -> bool:
        """Whether there is anything to show. A computer can win before a visitor has had a turn."""
        return any(self._faces)

    @property
    def _cautious_towers(self) -> int:
        """How many of the visitors' towers stop short of the break-even."""
        return sum(1 for tower in self._towers if 0 < tower.points < (self._break_even or 0))

    @property
    def spoken(self) -> str:
        return sentences(self._finding, self._moral)

    @property
    def _finding(self) -> str:
        if not self._tallest:
            return _("Here is what you rolled.")
        if len(self._towers) > 1:
            return counted(
                "Here is the biggest pile that each of you kept. The best is {count}.", self._tallest
            )
        own = counted("On average, you banked about {count}.", self._tallest)
        if not self._earlier_average:
            return own
        return sentences(own, counted("Earlier visitors averaged about {count}.", self._earlier_average))

    @property
    def _moral(self) -> str:
        if not self._tallest:
            return _("Every face has the same chance, whatever came before: one in six.")
        if not self._break_even:
            return ""
        point = self._break_even
        if not self._cautious_towers:
            return counted("Above {count}, one more roll loses more points than it wins, on average.", point)
        if self._tallest <= point:
            return counted("Below {count}, one more roll wins more points than it loses, on average.", point)
        return counted("On average, it pays to roll on below {count}, and to bank above it.", point)

    def share(self, page: Page, box: Box) -> tuple[Box, Box]:
        """Divide the box into the board's part and the podium's."""
        is_podium_short = self._seat_count <= _SHORT_PODIUM
        if page.is_upright:
            board, podium = box.cut_top(box.h * (0.6 if is_podium_short else 0.44), gap=Space.SNUG)
        elif is_podium_short:
            podium, board = box.cut_left(_PODIUM_MARGINS + _PODIUM_PLACE * self._seat_count, gap=Space.USUAL)
        else:
            board, podium = box.cut_top(_STRIP_HEIGHT, gap=Space.TIGHT)
        return board, podium

    def draw(self, page: Page, box: Box) -> None:
        inside = furniture.board(page, box).inset(Space.TIGHT, 0)
        if inside.h < _STRIP_HEIGHT:
            words, picture = inside.columns(2, gap=10)
            finding, moral = words.rows(2)
        else:
            finding, rest = inside.cut_top(max(_LOWEST_FINDING, inside.h * 0.2), gap=2)
            moral, picture = rest.cut_bottom(_MORAL_HEIGHT if self._moral else 0, gap=2)
        page.paragraph(self._finding, finding, TextSize.LARGE, weight=BLACK)
        if self._tallest:
            self._draw_banks(page, picture, moral)
        else:
            self._draw_rolls(page, picture, moral)

    def _draw_rolls(self, page: Page, picture: Box, moral: Box) -> None:
        shares = shares_of(self._faces)
        draw_faces(page, picture, self._faces, heights=shares, top=max(shares))
        page.paragraph(self._moral, moral, TextSize.BODY, colour=theme.GOLD)

    def _draw_banks(self, page: Page, picture: Box, moral: Box) -> None:
        towers = list(self._towers)
        if self._earlier_average:
            towers.append(Tower(seat=None, points=self._earlier_average))
        draw_towers(page, picture, towers, break_even=self._break_even)
        if self._break_even:  # the moral has the line's colour, and so is also the chart's key
            page.paragraph(self._moral, moral, TextSize.LABEL, colour=LINE_COLOUR)
