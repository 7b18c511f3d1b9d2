"""What a kiosk shows while nobody is playing: the title, the rules, its visitors' rolls, and a game."""

from functools import partial
from itertools import cycle

from pig.i18n import _, counted, number, sentences
from pig.match.match import Match
from pig.match.setup import Way, new_seat, seat_players
from pig.session.kiosk import KioskSession
from pig.strategy.levels import Level
from pig.timeline.cues import Sound
from pig.timeline.frame import Frame
from pig.timeline.reports import Report
from pig.timeline.turns import TurnDirector
from pig.ui.fair import furniture, lessons, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.languages import have_ready, speaking
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.ahead import prewarm_jobs
from pig.ui.race.layout import Layout
from pig.ui.race.race import draw_race
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.languages import just_read, own_language_first, whose_turn
from pig.ui.scenes.kiosk.routes import InviteRoute
from pig.ui.scenes.kiosk.settling import Settling
from pig.ui.scenes.kiosk.venue import Venue
from pig.ui.shell.host import GameHost

# Seconds into the loop.
_TITLE_ENDS = 8.0
_LESSON_ENDS = 18.0

_MARGINS = (12, 10)
_LIGHTS_HEIGHT = 26
_CALL_HEIGHT = 64
_RIBBON_HEIGHT = 62
_FLOOR_DEPTH = 44
_FOOTER_POSTER_WIDTH = 200
_END_PREVIEW_SIZE = (150, 56)
_TITLE_POSTER_SIZE = (400, 116)
_WIDEST_TITLE = 670  # the poster and the logo together
_POSTER_AND_LOGO = (8, 5)
_TITLE_ROWS = (3.5, 1, 6.8)  # the logo, the challenge, and the rivals
_UPRIGHT_TITLE_ROWS = (1.4, 11, 3.6)  # the challenge, the rivals, and the logo

_LINE_UPS = (
    (Level.MEDIUM, Level.HARD),
    tuple(Level),
    (Level.EASY, Level.HARD),
    (Level.GENTLE, Level.EASY, Level.MEDIUM),
)


