"""The map of the Tour. The visitor's pig trots to whichever booth has the focus."""

from functools import partial

from pig.family.people import Person
from pig.family.tour import TOUR, TourStall, next_hat, next_stall, open_stalls
from pig.i18n import _, ngettext, sentences
from pig.match.prizes import Rosette
from pig.timeline import honours
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import fairground
from pig.ui.fair.pigs import pig_figure, pigs
from pig.ui.framework import theme
from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.tour import booths, tour_map
from pig.ui.scenes.tour.routes import PrizesRoute, StallRoute, VisitorRoute
from pig.ui.scenes.tour.tour_map import Plot
from pig.ui.shell.roster import Roster

_PRIZES = "prizes"
_STOPS = (*(stall.variant.id for stall in TOUR), _PRIZES)
_PRIZE_STRIPES, _PRIZE_INSIDE = (theme.GOLD, "#8f5be0"), (theme.RAISED, "#b04a9a")
_STOPS_A_SECOND = 2.6
_STRIDES_A_SECOND = 12
_PIG = 0.4  # of a plot's height
_SIGN = (290, 56)


class TourMap(Scene):
    def __init__(self, services: Services, navigator: Navigator, roster: Roster, person: str) -> None:
        super().__init__(services, navigator)
        self._roster, self._name = roster, person
        self.focus = next_stall(self._person).variant.id
        self._heading_for = _STOPS.index(self.focus)
        self._walked = float(max(0, self._heading_for - 1))  # in stops along the path
        self._why_shut = ""

    @property
    def _person(self) -> Person:
        return self._roster.person(self._name)

    @property
    def spoken(self) -> str:
        return sentences(_("The Tour."), self._visitor_label)

    @property
    def _visitor_label(self) -> str:
        person = self._person
        return honours.rosettes_of(person)

    @property
    def is_busy(self) -> bool:
        return self._walked != self._heading_for

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.focus in _STOPS:
            self._heading_for = _STOPS.index(self.focus)
        left = self._heading_for - self._walked
        stride = dt * _STOPS_A_SECOND * max(1, abs(left))
        if self.services.is_motion_reduced or abs(left) <= stride:
            self._walked = self._heading_for
        else:
            self._walked += stride if left > 0 else -stride

    def handle(self, intent: Intent, press: Press) -> None:
        self._why_shut = ""
        super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if not control.is_enabled:
            self._why_shut = control.label
            self.services.say(control.label)
        super().activate(control, press)

    def compose(self, page: Page) -> None:
        layout, opened = tour_map.map_layout(page, len(_STOPS)), open_stalls(self._person)
        tour_map.draw_ground(page, layout, furniture.BIG_TOP, len(opened) - 1)
        furniture.stall_front(page, "", self.go_back)
        self._visitor_sign(page)
        for number, plot in sorted(
            enumerate(layout.plots), key=lambda each: each[1].stop[::-1]
        ):  # as one reads
            if number < len(TOUR):
                self._stall(page, plot, TOUR[number], TOUR[number] in opened)
            else:
                self._prize_booth(page, plot)
        self._walker(page, layout.plots)
        tour_map.draw_caption(page, layout.caption, furniture.BIG_TOP, self._caption)

    @property
    def _caption(self) -> str:
        if self._why_shut:
            return self._why_shut
        stall = next((stall for stall in TOUR if stall.variant.id == self.focus), None)
        return _(stall.variant.summary) if stall else honours.next_prize(self._person)

    def _visitor_sign(self, page: Page) -> None:
        person, back = self._person, page.controls[0].box
        box = Box(page.area.centre[0] - _SIGN[0] / 2, min(back.y, 8), *_SIGN)
        change = partial(self.navigator.go, VisitorRoute(self._name))
        furniture.ropes(page, box)
        box = furniture.touchable(page, Control("visitor", box, _("Change who is touring"), change))
        picture, rest = furniture.sign(page, box, colours.SEATS[person.look]).cut_left(46, gap=2)
        swap, words = rest.cut_right(24, gap=2)
        name, count = words.rows((6, 5))
        sprites.portrait(page, person.seat, picture.inset(-2, -5))
        page.text(person.shown_name, name, 22, colour=theme.INK)
        page.text(honours.rosette_count(person), count, 17, colour=theme.INK)
        page.picture("icons/swap", swap.square(), tint=theme.INK)

    def _touchable(self, page: Page, plot: Plot, control: Control) -> Box:
        """Returns where its booth stands."""
        if self.focus == control.id:
            page.fill(plot.whole.inset(-plot.whole.w * 0.3, -plot.whole.h * 0.14), fairground.glow)
        moved = furniture.touchable(page, control)
        return plot.booth.moved(moved.x - plot.whole.x, moved.y - plot.whole.y)

    def _stall(self, page: Page, plot: Plot, stall: TourStall, is_open: bool) -> None:
        person, name = self._person, _(stall.variant.name)
        if is_open:
            won = sum(stall.is_won(person, rosette) for rosette in Rosette)
            label = ngettext("{stall}: {count} rosette.", "{stall}: {count} rosettes.", won)
            label = sentences(label.format(stall=name, count=won), _(stall.variant.summary))
        else:
            before = _(TOUR[TOUR.index(stall) - 1].variant.name)
            # Translators: both are stalls, which are named after variants.
            label = _("{stall} opens when you finish a race at {before}, win or lose.")
            label = label.format(stall=name, before=before)
        visit = partial(self.navigator.go, StallRoute(self._name, stall))
        box = self._touchable(
            page, plot, Control(stall.variant.id, plot.whole, label, visit, is_enabled=is_open)
        )
        booths.draw_stall(
            page, box, stall, is_open, mood=Mood.KEEN if self.focus == stall.variant.id else Mood.CALM
        )
        if is_open:
            booths.draw_rosettes(page, plot.rosettes, stall, person)

    def _prize_booth(self, page: Page, plot: Plot) -> None:
        visit = partial(self.navigator.go, PrizesRoute(self._name))
        label = sentences(_("Prizes."), honours.next_prize(self._person))
        box = self._touchable(page, plot, Control(_PRIZES, plot.whole, label, visit))
        with booths.booth(page, box, _("Prizes"), _PRIZE_STRIPES, _PRIZE_INSIDE) as window:
            hat = next_hat(self._person)
            page.picture("burst", window.square())
            page.fill(window.inset(8, 5), partial(pigs.hat, hat) if hat else pigs.wings)

    def _walker(self, page: Page, plots: list[Plot]) -> None:
        behind, share = divmod(self._walked, 1)
        start, end = plots[int(behind)], plots[min(int(behind) + 1, len(plots) - 1)]
        size = start.whole.h * _PIG
        x, y = (
            blend(one, other, share)
            for one, other in zip(_doorstep(page, start), _doorstep(page, end), strict=True)
        )
        box = Box(x - size / 2, y - size, size, size)
        faces_left = start.stop[0] < x
        if self.is_busy:
            faces_left = start.heads_left != (self._heading_for < self._walked)
        stride = int(self.age * _STRIDES_A_SECOND) % pig_figure.STRIDES if self.is_busy else None
        sprites.shadow(page, box)
        sprites.pig(page, self._person.seat, Mood.KEEN, box, stride=stride, faces_left=faces_left)


def _doorstep(page: Page, plot: Plot) -> Point:
    """Where a pig stands to look at a booth: beside it, on the side nearer the middle of the map."""
    aside = plot.whole.w * 0.69
    return plot.stop[0] + (aside if plot.stop[0] < page.area.centre[0] else -aside), plot.whole.bottom
