"""Visitors pick their pigs by their pictures: one for a lone visitor, or one each for friends."""

from functools import partial

from pig.i18n import _, pgettext
from pig.match.setup import LOOKS, Seat, Way
from pig.session.kiosk import FRIENDS, KioskSession
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.guard import REST, is_second_half
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.lobby import Lobby
from pig.ui.shell.starter import GameStarter

_FLOOR_BEHIND = 20  # how far above the pen's foot the planks begin
_BADGE = 42
_START_HEIGHT = 76
_WIDEST_START = 440
_GAP = 10

# These are how far apart the portraits on a start button are, in portraits.
_CROWDED = 0.68
_QUEUED = 1.3


class PigPicker(Lobby):
    """Shows every pig in a pen.

    A lone visitor's pick goes straight back to the invitation. Friends pick one each, in the order that they
    will play, and may put one back. Then they start their game from here.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        starter: GameStarter,
        session: KioskSession,
        *,
        is_for_friends: bool,
    ) -> None:
        super().__init__(services, navigator, starter)
        self._session = session
        self._is_for_friends = is_for_friends
        self._picked: dict[int, float] = {}  # when each look was picked, in playing order
        self.focus = _pig_id(LOOKS[0])

    @property
    def spoken_choices(self) -> str:
        return _("Everyone, pick a pig!") if self._is_for_friends else _("Pick your pig!")

    def activate(self, control: Control, press: Press) -> None:
        if press.at or not is_second_half(press):  # the focus moves on, so a double press would pick two
            super().activate(control, press)

    @property
    def _is_full(self) -> bool:
        return len(self._picked) == max(FRIENDS)

    def _pick(self, look: int) -> None:
        """Take a pig, or put it back if it has been taken."""
        now = self.services.devices.now
        if not self._is_for_friends:
            self._session.pick_pig(look)
            self.navigator.back()
        elif look in self._picked:
            is_double_tap = now - self._picked[look] < REST
            if not is_double_tap:
                del self._picked[look]
        elif self._is_full:
            self.nudge(_pig_id(look))
        else:
            self._picked[look] = now
            self._move_on_from(look)

    def _move_on_from(self, look: int) -> None:
        """Move the focus to the next free pig, or to a start button when there is no room for another."""
        if self._is_full:
            self.focus = self._session.ways[0]  # a start button's id is its way
        elif not stands.is_pointing(self.services):
            onward = (*LOOKS[look:], *LOOKS[:look])
            self.focus = _pig_id(next(each for each in onward if each not in self._picked))

    def _start(self, way: Way) -> None:
        self.start(self._session.for_friends(list(self._picked), way))

    def compose_choices(self, page: Page) -> None:
        self._draw(page, list(self._picked))
        if self._is_for_friends:
            page.prewarm(self._draw, for_each=[[look] for look in LOOKS])

    def _draw(self, page: Page, picked: list[int]) -> None:
        """Lay out the screen with these looks picked in the pen."""
        page.is_dim = True
        ways = self._session.ways if self._is_for_friends else ()
        start_rows = len(ways) if page.is_upright else min(1, len(ways))
        title, body = stands.title_and_body(page, gap=Space.SNUG)
        hints, body = body.cut_bottom(stands.hints_height(self.services), gap=Space.USUAL)
        footer, pen = body.cut_bottom(start_rows * _START_HEIGHT, gap=_GAP)

        furniture.floor(page, pen.bottom - _FLOOR_BEHIND)
        stands.draw_heading(page, stands.beside_back(title), self.spoken_choices)
        furniture.board(page, pen)
        cells = pen.inset(14).grid(len(LOOKS), across=2 if page.is_upright else 4, gap=Space.SNUG)
        for look, cell in zip(LOOKS, cells, strict=True):
            self._draw_pig(page, cell, look, player=picked.index(look) + 1 if look in picked else None)
        if ways:
            starts = footer.at_most(_WIDEST_START * len(ways), footer.h)
            places = starts.grid(len(ways), across=len(ways) // start_rows, gap=_GAP)
            for way, place in zip(ways, places, strict=True):
                self._draw_start_button(page, place, way)
        stands.draw_back(page, title, self.go_back)
        stands.draw_button_hints(page, hints, self.services)

    def _draw_pig(self, page: Page, cell: Box, look: int, *, player: int | None) -> None:
        """Draw one pig to pick. Once it is picked, it lights up and wears its player's number."""
        name = _(colours.PIG_NAMES[look])
        label = _("{pig}: player {number}").format(pig=name, number=player) if player else name
        box = furniture.touchable(page, Control(_pig_id(look), cell, label, partial(self._pick, look)))
        inside = box.inset(2)
        if player:
            page.panel(inside, fill=theme.CREAM, radius=14, opacity=0.3, edge=colours.SEATS[look], line=4)
            page.fill(box.square(), lights.glow)
        stand = inside.square()
        sprites.shadow(page, stand)
        sprites.pig(page, _seat_with(look), Mood.CHEERING if player else Mood.CALM, stand)
        if player:
            badge = Box(box.right - _BADGE - Space.SNUG, box.y + Space.SNUG, _BADGE, _BADGE)
            page.dot(badge.centre, _BADGE, theme.CREAM, edge=theme.INK)
            page.text(str(player), badge.inset(Space.SNUG), TextSize.HEADING, colour=theme.INK)

    def _draw_start_button(self, page: Page, box: Box, way: Way) -> None:
        """Draw a button that fills with the pigs as they are picked, and lights up when there are enough."""
        if len(self._session.ways) > 1:
            label = _("One die for all") if way is Way.TOGETHER else _("Take turns")
        else:
            label = pgettext("start a game", "Play")
        is_ready = len(self._picked) in FRIENDS
        style = widgets.GO if is_ready else widgets.OFF
        control = Control(way, box, label, partial(self._start, way), is_enabled=is_ready)
        face = widgets.pressable(page, control, style=style).inset(Space.USUAL, Space.TIGHT)
        picture, words = face.columns((6, 5), gap=Space.SNUG)
        page.paragraph(label, words, TextSize.HEADING, colour=style.ink, weight=BLACK)
        still_needed = [None] * (min(FRIENDS) - len(self._picked))
        _draw_way(page, picture, way, looks=[*self._picked, *still_needed], ink=style.ink)


def _draw_way(page: Page, box: Box, way: Way, *, looks: list[int | None], ink: str) -> None:
    """Draw pigs that follow one another, or that crowd round one die. None is a place still to be filled."""
    is_together = way is Way.TOGETHER
    spacing = _CROWDED if is_together else _QUEUED
    dice = 1 if is_together else 0
    portraits_across = dice + 1 + spacing * (len(looks) - 1)
    size = min(box.h, box.w / portraits_across)
    row = box.at_most(size * portraits_across, size)
    if is_together:
        sprites.faces(page, [(5,)], row.left_strip(size).inset(size * 0.1))
    for index, look in enumerate(looks):
        place = Box(row.x + size * (dice + spacing * index), row.y, size, size)
        if look is None:
            page.dot(place.centre, size * 0.8, theme.SAND, edge=ink)
            page.picture("icons/plus", place.inset(size * 0.3), tint=ink)
        else:
            sprites.portrait(page, _seat_with(look), place, mood=Mood.KEEN)
        if index and not is_together:
            arrow = Box.around((place.x - size * 0.15, row.centre[1]), size * 0.32, size * 0.32)
            page.picture("icons/play", arrow, tint=ink)


def _seat_with(look: int) -> Seat:
    return Seat(name="", level=None, look=look)


def _pig_id(look: int) -> str:
    return f"pig {look}"
