"""The class game in pictures, with the teacher's choices."""

from dataclasses import replace

from pig.i18n import _, ngettext
from pig.match.class_game import ClassGame, Lesson
from pig.rules.rounds import ROUND_COUNTS
from pig.ui.fair import ways
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.school.routes import ClassRoute


class ClassIntro(Scene):
    """Explains the class game, and lets the teacher choose its length, its rules and its dice."""

    default_focus = "play"

    def __init__(self, services: Services, navigator: Navigator) -> None:
        super().__init__(services, navigator)
        self._lesson = Lesson()

    @property
    def _guide(self) -> ways.Guide:
        return ways.CLASS.for_variant(self._lesson.variant)

    @property
    def spoken(self) -> str:
        return self._guide.spoken

    def compose(self, page: Page) -> None:
        lesson = self._lesson
        rounds, rules, dice = ways.intro_sheet(
            page, self._guide, back=self.go_back, play=self._start, choices=3
        )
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
        ways.variant_picker(
            page,
            rules,
            chosen=lesson.variant,
            is_shared=True,
            choose=lambda variant: self._choose(replace(lesson, variant=variant)),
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

    def _choose(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def _start(self) -> None:
        self.navigator.switch(ClassRoute(ClassGame(self._lesson)))
