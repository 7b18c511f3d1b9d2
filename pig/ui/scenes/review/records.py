"""How people have fared against the computer, and whether the dice are fair."""

from functools import partial

from pig.match.setup import USUAL_GOALS, new_seat
from pig.rules.registry import VARIANTS
from pig.rules.variant import FACES, Variant
from pig.storage.stats import Stats
from pig.strategy.levels import Level
from pig.timeline import wording
from pig.ui.art import shapes
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT, RIGHT
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Question, Stage
from pig.ui.text.fonts import BLACK, BOLD
from pig.ui.views import sprites

_TABS = {"Wins": "list", "Bests": "chart", "Dice": "dice"}
_GOALS_A_PAGE = 5
_Sheet = tuple[Variant, tuple[int, ...]]


class Records(Scene):
    default_focus = "tab Wins"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tab = "Wins"
        self._sheet = next(sheet for sheet in self._sheets() if sheet[0] is stage.draft.variant)

    @property
    def _stats(self) -> Stats:
        return self.stage.session.stats.now

    @property
    def spoken(self) -> str:
        stats = self._stats
        if self._tab == "Bests":
            return " ".join(f"{title}: {value}." for _, title, value in self._bests())
        if self._tab == "Dice":
            return f"Faces 1 to 6. People: {stats.people_faces}. Computer: {stats.computer_faces}."
        played = (row for row in stats.records if row.variant is self._sheet[0])
        return "Records. " + " ".join(
            f"{r.level.label}, to {r.goal}: {wording.record(*r.results)}." for r in played
        )

    def _sheets(self) -> list[_Sheet]:
        sheets = []
        for variant in VARIANTS.values():
            goals = sorted(
                {*USUAL_GOALS, *(row.goal for row in self._stats.records if row.variant is variant)}
            )
            sheets += [
                (variant, tuple(goals[n : n + _GOALS_A_PAGE])) for n in range(0, len(goals), _GOALS_A_PAGE)
            ]
        return sheets

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.stage.say(self.spoken)

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.stage.session.stats.reset()
            self._sheet = self._sheets()[0]
            self.stage.back()

        detail = "Every win, loss, streak and count of faces will be gone for good."
        self.stage.open("confirm", Question("Reset the records?", detail, "Keep them", "Reset", reset))

    def compose(self, page: Page) -> None:
        tabs, body = widgets.sheet(page, "Records", self.go_back).at_most(780, 700).cut_top(52, 10)
        reset, tabs = tabs.cut_right(tabs.w * 0.2, 22)
        widgets.tabs(page, tabs, _TABS, self._tab, self._show)
        widgets.button(page, "reset", reset, "Reset", self._ask_to_reset, "trash")
        {"Wins": self._wins, "Bests": self._best_figures, "Dice": self._dice}[self._tab](page, body)

    def _wins(self, page: Page, box: Box) -> None:
        variant, goals = self._sheet
        box = box.cut_top(min(box.h, 460))[0]
        page.card(box)
        footer, table = box.inset(12, 10).cut_bottom(widgets.TARGET, 6)
        heading, body = table.cut_top(68, 2)
        for level, cell in zip(Level, heading.columns((0.6, 1, 1, 1, 1))[1:], strict=True):
            name, picture = cell.cut_bottom(20)
            sprites.portrait(page, new_seat((), level), picture)
            page.text(level.label, name, 17)
        for number, (goal, row) in enumerate(zip(goals, body.rows(max(4, len(goals))), strict=False)):
            if number % 2 == 0:
                page.panel(row, theme.RAISED, 10, 0.5)
            title, *cells = row.columns((0.6, 1, 1, 1, 1))
            page.text(f"To {goal}", title, 17, theme.LILAC)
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
        turn_page = partial(setattr, self, "_sheet")
        widgets.picker(
            page, "variant", chooser, "Variant", self._sheets(), self._sheet, turn_page, lambda s: s[0].name
        )
        page.text("Won – lost – tied", key, 16, theme.LILAC, weight=BOLD)

    def _bests(self) -> list[tuple[str, str, int]]:
        stats = self._stats
        return [
            ("flag", "Winning streak", stats.streak),
            ("trophy", "Longest streak", stats.best_streak),
            ("bank", "Best turn", stats.best_turn),
        ]

    def _best_figures(self, page: Page, box: Box) -> None:
        tiles, chart = box.cut_top(116, 10)
        for (picture, label, value), tile in zip(self._bests(), tiles.columns(3, 10), strict=True):
            page.card(tile)
            name, top = tile.inset(10).cut_bottom(24, 4)
            image, number = top.at_most(160, top.h).columns(2, 4)
            page.picture(picture, image.square())
            page.text(str(value), number, 46, theme.GOLD)
            page.text(label, name, 18)

        chart = chart.cut_top(min(chart.h, 340))[0]
        page.card(chart)
        title, plot = chart.inset(16, 12).cut_top(24, 12)
        games = self._stats.choices
        if not games:
            page.text("Best choices, game by game", title, 19)
            page.paragraph("Finish a game against the computer to start your chart.", plot, 18, theme.LILAC)
            return
        recent = games[-10:]
        share = sum(game.best for game in recent) / sum(game.made for game in recent)
        span = f"last {len(recent)} games" if len(recent) > 1 else "last game"
        page.text(f"Best choices: {share:.0%} in the {span}", title, 19)
        scale, plot = plot.inset(0, 6).cut_left(44, 8)
        for level in (0, 0.5, 1):
            y = plot.bottom - level * plot.h
            page.panel(Box(plot.x, y - 1, plot.w, 2), theme.RAISED, 1)
            page.text(f"{level:.0%}", Box(scale.x, y - 8, scale.w, 16), 14, theme.LILAC, RIGHT)
        shares = tuple(game.best / game.made for game in games)
        page.fill(plot.inset(-3), lambda w, h: shapes.curve(w, h, shares, theme.GREEN, page.px(3)))
        for index, height in enumerate(shares):
            x = plot.x + plot.w * index / max(1, len(shares) - 1)
            page.dot((x, plot.bottom - height * plot.h), 10, theme.GREEN, theme.INK)

    def _dice(self, page: Page, box: Box) -> None:
        halves = box.rows(2, 10) if page.is_upright else box.columns(2, 10)
        _histogram(page, halves[0], "People", self._stats.people_faces, theme.SEATS[0])
        _histogram(page, halves[1], "Computer", self._stats.computer_faces, theme.SEATS[1])


