"""One seat: who plays it, as which pig, from what score, when, and with which pad."""

from dataclasses import replace
from functools import partial

from pig.match.setup import LOOKS, Seat, unused_name
from pig.rules.position import SEAT_COUNTS
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.art.pigs import LOOK_NAMES
from pig.ui.basics.geometry import Box
from pig.ui.input.press import DIRECTIONS, Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.views import sprites

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")


class SeatEditor(Scene):
    default_focus = "player"

    def __init__(self, stage: Stage, index: int) -> None:
        super().__init__(stage)
        self._index = index
        self._own_name = ""  # kept while the picker passes through the computers
        self._is_claiming = False

    @property
    def _seat(self) -> Seat:
        return self.stage.draft.seats[self._index]

    @property
    def spoken(self) -> str:
        return self.stage.draft.names[self._index]

    def handle(self, press: Press, page: Page) -> None:
        if not self._is_claiming:
            super().handle(press, page)
        elif press.intent not in DIRECTIONS:
            self._is_claiming = False
            if press.is_pad:
                self.stage.devices.claims.claim(press.device, self._seat.look)
            self.stage.sound(Sound.TURN if press.is_pad else Sound.BACK)

    def compose(self, page: Page) -> None:
        draft, seat = self.stage.draft, self._seat
        picture, form = widgets.beside(page, widgets.sheet(page, draft.names[self._index], self.go_back))
        sprites.line_up(page, [seat], picture, Mood.KEEN)
        form = form.at_most(form.w, 430)
        page.card(form)
        rows = iter(form.inset(14, 10).rows(7, 8))

        def row(title: str) -> Box:
            return widgets.labelled(page, next(rows), title)

        players: list[Level | None] = [None, *Level]
        widgets.picker(
            page, "player", row("Played by"), "Played by", players, seat.level, self._set_level, _player
        )
        is_person, name = seat.level is None, draft.names[self._index]
        rename = partial(self.stage.open, "name", name, self._set_name)
        widgets.button(page, "name", row("Name"), name, rename, "pencil", is_enabled=is_person)
        widgets.picker(
            page, "pig", row("Pig"), "Pig", LOOKS, seat.look, self._set_look, LOOK_NAMES.__getitem__
        )
        starts = widgets.including(range(0, draft.goal, 5), seat.head_start)
        cell = row("Head start")
        widgets.picker(
            page, "head start", cell, "Head start", starts, seat.head_start, self._set_start, _start
        )
        places = range(len(draft.seats))
        widgets.picker(
            page, "order", row("Goes"), "Goes", places, self._index, self._move, _ORDINALS.__getitem__
        )
        has_pad = self.stage.devices.claims.device_of(seat.look) is not None
        pad = "Press a pad button…" if self._is_claiming else "Has their own" if has_pad else "Shared"
        style = widgets.CHOSEN if self._is_claiming else widgets.PLAIN
        widgets.button(page, "pad", row("Controller"), pad, self._toggle_pad, "pad", style, is_person)
        done, remove = next(rows).columns(2, 12)
        widgets.button(page, "done", done, "Done", self.go_back, "check", widgets.GO)
        can_leave = len(draft.seats) > SEAT_COUNTS[0]
        widgets.button(page, "remove", remove, "Remove", self._remove, "trash", widgets.RISKY, can_leave)

    def _put(self, seat: Seat) -> None:
        self.stage.draft = self.stage.draft.with_seat(self._index, seat)

    def _set_level(self, level: Level | None) -> None:
        self._own_name = self._seat.name or self._own_name
        name = "" if level else self._own_name or unused_name(self.stage.draft.seats, self._index)
        self._put(replace(self._seat, level=level, name=name))

    def _set_name(self, name: str) -> None:
        self._put(replace(self._seat, name=name or unused_name(self.stage.draft.seats, self._index)))

    def _set_look(self, look: int) -> None:
        self.stage.devices.claims.swap(self._seat.look, look)
        self._put(replace(self._seat, look=look))

    def _set_start(self, head_start: int) -> None:
        self._put(replace(self._seat, head_start=head_start))

    def _move(self, index: int) -> None:
        seats = list(self.stage.draft.seats)
        seats.insert(index, seats.pop(self._index))
        self.stage.draft, self._index = self.stage.draft.with_seats(seats), index

    def _toggle_pad(self) -> None:
        claims = self.stage.devices.claims
        self._is_claiming = claims.device_of(self._seat.look) is None
        claims.release(self._seat.look)

    def _remove(self) -> None:
        draft, leaver = self.stage.draft, self._seat
        self.stage.devices.claims.release(leaver.look)
        self.stage.draft = draft.with_seats([seat for seat in draft.seats if seat is not leaver])
        self.stage.back()


def _player(level: Level | None) -> str:
    return f"{level.label} computer" if level else "A person"


def _start(points: int) -> str:
    return f"{points} points" if points else "None"
