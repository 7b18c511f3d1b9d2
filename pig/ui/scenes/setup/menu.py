"""The title screen, one press from playing."""

from functools import partial

from pig.match.match import Match
from pig.match.setup import USUAL_GOALS, Setup
from pig.rules.position import GOALS
from pig.strategy.levels import Level
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.kit import widgets
from pig.ui.kit.page import Control, Page
from pig.ui.kit.widgets import TARGET
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import SceneName
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.pickers import opponent_chip, rules_pickers

_LINKS: tuple[tuple[str, str, SceneName], ...] = (
    ("Players", "people", "setup"),
    ("How to play", "help", "help"),
    ("Records", "chart", "records"),
    ("Settings", "gear", "settings"),
)


class Menu(Scene):
    default_focus = "play"
    spoken = "Pig. Main menu."

    def come_to_front(self) -> None:
        super().come_to_front()
        if self.stage.session.unfinished and self.focus == "play":
            self.focus = "continue"

    def go_back(self) -> None:
        self.focus = "quit"

    def compose(self, page: Page) -> None:
        sprites.fairy_lights(page)
        whole = page.area.inset(12, 10).at_most(*((460, 860) if page.is_upright else (960, 540)))
        links, rest = whole.cut_bottom(58 if page.is_upright else TARGET + 4, 12)
        rest = rest.cut_top(22)[1]
        if page.is_upright:
            choices, title = rest.cut_bottom(320, 8)
        else:
            choices, title = rest.cut_right(440, 12)
        self._title(page, title)
        self._choices(page, choices.at_most(choices.w, 330))
        *cells, last = links.columns((1, 1.25, 1, 1, 0.8), 8)
        for (label, icon, scene), cell in zip(_LINKS, cells, strict=True):
            widgets.button(page, scene, cell, label, partial(self.stage.open, scene), icon)
        widgets.button(page, "quit", last, "Quit", self.stage.quit, "power")

    def _title(self, page: Page, box: Box) -> None:
        logo, tagline, cast = box.rows((5, 0.9, 4.4))
        logo = logo.at_most(min(400, 2 * logo.h), logo.h)
        page.picture("logo", logo)
        sprites.twinkles(page, logo.inset(24))
        page.text("Roll. Bank. Don't get greedy!", tagline, 21, outline=2.5)
        sprites.line_up(page, self.stage.draft.seats, cast, Mood.KEEN)

    def _choices(self, page: Page, box: Box) -> None:
        stage, draft = self.stage, self.stage.draft
        page.card(box)
        heading, chips, rules, record, start = box.inset(14, 12).rows((28, 88, TARGET + 2, 22, 72), 9)
        page.text("Who will you race?", heading, 24, theme.GOLD)
        has_table = len(stage.table) > 2
        cells = chips.columns(6, 5) if has_table else chips.columns(5, 8)
        for level, cell in zip((*Level, None), cells, strict=False):
            setup = draft.against(level)
            is_chosen = len(draft.seats) == 2 and bool(draft.people) and _opponent(draft) is level
            opponent_chip(page, cell, setup.seats[1], is_chosen, partial(self._choose, setup))
        if has_table:
            self._table_chip(page, cells[-1])
        rules_pickers(page, stage, rules, USUAL_GOALS)
        page.text(self._record_line(), record, 16, theme.LILAC, weight=BOLD)

        if unfinished := stage.session.unfinished:
            resume, start = start.columns((3, 2), 10)
            is_changed = draft not in (unfinished.setup, stage.settings.setup)
            self._continue_button(page, resume, unfinished, widgets.PLAIN if is_changed else widgets.GO)
            style = widgets.GO if is_changed else widgets.PLAIN
            widgets.button(page, "play", start, "New game", lambda: stage.play(draft), style=style)
        else:
            widgets.button(page, "play", start, "PLAY", lambda: stage.play(draft), "play", widgets.GO)

    def _table_chip(self, page: Page, box: Box) -> None:
        setup = self.stage.draft.with_seats(self.stage.table)
        setup = setup.with_goal(setup.goal if setup.goal > setup.longest_head_start else GOALS[-1])
        style = widgets.CHOSEN if setup == self.stage.draft else widgets.PLAIN
        control = Control("table", box, wording.listed(setup.names), partial(self._choose, setup))
        words, picture = widgets.pressable(page, control, style).inset(3).cut_bottom(19)
        page.picture("icons/people", picture.at_most(42, 42), style.ink)
        page.text(f"All {len(setup.seats)}", words, 16, style.ink)

    def _continue_button(self, page: Page, box: Box, match: Match, style: widgets.Style) -> None:
        names, scores = match.setup.names, match.position.scores
        which = f"{len(names)} players, to {match.setup.goal}"
        if len(names) == 2:
            which = f"{names[0]}: {scores[0]} · {names[1]}: {scores[1]}"
        face = widgets.pressable(
            page, Control("continue", box, f"Continue: {which}", self.stage.resume), style
        )
        detail, word = face.inset(10, 5).cut_bottom(18)
        page.text("Continue", word, 30, style.ink)
        page.text(which, detail, 15, style.ink)

    def _choose(self, setup: Setup) -> None:
        self.stage.draft = setup

    def _record_line(self) -> str:
        draft = self.stage.draft
        if level := draft.opponent:
            record = self.stage.session.stats.now.record(draft.variant, level, draft.goal)
            return f"Against {level.label}: {wording.record(*record.results)}"
        table = " against ".join(draft.names) if len(draft.seats) == 2 else f"A table of {len(draft.seats)}"
        return table + (", with a head start" if draft.longest_head_start else "")


def _opponent(setup: Setup) -> Level | None:
    return setup.seats[0].level or setup.seats[1].level
