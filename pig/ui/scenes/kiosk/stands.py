"""What a kiosk's screens share: pigs standing on signs, and what the two buttons do."""

from collections.abc import Sequence

from pig.i18n import pgettext
from pig.match.setup import Seat
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.race.controls import draw_guide

_SIGN, _STAR = 82, 22
_HAND_INSIDE = 14
_STEP_BACK = 0.72


def heading(page: Page, box: Box, title: str) -> None:
    """An awning, and a title that hangs from it."""
    furniture.awning(page)
    board = box.at_most(page.width_of(title, 36) + 56, box.h)
    furniture.ropes(page, board)
    page.text(title, furniture.sign(page, board, theme.GOLD), 36, colour=theme.INK)


def draw_stand(
    page: Page, box: Box, seats: Sequence[Seat], name: str, detail: str, is_lit: bool = False
) -> None:
    """Pigs on a sign. A clockwork pig has a star for each step of its skill, for those who cannot read."""
    detail_height = 20 if page.width_of(detail, 16, weight=BOLD) < box.w - 16 else 34
    level = seats[0].level if len(seats) == 1 else None
    sign, above = box.without_bottom(_STAR / 2 + 3).cut_bottom(_SIGN, gap=-8)
    mood = Mood.CHEERING if is_lit else Mood.KEEN
    if is_lit:
        page.fill(above.square().inset(-10), lights.glow)
    if len(seats) == 1:
        sprites.pig(page, seats[0], mood, above)
    elif above.w > 1.5 * above.h:
        sprites.line_up(page, seats, above, mood)
    else:
        _huddle(page, above, seats, mood)
    words = furniture.sign(
        page, sign, colours.SEATS[seats[0].look] if level else theme.CREAM if detail else theme.GREEN
    )
    if detail:
        below, words = words.without_bottom(5).cut_bottom(detail_height)
        page.paragraph(detail, below, 17, colour=theme.INK)
    page.text(name, words, 32, colour=theme.INK)
    if level:
        furniture.stars(page, sign, list(Level).index(level) + 1, len(Level), size=_STAR)


def _huddle(page: Page, box: Box, seats: Sequence[Seat], mood: Mood) -> None:
    """Two rows, where one would make the pigs tiny."""
    half = len(seats) // 2
    front = box.bottom_strip(min(box.h / (1 + _STEP_BACK), box.w / (len(seats) - half)))
    sprites.line_up(page, seats[:half], front.moved(0, -_STEP_BACK * front.h), mood)
    sprites.line_up(page, seats[half:], front, mood)


def draw_button_hints(page: Page, box: Box, services: Services) -> None:
    """Roll chooses and Bank moves on, in pictures and words. A finger needs no telling.

    Call it last, because it also points a hand at the focus, which a ring alone does not show from afar.
    """
    if services.prompt(MoveButton.ROLL) and (focused := page.control(page.state.focus)):
        draw_guide(page, focused.box.moved(0, _HAND_INSIDE))
    hints = (
        (
            MoveButton.ROLL,
            pgettext("move", "Roll"),
            "check",
            pgettext("what a button does", "Choose"),
            theme.GREEN,
        ),
        (
            MoveButton.BANK,
            pgettext("move", "Bank"),
            "right",
            pgettext("what a button does", "Next"),
            theme.GOLD,
        ),
    )
    for (button, name, icon, use, colour), cell in zip(
        hints, box.at_most(560, 36).columns(2, gap=8), strict=True
    ):
        if caption := services.prompt(button):
            page.panel(cell, fill=theme.INK, radius=cell.h / 2, edge=colour)
            cap, rest = cell.cut_left(cell.w * 0.52, gap=4)
            page.panel(cap, fill=colour, radius=cell.h / 2, edge=theme.INK)
            word, key = cap.inset(8, 4).columns((3, 2), gap=3)
            page.text(name, word, 20, colour=theme.INK)
            page.panel(key, fill=theme.INK, radius=8)
            widgets.key_caption(page, key.inset(2), caption, 18, theme.CREAM)
            picture, words = rest.inset(3, 6).cut_left(22, gap=2)
            page.picture(f"icons/{icon}", picture.square(), tint=colour)
            page.text(use, words.inset(2, 0), 20)
