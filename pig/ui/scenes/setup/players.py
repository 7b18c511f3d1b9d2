"""The table for a family: who plays, in what order, and by which rules."""

import random
from functools import partial

from pig.match.setup import new_seat
from pig.rules.position import GOALS, SEAT_COUNTS
from pig.timeline.cues import Mood, Sound
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.press import Intent, Press
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.shell.scene import Scene
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.pickers import rules_pickers


class TableSetup(Scene):
    default_focus = "play"
    spoken = "Players."

    def handle(self, press: Press, page: Page) -> None:
        if press.intent is Intent.CLAIM:
            self._claim_next_seat(press.device)
        else:
            super().handle(press, page)

    def _claim_next_seat(self, device: int) -> None:
        """Each press moves the pad on to the next person without one, and after the last lets it go."""
        draft, claims = self.stage.draft, self.stage.devices.claims
        own = claims.seat_of(device, draft)
        if own is not None:
            claims.release(draft.seats[own].look)
        later = (seat for seat in draft.people if own is None or seat > own)
        seat = next((seat for seat in later if claims.device_of(draft.seats[seat].look) is None), None)
        if seat is not None:
            claims.claim(device, draft.seats[seat].look)
        self.stage.sound(Sound.BACK if seat is None else Sound.TURN)
        self.stage.say(
            "This controller is shared." if seat is None else f"This controller is {draft.names[seat]}'s."
        )

    def compose(self, page: Page) -> None:
        stage, seats = self.stage, self.stage.draft.seats
        body = widgets.sheet(page, "Players", self.go_back)
        footer, body = body.cut_bottom(124 if page.is_upright else 56, 4)
        hint, body = body.cut_bottom(22, 4)
        cells = body.grid(SEAT_COUNTS[-1], 2 if page.is_upright else 4, 10)
        for index, cell in enumerate(cells):
            if index < len(seats):
                self._seat(page, cell, index)
            elif index == len(seats):
                face = widgets.pressable(page, Control("add", cell, "Add a player", self._add), widgets.OFF)
                icon, words = face.at_most(face.w, 76).cut_top(48)
                page.picture("icons/plus", icon.at_most(40, 40), theme.GREEN)
                page.text("Add a player", words, 19)
            else:
                page.panel(cell, theme.PANEL, 20, 0.55)
        has_pad = stage.devices.last.kind == "pad"
        advice = (
            "Press X on each controller to claim a seat."
            if has_pad
            else "Pick a player to change or remove them."
        )
        page.text(advice, hint, 15, theme.LILAC, weight=BOLD)

        if page.is_upright:
            rules, actions = footer.rows((5, 6), 10)
        else:
            rules, actions = footer.columns((6, 5), 10)
        rules_pickers(page, stage, rules, GOALS[::10])
        shuffle, play = actions.columns((4, 5), 10)
        widgets.button(page, "shuffle", shuffle, "Shuffle", self._shuffle, "shuffle")
        widgets.button(page, "play", play, "PLAY", lambda: stage.play(stage.draft), "play", widgets.GO)

    def _seat(self, page: Page, cell: Box, index: int) -> None:
        draft = self.stage.draft
        seat, name = draft.seats[index], draft.names[index]
        kind = "Person" if seat.level is None else f"{seat.level.label} computer" if seat.name else "Computer"
        if seat.head_start:
            kind += f" +{seat.head_start}"
        control = Control(
            f"seat {index}",
            cell,
            f"Seat {index + 1}: {name}, {kind}",
            partial(self.stage.open, "seat", index),
        )
        face = widgets.pressable(page, control).inset(6, 4)
        detail, rest = face.cut_bottom(17)
        title, picture = rest.cut_bottom(22)
        sprites.pig(page, seat, Mood.CALM, picture)
        page.text(name, title, 20, theme.SEATS[seat.look])
        page.text(kind, detail, 14, weight=BOLD)
        badge = Box(face.x + 2, face.y + 4, 26, 26)
        page.dot(badge.centre, 26, theme.PANEL)
        page.text(str(index + 1), badge, 16)
        if seat.level is None and self.stage.devices.claims.device_of(seat.look) is not None:
            page.picture("icons/pad", Box(face.right - 32, face.y + 2, 30, 30), theme.GREEN)

    def _add(self) -> None:
        draft = self.stage.draft
        self.stage.draft = draft.with_seats((*draft.seats, new_seat(draft.seats, None)))
        if len(draft.seats) + 1 == SEAT_COUNTS[-1]:
            self.focus = f"seat {len(draft.seats)}"
        self.stage.say(f"{self.stage.draft.names[-1]} added.")

    def _shuffle(self) -> None:
        draft = self.stage.draft
        self.stage.draft = draft.with_seats(random.sample(draft.seats, len(draft.seats)))
        self.stage.say(", ".join(self.stage.draft.names))
