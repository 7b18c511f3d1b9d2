"""The game waits here."""

from functools import partial

from pig.match.match import Match
from pig.rules.position import Position
from pig.timeline import wording
from pig.ui.basics import theme
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.text.fonts import BLACK
from pig.ui.views.standings import draw_standings


class Pause(Scene):
    default_focus = "resume"

    def __init__(self, stage: Stage, match: Match, shown: Position, message: str) -> None:
        super().__init__(stage)
        self._match = match
        self._shown = shown  # the match itself may be a roll ahead
        self._message = message

    @property
    def spoken(self) -> str:
        scores = (
            f"{name} {score}" for name, score in zip(self._match.setup.names, self._shown.scores, strict=True)
        )
        return f"Paused. {self._message or ', '.join(scores)}"

    def pad_changed(self, message: str, is_lost: bool) -> None:
        if is_lost or self._message:
            self._message = message
            self.stage.say(message)

    def compose(self, page: Page) -> None:
        stage, setup = self.stage, self._match.setup
        body = widgets.sheet(page, "Paused", None)
        note, body = body.cut_bottom(50, 8)
        if self._message:
            page.panel(note.at_most(640, 50), theme.CREAM, 14)
            page.paragraph(self._message, note.at_most(616, 44), 18, theme.INK, weight=BLACK)
        else:
            page.text(f"{setup.variant.name} · {wording.goal_line(setup)}", note, 20, theme.LILAC)

        options: list[tuple[str, str, str, widgets.Action]] = [
            ("resume", "Resume", "play", stage.back),
            ("help", "How to play", "help", partial(stage.open, "help")),
        ]
        if stage.session.is_kiosk:
            options.append(("finish", "Finish", "home", stage.home))
        else:
            options.append(("settings", "Settings", "gear", partial(stage.open, "settings")))
            if setup.people and not self._shown.winners:
                options.append(
                    ("leave", "Someone is leaving", "swap", partial(stage.open, "hand-over", self._match))
                )
            options.append(("menu", "Main menu", "home", stage.home))

        scores, menu = body.rows(2, 12) if page.is_upright else body.at_most(760, body.h).columns(2, 20)
        draw_standings(page, scores, setup, self._shown)
        for (id, label, icon, press), cell in zip(options, menu.stack(len(options), 60, 10), strict=True):
            widgets.button(
                page, id, cell, label, press, icon, widgets.GO if id == "resume" else widgets.PLAIN
            )