class _DemoHost(GameHost[Frame]):
    """The host of a game that is only for show, which is neither read aloud nor logged."""

    @property
    def is_speaking(self) -> bool:
        return False

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Say nothing."""

    def report(self, report: Report) -> None:
        """Log nothing."""


class Attract(Scene):
    """A loop of four parts, which any press leaves for the invitation to play.

    The first three follow the scene's age. The last is a game between computers, which is played to its end.
    All the while, the invitation to play goes round the languages on offer. All else is in the kiosk's own,
    and so is the next screen, since a child presses whatever is showing. That screen offers the other one.
    """

    is_busy = True
    is_unattended = True
    has_shortcuts = False

    def __init__(self, services: Services, navigator: Navigator, session: KioskSession, venue: Venue) -> None:
        super().__init__(services, navigator)
        self._session = session
        self._venue = venue
        self._languages = own_language_first(services)
        have_ready(self._languages)
        self._seconds_greeting = 0.0  # unlike the age, it runs on from one loop to the next
        self._settling = Settling(session.stats.visitors)
        self.games_shown = 0  # the soak benchmark counts these
        self._line_ups = cycle(_LINE_UPS)
        self._host = _DemoHost(services, self.guard, art=partial(prewarm_jobs, prompt=services.prompt))
        self.director: TurnDirector | None = None  # while a game is being shown

    @property
    def is_silent(self) -> bool:
        return not self.services.settings.attract_sound

    @property
    def spoken(self) -> str:
        return _("This is a preview of the kiosk. Esc ends it.") if self._session.is_preview else ""

    @property
    def spoken_on_request(self) -> str:
        return sentences(self.spoken, _("Press or touch to play!"))

    @property
    def _invitation(self) -> str:
        with speaking(whose_turn(self._languages, self._seconds_greeting)):
            return _("Press or touch to play!")

    def update(self, dt: float) -> None:
        before = self.age
        super().update(dt)
        self._seconds_greeting += dt
        if self.director:
            self._host.advance(self.director, dt)
            if self.director.is_finished:
                self._start_again()
        elif self.age > _LESSON_ENDS + self._settling.seconds:
            self._start_game()
        elif any(before <= end < self.age for end in (_TITLE_ENDS, _LESSON_ENDS)):
            self.navigator.curtain()

    def _start_game(self) -> None:
        """Have the next line-up of computers play the first game on offer."""
        seats = seat_players(next(self._line_ups))
        setup = self._session.offer[0].with_seats(seats).with_way(Way.TURNS)
        dice = self._session.attract_dice
        self.director = TurnDirector(Match(setup), dice, self._session.thinker, self._host)
        self.navigator.curtain()

    def _start_again(self) -> None:
        self.director = None
        self.age = 0.0
        self.games_shown += 1
        self.navigator.curtain()

    def handle(self, intent: Intent, press: Press) -> None:
        self.services.sound(Sound.PRESS)
        if press.at and (control := self.page.control_at(press.at)):
            control.press()
        else:
            self._wake()

    def _wake(self, *, card: int | None = None) -> None:
        greeted_in = just_read(self._languages, self._seconds_greeting)
        self.navigator.switch(InviteRoute(card=card, greeted_in=greeted_in))

    def compose(self, page: Page) -> None:
        if self.director:
            self._draw_counter(page, draw_race(page, self.director.frame))
            return
        is_title = self.age <= _TITLE_ENDS
        has_poster = self._venue.is_known and not is_title  # the title has a larger one of its own
        has_second_row = page.is_upright and (has_poster or self._session.is_preview)
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(*_MARGINS)).without_top(_LIGHTS_HEIGHT)
        footer, body = whole.cut_bottom(_CALL_HEIGHT * (2 if has_second_row else 1), gap=Space.USUAL)
        furniture.floor(page, top=body.bottom - _FLOOR_DEPTH)
        if is_title:
            self._draw_title(page, body)
        elif self.age <= _LESSON_ENDS or not self._settling.seconds:
            lessons.worked_turn(page, body)
        else:
            self._settling.draw(page, body, self.age - _LESSON_ENDS)
        self._draw_footer(page, footer, has_poster=has_poster)

    def _draw_footer(self, page: Page, box: Box, *, has_poster: bool) -> None:
        """Draw the invitation on a ribbon. The poster and the end of a preview go beside it, or above."""
        row = box.top_strip(_CALL_HEIGHT - Space.TIGHT)
        if self._session.is_preview:
            width, _height = _END_PREVIEW_SIZE
            end, row = row.cut_right(width, gap=Space.USUAL)
            self._draw_end_preview(page, end)
        if has_poster:
            poster, row = row.cut_left(row.w if page.is_upright else _FOOTER_POSTER_WIDTH, gap=Space.USUAL)
            self._venue.draw(page, poster)
        call = box.bottom_strip(_RIBBON_HEIGHT) if page.is_upright else row
        sprites.banner(page, call, self._invitation, theme.GREEN, size=TextSize.HEADING)

    def _draw_end_preview(self, page: Page, box: Box) -> None:
        """Draw the way out for a pointer. It takes no focus, because any button here wakes the kiosk."""
        stands.draw_end_preview(page, box.at_most(*_END_PREVIEW_SIZE), self.navigator.quit, takes_focus=False)

    def _draw_counter(self, page: Page, layout: Layout) -> None:
        """Draw the invitation on a lit sign where a game has its buttons, and one thing beside it."""
        call = layout.call
        beside = layout.roll
        if page.is_upright and (self._session.is_preview or self._venue.is_known):
            beside, call = call.columns(2, gap=Space.USUAL)
        if self._session.is_preview:
            self._draw_end_preview(page, beside)
        elif self._venue.is_known:
            self._venue.draw(page, beside)
        elif not page.is_upright:
            page.picture("logo", beside)
        words = furniture.sign(page, call, theme.GREEN).inset(Space.SNUG)
        page.paragraph(self._invitation, words, TextSize.HEADING, colour=theme.INK, weight=BLACK)

    def _draw_title(self, page: Page, box: Box) -> None:
        if page.is_upright:
            heading, rivals, logo = box.rows(_UPRIGHT_TITLE_ROWS, gap=Space.USUAL)
        else:
            logo, heading, rivals = box.rows(_TITLE_ROWS, gap=Space.TIGHT)
        if self._venue.is_known:
            poster, logo = logo.at_most(_WIDEST_TITLE, logo.h).columns(_POSTER_AND_LOGO, gap=Space.WIDE)
            self._venue.draw(page, poster.at_most(*_TITLE_POSTER_SIZE))
        page.picture("logo", logo)
        page.text(_("Can you beat the clockwork pigs?"), heading, size=TextSize.HEADING, outline=3)
        self._draw_rivals(page, rivals)

    def _draw_rivals(self, page: Page, box: Box) -> None:
        """Draw the rivals and friends on offer, or all four rivals if there is no choice."""
        offer = self._session.offer
        has_choice = len(offer) > 1
        levels = [setup.seats[1].level for setup in offer] if has_choice else list(Level)
        places = stands.card_places(page, box, len(levels))
        for index, (level, place) in enumerate(zip(levels, places, strict=True)):
            name = level.rival_name if level else _("Friends")
            wake = partial(self._wake, card=index if has_choice else None)
            page.controls.append(Control(f"rival {index}", place, name, wake, takes_focus=False))
            if level:
                stands.draw_stand(page, place, [new_seat((), level)], name, self._record_line(level))
            else:
                stands.draw_stand(page, place, stands.friends(), name, _("Up to 4 people"))

    def _record_line(self, level: Level) -> str:
        """Return how this kiosk's visitors have done against a level, if any have tried."""
        records = [record for record in self._session.stats.now.records if record.level is level]
        wins = sum(record.wins for record in records)
        games = sum(sum(record.results) for record in records)
        if not games:
            return ""
        return counted(
            "People have won {wins}\u00a0of\u00a0{games}", wins, wins=number(wins), games=number(games)
        )
