"""Who plays, in what order, and by which rules. Tapping a portrait brings a pig to the starting line."""

import math
import random
from dataclasses import replace
from functools import partial

from pig.family import seating
from pig.family.people import Person
from pig.i18n import _, capitals, listed, pgettext
from pig.match.series import SERIES_LENGTHS
from pig.match.setup import FIRST_PLAYER, Seat, new_seat
from pig.rules.position import GOALS
from pig.strategy.levels import Level
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import joinery
from pig.ui.fair.portraits import Portrait, draw_portraits
from pig.ui.framework import theme
from pig.ui.framework.drawing.svg import mix
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.scenes.menu.pickers import rules_pickers
from pig.ui.scenes.menu.routes import NameRoute, SeatRoute, VariantsRoute
from pig.ui.scenes.menu.series_words import series_length
from pig.ui.shell.draft import Draft
from pig.ui.shell.pads import pad_owners
from pig.ui.shell.roster import Roster
from pig.ui.shell.starter import GameStarter

_FOOTER, _UPRIGHT_FOOTER = 54, 116
_BOARD, _UPRIGHT_BOARD = 176, 310
_HINT = 18
_WIDEST_PLACE, _TALLEST_PLACE = 190, 230
_MOST_IN_UPRIGHT_ROW = 2
_NAME_SIGN = 38
_BADGE = 24
_RAIL = 14


