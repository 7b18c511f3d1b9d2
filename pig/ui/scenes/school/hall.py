"""The School's front: a booth for each thing that can be learnt there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pig.i18n import N_, _, pgettext
from pig.ui.fair import furniture, way_pictures
from pig.ui.fair.booths import booth
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import AnyRoute
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.school.routes import ClassIntroRoute, OddsBoardRoute, WhyTwentyRoute

_INSIDE = ("#10245c", "#6aa8e0")
_CAPTION = 96
_LARGEST_BOOTH = 250


class _Lesson(NamedTuple):
    """One booth. Its words are in English, and are translated when it is drawn."""

    id: str
    name: str
    summary: str
    route: AnyRoute
    colour: str
    draw: Callable[[Page, Box], None]


def _draw_coach(page: Page, box: Box) -> None:
    page.picture("coach", box.inset(2))


_LESSONS = (
    _Lesson(
        id="class",
        name=N_("The class game"),
        summary=N_("For a teacher and a whole room."),
        route=ClassIntroRoute(),
        colour="#2f6fdc",
        draw=way_pictures.together_emblem,
    ),
    _Lesson(
        id="why 20",
        name=N_("Why 20?"),
        summary=N_("Find out when it is best to bank."),
        route=WhyTwentyRoute(),
        colour="#35a85c",
        draw=way_pictures.class_emblem,
    ),
    _Lesson(
        id="odds board",
        name=N_("Odds board"),
        summary=N_("See who is likely to win, from any score."),
        route=OddsBoardRoute(),
        colour="#e0405c",
        draw=_draw_coach,
    ),
)


class SchoolHall(Scene):
    """What the title's School booth opens."""

    default_focus = _LESSONS[0].id

    @property
    def spoken(self) -> str:
        return _("The School.")

    def compose(self, page: Page) -> None:
        _corner, body = furniture.stall_front(page, _("School"), self.go_back)
        if page.is_upright:
            cells = body.rows(len(_LESSONS), gap=Space.ROOMY)
        else:
            body = body.bottom_strip(min(body.h, _LARGEST_BOOTH + _CAPTION + Space.WIDE))
            furniture.floor(page, body.bottom - _CAPTION - 2 * Space.WIDE)
            cells = body.columns(len(_LESSONS), gap=Space.ROOMY)
        for lesson, cell in zip(_LESSONS, cells, strict=True):
            self._draw_lesson(page, cell, lesson)

    def _draw_lesson(self, page: Page, box: Box, lesson: _Lesson) -> None:
        name = _(lesson.name)
        summary = _(lesson.summary)
        label = pgettext("a variant and its summary", "{name}. {summary}").format(name=name, summary=summary)
        box = furniture.touchable(
            page, Control(lesson.id, box, label, partial(self.navigator.go, lesson.route))
        )
        if page.is_upright:
            hut, caption = box.columns(2, gap=Space.USUAL)
        else:
            caption, hut = box.cut_bottom(_CAPTION, gap=Space.USUAL)
        hut = hut.bottom_strip(min(hut.w, hut.h)).square()
        with booth(page, hut, name, stripes=(lesson.colour, theme.CREAM), inside=_INSIDE) as window:
            lesson.draw(page, window)
        words = furniture.poster(page, caption.at_most(caption.w, _CAPTION).inset(Space.TIGHT))
        page.paragraph(summary, words.inset(Space.USUAL, 0), TextSize.LABEL, colour=theme.INK)
