"""The class game in pictures, with the teacher's choices."""

from dataclasses import replace

from pig.i18n import N_, _, capitals, ngettext, pgettext, sentences
from pig.match.class_game import ClassGame, Lesson
from pig.rules.registry import VARIANTS
from pig.rules.rounds import ROUND_COUNTS, can_be_shared
from pig.ui.fair import furniture, ways
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.class_game.pig_pen import PigPen, what_they_are
from pig.ui.scenes.school.routes import ClassRoute

_GUIDE = Tab("tab guide", N_("How to play"), icon="help")
# Translators: the pigs that play along in the class game, each by a fixed rule.
_PACE_PIGS = Tab("tab pace pigs", N_("Pace pigs"), icon="pencil")

_TABS_AND_OTHER_NAME = (1, 1)
_OTHER_NAME_HEIGHT = 32
_UPRIGHT_NOTE_HEIGHT = 42
_CHOICE_HEIGHT = 52
_CHOICES = 4  # with Play


class ClassIntro(Scene):
    """Explains the class game, and lets the teacher choose its length, its dice and its pace pigs.

    Given a lesson that has been played, it opens on that lesson's pace pigs, to change them for another game.
    """

    default_focus = "play"

    def __init__(self, services: Services, navigator: Navigator, played: Lesson | None) -> None:
        super().__init__(services, navigator)
        self._lesson = played or Lesson()  # but for its rules, which the pen keeps
        self._pen = PigPen(self, self._lesson.rules)
        self._tab = _PACE_PIGS if played else _GUIDE

    @property
    def _guide(self) -> ways.Guide:
        return ways.CLASS.for_variant(self._lesson.variant)

    @property
    def spoken(self) -> str:
        if self._tab == _PACE_PIGS:
            return self._pen.spoken
        return sentences(_other_name(), self._guide.spoken)

    def handle(self, intent: Intent, press: Press) -> None:
        if not self._pen.types(intent, press):
            super().handle(intent, press)

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _(ways.CLASS.name), self.go_back)
        if page.is_upright:
            other_name, body = body.cut_top(_UPRIGHT_NOTE_HEIGHT, gap=Space.SNUG)
            tabs, body = body.cut_top(widgets.TARGET, gap=Space.USUAL)
            footer, body = body.cut_bottom(2 * widgets.TARGET + Space.USUAL, gap=Space.SNUG)
            cells = footer.grid(_CHOICES, across=2, gap=Space.USUAL)
        else:
            top, body = body.cut_top(widgets.TARGET, gap=Space.USUAL)
            tabs, other_name = top.columns(_TABS_AND_OTHER_NAME, gap=Space.USUAL)
            footer, body = body.cut_bottom(_CHOICE_HEIGHT, gap=Space.USUAL)
            cells = footer.columns(_CHOICES, gap=Space.USUAL)

        widgets.tabs(page, tabs, (_GUIDE, _PACE_PIGS), chosen=self._tab, choose=self._show)
        if self._tab == _GUIDE:
            _draw_other_name(page, other_name)
            self._guide.draw(page, body)
            self._draw_choices(page, cells)
        else:
            furniture.plaque(page, other_name)
            page.paragraph(what_they_are(), other_name.inset(Space.USUAL, 2), TextSize.SMALL)
            self._pen.draw(page, body)
            self._draw_choices(page, cells)
            self._pen.draw_crosses(page, body)

    def _draw_choices(self, page: Page, cells: list[Box]) -> None:
        lesson = self._lesson
        rounds, rules, dice, play = cells
        widgets.picker(
            page,
            "rounds",
            rounds,
            # Translators: of the game, in rounds.
            title=_("Length"),
            choices=ROUND_COUNTS,
            value=lesson.rounds,
            choose=lambda count: self._choose(replace(lesson, rounds=count)),
            word=lambda count: ngettext("{count} round", "{count} rounds", count).format(count=count),
        )
        widgets.picker(
            page,
            "variant",
            rules,
            title=_("Rules"),
            choices=[variant for variant in VARIANTS.values() if can_be_shared(variant)],
            value=lesson.variant,
            choose=lambda variant: self._choose(replace(lesson, variant=variant)),
            word=lambda variant: _(variant.name),
        )
        widgets.picker(
            page,
            "dice",
            dice,
            title=_("Dice"),
            choices=(False, True),
            value=lesson.has_real_dice,
            choose=lambda is_real: self._choose(replace(lesson, has_real_dice=is_real)),
            word=lambda is_real: _("Real dice") if is_real else _("Screen dice"),
        )
        label = capitals(pgettext("start a game", "Play"))
        widgets.button(page, "play", play, label, self._start, icon="play", style=widgets.GO)

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.services.say(self.spoken)

    def _choose(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def _start(self) -> None:
        lesson = replace(self._lesson, rules=tuple(self._pen.rules))
        self.navigator.switch(ClassRoute(ClassGame(lesson)))


def _draw_other_name(page: Page, box: Box) -> None:
    """Draw it on a plaque no larger than its words, so that it is not taken for a third tab."""
    width = page.width_of(_other_name(), TextSize.SMALL) + 2 * Space.WIDE
    words = furniture.plaque(page, box.at_most(width, _OTHER_NAME_HEIGHT))
    page.text(_other_name(), words, TextSize.SMALL)


def _other_name() -> str:
    # Translators: give the name that teachers in your language know the game by, or keep the English one.
    return _("Also known as Greedy Pig.")
