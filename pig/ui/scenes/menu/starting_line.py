"""The players on the title: each behind their sign, with the score between them."""

from pig.i18n import _, counted, ngettext, pgettext, sentences
from pig.match.setup import Setup
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, paddock, sprites, stands
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.theme import Space, TextSize

_BADGE = 26
_BADGE_INSET = 9  # of its middle, from the sign's end
_WINS_HEIGHT = 24
_NARROWEST_WITH_START = 120  # a narrower sign needs all its room for the name
_END_ICON = 38
_END_LABEL = 40
_SCORE_BOARD = 62
_GOAL_LINE = 16
_SCORE_AND_CAPTION = (5, 3)
_MOST_FACES = 3
_FACE = 38


def _note(setup: Setup, index: int) -> str:
    seat = setup.seats[index]
    if seat.head_start:
        return counted("Starts on {count}", seat.head_start)
    return seat.level.label if seat.level else ""


def spoken_wins(name: str, wins: int) -> str:
    return ngettext("{name} has {count} win.", "{name} has {count} wins.", wins).format(name=name, count=wins)


def place_label(setup: Setup, index: int) -> str:
    """Say who is at a place, and that pressing it changes them."""
    name = setup.names[index]
    if note := _note(setup, index):
        return _("{name}, {note}. Change who races here.").format(name=name, note=note)
    return _("{name}. Change who races here.").format(name=name)


def spoken_line(setup: Setup, wins: tuple[int, ...]) -> str:
    return sentences(*map(spoken_wins, setup.names, wins)) if any(wins) else ""


def draw_place(page: Page, control: Control, setup: Setup, index: int, *, wins: int, has_pad: bool) -> None:
    """Draw one player as a button. `wins` is shown on a tag, unless it is 0."""
    paddock.draw_lamplight(page, control.box, at=control.box.bottom - stands.SIGN_HEIGHT)
    box = furniture.touchable(page, control)
    seat = setup.seats[index]
    has_start_on_tag = seat.head_start > 0 and box.w < _NARROWEST_WITH_START
    sign = stands.draw_stand(
        page,
        box,
        seat,
        name=setup.names[index],
        note="" if has_start_on_tag else _note(setup, index),
        mood=Mood.PROUD if control.id in (page.state.focus, page.state.hovered) else Mood.KEEN,
        faces_left=len(setup.seats) == 2 and index == 1,
    )
    badge = Box.around((sign.right - _BADGE_INSET, sign.y - Space.SNUG), _BADGE, _BADGE)
    stands.draw_badge(page, badge, "pad" if has_pad else "swap", theme.GREEN if has_pad else theme.CREAM)
    if wins:
        _draw_wins(page, sign, wins)
    if has_start_on_tag:
        _draw_head_start(page, sign.moved(0, -_WINS_HEIGHT) if wins else sign, seat.head_start)


def _draw_head_start(page: Page, above: Box, points: int) -> None:
    figure = f"+{points}"
    width = page.width_of(figure, TextSize.SMALL) + Space.ROOMY
    tag = Box(above.x, above.y - _WINS_HEIGHT + Space.TIGHT, width, _WINS_HEIGHT)
    page.panel(tag, fill=theme.CREAM, radius=_WINS_HEIGHT / 2, edge=theme.INK)
    page.text(figure, tag.inset(2), TextSize.SMALL, colour=theme.INK)


def _draw_wins(page: Page, sign: Box, wins: int) -> None:
    width = _WINS_HEIGHT + page.width_of(str(wins), TextSize.BODY) + Space.USUAL
    tag = Box(sign.x, sign.y - _WINS_HEIGHT + Space.TIGHT, width, _WINS_HEIGHT)
    page.panel(tag, fill=theme.INK, radius=_WINS_HEIGHT / 2, edge=theme.GOLD)
    star, figure = tag.inset(Space.TIGHT, 2).cut_left(_WINS_HEIGHT - Space.SNUG)
    page.picture("star", star.square())
    page.text(str(wins), figure, TextSize.BODY, colour=theme.GOLD)


def draw_score_between(page: Page, box: Box, setup: Setup, wins: tuple[int, ...]) -> None:
    """Draw the wins of two players on a board between them. Until there are any, it only says "against"."""
    if not any(wins):
        plate = box.bottom_strip(stands.SIGN_HEIGHT).inset(Space.SNUG, Space.ROOMY - 2)
        page.panel(plate, fill=theme.INK, radius=12, edge=theme.GOLD)
        # Translators: stands between the two players on the title.
        page.text(pgettext("between two players", "against"), plate.inset(Space.TIGHT), TextSize.LABEL)
        return
    goal_height = _GOAL_LINE if setup.opponent else 0  # a rival's record is kept for each goal
    board = box.bottom_strip(_SCORE_BOARD + goal_height).inset(Space.SNUG, 0)
    page.panel(board, fill=theme.INK, radius=12, edge=theme.GOLD)
    goal, rest = board.inset(Space.SNUG).cut_bottom(goal_height)
    if setup.opponent:
        # Translators: under "Wins" on a very small board. Only races to this many points are counted.
        page.text(counted("Goal {count}", setup.goal), goal, TextSize.SMALL)
    score, caption = rest.rows(_SCORE_AND_CAPTION)
    first, second = wins
    page.text(f"{first} \N{EN DASH} {second}", score, TextSize.HEADING, colour=theme.GOLD)
    page.text(_("Wins"), caption, TextSize.SMALL)


def draw_waiting_badge(page: Page, button: Box) -> None:
    """Mark a button as leading to a game that is waiting, as that game's own ticket is marked."""
    corner = (button.right - _BADGE_INSET, button.y + Space.TIGHT)
    stands.draw_badge(page, Box.around(corner, _BADGE, _BADGE), "play", theme.GREEN)


def draw_end_button(page: Page, link: widgets.Link, box: Box, *, faces: Setup | None = None) -> None:
    """Draw the button at one end of the line. It shows these players' faces, or else its icon."""
    if page.is_upright:
        widgets.button(page, link.id, box, link.label, link.press, icon=link.icon)
        return
    face = widgets.pressable(page, Control(link.id, box, link.label, link.press))
    label, picture = face.without_top(Space.SNUG).cut_bottom(_END_LABEL)
    if faces is None:
        page.picture(f"icons/{link.icon}", picture.at_most(_END_ICON, _END_ICON), tint=widgets.PLAIN.ink)
    else:
        seats = faces.seats[:_MOST_FACES]
        for seat, cell in zip(seats, picture.inset(Space.USUAL, 0).columns(len(seats)), strict=True):
            sprites.portrait(page, seat, Box.around(cell.centre, _FACE, _FACE))
    page.paragraph(link.label, label, TextSize.BODY, colour=widgets.PLAIN.ink)
