"""Frames of scripted games, and the play screen's picture of them."""

from dataclasses import replace

import pygame

from pig.match.setup import Setup, seat_players
from pig.rules.engine import play
from pig.rules.position import Move, Position
from pig.rules.registry import VARIANTS
from pig.strategy.levels import Level
from pig.timeline.beats import Act
from pig.timeline.frame import Frame, Tray
from pig.timeline.script import beats_for, opening_beat
from pig.timeline.timing import Timing
from pig.ui.fair.art.backdrop import FAIR
from pig.ui.framework.drawing.compositor import Compositor
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.pages.page import Page, WidgetState
from pig.ui.race import controls
from pig.ui.race.layout import race_layout
from pig.ui.race.race import draw_race

PLAYERS = ("Ann", Level.HARD, "Chloé", "W" * 16, "Grandma", Level.GENTLE, Level.MEDIUM, "Alexandria")
SMALL = (800, 480)
STOP = "stop"
STILL = WidgetState(is_reduced=True)


def frame_after(*moves, scores=(22, 71), seat=0, variant="classic", goal=100, head_start=0, is_reduced=False):
    """Return the end of the beat of the last move. A move is a face, a pair of faces or STOP."""
    seats = [replace(each, head_start=head_start) for each in seat_players(PLAYERS[: len(scores)])]
    setup = Setup(tuple(seats), VARIANTS[variant], goal)
    timing = Timing(is_reduced=is_reduced)
    position = Position(setup.variant, goal, scores, seat)
    beat = opening_beat(position, None, setup, timing)
    trail = ()
    faces = (5, 3)[: setup.variant.dice]
    for move in moves:
        if move == STOP:
            event = play(position, position.stop)
        else:
            faces = move if isinstance(move, tuple) else (move,)
            event = play(position, Move.ROLL, faces)
            trail += (faces,)
        position = event.after
        beat = beats_for(event, setup, timing)[0]
    tray = Tray(faces, seed=len(trail), progress=1.0)
    return Frame(setup, beat, age=beat.motion, status=beat.status, tray=tray, trail=trail)


def the_win(frame, age=1.0):
    """Return a moment of the beat that follows a winning roll."""
    beat = beats_for(frame.beat.event, frame.setup, Timing())[-1]
    assert beat.act is Act.WIN
    return frame._replace(beat=beat, age=age, status=beat.status)


def throughout(frame, steps=10):
    """Return evenly spaced moments of the frame's beat."""
    return [frame._replace(age=frame.beat.motion * step / steps) for step in range(steps + 1)]


def layout_of(frame, size=SMALL):
    return race_layout(Page(size, STILL), frame.setup, mover=frame.position.seat)


def page_of(frame, size=SMALL, remark=None, state=STILL):
    """Lay the frame out as the play screen does."""
    page = Page(size, state)
    layout = draw_race(page, frame, remark=remark)
    controls.draw_move_buttons(page, layout, frame, lambda id: Caption(id[0].upper()), print)
    controls.draw_round_button(page, "coach", layout.coach, "Ask the coach", press=print, icon="bulb")
    controls.draw_round_button(page, "pause", layout.pause, "Pause", press=print, icon="pause")
    return page


def painted(page, size=SMALL, over="black"):
    """Paint the page afresh, on a window of one colour."""
    window = pygame.Surface(size)
    window.fill(over)
    Compositor(size, FAIR).paint(window, page)
    return window


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def lines(page):
    return [text.line for text in page.texts]
