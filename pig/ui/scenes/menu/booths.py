"""The title's three booths, which lead to everything that is not the next race."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pig.i18n import N_, _
from pig.ui.fair import furniture, stands
from pig.ui.fair.booths import booth
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import AnyRoute
from pig.ui.framework.pages.page import Control, Page
from pig.ui.scenes.school.routes import SchoolRoute
from pig.ui.scenes.tour.routes import TourRoute
from pig.ui.scenes.trophies.routes import TrophiesRoute

_WAITING_BADGE = 28


class _Booth(NamedTuple):
    """One booth: where it leads, and how it is painted."""

    id: str
    name: str  # in English; translated when drawn
    route: AnyRoute
    stripes: tuple[str, str]
    inside: tuple[str, str]
    pictures: tuple[str, ...]


_TOUR = _Booth(
    id="tour",
    name=N_("The Tour"),
    route=TourRoute(),
    stripes=("#35a85c", theme.CREAM),
    inside=("#123f4a", "#7fc48a"),
    pictures=("tour/race", "tour/hard"),
)
_TROPHIES = _Booth(
    id="records",
    name=N_("Trophies"),
    route=TrophiesRoute(),
    stripes=(theme.GOLD, "#e0405c"),
    inside=("#3a1460", "#d8388c"),
    pictures=("trophy",),
)
_SCHOOL = _Booth(
    id="school",
    name=N_("School"),
    route=SchoolRoute(),
    stripes=("#2f6fdc", theme.CREAM),
    inside=("#10245c", "#6aa8e0"),
    pictures=("coach",),
)


def draw_booths(
    page: Page, boxes: Sequence[Box], go: Callable[[AnyRoute], None], *, is_race_waiting: bool
) -> None:
    """Draw each booth as a button. The Tour's wears a Play badge while a race there is unfinished."""
    for which, box in zip((_TOUR, _TROPHIES, _SCHOOL), boxes, strict=True):
        name = _(which.name)
        has_badge = which is _TOUR and is_race_waiting
        label = _("The Tour. A race is waiting there.") if has_badge else name
        box = furniture.touchable(page, Control(which.id, box, label, partial(go, which.route)))
        with booth(page, box, name, stripes=which.stripes, inside=which.inside) as window:
            for picture, cell in zip(which.pictures, window.columns(len(which.pictures)), strict=True):
                page.picture(picture, cell.inset(2))
        if has_badge:
            badge = Box.around((window.right, window.y), _WAITING_BADGE, _WAITING_BADGE)
            stands.draw_badge(page, badge, "play", theme.GREEN)
