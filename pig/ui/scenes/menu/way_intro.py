"""One die for all, or real dice, in pictures, one press from playing it."""

from dataclasses import replace
from functools import partial

from pig.i18n import _, counted
from pig.match.setup import Way
from pig.rules.variant import Variant
from pig.ui.fair import ways
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.menu.routes import PlayersRoute
from pig.ui.shell.draft import Draft
from pig.ui.shell.starter import GameStarter


class WayIntro(Scene):
    default_focus = "play"

    def __init__(
        self, services: Services, navigator: Navigator, draft: Draft, starter: GameStarter, way: Way
    ) -> None:
        super().__init__(services, navigator)
        self._draft, self._starter, self._way = draft, starter, way
        self._before = draft.setup

    def come_to_front(self) -> None:
        """The way is chosen now, because the Players screen can start the game too."""
        super().come_to_front()
        self._draft.choose(self._draft.setup.with_way(self._way))

    @property
    def _guide(self) -> ways.Guide:
        return ways.GUIDES[self._way].for_variant(self._draft.setup.variant)

    @property
    def spoken(self) -> str:
        return self._guide.spoken

    def go_back(self) -> None:
        """Only looking changes nothing."""
        self._draft.choose(replace(self._draft.setup, way=self._before.way, variant=self._before.variant))
        super().go_back()

    def compose(self, page: Page) -> None:
        setup, is_together = self._draft.setup, self._way is Way.TOGETHER
        start = partial(self._starter.ask_and_start, setup)
        players, rules, *rest = ways.intro_sheet(
            page, self._guide, back=self.go_back, play=start, choices=2 + is_together
        )
        label, choose_players = (
            counted("{count} players", len(setup.seats)),
            partial(self.navigator.go, PlayersRoute()),
        )
        widgets.button(page, "setup", players, label, choose_players, icon="people")
        ways.variant_picker(page, rules, setup.variant, is_shared=is_together, choose=self._choose_variant)
        if is_together:
            widgets.picker(
                page,
                "countdown",
                rest[0],
                # Translators: labels the choice between Countdown and Press to roll.
                _("Rolls"),
                (True, False),
                self.services.settings.countdown,
                lambda is_on: self.services.change_settings(countdown=is_on),
                word=lambda is_on: _("Countdown") if is_on else _("Press to roll"),
            )

    def _choose_variant(self, variant: Variant) -> None:
        self._draft.choose(replace(self._draft.setup, variant=variant))
