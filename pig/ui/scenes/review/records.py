"""How the family has fared, against each other and the computer, and whether the dice are fair."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pig.family.people import Family, Person
from pig.i18n import N_, _, counted, listed, ngettext, number, pgettext, sentences
from pig.match.setup import FIRST_SETUP, new_seat
from pig.storage.stats import Record, Stats, StatsFile
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import Tab
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.roster import Roster
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.text.fonts import BLACK
from pig.ui.views import family_board, furniture, sprites
from pig.ui.views.charts import draw_choices_chart, draw_histogram
from pig.ui.views.portraits import Portrait, draw_portraits

T = TypeVar("T")

_FAMILY = Tab("tab family", N_("Family"), "people")
_WINS = Tab("tab wins", N_("Rivals"), "cup")
_BESTS = Tab("tab bests", N_("Bests"), "chart")
_DICE = Tab("tab dice", N_("Dice"), "dice")
_PORTRAITS, _UPRIGHT_PORTRAITS = 78, 150
_MOST_SPOKEN = 12
_FIGURES = 74
_RECORD, _NARROWEST_RECORD = 76, 330


class _Best(NamedTuple):
    picture: str
    title: str
    value: int


class Records(Scene):
    def __init__(self, services: Services, navigator: Navigator, file: StatsFile, roster: Roster) -> None:
        super().__init__(services, navigator)
        self._file, self._roster = file, roster
        self._tab = _WINS if file.now.records and not self._players else _FAMILY
        self._chosen: Person | None = None
        self._people_turns = self._list_turns = 0  # how often each More has been pressed
        self.focus = self._tab.id

    @property
    def _players(self) -> list[Person]:
        """Those with something to show, the most wins first."""
        people = [person for person in self._roster.family.people if person.games or person.rosettes]
        return sorted(people, key=lambda person: (-person.wins, -person.games))

    @property
    def _person(self) -> Person | None:
        return self._chosen or next(iter(self._players), None)

    @property
    def _records(self) -> list[Record]:
        """The most played first."""
        played = [record for record in self._stats.records if any(record.results)]
        return sorted(played, key=lambda record: -sum(record.results))

    @property
    def _stats(self) -> Stats:
        return self._file.now

    @property
    def spoken(self) -> str:
        stats = self._stats
        if self._tab is _BESTS:
            line = pgettext("a record and its figure", "{title}: {value}.")
            return sentences(*(line.format(title=best.title, value=best.value) for best in self._bests()))
        if self._tab is _DICE:
            return _("Faces 1 to 6. People: {people}. Computer: {computer}.").format(
                people=listed([number(count) for count in stats.people_faces]),
                computer=listed([number(count) for count in stats.computer_faces]),
            )
        if self._tab is _FAMILY:
            person = self._person
            results = (
                family_board.spoken_results(self._roster.family, person)
                if person
                else _nothing_yet(self._roster.family)
            )
            return sentences(_("Records."), results)
        line = _("{variant} against {rival}, to {goal}: won {wins}, lost {losses}, tied {ties}.")
        played = (
            line.format(**row._asdict() | {"variant": _(row.variant.name), "rival": row.level.label})
            for row in self._records[:_MOST_SPOKEN]
        )
        return sentences(_("Records."), *played)

    def _show(self, tab: Tab) -> None:
        self._tab, self._list_turns = tab, 0
        self.services.say(self.spoken)

    def _choose(self, person: Person) -> None:
        self._chosen = person
        self._show(_FAMILY)

    def _turn_people(self) -> None:
        self._people_turns += 1

    def _turn_list(self) -> None:
        self._list_turns += 1

    def _ask_to_reset(self) -> None:
        question = routes.ConfirmRoute(
            _("Reset the records?"),
            _("Every win, loss and count of faces will be gone for good. People keep their rosettes."),
            safe=pgettext("the records", "Keep them"),
            risky=pgettext("the records", "Reset"),
            on_risky=self._reset,
        )
        self.navigator.go(question)

    def _reset(self) -> None:
        self._file.reset()
        self._roster.reset_results()
        self._chosen = None
        self.navigator.back()

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Records"), self.go_back)
        widgets.icon_button(page, "reset", corner, _("Reset the records"), self._ask_to_reset, "trash")
        tabs, body = body.at_most(820, body.h).cut_top(52 if page.is_upright else 48, 8)
        widgets.tabs(page, tabs, (_FAMILY, _WINS, _BESTS, _DICE), self._tab, self._show)
        draw = {_FAMILY: self._family, _WINS: self._wins, _BESTS: self._best_figures, _DICE: self._dice}
        draw[self._tab](page, body)

    def _family(self, page: Page, box: Box) -> None:
        person, inside = self._person, furniture.board(page, box).inset(3)
        if person is None:
            _invite(page, inside, _nothing_yet(self._roster.family))
            return
        faces, rest = inside.cut_top(_UPRIGHT_PORTRAITS if page.is_upright else _PORTRAITS, 10)
        portraits = [
            Portrait(
                f"person {one.name}", one.seat, one.shown_name, partial(self._choose, one), one == person
            )
            for one in self._players
        ]
        draw_portraits(page, faces, portraits, (), self._people_turns, self._turn_people)
        figures, rest = rest.cut_top(2 * _FIGURES if page.is_upright else _FIGURES, 6)
        family_board.draw_figures(page, figures, person)
        heading, duels = rest.cut_top(20, 4)
        rivals = family_board.rivals_of(self._roster.family, person)
        if not rivals and self._records:
            page.text(_("Everyone against the computer"), heading, 17)
            self._record_tickets(page, duels)
            return
        if not rivals:
            page.paragraph(_("Race someone with a name to see who beats whom."), rest, 19)
            return
        page.text(_("Head to head"), heading, 17)
        cells = family_board.duel_cells(duels)
        family_board.draw_duels(page, cells, person, self._pageful(page, rivals, cells))

    def _pageful(self, page: Page, items: Sequence[T], cells: Sequence[Box]) -> Sequence[T]:
        """Those that fit. If that is not all, the last cell turns the page."""
        if len(items) <= len(cells):
            return items
        room = len(cells) - 1
        widgets.button(page, "next page", cells[-1], _("More"), self._turn_list, "right")
        first = self._list_turns % math.ceil(len(items) / room) * room
        return items[first : first + room]

    def _wins(self, page: Page, box: Box) -> None:
        inside = furniture.board(page, box).inset(4)
        if self._records:
            self._record_tickets(page, inside)
        else:
            _invite(page, inside, _("Race a computer, one against one, to start a record."))

    def _record_tickets(self, page: Page, box: Box) -> None:
        across, down = int(box.w / _NARROWEST_RECORD), max(2, int(box.h / _RECORD))
        cells = box.grid(across * down, across, 6)
        for record, cell in zip(self._pageful(page, self._records, cells), cells, strict=False):
            rival = new_seat((), record.level)
            stub, words = furniture.ticket(page, cell, theme.SEATS[rival.look], cell.h)
            sprites.portrait(page, rival, stub)
            game, results = words.inset(2, 4).rows((2, 3))
            rules = counted("{variant} to {count}", record.goal, variant=_(record.variant.name))
            page.text(rules, game, 17, theme.RED)
            page.paragraph(
                wording.record_against(record.level.label, *record.results),
                results,
                20,
                theme.INK,
                weight=BLACK,
            )

    def _bests(self) -> list[_Best]:
        stats = self._stats
        return [
            _Best("flag", _("Winning streak"), stats.streak),
            _Best("trophy", _("Longest streak"), stats.best_streak),
            _Best("bank", _("Best turn"), stats.best_turn),
        ]

    def _best_figures(self, page: Page, box: Box) -> None:
        tiles, chart = box.cut_top(116, 10)
        for (picture, label, value), tile in zip(self._bests(), tiles.columns(3, 10), strict=True):
            page.card(tile)
            name, top = tile.inset(10).cut_bottom(24, 4)
            image, figure = top.at_most(160, top.h).columns(2, 4)
            page.picture(picture, image.square())
            page.text(str(value), figure, 46, theme.GOLD)
            page.text(label, name, 18)

        draw_choices_chart(page, chart.cut_top(min(chart.h, 340))[0], self._stats.choices)

    def _dice(self, page: Page, box: Box) -> None:
        first, second = box.rows(2, 10) if page.is_upright else box.columns(2, 10)
        people, computer = self._stats.people_faces, self._stats.computer_faces
        title = ngettext("People: {count} die", "People: {count} dice", sum(people))
        draw_histogram(page, first, title.format(count=number(sum(people))), people, theme.SEATS[0])
        title = ngettext("Computer: {count} die", "Computer: {count} dice", sum(computer))
        draw_histogram(page, second, title.format(count=number(sum(computer))), computer, theme.SEATS[1])


def _nothing_yet(family: Family) -> str:
    if family.games:
        return _("Give your pig a name, and its races go up on this board.")
    return _("No races yet. Finish one, and it goes up on this board.")


def _invite(page: Page, box: Box, words: str) -> None:
    line, picture = box.at_most(460, 280).cut_bottom(64, 8)
    sprites.line_up(page, FIRST_SETUP.seats, picture, Mood.KEEN)
    page.paragraph(words, line, 22)
