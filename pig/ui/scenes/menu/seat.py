"""The dressing room for one seat: its name, pig and hat, its head start, its turn and its pad."""

from dataclasses import replace
from functools import partial

from pig.family import seating
from pig.family.people import Person
from pig.i18n import N_, _, counted, pgettext
from pig.match.prizes import Hat, Outfit
from pig.match.setup import LOOKS, Seat, unused_name
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import furniture, sprites, wardrobe
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import DIRECTIONS, Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.menu.routes import NameRoute, PlayersRoute
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.draft import Draft
from pig.ui.shell.roster import Roster

_ORDINALS = (
    N_("Goes first"), N_("Goes second"), N_("Goes third"), N_("Goes fourth"),
    N_("Goes fifth"), N_("Goes sixth"), N_("Goes seventh"), N_("Goes eighth"),
)  # fmt: skip
_PIG_NAMES = (  # by look
    N_("Pink pig"), N_("Blue pig"), N_("Yellow pig"), N_("Green pig"),
    N_("Purple pig"), N_("Orange pig"), N_("Mint pig"), N_("White pig"),
)  # fmt: skip
_MIRROR_WIDTH, _UPRIGHT_MIRROR = 226, 250
_ROW = 50
_GAP = 8
_PEGS = len(Hat) + 1  # and the wings


