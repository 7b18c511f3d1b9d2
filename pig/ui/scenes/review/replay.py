"""Steps through a finished game: the race as it stood, over a graph of everyone's chance."""

from pig.i18n import _, number, sentences
from pig.match.match import Match
from pig.match.practice import practice_after
from pig.match.scorecard import throws_at_stake
from pig.rules.events import Rolled
from pig.strategy.review import Review, Step
from pig.strategy.story import key_moments, turning_point
from pig.timeline import so_far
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
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race import controls
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_track
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.review import captions, verdicts
from pig.ui.scenes.review.chance_graph import MOST_DASHED_LINES, draw_chance_graph, draw_sample
from pig.ui.scenes.review.graph_layout import GraphLayout, graph_layout
from pig.ui.scenes.review.replay_layout import CHANCE_TAG, replay_layout
from pig.ui.shell.pace import chosen_timing

_FORWARDS = 1
_BACKWARDS = -1
_PATIENCE = 16  # frames: eight seats' new signs and faces can take that many to draw
_EMPTY_TRAY = Tray(faces=(), seed=0, progress=1.0)

# The counter holds the graph, with the buttons beside it, or below it if the window is upright.
_COUNTER_MARGINS = (8, 5)
_BESIDE_GRAPH = 10
_BUTTONS_WIDTH = 216
_BUTTON_GAP = 5
_UPRIGHT_BUTTONS_HEIGHT = 2 * widgets.TARGET + 10

# The tag under each sign.
_ROOMY_SIGN = 180  # under a narrower one, the tag has only the figure
_BELOW_SIGN = 1
_ROOM_BESIDE_TAG_WORDS = 22
_TAG_RADIUS = 8
_SAMPLE_WIDTH = 34  # of the seat's line
_TAG_MARGINS = (4, 2)


