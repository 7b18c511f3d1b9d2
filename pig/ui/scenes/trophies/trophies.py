"""One person's shelf, beside the family's table."""

from functools import partial

from pig.family.people import Person
from pig.family.progress import FEWEST_GAMES
from pig.i18n import _, sentences
from pig.match.prizes import Prize
from pig.match.setup import Seat, new_seat
from pig.storage.stats import StatsFile
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, wardrobe
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.menu.routes import DressingRoomRoute
from pig.ui.scenes.trophies import cabinet, charts, family_table, ledger, whose
from pig.ui.scenes.trophies.ledger import Entry
from pig.ui.scenes.trophies.pager import Pager
from pig.ui.scenes.trophies.routes import PastGamesRoute
from pig.ui.shell.roster import Roster

_CHARTS = "charts"

_SIDE_WIDTH = 236
_UPRIGHT_SIDE_HEIGHT = 284
_UPRIGHT_PIG_AND_TABLE = (2, 3)
_SMALLEST_PIG = 116
_MODEL_HEIGHT = 1.16  # of its width
_BUTTONS_HEIGHT = 52
_UPRIGHT_RIVAL_HEIGHT = 190
_MOST_SPOKEN = 12  # entries of a ledger, from the top of its page


class Trophies(Scene):
    """Shows all that the roster's likeliest person has won. Choosing someone else turns the roster to them.

    Pressing a rival, or the charts, takes a closer look. That fills the screen until Back is pressed.
    """

    default_focus = "next prize"

    def __init__(self, services: Services, navigator: Navigator, stats: StatsFile, roster: Roster) -> None:
        super().__init__(services, navigator)
        self._stats = stats
        self._roster = roster
        self._closer_look = ""  # the id of the control that opened it: a level, or the charts
        self._table_pager = Pager()
        self._ledger_pager = Pager(on_turn=self._turn_ledger)
        self._id = ""
        self._follow_roster()

    def come_to_front(self) -> None:
        super().come_to_front()
        self._follow_roster()

    def _follow_roster(self) -> None:
        """Show whoever the roster is turned to, and the page of the table that they are on."""
        self._id = self._roster.likeliest.id
        ids = [person.id for person in family_table.ranked(self._roster.family)]
        self._table_pager.turn_to(ids.index(self._id) if self._id in ids else 0)

    @property
    def _person(self) -> Person:
        return self._roster.person(self._id)

    @property
    def _title(self) -> str:
        if self._closer_look == _CHARTS:
            return _("Everyone against the computer")
        if self._closer_look:
            return _("Against {rival}").format(rival=Level(self._closer_look).rival_name)
        return _("{name}'s trophies").format(name=self._person.shown_name)

    @property
    def spoken(self) -> str:
        if self._closer_look == _CHARTS:
            return sentences(_("Charts."), charts.spoken(self._stats.now))
        person = self._person
        if self._closer_look:
            return _("Games against {rival}.").format(rival=Level(self._closer_look).rival_name)
        return sentences(_("{name}'s trophies.").format(name=person.shown_name), cabinet.spoken(person))

    @property
    def spoken_details(self) -> list[str]:
        if self._closer_look in ("", _CHARTS):
            return []
        entries = self._ledger(self._person, Level(self._closer_look))[self._ledger_pager.first :]
        return [ledger.spoken(entry, self._person) for entry in entries[:_MOST_SPOKEN]]

    def _turn_ledger(self) -> None:
        self.navigator.curtain()
        self.say_details()

    def _ledger(self, person: Person, level: Level) -> list[Entry]:
        return ledger.entries_for(person, level, family=self._roster.family, stats=self._stats.now)

    # What the controls do.

    def go_back(self) -> None:
        if self._closer_look:
            self.focus = self._closer_look
            self._look_at("")
        else:
            self.navigator.back()

    def _look_at(self, subject: str) -> None:
        self._closer_look = subject
        self._ledger_pager.turn_to(0)
        self.navigator.curtain()
        self.services.say(self.spoken)
        for line in self.spoken_details:
            self.services.say(line, interrupt=False)

    def _turn_to(self, person: Person) -> None:
        self._roster.turn_to(person.id)
        self._id = person.id
        self.services.say(self.spoken)

    def _dress_up(self, prize: Prize | None = None) -> None:
        self.navigator.go(DressingRoomRoute(self._id, pointing_at=prize))

    # Drawing.

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, self._title, self.go_back)
        if self._closer_look == _CHARTS:
            page.reuse_or_draw(charts.draw_charts, body, self._stats.now)
        elif self._closer_look:
            self._draw_ledger(page, body, Level(self._closer_look))
        else:
            whose.draw_button(page, corner, self.navigator, self._roster)
            self._draw_shelf(page, body)

    def _draw_shelf(self, page: Page, box: Box) -> None:
        if page.is_upright:
            side, rest = box.cut_top(_UPRIGHT_SIDE_HEIGHT, gap=Space.USUAL)
        else:
            side, rest = box.cut_left(_SIDE_WIDTH, gap=Space.USUAL)
        buttons, shelves = rest.cut_bottom(_BUTTONS_HEIGHT, gap=Space.USUAL)
        self._draw_owner(page, side)
        self._draw_cabinet(page, shelves, self._person)
        page.prewarm(self._draw_cabinet, shelves, for_each=family_table.ranked(self._roster.family))
        links = self._links()
        for link, cell in zip(links, buttons.columns(len(links), gap=Space.USUAL), strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon)

    def _draw_cabinet(self, page: Page, box: Box, person: Person) -> None:
        cabinet.draw_cabinet(
            page,
            box,
            person,
            ledgers={level: self._ledger(person, level) for level in Level},
            open_ledger=self._look_at,
            show_prize=self._dress_up,
        )

    def _draw_owner(self, page: Page, box: Box) -> None:
        """Draw the person's pig, and the family's table once anyone has finished a game."""
        person = self._person
        players = family_table.ranked(self._roster.family)
        if not players:
            _draw_on_drum(page, box, person.seat, Mood.KEEN)
            return
        if page.is_upright:
            pig, column = box.columns(_UPRIGHT_PIG_AND_TABLE, gap=Space.TIGHT)
            table = column.bottom_strip(family_table.height_for(len(players), at_most=column.h))
        else:
            height = family_table.height_for(len(players), at_most=box.h - _SMALLEST_PIG)
            table, pig = box.cut_bottom(height, gap=Space.TIGHT)
        _draw_on_drum(page, pig, person.seat, Mood.PROUD)
        family_table.draw_table(
            page, table, players, owner=person, pager=self._table_pager, choose=self._turn_to
        )

    def _links(self) -> list[Link]:
        """Return the buttons under the cabinet. None leads to a screen with nothing on it."""
        history = self._roster.history
        links = []
        if history.games or len(history.skills(self._id)) >= FEWEST_GAMES:
            past_games = partial(self.navigator.go, PastGamesRoute())
            links.append(Link("past games", _("Past games"), icon="list", press=past_games))
        if charts.has_anything(self._stats.now):
            links.append(
                Link(_CHARTS, _("Everyone's charts"), icon="chart", press=partial(self._look_at, _CHARTS))
            )
        links.append(Link("dress", _("Dress up"), icon="pencil", press=self._dress_up))
        return links

    def _draw_ledger(self, page: Page, box: Box, level: Level) -> None:
        """Draw a board that is only as tall as its tickets, with the rival beside it or on top of it."""
        entries = self._ledger(self._person, level)
        height = ledger.height_for(len(entries)) + 2 * Space.ROOMY
        if page.is_upright:
            board, stage = box.cut_bottom(min(height, box.h - _UPRIGHT_RIVAL_HEIGHT))
        else:
            stage, rest = box.cut_left(_SIDE_WIDTH, gap=Space.USUAL)
            board = rest.bottom_strip(min(height, rest.h))
        _draw_on_drum(page, stage, new_seat((), level), Mood.KEEN)
        inside = furniture.board(page, board)
        for entry, cell in self._ledger_pager.lay_out(page, inside, entries, cells_in=ledger.cells_in):
            ledger.draw_entry(page, cell, entry, self._person)


def _draw_on_drum(page: Page, box: Box, seat: Seat, mood: Mood) -> None:
    """Draw a pig on a drum that stands on the bottom of the box."""
    wardrobe.draw_model(
        page, box.bottom_strip(min(box.h, min(box.w, _SIDE_WIDTH) * _MODEL_HEIGHT)), seat, mood
    )
