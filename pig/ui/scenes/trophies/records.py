"""How the family has fared, their past games, whether they are improving, and whether the dice are fair."""

import math
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import TypeVar

from pig.family.people import Family, Person
from pig.i18n import N_, _, listed, ngettext, number, pgettext, sentences
from pig.match.setup import FIRST_SETUP
from pig.session.judge import has_review
from pig.storage.damage import DamagedError
from pig.storage.past_games import PastGame
from pig.storage.stats import Record, StatsFile
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.portraits import Portrait, draw_portraits
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import TextSize
from pig.ui.scenes.review.routes import ReviewRoute, ScorecardRoute
from pig.ui.scenes.school.routes import OddsBoardRoute
from pig.ui.scenes.trophies import charts, family_board, star_chart, tickets
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.roster import Roster

T = TypeVar("T")

_FAMILY = Tab("tab family", N_("Family"), "people")
_GAMES = Tab("tab games", N_("Games"), "list")
_CHOICES = Tab("tab choices", N_("Choices"), "chart")
_WINS = Tab("tab wins", N_("Rivals"), "cup")
_DICE = Tab("tab dice", N_("Dice"), "dice")
_PORTRAITS, _UPRIGHT_PORTRAITS = 78, 150
_MOST_SPOKEN = 12
_FIGURES = 74
_STARS_PATIENCE = 16  # frames that a new star chart may take to draw
_NO_GAMES = N_("No races yet. Finish one, and it goes up on this board.")


