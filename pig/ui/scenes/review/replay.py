"""Steps through a finished game: the race as it stood, over a graph of everyone's chance."""

from pig.i18n import _, number, sentences
from pig.match.match import Match
from pig.match.practice import practice_after
from pig.match.scorecard import throws_at_stake
from pig.rules.events import Rolled
from pig.strategy.review import Review, Step
from pig.strategy.story import key_moments, turning_point
from pig.timeline import verdicts
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame, Tray
from pig.timeline.script import beats_for
from pig.ui.fair import colours
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.race import controls
from pig.ui.race.layout import CHANCE_TAG, Layout, replay_layout
from pig.ui.race.race import draw_track
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.review.chance_graph import Graph, draw_chance_graph
from pig.ui.shell.pace import chosen_timing

_BUTTONS_WIDTH = 216
_ROOMY_SIGN = 180
_PATIENCE = 16  # frames: eight seats' new signs and faces can take that many to draw


class RaceReplay(Scene):
    default_focus = "moment"

    def __init__(self, services: Services, navigator: Navigator, match: Match, review: Review) -> None:
        super().__init__(services, navigator)
        self._match, self._review = match, review
        self._moments = key_moments(review, verdicts.learners(match.setup))
        self._turning_point = turning_point(review)
        self._graph: Graph | None = None
        self._show(self._moments[0].at)

    def _show(self, cursor: int) -> None:
        self._cursor, self._frame = cursor, self._frame_at(cursor)
        self._likely_next = self._key_moment(1), self._move(1), self._move(-1), self._key_moment(-1)

    def _frame_at(self, cursor: int) -> Frame:
        match, step = self._match, self._review.steps[cursor]
        beat = beats_for(step.event, match.setup, chosen_timing(self.services))[0]
        trail = throws_at_stake(match.events[:cursor])
        if isinstance(step.event, Rolled):
            trail += (step.event.faces,)
        kind = next((moment.kind for moment in self._moments if moment.at == cursor), None)
        caption = verdicts.step_caption(step, match.setup, kind, cursor == self._turning_point)
        return Frame(match.setup, beat, 0.0, caption, Tray((), 0, 1.0), trail)

    def _draw_step(self, page: Page, layout: Layout, cursor: int) -> None:
        self._draw_race(page, layout, cursor, self._frame_at(cursor))

    def come_to_front(self) -> None:
        super().come_to_front()
        self._show(self._cursor)  # the language can change in a practice game

    def update(self, dt: float) -> None:
        super().update(dt)
        self._frame = self._frame._replace(age=min(self._frame.age + dt, self._frame.beat.motion))

    def handle(self, intent: Intent, press: Press) -> None:
        step = self._graph.step_at(press.at) if self._graph and press.at else None
        if step is None:
            super().handle(intent, press)
        else:
            self._show(step)
            self.services.sound(Sound.TICK)

    def _move(self, direction: int) -> int:
        return (self._cursor + direction) % len(self._review.steps)

    def _key_moment(self, direction: int) -> int:
        moves = len(self._review.steps)
        steps = (moment.at for moment in self._moments)
        return min(steps, key=lambda at: ((at - self._cursor) * direction - 1) % moves)

    def _step(self, direction: int) -> None:
        self._show(self._move(direction))

    def _step_to_key_moment(self, direction: int) -> None:
        self._show(self._key_moment(direction))

    def _practise(self) -> None:
        self.navigator.go(PlayRoute(practice_after(self._match, self._match.events[: self._cursor])))

    def compose(self, page: Page) -> None:
        layout = replay_layout(page, self._match.setup)
        page.has_scenery = True
        # A tap can go to any move. If its art was not drawn ahead, the last picture stays a moment.
        page.reuse_or_draw(
            self._draw_race, layout, self._cursor, self._frame, patience=_PATIENCE, is_animated=True
        )
        page.prewarm(self._draw_step, layout, for_each=self._likely_next)
        desk = layout.counter.inset(8, 5)
        if page.is_upright:
            buttons, paper = desk.cut_bottom(2 * widgets.TARGET + 10, gap=8)
            moment, move, practise, back = buttons.grid(4, 2, 8)
        else:
            buttons, paper = desk.cut_right(_BUTTONS_WIDTH, gap=10)
            moment, move, practise = buttons.rows(3, gap=5)
        page.reuse_or_draw(self._draw_graph, paper, self._cursor, patience=_PATIENCE)
        self._draw_buttons(page, moment, move, practise)
        if page.is_upright:
            widgets.button(page, "back", back, _("Back"), self.go_back, icon="back")
        else:
            controls.draw_round_button(page, "back", layout.pause, _("Back"), self.go_back, "close")

    def _draw_race(self, page: Page, layout: Layout, cursor: int, frame: Frame) -> None:
        step = self._review.steps[cursor]
        draw_track(page, layout, frame)
        self._draw_chances(page, layout, step)
        page.paragraph(frame.status, layout.status, 19, colour=theme.GOLD if step.is_slip else theme.CREAM)

    def _draw_graph(self, page: Page, box: Box, cursor: int) -> None:
        self._graph = draw_chance_graph(page, box, self._review, self._match.setup, self._moments, cursor)

    def _draw_chances(self, page: Page, layout: Layout, step: Step) -> None:
        """A tag under each sign, in the colour of that player's line."""
        for seat, sign in enumerate(layout.signs):
            words = verdicts.chance_tag(step, seat, is_brief=sign.w < _ROOMY_SIGN)
            tag = Box(sign.x, sign.bottom + 1, sign.w, CHANCE_TAG).at_most(
                page.width_of(words, 17) + 22, CHANCE_TAG
            )
            page.panel(tag, fill=colours.SEATS[self._match.setup.seats[seat].look], radius=8, edge=theme.INK)
            page.text(words, tag.inset(4, 2), 17, colour=theme.INK)

    def _draw_buttons(self, page: Page, moment: Box, move: Box, practise: Box) -> None:
        setup, steps = self._match.setup, self._review.steps
        told = sentences(self._frame.status, verdicts.spoken_chance(steps[self._cursor], setup))
        label = sentences(_("Key moments."), told)
        middle = widgets.stepper(page, "moment", moment, label, self._step_to_key_moment, repeats=False)
        page.text(_("Key moments"), middle, 18)
        place = {"number": number(self._cursor + 1), "total": number(len(steps))}
        label = sentences(_("Move {number} of {total}.").format(**place), told)
        middle = widgets.stepper(page, "move", move, label, self._step)
        page.text(_("Move {number} of {total}").format(**place), middle, 18)
        label, can_play = _("Play from here"), bool(setup.people)
        widgets.button(
            page,
            "practise",
            practise,
            label,
            self._practise,
            icon="play",
            style=widgets.GO,
            is_enabled=can_play,
        )
