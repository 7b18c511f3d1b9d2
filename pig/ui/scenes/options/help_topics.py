"""What the help's tabs say about the game, on the screen and aloud."""

from functools import partial
from typing import Protocol

from pig.i18n import N_, _, counted, sentences
from pig.match.setup import new_seat
from pig.rules.variant import Variant
from pig.strategy.levels import Level
from pig.strategy.players import CHASE_TARGET, TARGETS
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, lessons, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.routes import OddsBoardRoute, WhyTwentyRoute

_TIPS_BY_PICTURE = {
    "bank": N_("In Classic, bank near 20. Past that, one more roll loses more than it gains on average."),
    "flag": N_("When a rival is about to win, roll on. Points banked too late are no use."),
    "coin": N_("A 1 is never “due”. Every roll has the same risk, but you have more to lose."),
    "rosette": N_("John Scarne put Pig in print in 1945. It is now a classroom favourite for probability."),
}
_FAIR_PLAY = N_("No computer player can see or change the dice.")

_GAP = 10


class Topic(Protocol):
    """The contents of one tab of the help."""

    @property
    def spoken(self) -> str:
        """All that the tab shows, as whole sentences."""

    def draw(self, page: Page, box: Box) -> None: ...


class Basics:
    """One turn of Classic, worked through in pictures."""

    @property
    def spoken(self) -> str:
        return lessons.spoken()

    def draw(self, page: Page, box: Box) -> None:
        lessons.worked_turn(page, box)


class Rules:
    """A variant's picture and summary, beside its numbered rules."""

    _SUMMARY_HEIGHT = 240
    _SUMMARY_MARGIN = 14
    _RULE_HEIGHT = 76
    _BADGE = 32

    def __init__(self, variant: Variant) -> None:
        self._variant = variant

    @property
    def spoken(self) -> str:
        title = _("The rules of {variant}.").format(variant=_(self._variant.name))
        return sentences(title, *map(_, self._variant.rules))

    def draw(self, page: Page, box: Box) -> None:
        summary, space = widgets.beside(page, box)
        self._draw_summary(page, summary.at_most(summary.w, self._SUMMARY_HEIGHT))
        rules = self._variant.rules
        rows = space.stack(len(rules), height=self._RULE_HEIGHT, gap=Space.SNUG)
        for number, (rule, row) in enumerate(zip(rules, rows, strict=True), start=1):
            furniture.plaque(page, row)
            badge, words = row.inset(Space.ROOMY, Space.TIGHT).cut_left(self._BADGE, gap=_GAP)
            page.dot(badge.centre, self._BADGE, theme.GOLD)
            page.text(str(number), badge, TextSize.LABEL, colour=theme.INK)
            page.paragraph(_(rule), words, TextSize.BODY, align=LEFT)

    def _draw_summary(self, page: Page, box: Box) -> None:
        furniture.plaque(page, box)
        picture, name, summary = box.inset(self._SUMMARY_MARGIN).rows((4, 2, 4), gap=Space.TIGHT)
        sprites.variant_picture(page, self._variant, picture)
        page.text(_(self._variant.name), name, TextSize.HEADING, colour=theme.GOLD)
        page.paragraph(_(self._variant.summary), summary, TextSize.BODY)


class Tips:
    """Advice on playing well, with buttons that lead to the reasons for it."""

    _WIDTH = 700
    _BUTTONS_WIDTH = 530
    _TIP_HEIGHT = 110

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    @property
    def spoken(self) -> str:
        return sentences(*map(_, _TIPS_BY_PICTURE.values()))

    def draw(self, page: Page, box: Box) -> None:
        buttons, space = box.at_most(self._WIDTH, box.h).cut_bottom(widgets.TARGET, gap=Space.USUAL)
        left, right = buttons.at_most(self._BUTTONS_WIDTH, buttons.h).columns(2, gap=_GAP)
        open_why = partial(self._navigator.go, WhyTwentyRoute())
        open_odds = partial(self._navigator.go, OddsBoardRoute())
        widgets.button(page, "why 20", left, _("Why 20?"), open_why, icon="chart", style=widgets.GO)
        widgets.button(page, "odds board", right, _("Odds board"), open_odds, icon="dice", style=widgets.GO)
        rows = space.stack(len(_TIPS_BY_PICTURE), height=self._TIP_HEIGHT, gap=Space.SNUG)
        for (picture, tip), row in zip(_TIPS_BY_PICTURE.items(), rows, strict=True):
            lessons.illustrated(page, row, picture, _(tip), size=TextSize.LABEL)


class Rivals:
    """A card for each level of computer player, which says how it plays."""

    _NOTE_HEIGHT = 26
    _CARD_MARGIN = 10

    @property
    def spoken(self) -> str:
        rivals = [sentences(_("This is {name}.").format(name=level.label), _manner(level)) for level in Level]
        return sentences(*rivals, _(_FAIR_PLAY))

    def draw(self, page: Page, box: Box) -> None:
        note, space = box.cut_bottom(self._NOTE_HEIGHT, gap=Space.SNUG)
        page.text(_(_FAIR_PLAY), note, TextSize.BODY, weight=BOLD)
        cards = space.grid(len(Level), across=2 if page.is_upright else 4, gap=Space.USUAL)
        for level, card in zip(Level, cards, strict=True):
            furniture.plaque(page, card)
            picture, name, manner = card.inset(self._CARD_MARGIN).rows((5, 1.2, 3.4), gap=2)
            seat = new_seat((), level)
            sprites.pig(page, seat, Mood.CALM, picture)
            page.text(level.label, name, TextSize.LARGE, colour=colours.SEATS[seat.look])
            page.paragraph(_manner(level), manner, TextSize.BODY)


def _manner(level: Level) -> str:
    """Say how a computer player of this level plays."""
    match level:
        case Level.GENTLE:
            return counted("Banks at {count}. Just right for small children.", TARGETS[level])
        case Level.EASY:
            return counted("Banks at {count}, whatever the score.", TARGETS[level])
        case Level.MEDIUM:
            return counted(
                "Banks at {count}, or {more} to chase a leader near the goal.",
                TARGETS[level],
                more=CHASE_TARGET,
            )
        case Level.HARD:
            return _("The toughest. When two players take turns, it knows the exact odds.")
