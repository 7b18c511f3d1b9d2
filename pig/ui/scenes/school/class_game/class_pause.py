"""The pause of the class game."""

from functools import partial

from pig.i18n import _, sentences
from pig.match.class_game import ClassGame
from pig.match.rounds import seen_from
from pig.rules.rounds import Round
from pig.timeline import wording
from pig.ui.fair import furniture
from pig.ui.fair.standings import draw_pause_menu
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Action, Link
from pig.ui.framework.services import Services
from pig.ui.scenes.options.routes import HelpRoute, SettingsRoute
from pig.ui.scenes.school.class_game.clicker import ClassMenu
from pig.ui.scenes.school.routes import LookBackRoute
from pig.ui.shell.confirm import ConfirmRoute


class ClassPause(ClassMenu):
    """The pace pigs' scores and the teacher's menu, with all that a clicker cannot reach in the game."""

    default_focus = "resume"
    has_game = True

    def __init__(
        self, services: Services, navigator: Navigator, game: ClassGame, *, seen: int, undo: Action | None
    ) -> None:
        super().__init__(services, navigator, game)
        self._seen = seen  # how many of its events; the game itself may be a roll ahead
        self._undo = undo

    @property
    def spoken(self) -> str:
        shown = seen_from(self._shown(), seat=0)
        scores = wording.spoken_scores(self._game.setup, shown)
        return sentences(_("Paused."), scores)

    def come_to_front(self) -> None:
        super().come_to_front()
        self.focus = self.default_focus  # so that after looking back, one press of a clicker plays on

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("Paused"), back=None)
        shown = self._shown()
        # The class game has no goal, so the pigs are measured against the leader.
        position = seen_from(shown, seat=0)._replace(goal=max(1, *shown.scores))
        draw_pause_menu(page, body, self._game.setup, position, self._links())

    def _shown(self) -> Round:
        """Return the moment whose scores are listed."""
        record = self._game.record
        events = record.events[: self._seen]
        if not events:
            return record.first
        latest = events[-1].after
        if self._game.is_total_hidden and latest.is_open:
            # A pig that has just sat would give the total away, so go back to the start of the round.
            return record.events_of_round(latest.number)[0].before
        return latest

    def _links(self) -> list[Link]:
        go = self.navigator.go
        look_back = LookBackRoute(self._game, seen=self._seen)
        hide_label = _("Show the total") if self._game.is_total_hidden else _("Hide the total")
        links = [
            Link("resume", _("Resume"), icon="play", press=self.navigator.back),
            Link("look back", _("Look back"), icon="list", press=partial(go, look_back)),
            Link("hide", hide_label, icon="eye", press=self._hide_or_show_total),
            Link("help", _("How to play"), icon="help", press=partial(go, HelpRoute())),
            Link("settings", _("Settings"), icon="gear", press=partial(go, SettingsRoute())),
            Link("home", _("Menu"), icon="home", press=self._leave),
        ]
        if self._undo:
            # Translators: “All sat” is the teacher's button that says that every pupil has sat down.
            label = _("Undo") if self._game.lesson.has_real_dice else _("Undo All sat")
            links.insert(
                1, Link("undo", label, icon="undo", press=partial(self._undo_and_resume, self._undo))
            )
        return links

    def _undo_and_resume(self, undo: Action) -> None:
        undo()
        self.navigator.back()

    def _hide_or_show_total(self) -> None:
        self._game.is_total_hidden = not self._game.is_total_hidden
        self.navigator.back()

    def _leave(self) -> None:
        if not self._game.record.events:
            self.navigator.home()
            return
        question = ConfirmRoute(
            _("Leave the class game?"),
            _("It is not saved, so its rounds will be lost."),
            safe=_("Stay"),
            risky=_("Leave"),
            on_risky=self.navigator.home,
        )
        self.navigator.go(question)
