"""Visitors pick their pigs by their pictures: one for a lone visitor, or one each for friends."""

from functools import partial

from pig.i18n import N_, _, pgettext
from pig.match.setup import LOOKS, Seat, Way
from pig.session.kiosk import FRIENDS, KioskSession
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.guard import REST, is_second_half
from pig.ui.framework.input.press import POINTER, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.scenes.kiosk import stands
from pig.ui.shell.starter import GameStarter

# For speech, by look.
_PIG_NAMES = (
    N_("Pink pig"),
    N_("Blue pig"),
    N_("Yellow pig"),
    N_("Green pig"),
    N_("Purple pig"),
    N_("Orange pig"),
    N_("Turquoise pig"),
    N_("White pig"),
)
_BADGE = 42
_START = 76


class PigPicker(Scene):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        starter: GameStarter,
        session: KioskSession,
        is_for_friends: bool,
    ) -> None:
        super().__init__(services, navigator)
        self._starter, self._session, self._is_for_friends = starter, session, is_for_friends
        self._picked: dict[int, float] = {}  # each look and when, in playing order
        self.focus = _pig_id(LOOKS[0])

    @property
    def spoken(self) -> str:
        return _("Everyone, pick a pig!") if self._is_for_friends else _("Pick your pig!")

    def activate(self, control: Control, press: Press) -> None:
        if press.at or not is_second_half(press):  # the focus moves on, so a double press would pick two
            super().activate(control, press)

    def _pick(self, look: int) -> None:
        now = self.services.devices.now
        if not self._is_for_friends:
            self._session.pick_pig(look)
            self.navigator.back()
        elif look in self._picked:
            if now - self._picked[look] >= REST:  # not the second half of a double tap
                del self._picked[look]
        elif len(self._picked) == FRIENDS[-1]:
            self.nudge(_pig_id(look))
        else:
            self._picked[look] = now
            self._move_on_from(look)

    def _move_on_from(self, look: int) -> None:
        if len(self._picked) == FRIENDS[-1]:
            self.focus = self._session.ways[0]
        elif self.services.devices.last.device != POINTER:
            onward = (*LOOKS[look:], *LOOKS[:look])
            self.focus = _pig_id(next(each for each in onward if each not in self._picked))

    def _start(self, way: Way) -> None:
        self._starter.start(self._session.for_friends(list(self._picked), way))

    def compose(self, page: Page) -> None:
        self._draw(page, list(self._picked))
        if self._is_for_friends:
            page.prewarm(self._draw, for_each=[[look] for look in LOOKS])

    def _draw(self, page: Page, picked: list[int]) -> None:
        page.is_dim = True
        title, body = widgets.content_area(page, page.area.inset(12, 10)).cut_top(62, gap=6)
        hints, body = body.cut_bottom(0 if self.services.devices.last.device == POINTER else 36, gap=8)
        ways = self._session.ways if self._is_for_friends else ()
        rows = len(ways) if page.is_upright else min(1, len(ways))
        footer, pen = body.cut_bottom(rows * _START, gap=10)
        furniture.floor(page, pen.bottom - 20)
        stands.heading(page, title.inset(70, 0), self.spoken)
        furniture.board(page, pen)
        cells = pen.inset(14).grid(len(LOOKS), 2 if page.is_upright else 4, 6)
        for look, cell in zip(LOOKS, cells, strict=True):
            self._pig(page, cell, look, picked.index(look) + 1 if look in picked else 0)
        if ways:
            places = footer.at_most(440 * len(ways), footer.h).grid(len(ways), len(ways) // rows, 10)
            for way, place in zip(ways, places, strict=True):
                self._start_button(page, place, way)
        widgets.icon_button(page, "back", title.left_strip(62).inset(0, 3), _("Back"), self.go_back, "back")
        stands.draw_button_hints(page, hints, self.services)

    def _pig(self, page: Page, cell: Box, look: int, number: int) -> None:
        """`number` is its player's, or 0 while it has none."""
        name = _(_PIG_NAMES[look])
        label = _("{pig}: player {number}").format(pig=name, number=number) if number else name
        box = furniture.touchable(page, Control(_pig_id(look), cell, label, partial(self._pick, look)))
        if number:
            page.panel(
                box.inset(2), fill=theme.CREAM, radius=14, opacity=0.3, edge=colours.SEATS[look], line=4
            )
            page.fill(box.square(), lights.glow)
        stand = box.inset(2).square()
        sprites.shadow(page, stand)
        sprites.pig(page, Seat("", None, look), Mood.CHEERING if number else Mood.CALM, stand)
        if number:
            badge = Box(box.right - _BADGE - 6, box.y + 6, _BADGE, _BADGE)
            page.dot(badge.centre, _BADGE, theme.CREAM, edge=theme.INK)
            page.text(str(number), badge.inset(6), 30, colour=theme.INK)

    def _start_button(self, page: Page, box: Box, way: Way) -> None:
        """It fills with the pigs as they are picked, and lights up at the second."""
        label = pgettext("start a game", "Play")
        if len(self._session.ways) > 1:
            label = _("One die for all") if way is Way.TOGETHER else _("Take turns")
        is_ready = len(self._picked) in FRIENDS
        style = widgets.GO if is_ready else widgets.OFF
        control = Control(way, box, label, partial(self._start, way), is_enabled=is_ready)
        picture, words = widgets.pressable(page, control, style=style).inset(8, 4).columns((6, 5), gap=6)
        page.paragraph(label, words, 28, colour=style.ink, weight=BLACK)
        looks: list[int | None] = [*self._picked, *[None] * (FRIENDS[0] - len(self._picked))]
        _draw_way(page, picture, looks, way, style.ink)


def _draw_way(page: Page, box: Box, looks: list[int | None], way: Way, ink: str) -> None:
    """Pigs that follow one another, or that crowd round one die. None is a place still to be filled."""
    is_together = way is Way.TOGETHER
    spacing, dice = (0.68, 1) if is_together else (1.3, 0)
    widths = dice + 1 + spacing * (len(looks) - 1)
    size = min(box.h, box.w / widths)
    row = box.at_most(size * widths, size)
    if is_together:
        sprites.faces(page, [(5,)], row.left_strip(size).inset(size * 0.1))
    for index, look in enumerate(looks):
        place = Box(row.x + size * (dice + spacing * index), row.y, size, size)
        if look is None:
            page.dot(place.centre, size * 0.8, theme.RAISED, edge=ink)
            page.picture("icons/plus", place.inset(size * 0.3), tint=ink)
        else:
            sprites.portrait(page, Seat("", None, look), place, mood=Mood.KEEN)
        if index and not is_together:
            page.picture(
                "icons/play",
                Box.around((place.x - size * 0.15, row.centre[1]), size * 0.32, size * 0.32),
                tint=ink,
            )


def _pig_id(look: int) -> str:
    return f"pig {look}"