class Records(Scene):
    def __init__(self, services: Services, navigator: Navigator, file: StatsFile, roster: Roster) -> None:
        super().__init__(services, navigator)
        self._file, self._roster, self._history = file, roster, roster.history
        self._tab = _WINS if file.now.records and not self._players else _FAMILY
        self._chosen: Person | None = None
        self._shows_everyone = False  # on the page of choices
        self._people_turns = self._list_turns = 0  # how often each More has been pressed
        self._games_shown = self._history.games
        self.focus = self._tab.id

    @property
    def _players(self) -> list[Person]:
        """Those with something to show, the most wins first."""
        people = [person for person in self._roster.family.people if person.games or person.rosettes]
        return sorted(people, key=lambda person: (-person.wins, -person.games))

    @property
    def _person(self) -> Person | None:
        return None if self._shows_everyone else self._chosen or next(iter(self._players), None)

    @property
    def _records(self) -> list[Record]:
        """The most played first."""
        played = [record for record in self._file.now.records if any(record.results)]
        return sorted(played, key=lambda record: -sum(record.results))

    @property
    def is_busy(self) -> bool:
        """A game may be judged while the screen is at rest."""
        return self._games_shown is not self._history.games

    @property
    def spoken(self) -> str:
        stats, family, person = self._file.now, self._roster.family, self._person
        if self._tab is _GAMES:
            return _("Pick a game to look back at it.") if self._history.games else _(_NO_GAMES)
        if self._tab is _DICE:
            return _("Faces 1 to 6. People: {people}. Computer: {computer}.").format(
                people=listed([number(count) for count in stats.people_faces]),
                computer=listed([number(count) for count in stats.computer_faces]),
            )
        if self._tab is _CHOICES and person:
            return star_chart.spoken_progress(person, self._history.skills(person.id))
        if self._tab is _CHOICES:
            return charts.choices_in_words(stats.choices) if stats.choices else _nothing_yet(family)
        if self._tab is _FAMILY:
            results = family_board.spoken_results(family, person) if person else _nothing_yet(family)
            return sentences(_("Records."), results)
        line = _("{variant} against {rival}, to {goal}: won {wins}, lost {losses}, tied {ties}.")
        played = (
            line.format(**row._asdict() | {"variant": _(row.variant.name), "rival": row.level.label})
            for row in self._records[:_MOST_SPOKEN]
        )
        return sentences(_("Records."), family_board.spoken_figures(family_board.bests(stats)), *played)

    def _show(self, tab: Tab, is_for_everyone: bool = False) -> None:
        if tab is not self._tab:
            self.navigator.curtain()
        self._tab, self._list_turns, self._shows_everyone = tab, 0, is_for_everyone
        self.services.say(self.spoken)

    def _choose(self, person: Person) -> None:
        self._chosen = person
        self._show(self._tab)

    def _turn_people(self) -> None:
        self._people_turns += 1

    def _turn_list(self) -> None:
        self._list_turns += 1
        if self._tab is not _FAMILY:  # a page of new pigs and words takes several frames to draw
            self.navigator.curtain()

    def _reopen(self, game: PastGame) -> None:
        try:
            match = game.rebuilt()
        except DamagedError as error:
            self._history.tell_unplayable(error)
        else:
            self.navigator.go(ReviewRoute(match) if has_review(game) else ScorecardRoute(match))

    def _ask_to_reset(self) -> None:
        question = ConfirmRoute(
            _("Reset the records?"),
            _("Every result, past game and chart will be gone for good. People keep their rosettes."),
            safe=pgettext("the records", "Keep them"),
            risky=pgettext("the records", "Reset"),
            on_risky=self._reset,
        )
        self.navigator.go(question)

    def _reset(self) -> None:
        self._file.reset()
        self._roster.reset_results()
        self._chosen, self._shows_everyone = None, False
        self.navigator.back()

    def compose(self, page: Page) -> None:
        page.is_dim, self._games_shown = True, self._history.games
        corner, body = furniture.stall_front(page, _("Records"), self.go_back)
        widgets.icon_button(page, "reset", corner, _("Reset the records"), self._ask_to_reset, "trash")
        tabs, body = body.at_most(820, body.h).cut_top(52 if page.is_upright else 48, gap=8)
        pages = {
            _FAMILY: self._family,
            _GAMES: self._games,
            _CHOICES: self._choices,
            _WINS: self._wins,
            _DICE: self._dice,
        }
        widgets.tabs(page, tabs, tuple(pages), self._tab, self._show)
        pages[self._tab](page, furniture.board(page, body).inset(4))

    def _portraits(self, page: Page, box: Box, always: Sequence[Portrait] = ()) -> Box:
        """Returns the space below them."""
        faces, rest = box.cut_top(_UPRIGHT_PORTRAITS if page.is_upright else _PORTRAITS, gap=10)
        chosen = self._person
        portraits = [
            Portrait(
                f"person {one.name}",
                one.seat,
                one.shown_name,
                partial(self._choose, one),
                is_chosen=one == chosen,
            )
            for one in self._players
        ]
        draw_portraits(
            page,
            faces,
            portraits,
            always=always,
            pages_turned=self._people_turns,
            turn_page=self._turn_people,
        )
        return rest

    def _pageful(self, page: Page, items: Sequence[T], cells: Sequence[Box]) -> list[tuple[T, Box]]:
        """Those that fit, each with its cell. If that is not all, the last cell turns the page."""
        if len(items) > len(cells):
            room = len(cells) - 1
            widgets.button(page, "next page", cells[-1], _("More"), self._turn_list, icon="right")
            first = self._list_turns % math.ceil(len(items) / room) * room
            items = items[first : first + room]
        return list(zip(items, cells, strict=False))

    def _family(self, page: Page, box: Box) -> None:
        person = self._person
        if person is None:
            _invite(page, box, _nothing_yet(self._roster.family))
            return
        rest = self._portraits(page, box)
        self._draw_results(page, rest, person)
        page.prewarm(self._draw_results, rest, for_each=self._players)

    def _draw_results(self, page: Page, box: Box, person: Person) -> None:
        figures, rest = box.cut_top(2 * _FIGURES if page.is_upright else _FIGURES, gap=6)
        family_board.draw_figures(page, figures, family_board.figures_of(person), colours.SEATS[person.look])
        heading, duels = rest.cut_top(20, gap=4)
        if rivals := family_board.rivals_of(self._roster.family, person):
            page.text(_("Head to head"), heading, TextSize.BODY)
            for rival, cell in self._pageful(page, rivals, family_board.duel_cells(duels)):
                family_board.draw_duel(page, cell, person, rival)
        elif self._records:
            page.text(_("Everyone against the computer"), heading, TextSize.BODY)
            self._record_tickets(page, duels)
        else:
            page.paragraph(_("Race someone with a name to see who beats whom."), rest, TextSize.LABEL)

    def _games(self, page: Page, box: Box) -> None:
        if not self._history.games:
            _invite(page, box, _(_NO_GAMES))
        for game, cell in self._pageful(page, self._history.games[::-1], tickets.cells(box, gap=8)):
            tickets.draw_game(page, cell, game, date.today(), partial(self._reopen, game))

    def _choices(self, page: Page, box: Box) -> None:
        person, duels = self._person, self._file.now.choices
        if person is None and not duels:
            _invite(page, box, _nothing_yet(self._roster.family))
            return
        show_all = partial(self._show, _CHOICES, is_for_everyone=True)
        title = _("Everyone against the computer")
        everyone = Portrait(
            "everyone", "people", _("Everyone"), show_all, is_chosen=person is None, label=title
        )
        rest = self._portraits(page, box, always=[everyone] if duels else [])
        page.prewarm(self._draw_stars, rest, for_each=self._players)
        if person:
            skills = self._history.skills(person.id)
            page.reuse_or_draw(star_chart.draw_star_chart, rest, person, skills, patience=_STARS_PATIENCE)
        else:
            heading, chart = rest.at_most(rest.w, 380).cut_top(20, gap=4)
            page.text(title, heading, TextSize.BODY)
            charts.draw_choices_chart(page, chart, duels)

    def _draw_stars(self, page: Page, box: Box, person: Person) -> None:
        star_chart.draw_star_chart(page, box, person, self._history.skills(person.id))

    def _wins(self, page: Page, box: Box) -> None:
        if not self._records:
            _invite(page, box, _("Race a computer, one against one, to start a record."))
            return
        figures, rest = box.cut_top(_FIGURES, gap=8)
        family_board.draw_figures(
            page, figures.at_most(560, _FIGURES), family_board.bests(self._file.now), theme.GOLD
        )
        self._record_tickets(page, rest)

    def _record_tickets(self, page: Page, box: Box) -> None:
        for record, cell in self._pageful(page, self._records, tickets.cells(box)):
            tickets.draw_record(page, cell, record)

    def _dice(self, page: Page, box: Box) -> None:
        link, box = box.cut_bottom(widgets.TARGET + 2, gap=8)
        first, second = box.rows(2, gap=10) if page.is_upright else box.columns(2, gap=10)
        people, computer = self._file.now.people_faces, self._file.now.computer_faces
        title = ngettext("People: {count} die", "People: {count} dice", sum(people))
        charts.draw_histogram(page, first, title.format(count=number(sum(people))), people, colours.SEATS[0])
        title = ngettext("Computer: {count} die", "Computer: {count} dice", sum(computer))
        charts.draw_histogram(
            page, second, title.format(count=number(sum(computer))), computer, colours.SEATS[1]
        )
        odds = partial(self.navigator.go, OddsBoardRoute())
        widgets.button(
            page,
            "odds board",
            link.at_most(280, link.h),
            _("Odds board"),
            odds,
            icon="dice",
            style=widgets.GO,
        )


def _nothing_yet(family: Family) -> str:
    return _("Give your pig a name, and its races go up on this board.") if family.games else _(_NO_GAMES)


def _invite(page: Page, box: Box, words: str) -> None:
    line, picture = box.at_most(460, 280).cut_bottom(64, gap=8)
    sprites.line_up(page, FIRST_SETUP.seats, picture, Mood.KEEN)
    page.paragraph(words, line, TextSize.LARGE)
