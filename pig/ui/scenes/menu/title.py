"""The title screen: the starting line, one press from playing."""

from functools import partial

from pig.family import seating
from pig.i18n import _, capitals, counted, listed, pgettext, sentences
from pig.match.match import Match
from pig.match.setup import Setup
from pig.timeline import standing
from pig.timeline.cues import Sound
from pig.ui.fair import furniture, paddock, sprites
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu import booths, starting_line, tickets
from pig.ui.scenes.menu.line import Line
from pig.ui.scenes.menu.routes import DressingRoomRoute, LineUpsRoute, PickerRoute, VariantsRoute, WaysRoute
from pig.ui.scenes.menu.title_layout import line_layout, title_layout
from pig.ui.scenes.options.routes import HelpRoute, LanguageRoute, SettingsRoute
from pig.ui.shell.starter import GameStarter

_CONTINUE_AND_NEW = (8, 4)  # their shares of the width
_DETAIL_HEIGHT = 19
_TWINKLE_MARGIN = 24
_HINT_HEIGHT = 22


class Title(Scene):
    """The first screen at home, which always shows what Play would start.

    Those who will race stand on the line, with the score between them. Two tickets hold the game and the way
    to play, and three booths lead to everything else. If these players have a game waiting, Play becomes
    Continue, and stays so for anyone who then joins in. The focus returns to that button after every change,
    so one more press always plays.
    """

    def __init__(self, services: Services, navigator: Navigator, line: Line, starter: GameStarter) -> None:
        super().__init__(services, navigator)
        self._line = line
        self._starter = starter
        self._shown: Setup | None = None  # as it was when this screen was last in front
        self._others: list[Setup] = []  # the other line-ups, which are too slow to list for each frame
        self._has_other_game = False  # whether any of them has a game waiting

    @property
    def spoken(self) -> str:
        setup = self._line.setup
        return sentences(
            _("Pig. Main menu."),
            _("On the starting line: {players}.").format(players=listed(setup.names)),
            tickets.spoken_rules(setup),
            starting_line.spoken_line(setup, self._wins),
        )

    def come_to_front(self) -> None:
        super().come_to_front()
        self._others = self._line.others()
        self._has_other_game = any(map(self._line.waiting_for, self._others))
        setup = self._line.setup
        has_lost_focus = self.focus == "continue" and not self._line.game_to_continue
        has_changed = self._shown is None or _choices(setup) != _choices(self._shown)
        if has_changed or has_lost_focus:
            self.focus = "continue" if self._would_continue else "play"
        self._shown = setup

    @property
    def _would_continue(self) -> bool:
        """Whether these players have a game waiting, and have not since asked for a different one."""
        waiting = self._line.game_to_continue
        return waiting is not None and waiting.setup.rules == self._line.setup.rules

    @property
    def _wins(self) -> tuple[int, ...]:
        """Each place's wins in the match that is waiting, or else in all games between these players."""
        setup = self._line.setup
        waiting = self._line.game_to_continue
        if not (waiting and waiting.series and self._would_continue):
            return self._line.wins_between(setup)
        by_player = dict(zip(waiting.setup.players, waiting.series.wins, strict=False))
        return tuple(by_player.get(player, 0) for player in setup.players)

    def go_back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent, press: Press) -> None:
        if intent is Intent.CLAIM:
            self._tell_whose_pad(self._line.claim_next_seat(press.device))
        else:
            super().handle(intent, press)

    def _tell_whose_pad(self, index: int | None) -> None:
        if index is None:
            self.services.sound(Sound.BACK)
            self.services.say(_("This controller is shared."))
        else:
            self.services.sound(Sound.TURN)
            self.services.say(_("This controller is {name}'s.").format(name=self._line.setup.names[index]))

    def _change_place(self, index: int) -> None:
        """Open the picker for a place on the line."""
        setup = self._line.setup
        seat = setup.seats[index]
        links = []
        if seat.person:
            # Translators: a short button that opens a person's dressing room.
            label = _("Hat and head start")
            links.append(Link("dress", label, "pencil", partial(self._dress_up, seat.person)))
        if seating.unseated(setup, index):
            # Translators: a button that takes this player out of the next race.
            links.append(Link("remove", _("Sit out"), "close", partial(self._sit_out, index)))
        if self.services.devices.last.is_pad and index in setup.people and len(setup.people) > 1:
            links.append(self._pad_link(index, self.services.devices.last.device))
        picker = PickerRoute(
            _("Who races here?"),
            partial(self._line.put, index),
            current=seat,
            racing=seating.others_than(setup, index),
            may_swap=True,
            dresses_newcomers=True,
            links=links,
        )
        self.navigator.go(picker)

    def _pad_link(self, index: int, device: int) -> Link:
        """Return the button that claims a place for the pad in use, which may have no X to do it with."""

        def toggle() -> None:
            self._line.toggle_claim(index, device)
            self.navigator.back()

        if self._line.is_claimed_by(index, device):
            # Translators: a button that lets everyone use this controller again.
            return Link("pad", _("Share controller"), "pad", toggle)
        # Translators: a button that keeps this controller for one player.
        return Link("pad", _("My controller"), "pad", toggle)

    def _dress_up(self, person: str) -> None:
        self.navigator.back()
        self.navigator.go(DressingRoomRoute(person))

    def _sit_out(self, index: int) -> None:
        self._line.sit_out(index)
        self.navigator.back()

    def _add_place(self) -> None:
        seats = self._line.setup.seats
        picker = PickerRoute(_("Who is joining?"), self._line.add, racing=seats, dresses_newcomers=True)
        self.navigator.go(picker)

    def compose(self, page: Page) -> None:
        """Draw from the top down, which is also the order in which the focus moves."""
        setup = self._line.setup
        go = self.navigator.go
        layout = title_layout(page)
        stall = stall_for(setup.variant.id)
        paddock.draw_paddock(page, stall, horizon=layout.horizon, rail=layout.rail, has_line=True)
        sprites.fairy_lights(page)
        page.picture("logo", layout.logo)
        sprites.twinkles(page, layout.logo.inset(_TWINKLE_MARGIN))
        booths.draw_booths(page, layout.booths, go, is_race_waiting=self._line.has_tour_race_waiting)
        self._draw_corner(page, layout.corner)
        self._draw_line(page, layout.ground)
        game, way = layout.tickets
        tickets.draw_game_ticket(page, game, setup, partial(go, VariantsRoute()))
        tickets.draw_way_ticket(page, way, setup, partial(go, WaysRoute()))
        self._draw_start(page, layout.start)

    def _draw_corner(self, page: Page, cells: list[Box]) -> None:
        go = self.navigator.go
        help, settings, language, quit = cells
        links = {
            help: Link("help", _("How to play"), "help", partial(go, HelpRoute())),
            settings: Link("settings", _("Settings"), "gear", partial(go, SettingsRoute())),
            quit: Link("quit", _("Quit"), "power", self.navigator.quit),
        }
        for cell in cells:
            if cell == language:
                furniture.globe_button(page, cell, partial(go, LanguageRoute()))
            else:
                link = links[cell]
                widgets.icon_button(page, link.id, cell, link.label, link.press, icon=link.icon)

    def _draw_line(self, page: Page, ground: Box) -> None:
        line = self._line
        setup = line.setup
        wins = self._wins
        has_hint = self.services.devices.last.kind == "pad" and len(setup.people) > 1 and not page.is_upright
        hint, ground = ground.cut_top(_HINT_HEIGHT if has_hint else 0)
        layout = line_layout(
            page, ground, seats=len(setup.seats), has_line_ups=bool(self._others), has_room=line.has_room
        )
        if self._others:
            # Translators: a narrow button, of one or two lines, that lists other groups to put on the line.
            label = _("Saved games") if self._has_other_game else _("Switch racers")
            link = Link("line-ups", label, "people", partial(self.navigator.go, LineUpsRoute()))
            starting_line.draw_end_button(page, link, layout.line_ups, faces=self._others[0])
            if self._has_other_game:
                starting_line.draw_waiting_badge(page, layout.line_ups)
        for index, place in enumerate(layout.places):
            label = starting_line.place_label(setup, index)
            starting_line.draw_place(
                page,
                Control(f"seat {index}", place, label, partial(self._change_place, index)),
                setup,
                index,
                wins=0 if layout.between else wins[index],
                has_pad=line.has_pad(index),
            )
        if layout.between:
            starting_line.draw_score_between(page, layout.between, setup, wins)
        if line.has_room:
            # Translators: a narrow button, of one or two lines, that adds a player.
            link = Link("join", _("Join in"), "plus", self._add_place)
            starting_line.draw_end_button(page, link, layout.join)
        if has_hint:
            self._draw_pad_hint(page, hint)

    def _draw_pad_hint(self, page: Page, box: Box) -> None:
        advice = _("Press {button} on each controller to claim a seat.")
        advice = advice.format(button=self.services.devices.caption("pad:x").word)
        plate = box.at_most(page.width_of(advice, TextSize.SMALL, weight=BOLD) + 2 * Space.ROOMY, box.h)
        page.panel(plate, fill=theme.INK, radius=plate.h / 2)
        page.text(advice, plate.inset(Space.USUAL, 0), TextSize.SMALL, weight=BOLD)

    def _draw_start(self, page: Page, box: Box) -> None:
        setup = self._line.setup
        start = partial(self._starter.ask_and_start, setup)
        waiting = self._line.game_to_continue
        if waiting is None:
            label = capitals(pgettext("start a game", "Play"))
            widgets.button(page, "play", box, label, start, icon="play", style=widgets.GO)
            return
        resume, new = box.columns(_CONTINUE_AND_NEW, gap=Space.ROOMY)
        styles = (widgets.GO, widgets.PLAIN)
        resume_style, new_style = styles if self._would_continue else reversed(styles)
        self._draw_continue(page, resume, waiting, resume_style)
        widgets.button(page, "play", new, _("New game"), start, style=new_style)

    def _draw_continue(self, page: Page, box: Box, game: Match, style: widgets.Style) -> None:
        setup = self._line.setup
        late = self._line.latecomers(game)
        joining = _who_joins([setup.names[index] for index in late])
        other_game = "" if self._would_continue else tickets.how_it_differs(game.setup, shown=setup)
        label = sentences(_("Continue your game."), standing.in_full(game), joining, other_game)
        resume = partial(self._starter.resume, game, joined_by=[setup.seats[index] for index in late])
        control = Control("continue", box, label, resume)
        face = widgets.pressable(page, control, style=style).inset(Space.USUAL, 2)
        detail, word = face.cut_bottom(_DETAIL_HEIGHT)
        page.text(capitals(_("Continue")), word, TextSize.HEADING, colour=style.ink)
        about = other_game or joining or standing.in_brief(game)
        page.text(about, detail, TextSize.BODY, colour=style.ink, weight=BOLD)


def _who_joins(names: list[str]) -> str:
    """Say who will come into the waiting game, if anyone will."""
    if len(names) > 1:
        # Translators: under Continue, of two or more players who will come into the waiting game.
        return counted("{count} more join in.", len(names))
    # Translators: under Continue, of someone who will come into the waiting game. Keep it short.
    return _("{name} joins in.").format(name=names[0]) if names else ""


def _choices(setup: Setup) -> tuple[object, ...]:
    """Return what can be chosen on the title, leaving out how the players are dressed."""
    return setup.players, setup.rules
