"""How people have fared against the computer, and whether the dice are fair."""

from typing import NamedTuple

from pig.i18n import N_, _, counted, listed, ngettext, number, pgettext, sentences
from pig.match.setup import USUAL_GOALS, new_seat
from pig.rules.registry import VARIANTS
from pig.rules.variant import Variant
from pig.storage.stats import Stats, StatsFile
from pig.strategy.levels import Level
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.kit.widgets import Tab
from pig.ui.shell import routes
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.text.fonts import BLACK, BOLD
from pig.ui.views import sprites
from pig.ui.views.charts import draw_choices_chart, draw_histogram

_WINS = Tab("tab wins", N_("Wins"), "list")
_BESTS = Tab("tab bests", N_("Bests"), "chart")
_DICE = Tab("tab dice", N_("Dice"), "dice")
_GOALS_A_PAGE = 5
_COLUMN_SHARES = (0.6, 1, 1, 1, 1)  # the goal, then each level


class _WinsPage(NamedTuple):
    variant: Variant
    goals: tuple[int, ...]


class _Best(NamedTuple):
    picture: str
    title: str
    value: int


class Records(Scene):
    default_focus = _WINS.id

    def __init__(self, services: Services, navigator: Navigator, file: StatsFile, variant: Variant) -> None:
        super().__init__(services, navigator)
        self._file = file
        self._tab = _WINS
        self._shown = next(wins for wins in self._wins_pages() if wins.variant is variant)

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
        line = _("Against {rival}, to {goal}: won {wins}, lost {losses}, tied {ties}.")
        played = (
            line.format(rival=row.level.label, goal=row.goal, wins=row.wins, losses=row.losses, ties=row.ties)
            for row in stats.records
            if row.variant is self._shown.variant
        )
        return sentences(_("Records."), *played)

    def _wins_pages(self) -> list[_WinsPage]:
        pages = []
        for variant in VARIANTS.values():
            played = (row.goal for row in self._stats.records if row.variant is variant)
            goals = tuple(sorted({*USUAL_GOALS, *played}))
            for first in range(0, len(goals), _GOALS_A_PAGE):
                pages.append(_WinsPage(variant, goals[first : first + _GOALS_A_PAGE]))
        return pages

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.services.say(self.spoken)

    def _turn_to(self, wins: _WinsPage) -> None:
        self._shown = wins

    def _ask_to_reset(self) -> None:
        question = routes.ConfirmRoute(
            _("Reset the records?"),
            _("Every win, loss, streak and count of faces will be gone for good."),
            safe=pgettext("the records", "Keep them"),
            risky=pgettext("the records", "Reset"),
            on_risky=self._reset,
        )
        self.navigator.go(question)

    def _reset(self) -> None:
        self._file.reset()
        self._shown = self._wins_pages()[0]
        self.navigator.back()

    def compose(self, page: Page) -> None:
        tabs, body = widgets.sheet(page, _("Records"), self.go_back).at_most(780, 700).cut_top(52, 10)
        reset, tabs = tabs.cut_right(tabs.w * 0.2, 22)
        widgets.tabs(page, tabs, (_WINS, _BESTS, _DICE), self._tab, self._show)
        widgets.button(page, "reset", reset, pgettext("the records", "Reset"), self._ask_to_reset, "trash")
        draw = {_WINS: self._wins, _BESTS: self._best_figures, _DICE: self._dice}[self._tab]
        draw(page, body)

    def _wins(self, page: Page, box: Box) -> None:
        variant, goals = self._shown
        box = box.cut_top(min(box.h, 460))[0]
        page.card(box)
        footer, grid = box.inset(12, 10).cut_bottom(widgets.TARGET, 6)
        heading, body = grid.cut_top(68, 2)
        for level, cell in zip(Level, heading.columns(_COLUMN_SHARES)[1:], strict=True):
            name, picture = cell.cut_bottom(20)
            sprites.portrait(page, new_seat((), level), picture)
            page.text(level.label, name, 17)
        for index, (goal, row) in enumerate(zip(goals, body.rows(max(4, len(goals))), strict=False)):
            if index % 2 == 0:
                page.panel(row, theme.RAISED, 10, 0.5)
            title, *cells = row.columns(_COLUMN_SHARES)
            page.text(counted("To {count}", goal), title, 17, theme.LILAC)
            for level, cell in zip(Level, cells, strict=True):
                wins, losses, ties = self._stats.record(variant, level, goal).results
                line = f"{wins} – {losses}" + (f" – {ties}" if ties else "")
                is_played = bool(wins or losses or ties)
                page.paragraph(
                    line,
                    cell,
                    21,
                    theme.GOLD if is_played else theme.LILAC,
                    weight=BLACK if is_played else BOLD,
                )
        chooser, key = footer.columns((3, 2), 10)
        pages = self._wins_pages()
        widgets.picker(
            page,
            "variant",
            chooser,
            _("Variant"),
            pages,
            self._shown,
            self._turn_to,
            lambda wins: _(wins.variant.name),
        )
        page.text(_("Won – lost – tied"), key, 16, theme.LILAC, weight=BOLD)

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
