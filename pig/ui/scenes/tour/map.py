"""The map of the Tour."""

from functools import partial

from pig.family.people import Person
from pig.family.tour import TOUR, TourStall, next_stall, open_stalls
from pig.family.winnings import next_rosette_prize
from pig.i18n import _, ngettext, sentences
from pig.match.prizes import PRIZES, Rosette
from pig.match.setup import Seat
from pig.session.unfinished import UnfinishedGames
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, rosette_words, sprites, stands, wardrobe
from pig.ui.fair.art import lights
from pig.ui.fair.booths import booth
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import TextSize
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.scenes.tour import booths, grounds
from pig.ui.scenes.tour.grounds import Plot
from pig.ui.scenes.tour.routes import StallRoute, TourRoute
from pig.ui.scenes.tour.waiting import waiting_races
from pig.ui.scenes.tour.walker import Walker
from pig.ui.scenes.trophies.routes import TrophiesRoute
from pig.ui.shell.roster import Roster

_PRIZES = "prizes"
_BOOTH_IDS = (*(stall.variant.id for stall in TOUR), _PRIZES)  # in the order of the path

# The glow round the booth that has the focus, in shares of its plot.
_GLOW_ACROSS = 0.3
_GLOW_DOWN = 0.14

_WAITING_BADGE = 32  # on a booth where a race can be continued

_PRIZE_STRIPES = (theme.GOLD, "#8f5be0")
_PRIZE_INSIDE = (theme.RAISED, "#b04a9a")
_PRIZE_MARGINS = (8, 5)

# The sign that says whose Tour this is.
_SIGN_TOP = 8
_SIGN_WIDTH = 290
_SIGN_HEIGHT = 56
_SIGN_GAP = 2
_PORTRAIT_WIDTH = 46
_PORTRAIT_MARGINS = (-2, -5)  # it overlaps the sign's frame
_SWAP_ICON_WIDTH = 24
_NAME_AND_COUNT = (6, 5)