def _histogram(page: Page, box: Box, who: str, counts: tuple[int, ...], colour: str) -> None:
    page.card(box)
    title, rest = box.inset(14, 10).cut_top(26, 4)
    page.text(f"{who}: {wording.counted(sum(counts), 'die', 'dice')}", title, 20, colour)
    key, rest = rest.cut_bottom(18, 6)
    dice, rest = rest.cut_bottom(32, 2)
    numbers, plot = rest.cut_bottom(20, 2)
    fair = sum(counts) / len(FACES)
    tallest = max(1.0, 1.25 * fair, *counts)
    columns = zip(FACES, counts, plot.columns(6, 6), numbers.columns(6, 2), dice.columns(6, 6), strict=True)
    for face, count, column, number, die in columns:
        page.panel(column.at_most(38, column.h).cut_bottom(max(3, plot.h * count / tallest))[0], colour, 6)
        page.text(str(count) if count < 100_000 else f"{count // 1000}k", number, 16)
        sprites.faces(page, [(face,)], die)
    line = Box(plot.x, plot.bottom - plot.h * (fair / tallest if fair else 0.8) - 3, plot.w, 6)
    sample, words = key.at_most(130, key.h).cut_left(36, 8)
    for dashed in (line, sample.at_most(36, 6)):
        page.panel(dashed.inset(0, -1), theme.INK, 2)
        page.fill(dashed.inset(0, 1), lambda w, h: shapes.dashes(w, h, theme.GOLD))
    page.text("One in six", words, 15, theme.GOLD, LEFT)