class RaceReplay(Scene):
    """A finished game, shown one move at a time.

    The cursor is the index of the move that is shown. One stepper takes it from move to move and another from
    key moment to key moment, and a tap on the graph takes it anywhere. Each move is acted out as it was in
    the game, and then stays. A practice game can start from the position just before it.
    """

    default_focus = "moment"

    def __init__(self, services: Services, navigator: Navigator, match: Match, review: Review) -> None:
        super().__init__(services, navigator)
        self._match = match
        self._review = review
        self._moments = key_moments(review, verdicts.learners(match.setup))
        self._turning_point = turning_point(review)
        self._graph: GraphLayout | None = None  # as it was last laid out
        self._show(self._moments[0].at)

    @property
    def spoken(self) -> str:
        return _("The race, move by move.")

    @property
    def spoken_on_request(self) -> str:
        step = self._review.steps[self._cursor]
        chances = captions.spoken_chances(step, self._match.setup, seats=range(len(step.event.after.scores)))
        return sentences(self.spoken, so_far.of_turns(self._frame), chances)

    def _show(self, cursor: int) -> None:
        self._cursor = cursor
        self._frame = self._frame_at(cursor)
        self._likely_next = (
            self._next_moment(_FORWARDS),
            self._next_move(_FORWARDS),
            self._next_move(_BACKWARDS),
            self._next_moment(_BACKWARDS),
        )

    def _frame_at(self, cursor: int) -> Frame:
        """Return the race at the instant that this move begins to be acted out."""
        setup = self._match.setup
        step = self._review.steps[cursor]
        beat, *_later = beats_for(step.event, setup, chosen_timing(self.services))
        trail = throws_at_stake(self._match.events[:cursor])
        if isinstance(step.event, Rolled):
            trail += (step.event.faces,)
        caption = captions.step_caption(
            step,
            setup,
            is_turning_point=cursor == self._turning_point,
            marked_as=dict(self._moments).get(cursor),
        )
        on_track = setup.first(len(beat.position.scores))
        return Frame(on_track, beat, age=0.0, status=caption, tray=_EMPTY_TRAY, trail=trail)

    def come_to_front(self) -> None:
        super().come_to_front()
        self._show(self._cursor)  # the language can change in a practice game

    def update(self, dt: float) -> None:
        super().update(dt)
        age = min(self._frame.age + dt, self._frame.beat.motion)
        self._frame = self._frame._replace(age=age)

    # Moving the cursor. Both steppers go round from one end of the game to the other.

    def handle(self, intent: Intent, press: Press) -> None:
        tapped = self._graph.step_at(press.at) if self._graph and press.at else None
        if tapped is None:
            super().handle(intent, press)
        else:
            self._show(tapped)
            self.services.sound(Sound.TICK)

    def _next_move(self, direction: int) -> int:
        return (self._cursor + direction) % len(self._review.steps)

    def _next_moment(self, direction: int) -> int:
        def moves_between(at: int) -> int:
            """Count the moves passed on the way there. The cursor's own place is the farthest of all."""
            return ((at - self._cursor) * direction - 1) % len(self._review.steps)

        return min((moment.at for moment in self._moments), key=moves_between)

    def _show_next_move(self, direction: int) -> None:
        self._show(self._next_move(direction))

    def _show_next_moment(self, direction: int) -> None:
        self._show(self._next_moment(direction))

    def _practise(self) -> None:
        moves_before = self._match.events[: self._cursor]
        self.navigator.go(PlayRoute(practice_after(self._match, moves_before)))

    # Drawing.

    def compose(self, page: Page) -> None:
        layout = replay_layout(page, self._match.setup)
        counter = layout.counter.inset(*_COUNTER_MARGINS)
        if page.is_upright:
            buttons, paper = counter.cut_bottom(_UPRIGHT_BUTTONS_HEIGHT, gap=Space.USUAL)
            moment, move, practise, back = buttons.grid(4, across=2, gap=Space.USUAL)
        else:
            buttons, paper = counter.cut_right(_BUTTONS_WIDTH, gap=_BESIDE_GRAPH)
            moment, move, practise = buttons.rows(3, gap=_BUTTON_GAP)

        page.has_scenery = True
        # A tap can go to any move. If its art was not drawn ahead, the last picture stays a moment.
        page.reuse_or_draw(
            self._draw_race, layout, self._cursor, self._frame, patience=_PATIENCE, is_animated=True
        )
        page.prewarm(self._draw_race_at, layout, for_each=self._likely_next)
        page.reuse_or_draw(self._draw_graph, paper, self._cursor, patience=_PATIENCE)
        self._draw_steppers(page, moment=moment, move=move)
        self._draw_practise_button(page, practise)
        if page.is_upright:
            widgets.button(page, "back", back, _("Back"), self.go_back, icon="back")
        else:
            controls.draw_round_button(
                page, "back", layout.pause, _("Back"), press=self.go_back, icon="close"
            )

    def _draw_race_at(self, page: Page, layout: Layout, cursor: int) -> None:
        self._draw_race(page, layout, cursor, self._frame_at(cursor))

    def _draw_race(self, page: Page, layout: Layout, cursor: int, frame: Frame) -> None:
        step = self._review.steps[cursor]
        draw_track(page, layout, frame)
        for seat, sign in enumerate(layout.signs):
            self._draw_chance_tag(page, sign, step, seat)
        page.paragraph(
            frame.status, layout.status, TextSize.LABEL, colour=theme.GOLD if step.is_slip else theme.CREAM
        )

    def _draw_chance_tag(self, page: Page, sign: Box, step: Step, seat: int) -> None:
        """Hang a seat's chance under its sign, with the colour and the dashes of its line on the graph."""
        words = captions.chance_tag(step, seat, is_brief=sign.w < _ROOMY_SIGN)
        under_sign = Box(sign.x, sign.bottom + _BELOW_SIGN, sign.w, CHANCE_TAG)
        width = page.width_of(words, TextSize.BODY) + _ROOM_BESIDE_TAG_WORDS + _SAMPLE_WIDTH
        tag = under_sign.at_most(width, CHANCE_TAG)
        colour = colours.SEATS[self._match.setup.seats[seat].look]
        page.panel(tag, fill=colour, radius=_TAG_RADIUS, edge=theme.INK)
        inside = tag.inset(*_TAG_MARGINS)
        has_dashes = len(self._match.setup.seats) <= MOST_DASHED_LINES
        if has_dashes and page.fits_on_a_line(words, inside.w - _SAMPLE_WIDTH):
            sample, inside = inside.cut_left(_SAMPLE_WIDTH)
            draw_sample(page, sample, seat)
        page.text(words, inside, TextSize.BODY, colour=theme.INK)

    def _draw_graph(self, page: Page, paper: Box, cursor: int) -> None:
        self._graph = graph_layout(paper, self._moments, steps=len(self._review.steps))
        draw_chance_graph(page, self._graph, self._review, self._match.setup, cursor=cursor)

    def _draw_steppers(self, page: Page, *, moment: Box, move: Box) -> None:
        """Draw the two steppers. Each one's label tells the move, so that speech says it on every step."""
        steps = self._review.steps
        told = sentences(self._frame.status, captions.spoken_chance(steps[self._cursor], self._match.setup))

        label = sentences(_("Key moments."), told)
        face = widgets.stepper(page, "moment", moment, label, step=self._show_next_moment, repeats=False)
        page.text(_("Key moments"), face, TextSize.BODY, colour=theme.INK)

        blanks = {"number": number(self._cursor + 1), "total": number(len(steps))}
        label = sentences(_("Move {number} of {total}.").format(**blanks), told)
        face = widgets.stepper(page, "move", move, label, step=self._show_next_move)
        page.text(_("Move {number} of {total}").format(**blanks), face, TextSize.BODY, colour=theme.INK)

    def _draw_practise_button(self, page: Page, box: Box) -> None:
        widgets.button(
            page,
            "practise",
            box,
            _("Play from here"),
            self._practise,
            icon="play",
            style=widgets.GO,
            is_enabled=bool(self._match.setup.people),
        )
