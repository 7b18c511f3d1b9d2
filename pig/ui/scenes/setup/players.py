"""Who plays, in what order, and by which rules."""

import random
from functools import partial

from pig.i18n import _, listed, pgettext
from pig.match.setup import Seat, new_seat
from pig.rules.position import GOALS, SEAT_COUNTS
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.intents import Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell import routes
from pig.ui.shell.draft import Draft
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.starter import GameStarter
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.pickers import rules_pickers


class Players(Scene):
    default_focus = "play"

    def __init__(self, services: Services, navigator: Navigator, draft: Draft, starter: GameStarter) -> None:
        super().__init__(services, navigator)
        self._draft, self._starter = draft, starter

    @property
    def spoken(self) -> str:
        return _("Players.")

    def handle(self, intent: Intent, press: Press) -> None:
        if intent is Intent.CLAIM:
            self._claim_next_seat(press.device)
        else:
            super().handle(intent, press)

    def _claim_next_seat(self, device: int) -> None:
        """Each press moves the pad on to the next person without one, and after the last lets it go."""
        draft, claims = self._draft.setup, self.services.devices.claims
        own = claims.seat_of(device, draft)
        if own is not None:
            claims.release(draft.seats[own].look)
        later = (seat for seat in draft.people if own is None or seat > own)
        seat = next((seat for seat in later if claims.device_of(draft.seats[seat].look) is None), None)
        if seat is not None:
            claims.claim(device, draft.seats[seat].look)
            self.services.sound(Sound.TURN)
            self.services.say(_("This controller is {name}'s.").format(name=draft.names[seat]))
        else:
            self.services.sound(Sound.BACK)
            self.services.say(_("This controller is shared."))

    def compose(self, page: Page) -> None:
        setup = self._draft.setup
        seats = setup.seats
        body = widgets.sheet(page, _("Players"), self.go_back)
        footer, body = body.cut_bottom(124 if page.is_upright else 56, 4)
        hint, body = body.cut_bottom(22, 4)
        cells = body.grid(SEAT_COUNTS[-1], 2 if page.is_upright else 4, 10)
        for index, cell in enumerate(cells):
            if index < len(seats):
                self._seat(page, cell, index)
            elif index == len(seats):
                face = widgets.pressable(
                    page, Control("add", cell, _("Add a player"), self._add), widgets.OFF
                )
                icon, words = face.at_most(face.w, 76).cut_top(48)
                page.picture("icons/plus", icon.at_most(40, 40), theme.GREEN)
                page.text(_("Add a player"), words, 19)
            else:
                page.panel(cell, theme.PANEL, 20, 0.55)
        advice, devices = _("Pick a player to change or remove them."), self.services.devices
        if devices.last.kind == "pad":
            advice = _("Press {button} on each controller to claim a seat.")
            advice = advice.format(button=devices.caption("pad:x").word)
        page.text(advice, hint, 15, theme.LILAC, weight=BOLD)

        if page.is_upright:
            rules, actions = footer.rows((5, 6), 10)
        else:
            rules, actions = footer.columns((6, 5), 10)
        pick_variant = partial(self.navigator.go, routes.VariantsRoute())
        rules_pickers(page, rules, setup, GOALS[::10], self._draft.choose, pick_variant)
        shuffle, play = actions.columns((4, 5), 10)
        widgets.button(page, "shuffle", shuffle, _("Shuffle"), self._shuffle, "shuffle")
        start = partial(self._starter.ask_and_start, setup)
        widgets.button(
            page, "play", play, pgettext("start a game", "Play").upper(), start, "play", widgets.GO
        )

    def _seat(self, page: Page, cell: Box, index: int) -> None:
        draft = self._draft.setup
        seat, name = draft.seats[index], draft.names[index]
        kind = _kind(seat) + (f" +{seat.head_start}" if seat.head_start else "")
        label = _("Seat {number}: {name}, {kind}").format(number=index + 1, name=name, kind=kind)
        control = Control(f"seat {index}", cell, label, partial(self.navigator.go, routes.SeatRoute(index)))
        face = widgets.pressable(page, control).inset(6, 4)
        detail, rest = face.cut_bottom(17)
        title, picture = rest.cut_bottom(22)
        sprites.pig(page, seat, Mood.CALM, picture)
        page.text(name, title, 20, theme.SEATS[seat.look])
        page.text(kind, detail, 14, weight=BOLD)
        badge = Box(face.x + 2, face.y + 4, 26, 26)
        page.dot(badge.centre, 26, theme.PANEL)
        page.text(str(index + 1), badge, 16)
        if seat.level is None and self.services.devices.claims.device_of(seat.look) is not None:
            page.picture("icons/pad", Box(face.right - 32, face.y + 2, 30, 30), theme.GREEN)

    def _add(self) -> None:
        draft = self._draft.setup
        self._draft.choose(draft.with_seats((*draft.seats, new_seat(draft.seats, None))))
        if len(draft.seats) + 1 == SEAT_COUNTS[-1]:
            self.focus = f"seat {len(draft.seats)}"
        self.services.say(_("{name} added.").format(name=self._draft.setup.names[-1]))

    def _shuffle(self) -> None:
        draft = self._draft.setup
        self._draft.choose(draft.with_seats(random.sample(draft.seats, len(draft.seats))))
        self.services.say(listed(self._draft.setup.names))


def _kind(seat: Seat) -> str:
    if seat.level is None:
        return _("Person")
    return _("{level} computer").format(level=seat.level.label) if seat.name else _("Computer")
