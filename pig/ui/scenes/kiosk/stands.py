"""What a kiosk's screens share: a heading, pigs standing on signs, and what the two buttons do."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, pgettext
from pig.match.setup import Seat, free_looks
from pig.session.kiosk import FRIENDS
from pig.strategy.levels import Level
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import Caption
from pig.ui.framework.input.press import POINTER
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK, BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.controls import draw_guide

FLOOR_BEHIND = 44  # how far above the foot of what stands on them the planks begin
HINTS_HEIGHT = 36

_TITLE_HEIGHT = 62
_TITLE_MARGIN = 28  # at each end of its words

_BACK_WIDTH = 62
_BACK_ICON = 24

_MOST_ACROSS = 5
_MOST_ACROSS_UPRIGHT = 3
_WIDEST_CARD = 200
_ROOM_FOR_FEW_CARDS = 440  # one or two cards share this, and so are wider
_TALLEST_CARD = 340
_TALLER_THAN_WIDE = 114  # the most by which a card's height exceeds its width
_BETWEEN_CARDS = 10

_SIGN_HEIGHT = 96
_FEET_BEHIND_SIGN = 8
_ONE_LINE = 20  # of the detail on a sign
_TWO_LINES = 33
_LEVEL_HEIGHT = 20
_STAR = 22
_STEP_BACK = 0.72  # how much higher the back row of a huddle stands, in pigs

_WIDEST_HINTS = 560
_HAND_INSIDE = 14  # how far the pointing hand reaches into what has the focus


class _Hint(NamedTuple):
    """What one of the two buttons is called, and what it does in a menu."""

    button: MoveButton
    name: str
    use: str
    icon: str
    colour: str


def title_and_body(page: Page, *, gap: float) -> tuple[Box, Box]:
    """Divide a screen into the space for its heading and the space below."""
    content = widgets.content_area(page, page.area.inset(Space.ROOMY, 10))
    return content.cut_top(_TITLE_HEIGHT, gap=gap)


def draw_heading(page: Page, box: Box, title: str) -> None:
    """Draw an awning, and a title that hangs from it."""
    furniture.awning(page)
    sign = box.at_most(page.width_of(title, TextSize.BANNER) + 2 * _TITLE_MARGIN, box.h)
    furniture.ropes(page, sign)
    words = furniture.sign(page, sign, theme.GOLD)
    page.text(title, words, TextSize.BANNER, colour=theme.INK)


def beside_back(title: Box) -> Box:
    """Return the part of a heading's space that leaves room for `draw_back`."""
    return title.inset(_BACK_WIDTH + Space.USUAL, 0)


def draw_back(page: Page, title: Box, press: widgets.Action) -> None:
    """Draw a Back button at the left of a heading's space."""
    box = title.left_strip(_BACK_WIDTH).inset(0, 3)
    widgets.icon_button(page, "back", box, label=_("Back"), press=press, icon="back")


def draw_end_preview(page: Page, box: Box, press: widgets.Action, *, takes_focus: bool) -> None:
    """Draw the button that leads from a preview back to Settings."""
    # Translators: a button that stops trying out the kiosk, and goes back to Settings.
    label = _("End preview")
    control = Control("end preview", box, label, press, takes_focus=takes_focus)
    face = widgets.pressable(page, control, style=widgets.RISKY).inset(Space.SNUG, 0)
    icon, words = face.cut_left(_BACK_ICON, gap=Space.TIGHT)
    page.picture("icons/back", icon.square(), tint=widgets.RISKY.ink)
    page.paragraph(label, words, TextSize.LABEL, colour=widgets.RISKY.ink, weight=BLACK)


def card_places(page: Page, box: Box, count: int) -> list[Box]:
    """Return where the games on offer stand, so that each stays under the finger that woke the kiosk."""
    across = min(count, _MOST_ACROSS_UPRIGHT if page.is_upright else _MOST_ACROSS)
    width = max(_ROOM_FOR_FEW_CARDS, across * _WIDEST_CARD)
    cells = box.at_most(width, box.h).grid(count, across, gap=_BETWEEN_CARDS)
    return [cell.bottom_strip(min(cell.h, cell.w + _TALLER_THAN_WIDE, _TALLEST_CARD)) for cell in cells]


def friends() -> tuple[Seat, ...]:
    """Return the pigs that stand for a game with friends."""
    return tuple(Seat(name="", level=None, look=look) for look in free_looks(())[: max(FRIENDS)])


