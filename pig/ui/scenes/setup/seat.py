"""One seat: who plays it, as which pig, from what score, when, and with which pad."""

from dataclasses import replace
from functools import partial

from pig.i18n import N_, _, ngettext, pgettext
from pig.match.setup import LOOKS, Seat, unused_name
from pig.rules.position import SEAT_COUNTS
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.input.intents import DIRECTIONS, Intent
from pig.ui.input.press import Press
from pig.ui.kit import widgets
from pig.ui.kit.form import Form
from pig.ui.kit.page import Page
from pig.ui.shell import routes
from pig.ui.shell.draft import Draft
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.views import sprites

_ORDINALS = (
    N_("First"), N_("Second"), N_("Third"), N_("Fourth"),
    N_("Fifth"), N_("Sixth"), N_("Seventh"), N_("Eighth"),
)  # fmt: skip
_PIG_NAMES = (  # by look, after their hats
    N_("Party"), N_("Scholar"), N_("Crown"), N_("Cap"),
    N_("Topper"), N_("Cowboy"), N_("Flower"), N_("Viking"),
)  # fmt: skip


class SeatEditor(Scene):
    default_focus = "player"

    def __init__(self, services: Services, navigator: Navigator, draft: Draft, index: int) -> None:
        super().__init__(services, navigator)
        self._draft, self._index = draft, index
        self._own_name = ""  # kept while the picker passes through the computers
        self._first_look = self._seat.look
        self._is_claiming = False

    @property
    def _seat(self) -> Seat:
        return self._draft.setup.seats[self._index]

    @property
    def spoken(self) -> str:
        return self._draft.setup.names[self._index]

    def handle(self, intent: Intent, press: Press) -> None:
        if not self._is_claiming:
            super().handle(intent, press)
        elif intent not in DIRECTIONS:
            self._is_claiming = False
            if press.is_pad:
                self.services.devices.claims.claim(press.device, self._seat.look)
            self.services.sound(Sound.TURN if press.is_pad else Sound.BACK)

    def compose(self, page: Page) -> None:
        draft, seat = self._draft.setup, self._seat
        name, is_person = draft.names[self._index], seat.level is None
        picture, card = widgets.beside(page, widgets.sheet(page, name, self.go_back))
        sprites.line_up(page, [seat], picture, Mood.KEEN)
        card = card.at_most(card.w, 430)
        page.card(card)
        form = Form(page, card.inset(14, 10).rows(7, 8))

        players: list[Level | None] = [None, *Level]
        form.picker("player", _("Played by"), players, seat.level, self._set_level, _player)
        rename = partial(self.navigator.go, routes.NameRoute(name, self._set_name))
        form.button("name", _("Name"), name, rename, "pencil", is_enabled=is_person)
        pig = pgettext("a player's character", "Pig")
        form.picker("pig", pig, LOOKS, seat.look, self._set_look, lambda look: _(_PIG_NAMES[look]))
        starts = widgets.including(range(0, draft.goal, 5), seat.head_start)
        form.picker("head start", _("Head start"), starts, seat.head_start, self._set_start, _head_start)
        goes, places = pgettext("first, second and so on", "Goes"), range(len(draft.seats))
        form.picker("order", goes, places, self._index, self._move, lambda place: _(_ORDINALS[place]))
        style = widgets.CHOSEN if self._is_claiming else widgets.PLAIN
        form.button("pad", _("Controller"), self._pad_label(), self._toggle_pad, "pad", style, is_person)

        done, remove = form.row().columns(2, 12)
        widgets.button(page, "done", done, _("Done"), self.go_back, "check", widgets.GO)
        can_leave = len(draft.seats) > SEAT_COUNTS[0]
        widgets.button(page, "remove", remove, _("Remove"), self._remove, "trash", widgets.RISKY, can_leave)

    def _pad_label(self) -> str:
        if self._is_claiming:
            return _("Press a pad button…")
        if self.services.devices.claims.device_of(self._seat.look) is None:
            return pgettext("controller", "Shared")
        return pgettext("controller", "Has their own")

    def _put(self, seat: Seat) -> None:
        self._draft.choose(self._draft.setup.with_seat(self._index, seat))

    def _set_level(self, level: Level | None) -> None:
        self._own_name = self._seat.name or self._own_name
        name = "" if level else self._own_name or unused_name(self._draft.setup.seats, self._index)
        self._put(replace(self._seat, level=level, name=name))

    def _set_name(self, name: str) -> None:
        self._put(replace(self._seat, name=name or unused_name(self._draft.setup.seats, self._index)))

    def _set_look(self, look: int) -> None:
        """Whoever has that pig gets this seat's first one. Pigs that are only passed through go back."""
        for pig in (self._first_look, look):
            self.services.devices.claims.swap(self._seat.look, pig)
            self._put(replace(self._seat, look=pig))

    def _set_start(self, head_start: int) -> None:
        self._put(replace(self._seat, head_start=head_start))

    def _move(self, index: int) -> None:
        seats = list(self._draft.setup.seats)
        seats.insert(index, seats.pop(self._index))
        self._draft.choose(self._draft.setup.with_seats(seats))
        self._index = index

    def _toggle_pad(self) -> None:
        claims = self.services.devices.claims
        self._is_claiming = claims.device_of(self._seat.look) is None
        claims.release(self._seat.look)

    def _remove(self) -> None:
        draft, leaver = self._draft.setup, self._seat
        self.services.devices.claims.release(leaver.look)
        self._draft.choose(draft.with_seats([seat for seat in draft.seats if seat is not leaver]))
        self.navigator.back()


def _player(level: Level | None) -> str:
    return _("{level} computer").format(level=level.label) if level else _("A person")


def _head_start(points: int) -> str:
    if not points:
        return pgettext("head start", "None")
    return ngettext("{count} point", "{count} points", points).format(count=points)
