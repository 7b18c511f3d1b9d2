"""The title screen, one press from playing."""

from functools import partial

from pig.match.setup import USUAL_GOALS, Setup
from pig.show import wording
from pig.show.cues import Mood
from pig.strategy.levels import Level
from pig.ui import figures, theme, widgets
from pig.ui.choosers import opponent_chip, rules_pickers
from pig.ui.geometry import Box
from pig.ui.page import Page
from pig.ui.scene import Scene
from pig.ui.stage import SceneName
from pig.ui.widgets import TARGET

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
        if self.stage.sitting.unfinished and self.focus == "play":
            self.focus = "continue"

    def go_back(self) -> None:
        self.focus = "quit"

    def compose(self, page: Page) -> None:
        figures.fairy_lights(page)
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
        figures.twinkles(page, logo.inset(24))
        page.text("Roll. Bank. Don't get greedy!", tagline, 21, outline=2.5)
        figures.line_up(page, self.stage.draft.seats, cast, Mood.KEEN)

    def _choices(self, page: Page, box: Box) -> None:
        stage, draft = self.stage, self.stage.draft
        page.card(box)
        heading, chips, rules, record, start = box.inset(14, 12).rows((28, 88, TARGET + 2, 22, 72), 9)
        page.text("Who will you race?", heading, 24, theme.GOLD)
        for level, cell in zip((*Level, None), chips.columns(5, 8), strict=True):
            setup = draft.against(level)
            is_chosen = len(draft.seats) == 2 and bool(draft.people) and _opponent(draft) is level
            opponent_chip(page, cell, setup.seats[1], is_chosen, partial(self._choose, setup))
        rules_pickers(page, stage, rules, USUAL_GOALS)
        page.text(self._record_line(), record, 16, theme.LILAC, black=False)

        if stage.sitting.unfinished:
            resume, start = start.columns((3, 2), 10)
            widgets.button(page, "continue", resume, "Continue", stage.resume, "play", widgets.GO)
            widgets.button(page, "play", start, "New game", lambda: stage.play(draft))
        else:
            widgets.button(page, "play", start, "PLAY", lambda: stage.play(draft), "play", widgets.GO)

    def _choose(self, setup: Setup) -> None:
        self.stage.draft = setup

    def _record_line(self) -> str:
        draft = self.stage.draft
        if level := draft.opponent:
            record = self.stage.sitting.stats.now.record(draft.variant, level, draft.goal)
            return f"Against {level.label}: {wording.record(*record.results)}"
        table = " against ".join(draft.names) if len(draft.seats) == 2 else f"A table of {len(draft.seats)}"
        return table + (", with a head start" if draft.longest_head_start else "")


def _opponent(setup: Setup) -> Level | None:
    return setup.seats[0].level or setup.seats[1].level
