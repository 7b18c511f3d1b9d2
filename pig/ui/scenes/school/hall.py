"""The School's front: a booth for each thing that can be learnt there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import _, pgettext
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, paddock, sprites, way_pictures
from pig.ui.fair.booths import booth
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import AnyRoute, Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.routes import ClassIntroRoute, OddsBoardRoute, WhyTwentyRoute, WorkshopRoute
from pig.ui.shell.roster import Roster

_CAPTION = 80
_GRASS_IN_FRONT = 72  # of the booths, down to the rail
_HORIZON = 0.5  # how far down the furthest booths it comes
_LARGEST_BOOTH = 216
_VISITOR = 80
_UPRIGHT_FOOT = 44


class _Lesson(NamedTuple):
    """One booth: where it leads, what it says, and how it is painted."""

    id: str
    name: str
    summary: str
    route: AnyRoute
    stripe: str
    inside: tuple[str, str]
    draw: Callable[[Page, Box], None]


def _draw_coach(page: Page, box: Box) -> None:
    page.picture("coach", box.inset(2))


class SchoolHall(Scene):
    """What the title's School booth opens: four booths in the paddock, each over a poster."""

    default_focus = "class"

    def __init__(self, services: Services, navigator: Navigator, roster: Roster) -> None:
        super().__init__(services, navigator)
        self._roster = roster

    @property
    def spoken(self) -> str:
        return _("The School.")

    def _lessons(self) -> tuple[_Lesson, ...]:
        return (
            _Lesson(
                id="class",
                name=_("The class game"),
                summary=_("For a teacher and a whole room."),
                route=ClassIntroRoute(),
                stripe="#2f6fdc",
                inside=("#10245c", "#6aa8e0"),
                draw=way_pictures.together_emblem,
            ),
            _Lesson(
                id="workshop",
                name=_("The workshop"),
                summary=_("Build a wind-up pig, and win prizes."),
                route=WorkshopRoute(),
                stripe="#f08a24",
                inside=("#142a4e", "#3a98a8"),
                draw=self._draw_wind_up_pig,
            ),
            _Lesson(
                id="why 20",
                name=_("Why 20?"),
                summary=_("Find out when it is best to bank."),
                route=WhyTwentyRoute(),
                stripe="#35a85c",
                inside=("#5a2c1c", "#e8b070"),
                draw=way_pictures.class_emblem,
            ),
            _Lesson(
                id="odds board",
                name=_("Odds board"),
                summary=_("See who is likely to win, from any score."),
                route=OddsBoardRoute(),
                stripe="#e0405c",
                inside=("#3a1460", "#d8388c"),
                draw=_draw_coach,
            ),
        )

    def compose(self, page: Page) -> None:
        lessons = self._lessons()
        body = furniture.stall_body(page)
        if page.is_upright:
            plots = body.without_bottom(_UPRIGHT_FOOT).grid(len(lessons), across=2, gap=Space.ROOMY)
            cells = [plot.bottom_strip(plot.w + _CAPTION) for plot in plots]
            rail = body.bottom - Space.WIDE
        else:
            plots = body.columns(len(lessons), gap=Space.USUAL)
            height = min(plots[0].w, _LARGEST_BOOTH) + _GRASS_IN_FRONT + paddock.RAIL + _CAPTION + Space.USUAL
            cells = [plot.bottom_strip(height) for plot in plots]
            rail = body.bottom - _CAPTION - Space.USUAL - paddock.RAIL
        horizon = cells[0].y + cells[0].w * _HORIZON
        paddock.draw_paddock(page, furniture.BIG_TOP, horizon=horizon, rail=rail)
        furniture.stall_front(page, _("School"), self.go_back)
        for lesson, cell in zip(lessons, cells, strict=True):
            self._draw_lesson(page, cell, lesson)

    def _draw_lesson(self, page: Page, box: Box, lesson: _Lesson) -> None:
        both = pgettext("a variant and its summary", "{name}. {summary}")
        label = both.format(name=lesson.name, summary=lesson.summary)
        control = Control(lesson.id, box, label, partial(self.navigator.go, lesson.route))
        caption, above = furniture.touchable(page, control).cut_bottom(_CAPTION)
        hut = above.top_strip(min(above.w, _LARGEST_BOOTH)).square()
        paddock.draw_lamplight(page, hut.inset(Space.USUAL), at=hut.bottom)
        with booth(
            page, hut, lesson.name, stripes=(lesson.stripe, theme.CREAM), inside=lesson.inside
        ) as window:
            lesson.draw(page, window)
        if page.state.focus == lesson.id:
            sprites.twinkles(page, hut.top_strip(hut.h / 3))
            if not page.is_upright:
                self._draw_visitor(page, above.without_bottom(paddock.RAIL + Space.USUAL))
        words = furniture.poster(page, caption.inset(Space.TIGHT))
        page.paragraph(lesson.summary, words.inset(Space.SNUG, -Space.TIGHT), TextSize.BODY, colour=theme.INK)

    def _draw_wind_up_pig(self, page: Page, box: Box) -> None:
        if not page.is_plain:
            page.picture("workshop/tools", box.inset(Space.TIGHT))
        stand = box.inset(0, -Space.SNUG).moved(0, -2)
        sprites.pig(page, self._roster.likeliest.wind_up_seat, Mood.KEEN, stand)

    def _draw_visitor(self, page: Page, grass: Box) -> None:
        """Draw the player's own pig, waiting in front of the booth that has the focus."""
        stand = grass.bottom_strip(_VISITOR).left_strip(_VISITOR)
        sprites.shadow(page, stand)
        sprites.pig(page, self._roster.likeliest.seat, Mood.KEEN, stand)