def draw_stand(
    page: Page, box: Box, seats: Sequence[Seat], name: str, detail: str, *, is_lit: bool = False
) -> None:
    """Draw pigs on a sign, which has a name and may have some detail under it.

    A lone clockwork pig has its level beneath its name, and the same in stars for those who cannot read.
    """
    room_for_stars = _STAR / 2 + 3
    sign, above = box.without_bottom(room_for_stars).cut_bottom(_SIGN_HEIGHT, gap=-_FEET_BEHIND_SIGN)
    if is_lit:
        page.fill(above.square().inset(-10), lights.glow)
    _draw_pigs(page, above, seats, Mood.CHEERING if is_lit else Mood.KEEN)

    level = seats[0].level if len(seats) == 1 else None
    if level:
        colour = colours.SEATS[seats[0].look]
    elif detail:
        colour = theme.CREAM
    else:
        colour = theme.GREEN  # a sign that says only "Play" is a button like any other
    words = furniture.sign(page, sign, colour)
    if detail:
        fits_on_a_line = page.width_of(detail, TextSize.BODY, weight=BOLD) < box.w - Space.WIDE
        below, words = words.without_bottom(5).cut_bottom(_ONE_LINE if fits_on_a_line else _TWO_LINES)
        page.paragraph(detail, below, TextSize.BODY, colour=theme.INK)
    if level:
        beneath, words = words.without_bottom(0 if detail else _STAR / 2).cut_bottom(_LEVEL_HEIGHT)
        page.text(level.label, beneath, TextSize.BODY, colour=theme.INK)
        skill = list(Level).index(level) + 1
        furniture.stars(page, sign, won=skill, needed=len(Level), size=_STAR)
    page.text(name, words, TextSize.HEADING, colour=theme.INK)


def _draw_pigs(page: Page, box: Box, seats: Sequence[Seat], mood: Mood) -> None:
    """Draw pigs in a row, or huddled in two where one would make them tiny."""
    if len(seats) == 1:
        sprites.pig(page, seats[0], mood, box)
    elif box.w > 1.5 * box.h:
        sprites.line_up(page, seats, box, mood)
    else:
        half = len(seats) // 2
        size = min(box.h / (1 + _STEP_BACK), box.w / (len(seats) - half))
        front = box.bottom_strip(size)
        sprites.line_up(page, seats[:half], front.moved(0, -_STEP_BACK * size), mood)
        sprites.line_up(page, seats[half:], front, mood)


def is_pointing(services: Services) -> bool:
    """Whether the visitor last used a finger or a mouse, and not a button."""
    return services.devices.last.device == POINTER


def hints_height(services: Services) -> float:
    """Return the room that the hints need. A finger needs no telling."""
    return 0 if is_pointing(services) else HINTS_HEIGHT


def draw_button_hints(page: Page, box: Box, services: Services) -> None:
    """Show in pictures and words that Roll chooses and Bank moves on, if the visitor is using buttons.

    Call it last, because it also points a hand at the focus, which a ring alone does not show from afar.
    """
    if services.prompt(MoveButton.ROLL) and (focused := page.control(page.state.focus)):
        draw_guide(page, focused.box.moved(0, _HAND_INSIDE))
    roll = _Hint(
        MoveButton.ROLL,
        name=pgettext("move", "Roll"),
        use=pgettext("what a button does", "Choose"),
        icon="check",
        colour=theme.GREEN,
    )
    bank = _Hint(
        MoveButton.BANK,
        name=pgettext("move", "Bank"),
        use=pgettext("what a button does", "Next"),
        icon="right",
        colour=theme.GOLD,
    )
    cells = box.at_most(_WIDEST_HINTS, HINTS_HEIGHT).columns(2, gap=Space.USUAL)
    for hint, cell in zip((roll, bank), cells, strict=True):
        if caption := services.prompt(hint.button):
            _draw_hint(page, cell, hint, caption)


def _draw_hint(page: Page, box: Box, hint: _Hint, caption: Caption) -> None:
    """Draw a pill: the button's name and what is printed on it at the left, and its use at the right."""
    page.panel(box, fill=theme.INK, radius=box.h / 2, edge=hint.colour)
    button, use = box.cut_left(box.w * 0.52, gap=Space.TIGHT)
    page.panel(button, fill=hint.colour, radius=box.h / 2, edge=theme.INK)
    name, key = button.inset(Space.USUAL, Space.TIGHT).columns((3, 2), gap=3)
    page.text(hint.name, name, TextSize.LABEL, colour=theme.INK)
    page.panel(key, fill=theme.INK, radius=8)
    widgets.key_caption(page, key.inset(2), caption, size=TextSize.BODY, colour=theme.CREAM)
    icon, words = use.inset(3, Space.SNUG).cut_left(22, gap=2)
    page.picture(f"icons/{hint.icon}", icon.square(), tint=hint.colour)
    page.text(hint.use, words.inset(2, 0), TextSize.LABEL)
