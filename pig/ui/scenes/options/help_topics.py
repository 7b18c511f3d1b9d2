"""What the help's tabs say about the game, on the screen and aloud."""

from functools import partial
from typing import Protocol

from pig.i18n import N_, _, counted, sentences
from pig.match.setup import FIRST_SETUP, new_seat
from pig.rules.variant import Variant
from pig.strategy.levels import Level
from pig.strategy.players import CHASE_TARGET, TARGETS
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, lessons, sprites, stands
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

    _SUMMARY_HEIGHT = 340
    _NAME_HEIGHT = 36
    _WORDS_SHARE = 0.24  # of the card's height
    _RULE_HEIGHT = 84
    _STUB_WIDTH = 42
    _THROW_AND_PIGS = (2, 3)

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
            stub, words = furniture.ticket(page, row, theme.GOLD, stub_width=self._STUB_WIDTH)
            page.text(str(number), stub, TextSize.LARGE, colour=theme.INK)
            page.paragraph(_(rule), words.inset(Space.TIGHT, 0), TextSize.LABEL, colour=theme.INK, align=LEFT)

    def _draw_summary(self, page: Page, box: Box) -> None:
        inside = furniture.picture_card(page, box)
        summary, rest = inside.cut_bottom(inside.h * self._WORDS_SHARE)
        name, view = rest.cut_bottom(self._NAME_HEIGHT, gap=Space.TIGHT)
        stage = furniture.view(page, view)
        throw, pigs = stage.columns(2) if page.is_upright else stage.rows(self._THROW_AND_PIGS)
        sprites.variant_picture(page, self._variant, throw.inset(Space.USUAL))
        sprites.line_up(page, FIRST_SETUP.seats, pigs, Mood.KEEN)
        page.text(_(self._variant.name), name, TextSize.HEADING, colour=theme.RED)
        page.paragraph(_(self._variant.summary), summary, TextSize.BODY, colour=theme.INK)


class Tips:
    """Advice on playing well, with buttons that lead to the reasons for it."""

    _COACH_WIDTH = 150
    _BUTTONS_WIDTH = 530
    _BUTTON_HEIGHT = 52
    _TIP_HEIGHT = 130

    def __init__(self, navigator: Navigator, *, offers_odds: bool) -> None:
        self._navigator = navigator
        self._offers_odds = offers_odds

    @property
    def spoken(self) -> str:
        return sentences(*map(_, _TIPS_BY_PICTURE.values()))

    def draw(self, page: Page, box: Box) -> None:
        if not page.is_upright:
            side, box = box.cut_left(self._COACH_WIDTH, gap=Space.USUAL)
            coach = side.without_bottom(Space.WIDE).bottom_strip(side.w)
            sprites.shadow(page, coach)
            page.picture("coach", coach)
        buttons, space = box.cut_bottom(self._BUTTON_HEIGHT, gap=_GAP)
        left, right = buttons.at_most(self._BUTTONS_WIDTH, buttons.h).columns(2, gap=_GAP)
        open_why = partial(self._navigator.go, WhyTwentyRoute())
        open_odds = partial(self._navigator.go, OddsBoardRoute())
        widgets.button(page, "why 20", left, _("Why 20?"), open_why, icon="chart", style=widgets.GO)
        widgets.button(
            page,
            "odds board",
            right,
            _("Odds board"),
            open_odds,
            icon="dice",
            style=widgets.GO,
            is_enabled=self._offers_odds,
        )
        rows = space.stack(len(_TIPS_BY_PICTURE), height=self._TIP_HEIGHT, gap=Space.SNUG)
        for (picture, tip), row in zip(_TIPS_BY_PICTURE.items(), rows, strict=True):
            lessons.illustrated(page, row, picture, _(tip), size=TextSize.LABEL)


class Rivals:
    """Each rival behind its name and level, over a card that says how it plays."""

    _NOTE_HEIGHT = 26
    _MANNER_HEIGHT = 104
    _TALLEST_RIVAL = 340
    _ROOM_FOR_STARS = 12

    @property
    def spoken(self) -> str:
        # Translators: a rival's name, and how hard it is to beat.
        line = _("This is {name}. Level: {level}.")
        rivals = [
            sentences(line.format(name=level.rival_name, level=level.label), _manner(level))
            for level in Level
        ]
        return sentences(*rivals, _(_FAIR_PLAY))

    def draw(self, page: Page, box: Box) -> None:
        note, space = box.cut_bottom(self._NOTE_HEIGHT, gap=Space.SNUG)
        page.text(_(_FAIR_PLAY), note, TextSize.BODY, weight=BOLD)
        cells = space.grid(len(Level), across=2 if page.is_upright else len(Level), gap=Space.USUAL)
        for skill, (level, cell) in enumerate(zip(Level, cells, strict=True), start=1):
            rival = cell.at_most(cell.w, self._TALLEST_RIVAL)
            manner, stand = rival.cut_bottom(self._MANNER_HEIGHT, gap=self._ROOM_FOR_STARS)
            words = furniture.picture_card(page, manner)
            page.paragraph(_manner(level), words, TextSize.BODY, colour=theme.INK)
            seat = new_seat((), level)
            sign = stands.draw_stand(
                page, stand, seat, name=level.rival_name, note=level.label, mood=Mood.KEEN
            )
            furniture.stars(page, sign, won=skill, needed=len(Level))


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
