"""Awnings, signs, boards and tickets, placed on a page."""

from pig.i18n import _
from pig.ui.fair.art import booth, fairground
from pig.ui.fair.art.stalls import STALLS, Stall
from pig.ui.framework import theme
from pig.ui.framework.easing import wobble
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page

BIG_TOP = STALLS["classic"]

_HEADING = 50
_BUTTON_WIDTH = 54
_NARROWEST_TITLE = 200
_FRAME = 12  # of a board


def awning(page: Page, stall: Stall = BIG_TOP) -> None:
    page.put(booth.awning(stall, page.px(page.area.w), page.scale), (0, 0), anchor=(0, 0))


def floor(page: Page, top: float, stall: Stall = BIG_TOP) -> None:
    """Planks from `top` to the bottom of the window."""
    horizon = page.px(top)
    planks = booth.counter_top(stall, page.px(page.area.w), page.px(page.area.h) - horizon, page.scale)
    page.put(planks, (0, top), anchor=(0, 0))


def sign(page: Page, box: Box, colour: str, is_lit: bool = True) -> Box:
    """Returns the space for its words, which are ink if it is lit and cream if not."""
    page.fill(box, lambda w, h: booth.sign(w, h, page.scale, colour, is_lit))
    return box.without_bottom(booth.SIGN_LIP).inset(7, 5)


def ropes(page: Page, box: Box) -> None:
    """Hang something from the top of the window."""
    for share in (0.2, 0.8):
        page.panel(
            Box(box.x + box.w * share - 2, -4, 4, box.y + 8),
            fill=theme.GOLD,
            radius=2,
            edge=theme.INK,
            line=1,
        )


def stall_front(
    page: Page, title: str, back: widgets.Action | None, stall: Stall = BIG_TOP
) -> tuple[Box, Box]:
    """An awning, with Back and a hanging title. Returns a corner for one more button, and the space below."""
    awning(page, stall=stall)
    heading, body = widgets.content_area(page, page.area.inset(10, 8)).cut_top(_HEADING, gap=6)
    corner, rest = heading.cut_right(_BUTTON_WIDTH, gap=8)
    back_box, rest = rest.cut_left(_BUTTON_WIDTH, gap=8)
    if back:
        widgets.icon_button(page, "back", back_box, _("Back"), back, "back")
    if title:
        board = rest.at_most(max(_NARROWEST_TITLE, page.width_of(title, 28) + 48), rest.h)
        ropes(page, board)
        page.text(title, sign(page, board, theme.GOLD), 28, colour=theme.INK)
    return corner, body


def sheet(page: Page, title: str, back: widgets.Action | None) -> Box:
    """A stall's front with the fair dimmed behind it, for a screen of words. Returns the space below."""
    page.is_dim = True
    return stall_front(page, title, back)[1]


def board(page: Page, box: Box) -> Box:
    """Returns the space inside its frame."""
    page.fill(box, lambda w, h: fairground.board(w, h, page.scale))
    return box.inset(_FRAME)


def poster(page: Page, box: Box) -> Box:
    """Paper pinned to a board. Returns the space on it, for words in ink."""
    page.panel(box, fill=theme.CREAM, radius=6, edge=theme.INK)
    for x in (box.x + 12, box.right - 12):
        page.dot((x, box.y + 12), 12, theme.RED, edge=theme.INK)
    return box.inset(12, 8)


def ticket(page: Page, box: Box, colour: str, stub_width: float, card: str = theme.CREAM) -> tuple[Box, Box]:
    """Returns the stub, for a picture, and the rest, for words in ink."""
    page.fill(box, lambda w, h: fairground.ticket(w, h, page.scale, colour, stub_width, card))
    stub, words = box.cut_left(stub_width)
    return stub.inset(2), words.inset(5, 4)


def touchable(page: Page, control: Control) -> Box:
    """Make a picture work as a button. Returns where to draw it, which moves as it is pressed."""
    page.controls.append(control)
    state, box = page.state, control.box
    if state.focus == control.id:
        page.panel(box.inset(-4), fill=theme.CREAM, radius=16, opacity=0.12, edge=theme.INK, line=6)
        page.panel(
            box.inset(-2.5), fill=None, radius=15, edge=theme.CORAL if state.nudged else theme.CREAM, line=3
        )
    elif state.hovered == control.id and control.is_enabled:
        page.panel(box, fill=theme.CREAM, radius=14, opacity=0.16)
    if state.is_reduced:
        return box
    across = 4 * wobble(state.nudge_progress) if state.nudged == control.id else 0
    return box.moved(across, 3 if state.sunk == control.id else 0)


def stars(page: Page, sign: Box, won: int, needed: int, size: float = 15) -> None:
    """A row of sockets along the bottom edge of a sign, with a star in each that has been won."""
    count = max(won, needed)
    row = Box.around((sign.centre[0], sign.bottom + 2), min(sign.w, count * (size + 1)), size)
    for number, cell in enumerate(row.columns(count)):
        page.dot(cell.centre, size, theme.INK, edge=theme.GOLD if number < won else theme.EDGE)
        if number < won:
            page.picture("star", Box.around(cell.centre, size + 4, size + 4))