class TourMap(Scene):
    """One person's map: a booth for each stall, and one that leads to their trophies.

    The visitor's pig trots to whichever booth has the focus, and a caption says what is there. A stall that
    is still shut takes no focus, but says why when it is pressed. The map opens on a race that was left
    unfinished, if there is one.
    """

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        roster: Roster,
        person: str,
        *,
        unfinished: UnfinishedGames,
    ) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._id = person
        self._waiting = waiting_races(unfinished, self._person)
        first_stall = self._waiting[0].stall if self._waiting else next_stall(self._person)
        self.focus = first_stall.variant.id
        self._walker = Walker(arriving_at=_BOOTH_IDS.index(self.focus))
        self._why_shut = ""  # the caption, from a press on a shut stall until the next press

    @property
    def _person(self) -> Person:
        """The visitor, looked up afresh because they may have won or changed something since."""
        return self._roster.person(self._id)

    @property
    def spoken(self) -> str:
        return sentences(_("The Tour."), rosette_words.spoken_rosettes(self._person))

    @property
    def is_busy(self) -> bool:
        return self._walker.is_walking

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.focus in _BOOTH_IDS:
            self._walker.destination = _BOOTH_IDS.index(self.focus)
        if self.services.is_motion_reduced:
            self._walker.arrive()
        else:
            self._walker.walk(dt)

    def handle(self, intent: Intent, press: Press) -> None:
        self._why_shut = ""
        super().handle(intent, press)

    def activate(self, control: Control, press: Press) -> None:
        if not control.is_enabled:
            self._why_shut = control.label
            self.services.say(control.label)
        super().activate(control, press)

    def compose(self, page: Page) -> None:
        layout = grounds.map_layout(page, booths=len(_BOOTH_IDS))
        opened = open_stalls(self._person)
        grounds.draw_ground(page, layout, lit_plots=len(opened))
        furniture.stall_front(page, title="", back=self.go_back)
        self._draw_visitor_sign(page)
        # The focus moves through controls in the order that they are drawn, so draw them as one reads.
        for plot in sorted(layout.plots, key=lambda plot: (plot.y, plot.x)):
            number = layout.plots.index(plot)
            if number < len(TOUR):
                self._draw_stall(page, plot, TOUR[number], is_open=TOUR[number] in opened)
            else:
                self._draw_prize_booth(page, plot)
        self._walker.draw(page, layout.plots, self._person.seat, time=self.age)
        grounds.draw_caption(page, layout.caption, self._caption)

    @property
    def _caption(self) -> str:
        if self._why_shut:
            return self._why_shut
        for stall in TOUR:
            if stall.variant.id == self.focus:
                return self._about(stall)
        return rosette_words.next_prize(self._person)

    def _about(self, stall: TourStall) -> str:
        """Say what awaits at an open stall: a race to go on with, or else its rival and its game."""
        for race in self._waiting:
            if race.stall == stall:
                return sentences(_("Your race is waiting."), race.score)
        rival = _("{rival} is here.").format(rival=stall.level.rival_name)
        return sentences(rival, _(stall.variant.summary))

    def _draw_visitor_sign(self, page: Page) -> None:
        person = self._person
        middle, _y = page.area.centre
        box = Box(middle - _SIGN_WIDTH / 2, _SIGN_TOP, _SIGN_WIDTH, _SIGN_HEIGHT)
        change = partial(
            self.navigator.go,
            PickerRoute(_("Who is touring?"), self._tour_as, current=person.seat, is_for_saved_people=True),
        )
        furniture.ropes(page, box)
        box = furniture.touchable(page, Control("visitor", box, _("Change who is touring"), change))
        face = furniture.sign(page, box, colours.SEATS[person.look])

        portrait, rest = face.cut_left(_PORTRAIT_WIDTH, gap=_SIGN_GAP)
        swap, words = rest.cut_right(_SWAP_ICON_WIDTH, gap=_SIGN_GAP)
        name, count = words.rows(_NAME_AND_COUNT)
        sprites.portrait(page, person.seat, portrait.inset(*_PORTRAIT_MARGINS))
        page.text(person.shown_name, name, TextSize.LARGE, colour=theme.INK)
        page.text(rosette_words.rosette_count(person), count, TextSize.BODY, colour=theme.INK)
        page.picture("icons/swap", swap.square(), tint=theme.INK)

    def _tour_as(self, seat: Seat) -> None:
        self._roster.turn_to(seat.person)
        self.navigator.switch(TourRoute(person=seat.person))

    def _draw_stall(self, page: Page, plot: Plot, stall: TourStall, *, is_open: bool) -> None:
        label = sentences(_won_at(stall, self._person), self._about(stall)) if is_open else _shut_label(stall)
        visit = partial(self.navigator.go, StallRoute(self._id, stall))
        control = Control(stall.variant.id, plot.whole, label, visit, is_enabled=is_open)
        box = self._make_pressable(page, plot, control)
        mood = Mood.KEEN if self.focus == control.id else Mood.CALM
        booths.draw_stall(page, box, stall, is_open=is_open, mood=mood)
        if is_open:
            booths.draw_rosettes(page, plot.rosettes, stall, self._person)
        if any(race.stall == stall for race in self._waiting):
            corner = box.top_strip(_WAITING_BADGE).right_strip(_WAITING_BADGE)
            stands.draw_badge(page, corner, "play", theme.GREEN)

    def _draw_prize_booth(self, page: Page, plot: Plot) -> None:
        label = sentences(_("Prizes."), rosette_words.next_prize(self._person))
        visit = partial(self.navigator.go, TrophiesRoute(person=self._id))
        box = self._make_pressable(page, plot, Control(_PRIZES, plot.whole, label, visit))
        prize = next_rosette_prize(self._person) or PRIZES[-1]
        with booth(page, box, _("Prizes"), stripes=_PRIZE_STRIPES, inside=_PRIZE_INSIDE) as window:
            page.picture("burst", window.square())
            wardrobe.draw_prize(page, window.inset(*_PRIZE_MARGINS), prize)

    def _make_pressable(self, page: Page, plot: Plot, control: Control) -> Box:
        """Make a plot work as a button. Return where to draw its booth, which moves as it is pressed."""
        whole = plot.whole
        if self.focus == control.id:
            page.fill(whole.inset(-whole.w * _GLOW_ACROSS, -whole.h * _GLOW_DOWN), lights.glow)
        moved = furniture.touchable(page, control)
        return plot.booth.moved(moved.x - whole.x, moved.y - whole.y)


def _won_at(stall: TourStall, person: Person) -> str:
    """Say how many rosettes this person has from a stall."""
    won = sum(stall.is_won(person, rosette) for rosette in Rosette)
    line = ngettext("{stall}: {count} rosette.", "{stall}: {count} rosettes.", won)
    return line.format(stall=_(stall.variant.name), count=won)


def _shut_label(stall: TourStall) -> str:
    """Say what will open a stall."""
    before = TOUR[TOUR.index(stall) - 1]
    # Translators: both are stalls, which are named after variants.
    line = _("{stall} opens when you finish a race at {before}, win or lose.")
    return line.format(stall=_(stall.variant.name), before=_(before.variant.name))