class Players(Scene):
    default_focus = "play"

    def __init__(
        self, services: Services, navigator: Navigator, draft: Draft, roster: Roster, starter: GameStarter
    ) -> None:
        super().__init__(services, navigator)
        self._draft, self._roster, self._starter = draft, roster, starter
        self._pages_turned = 0
        self._refusal = ""

    @property
    def spoken(self) -> str:
        return _("Players.")

    def handle(self, intent: Intent, press: Press) -> None:
        self._refusal = ""
        if intent is Intent.CLAIM:
            self._claim_next_seat(press.device)
        else:
            super().handle(intent, press)

    def _claim_next_seat(self, device: int) -> None:
        """Each press moves the pad on to the next person without one, and after the last lets it go."""
        draft, claims = self._draft.setup, self.services.devices.claims
        own = claims.seat_of(device, pad_owners(draft))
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
        corner, body = furniture.stall_front(page, _("Players"), self.go_back)
        # Translators: the order of the seats.
        widgets.icon_button(page, "shuffle", corner, _("Shuffle"), self._shuffle, "shuffle")
        footer, body = body.cut_bottom(_UPRIGHT_FOOTER if page.is_upright else _FOOTER, gap=8)
        board, line = body.cut_bottom(_UPRIGHT_BOARD if page.is_upright else _BOARD, gap=8)
        page.is_dim = True
        self._starting_line(page, line)
        hint, portraits = furniture.board(page, board).inset(2, -2).cut_top(_HINT, gap=4)
        page.text(
            self._refusal or self._hint,
            hint,
            15,
            colour=theme.GOLD if self._refusal else theme.CREAM,
            weight=BOLD,
        )
        self._portraits(page, portraits)
        self._rules_and_play(page, footer)

    @property
    def _hint(self) -> str:
        devices = self.services.devices
        if devices.last.kind == "pad":
            advice = _("Press {button} on each controller to claim a seat.")
            return advice.format(button=devices.caption("pad:x").word)
        return _("Pick a face to join or leave. Pick a pig to change it.")

    def _starting_line(self, page: Page, box: Box) -> None:
        count = len(self._draft.setup.seats)
        across = math.ceil(count / 2) if page.is_upright and count > _MOST_IN_UPRIGHT_ROW else count
        cells = box.at_most(across * _WIDEST_PLACE, math.ceil(count / across) * _TALLEST_PLACE).grid(
            count, across, 7
        )
        for floor in dict.fromkeys(cell.bottom - _NAME_SIGN for cell in cells):
            rail = joinery.rail(furniture.BIG_TOP, page.px(page.area.w), page.px(_RAIL), page.scale)
            page.put(rail, (0, floor), anchor=(0, 0))
        for index, cell in enumerate(cells):
            self._place(page, cell, index)

    def _place(self, page: Page, cell: Box, index: int) -> None:
        setup = self._draft.setup
        seat, name = setup.seats[index], setup.names[index]
        kind = _kind(seat) + (f" +{seat.head_start}" if seat.head_start else "")
        label = _("Seat {number}: {name}, {kind}").format(number=index + 1, name=name, kind=kind)
        control = Control(f"seat {index}", cell, label, partial(self.navigator.go, SeatRoute(index)))
        box = furniture.touchable(page, control)
        sign, stand = box.cut_bottom(_NAME_SIGN, gap=-8)
        page.panel(
            stand,
            fill=mix(colours.SEATS[seat.look], theme.PANEL, 0.74),
            radius=12,
            edge=colours.SEATS[seat.look],
        )
        sprites.pig(page, seat, Mood.KEEN, stand.inset(-2, 3).moved(0, -2))
        page.text(name, furniture.sign(page, sign, colours.SEATS[seat.look]), 19, colour=theme.INK)
        badge = Box(box.x + 4, box.y + 4, _BADGE, _BADGE)
        page.dot(badge.centre, _BADGE, theme.PANEL, edge=theme.EDGE)
        page.text(str(index + 1), badge, 15)
        corner = Box(box.right - _BADGE - 4, badge.y, _BADGE, _BADGE)
        has_pad = seat.level is None and self.services.devices.claims.device_of(seat.look) is not None
        page.picture(
            "icons/pad" if has_pad else "icons/pencil", corner.inset(2), tint=theme.GREEN if has_pad else None
        )
        if seat.head_start:
            tag = Box(box.x + 2, sign.y - 22, 42, 20)
            page.panel(tag, fill=theme.GREEN, radius=8, edge=theme.INK)
            page.text(f"+{seat.head_start}", tag.inset(2), 15, colour=theme.INK)

    def _portraits(self, page: Page, box: Box) -> None:
        setup = self._draft.setup
        people = [self._person_portrait(person) for person in self._roster.family.people]
        computers = []
        for level in Level:
            index = next((index for index, seat in enumerate(setup.seats) if seat.level is level), None)
            computers.append(self._portrait(level, new_seat((), level), level.label, index))
        add_someone = NameRoute("", self._add_person, partial(self._roster.objection, ""))
        others = [
            Portrait(
                "add", "people", _("Guest"), lambda: self._join(new_seat(self._draft.setup.seats, None))
            ),
            Portrait(
                "new",
                "plus",
                pgettext("person", "New"),
                partial(self.navigator.go, add_someone),
                label=_("A new person"),
            ),
        ]
        draw_portraits(
            page,
            box,
            people,
            always=[*computers, *others],
            pages_turned=self._pages_turned,
            turn_page=self._turn_page,
        )

    def _person_portrait(self, person: Person) -> Portrait:
        index = seating.seat_of(self._draft.setup, person.name)
        return self._portrait(f"person {person.name}", person.seat, person.shown_name, index)

    def _portrait(self, id: str, seat: Seat, name: str, index: int | None) -> Portrait:
        if index is None:
            return Portrait(id, seat, name, partial(self._join, seat))
        return Portrait(
            id,
            seat,
            name,
            partial(self._leave, index),
            is_chosen=True,
            label=_("{name}, playing").format(name=name),
        )

    def _rules_and_play(self, page: Page, box: Box) -> None:
        setup = self._draft.setup
        rules, rest = box.rows(2, gap=8) if page.is_upright else box.columns((10, 11), gap=8)
        pick_variant = partial(self.navigator.go, VariantsRoute())
        rules_pickers(page, rules, setup, GOALS[::10], self._draft.choose, pick_variant)
        length, play = rest.columns((6, 4), gap=10)
        widgets.picker(
            page,
            "first to",
            length,
            # Translators: labels the choice of how many wins take the cup.
            _("Match"),
            SERIES_LENGTHS,
            setup.first_to,
            lambda first_to: self._draft.choose(replace(setup, first_to=first_to)),
            word=series_length,
        )
        start = partial(self._starter.ask_and_start, setup)
        widgets.button(
            page,
            "play",
            play,
            capitals(pgettext("start a game", "Play")),
            start,
            icon="play",
            style=widgets.GO,
        )

    def _turn_page(self) -> None:
        self._pages_turned += 1

    def _add_person(self, name: str) -> None:
        if not name:
            return
        if self._roster.is_first_name_due:
            self._roster.rename(FIRST_PLAYER, name)
        else:
            self._join(self._roster.add(name).seat)

    def _join(self, seat: Seat) -> None:
        setup = seating.seated(self._draft.setup, seat)
        if setup is None:
            self._refuse(_("The starting line is full."))
            return
        self._draft.choose(setup)
        index = seating.seat_of(setup, seat.name)
        self.services.say(_("{name} added.").format(name=setup.names[-1 if index is None else index]))

    def _leave(self, index: int) -> None:
        before = self._draft.setup
        setup = seating.unseated(before, index)
        if setup is None:
            self._refuse(_("A race needs two. Pick someone else first."))
            return
        self.services.devices.claims.release(before.seats[index].look)
        self._draft.choose(setup)

    def _refuse(self, why: str) -> None:
        self._refusal = why
        self.nudge(self.focus)
        self.services.say(why)

    def _shuffle(self) -> None:
        draft = self._draft.setup
        self._draft.choose(draft.with_seats(random.sample(draft.seats, len(draft.seats))))
        self.services.say(listed(self._draft.setup.names))


def _kind(seat: Seat) -> str:
    if seat.level is None:
        return _("Person")
    # Translators: {level} is a computer's name, such as Medium.
    return _("{level} computer").format(level=seat.level.label) if seat.name else _("Computer")