class SeatEditor(Scene):
    default_focus = "name"

    def __init__(
        self, services: Services, navigator: Navigator, draft: Draft, roster: Roster, index: int
    ) -> None:
        super().__init__(services, navigator)
        self._draft, self._roster, self._index = draft, roster, index
        self._own_seat = self._seat  # kept while the picker passes through the computers
        self._first_look = self._seat.look
        self._is_claiming = False

    @property
    def _seat(self) -> Seat:
        return self._draft.setup.seats[self._index]

    @property
    def _name(self) -> str:
        return self._draft.setup.english_names[self._index]

    @property
    def _person(self) -> Person | None:
        return self._roster.family.at(self._draft.setup, self._index)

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
        page.is_dim = True
        body = furniture.stall_front(page, _("Dressing room"), self.go_back)[1]
        mirror, rest = (
            body.cut_top(_UPRIGHT_MIRROR, gap=_GAP)
            if page.is_upright
            else body.cut_left(_MIRROR_WIDTH, gap=_GAP)
        )
        actions, rest = rest.cut_bottom(_ROW, gap=_GAP)
        habits, shelves = rest.cut_bottom(2 * _ROW + _GAP, gap=_GAP)
        self._mirror(page, mirror)
        self._shelves(page, furniture.board(page, shelves))
        self._habits(page, habits.grid(4, 2, _GAP))
        self._actions(page, actions)

    def _mirror(self, page: Page, box: Box) -> None:
        name, picture = box.at_most(300, 360).cut_bottom(_ROW + 6, gap=6)
        wardrobe.draw_model(page, picture, self._seat, Mood.KEEN)
        heir = partial(self._roster.heir, self._name)
        rename = partial(
            self.navigator.go, NameRoute(self.spoken, self._set_name, self._objection, heir=heir)
        )
        is_person = self._seat.level is None
        widgets.button(
            page,
            "name",
            name,
            self.spoken,
            rename,
            icon="pencil" if is_person else "",
            style=widgets.CHOSEN,
            is_enabled=is_person,
        )

    def _shelves(self, page: Page, box: Box) -> None:
        seat = self._seat
        pigs, hats = box.rows((1, 3) if page.is_upright else (1.2, 2), gap=_GAP)
        for look, cell in zip(LOOKS, pigs.columns(len(LOOKS), gap=4), strict=True):
            control = Control(f"pig {look}", cell, _(_PIG_NAMES[look]), partial(self._set_look, look))
            face = widgets.pressable(
                page, control, style=widgets.CHOSEN if look == seat.look else widgets.PLAIN
            )
            sprites.pig(page, replace(seat, look=look), Mood.CALM, face.square(), is_still=True)
        cells = hats.grid(_PEGS, 7 if page.is_upright else 10, 4)
        wardrobe.draw_wardrobe(
            page, cells, tuple(Hat), seat=seat, owner=self._person or Person(""), wear=self._wear
        )

    def _habits(self, page: Page, cells: list[Box]) -> None:
        setup, seat = self._draft.setup, self._seat
        start, order, player, pad = cells
        starts = widgets.including(range(0, setup.goal, 5), seat.head_start)
        widgets.picker(
            page, "head start", start, _("Head start"), starts, seat.head_start, self._set_start, word=_start
        )
        places = range(len(setup.seats))
        widgets.picker(
            page, "order", order, _("Order"), places, self._index, self._move, word=lambda n: _(_ORDINALS[n])
        )
        players: list[Level | None] = [None, *Level]
        widgets.picker(
            page, "player", player, _("Played by"), players, seat.level, self._set_level, word=_player
        )
        style = widgets.CHOSEN if self._is_claiming else widgets.PLAIN
        widgets.button(
            page,
            "pad",
            pad,
            self._pad_label(),
            self._toggle_pad,
            icon="pad",
            style=style,
            is_enabled=seat.level is None,
        )

    def _actions(self, page: Page, box: Box) -> None:
        delete, leave, done = box.columns(3, gap=_GAP)
        can_leave = seating.unseated(self._draft.setup, self._index) is not None
        widgets.button(
            page,
            "delete",
            delete,
            _("Delete"),
            self._ask_to_delete,
            icon="trash",
            is_enabled=bool(self._person),
        )
        # Translators: a button that takes this player out of the next race.
        widgets.button(page, "remove", leave, _("Sit out"), self._sit_out, icon="close", is_enabled=can_leave)
        widgets.button(page, "done", done, _("Done"), self.go_back, icon="check", style=widgets.GO)

    def _pad_label(self) -> str:
        if self._is_claiming:
            return _("Press a pad button…")
        if self.services.devices.claims.device_of(self._seat.look) is None:
            return _("Shares a controller")
        return _("Own controller")

    def _put(self, seat: Seat) -> None:
        self._draft.choose(self._draft.setup.with_seat(self._index, seat))

    def _set_level(self, level: Level | None) -> None:
        if self._seat.level is None:
            self._own_seat = self._seat
        own = self._own_seat
        if level:
            self._put(replace(self._seat, level=level, name="", outfit=Outfit()))
        else:
            name = own.name or unused_name(self._draft.setup.seats, self._index)
            self._put(replace(self._seat, level=None, name=name, outfit=own.outfit))

    def _objection(self, name: str) -> str:
        return "" if name == self.spoken else self._roster.objection(self._name, name)

    def _set_name(self, name: str) -> None:
        if name and name != self.spoken:
            self._roster.rename(self._name, name)

    def _set_look(self, look: int) -> None:
        """Whoever has that pig gets this seat's first one. Pigs that are only tried on go back."""
        for pig in (self._first_look, look):
            self.services.devices.claims.swap(self._seat.look, pig)
            self._put(replace(self._seat, look=pig))
        if person := self._person:
            self._roster.keep_habits(replace(person.seat, look=look))

    def _wear(self, outfit: Outfit) -> None:
        self._put(replace(self._seat, outfit=outfit))
        if person := self._person:
            self._roster.dress(person.name, outfit)

    def _set_start(self, head_start: int) -> None:
        self._put(replace(self._seat, head_start=head_start))
        if person := self._person:
            self._roster.keep_habits(replace(person.seat, head_start=head_start))

    def _move(self, index: int) -> None:
        seats = list(self._draft.setup.seats)
        seats.insert(index, seats.pop(self._index))
        self._draft.choose(self._draft.setup.with_seats(seats))
        self._index = index

    def _toggle_pad(self) -> None:
        claims = self.services.devices.claims
        self._is_claiming = claims.device_of(self._seat.look) is None
        claims.release(self._seat.look)

    def _sit_out(self) -> None:
        self.services.devices.claims.release(self._seat.look)
        self._draft.choose(seating.unseated(self._draft.setup, self._index) or self._draft.setup)
        self.navigator.back()

    def _ask_to_delete(self) -> None:
        question = ConfirmRoute(
            _("Delete {name}?").format(name=self.spoken),
            _("Their results, rosettes and prizes will be gone for good."),
            safe=pgettext("a saved person", "Keep them"),
            risky=_("Delete"),
            on_risky=self._delete,
            asker=self._seat,
        )
        self.navigator.go(question)

    def _delete(self) -> None:
        self._roster.delete(self._name)
        self.services.devices.claims.release(self._seat.look)
        self._draft.choose(seating.unseated(self._draft.setup, self._index) or self._draft.setup)
        self.navigator.switch(PlayersRoute())  # there may be no seat to come back to


def _player(level: Level | None) -> str:
    return _("{level} computer").format(level=level.label) if level else _("A person")


def _start(points: int) -> str:
    return counted("Head start of {count}", points) if points else _("No head start")
