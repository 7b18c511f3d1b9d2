"""Draws a frame: everything on the play screen that cannot be pressed."""

from pig.i18n import _
from pig.timeline import wording
from pig.timeline.advice import Remark
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.ui.art import props
from pig.ui.art.die import dice_on_felt
from pig.ui.basics import theme
from pig.ui.basics.easing import arc, overshoot, part, wobble
from pig.ui.basics.geometry import Box
from pig.ui.kit.page import Page
from pig.ui.kit.prewarm import Job
from pig.ui.render.canvas import LEFT
from pig.ui.text.fonts import BOLD
from pig.ui.views import sprites
from pig.ui.views.board.bubble import draw_bubble
from pig.ui.views.board.layout import Layout, board_layout
from pig.ui.views.board.pot import draw_flying_coins, draw_pot
from pig.ui.views.board.track import draw_track

_LARGEST_ACTOR = 190
_BANNER_COLOURS = {
    Act.LOSS: theme.CORAL,
    Act.WIPE: theme.CORAL,
    Act.CHOICE: theme.CREAM,
    Act.BONUS: theme.GREEN,
    Act.SPARED: theme.GREEN,
}


def draw_board(page: Page, frame: Frame, remark: Remark | None = None) -> Layout:
    layout = board_layout(page, len(frame.setup.seats))
    is_shaking = frame.beat.act in (Act.LOSS, Act.WIPE) and frame.travel < 0.4
    page.is_dim = True
    if not page.is_upright:
        sprites.fairy_lights(page, layout.banner)
    _draw_title(page, layout.title, frame)
    slot = draw_track(page, layout.track, frame)
    pile = draw_pot(page, layout.pot.moved(6 * wobble(frame.travel / 0.4) if is_shaking else 0, 0), frame)
    _draw_tray(page, layout.tray, frame)
    stand = draw_bubble(page, layout.actor, remark) if remark else layout.actor
    if stand:
        _draw_actor(page, stand, frame)
    _draw_status(page, layout.status, frame)
    _draw_banner(page, layout.banner, frame)
    with page.behind_text():
        draw_flying_coins(page, frame, pile, slot)
    return layout


def prewarm_jobs(frame: Frame) -> list[Job]:
    """The parts of the board, each on its own, so that preparing one does not lay out all the others."""

    def layout(page: Page) -> Layout:
        return board_layout(page, len(frame.setup.seats))

    return [
        lambda page: _draw_tray(page, layout(page).tray, frame),
        lambda page: _draw_status(page, layout(page).status, frame),
        lambda page: _draw_actor(page, layout(page).actor, frame),
        lambda page: draw_pot(page, layout(page).pot, frame),
        lambda page: _draw_banner(page, layout(page).banner, frame),
        lambda page: draw_track(page, layout(page).track, frame),
    ]


def _draw_status(page: Page, box: Box, frame: Frame) -> None:
    page.paragraph(frame.status, box, 20)


def _draw_title(page: Page, box: Box, frame: Frame) -> None:
    logo, words = box.cut_left(62, 6)
    goal_line = wording.goal_line(frame.setup)
    if page.fits_on_a_line(goal_line, words.w, BOLD):
        page.picture("logo", logo)
    else:
        words = box
    name, goal = words.inset(0, 4).rows(2)
    page.text(_(frame.setup.variant.name), name, 17, align=LEFT)
    page.text(goal_line, goal, 14, theme.LILAC, LEFT, weight=BOLD)


def _draw_tray(page: Page, box: Box, frame: Frame) -> None:
    page.fill(box, props.tray)
    felt, tray = box.inset(box.h * props.TRAY_RIM), frame.tray
    size = page.px(felt.w), page.px(felt.h)
    for surface, x, y in dice_on_felt(tray.faces, tray.seed, tray.progress, *size, tray.is_blank):
        page.put(surface, (felt.x + x / page.scale, felt.y + y / page.scale), (0, 0))


def _draw_actor(page: Page, box: Box, frame: Frame) -> None:
    seat, act = frame.position.seat, frame.beat.act
    box = box.cut_bottom(min(box.h, box.w, _LARGEST_ACTOR))[0]
    sprites.shadow(page, box)
    jump = 0.03 if act is Act.SCORE else 0.1
    hop = arc(part(frame.travel, 0.0, 1.0 if act is Act.TURN else 0.45)) * box.h * jump
    sprites.pig(
        page,
        frame.setup.seats[seat],
        frame.mood(seat),
        box.moved(0, -hop),
        faces_left=True,
        is_still=frame.is_tense,
    )


def _draw_banner(page: Page, box: Box, frame: Frame) -> None:
    beat, position = frame.beat, frame.position
    if beat.banner:
        own = theme.SEATS[frame.setup.seats[position.seat].look]
        colour = own if beat.act is Act.TURN else _BANNER_COLOURS.get(beat.act, theme.GOLD)
        arrival = overshoot(part(frame.age, 0.0, 0.28)) if beat.motion and beat.act is not Act.SCORE else 1.0
        sprites.banner(page, box.moved(0, (arrival - 1) * box.bottom), beat.banner, colour)
    elif position.is_last_round:
        sprites.banner(page, box, _("Last round"), theme.GOLD)
