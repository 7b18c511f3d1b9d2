"""The screen that follows a game."""

from collections.abc import Mapping
from functools import partial

from pig.family import seating
from pig.family.awards import awards
from pig.i18n import _, sentences
from pig.match.match import Match
from pig.match.practice import practice_again
from pig.match.scorecard import ranking
from pig.match.setup import Way
from pig.session.session import Session
from pig.timeline import reports, rivals, wording
from pig.timeline.cues import Sound
from pig.ui.fair import furniture, sprites
from pig.ui.fair.podium import draw_podium
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.press import Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.race.practice import practice_words, way_back
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.result import cup, honours
from pig.ui.scenes.result.cards import Cards
from pig.ui.scenes.review.routes import ReviewRoute, ScorecardRoute
from pig.ui.scenes.tour.routes import TourRoute
from pig.ui.scenes.trophies.routes import PresentationRoute
from pig.ui.shell.face_entry import UNDO_INTENTS
from pig.ui.shell.mode import Mode
from pig.ui.shell.starter import GameStarter

_BIG_BUTTON = "again"  # its id, wherever it leads
_PARTY_IS_OVER = 60.0  # seconds, by when every pig has landed and all the confetti has fallen

# The screen, from the top down.
_MARGINS = (12, 10)
_LARGEST_CONTENT = (920, 560)
_LIGHTS_HEIGHT = 12
_BANNER_HEIGHT = 54
_SUMMARY_HEIGHT = 32
_UPRIGHT_SUMMARY_HEIGHT = 54
_SUMMARY_MARGINS = (10, 4)
_TALLEST_PODIUM = 520
_BUTTONS_HEIGHT = 56
_UPRIGHT_BUTTONS_HEIGHT = 124

# The big button is beside the small ones, or above them if the window is upright.
_BIG_AND_SMALL = (4, 7)
_BIG_BUTTON_GAP = 14
_UPRIGHT_BIG_AND_SMALL = (7, 5.8)
_UPRIGHT_BIG_BUTTON_GAP = 10
_TALLEST_SMALL_BUTTON = 52
_HINTS_WIDTH = 430
_UNDO_WIDTH = 140  # it is beside the banner, or beside the big button if the window is upright


class ResultScene(Scene):
    """The screen that follows a game: the podium, the awards, and the ways on from here.

    Its big button has the focus, and leads to whatever should come next: new prizes, the match's next game,
    the Tour's map, or the same game again. The mode may give it a takeaway to show in place of the awards, as
    a kiosk does. When the game has decided a match, the cup drops to a drum roll, and then come fireworks.

    When a rival has beaten all the people there is no party: no confetti, and no cup for a match. The
    words are then about the people.

    A practice game counts for nothing, so it has no awards or stars, and leads back to where it began.

    A game that ended on a person's entry of real dice also has Undo, which leads back into it. Such a game is
    counted only when the big button is pressed or the players go home.
    """

    default_focus = _BIG_BUTTON
    needs_rest = True
    follows_a_game = True
    has_tune = False

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        mode: Mode,
        match: Match,
        *,
        starter: GameStarter,
        session: Session,
    ) -> None:
        super().__init__(services, navigator)
        self._starter = starter
        self._match = match
        self._mode = mode
        self._series = match.series_after
        self._session = session
        self._winnings = session.winnings(match)  # until they have been presented
        self._last_word = rivals.last_word(match.setup, match.position)
        self._takeaway = None if match.is_practice else mode.takeaway(match)
        # After a hand-over, a seat's moves may not all be its present player's.
        has_awards = not (self._takeaway or match.is_practice or match.handed_over)
        setup = match.setup
        self._awards = awards(match.events, setup.people, little_ones=setup.little_ones) if has_awards else {}
        self._cards = Cards(setup, self._awards, last_word=None if self._takeaway else self._last_word)
        self._party_seconds = 0.0  # how long the celebration has been going on
        starter.let_stand_ins_go(match)
        if self._champion is not None:
            services.sound(Sound.DRUM_ROLL)

    @property
    def spoken(self) -> str:
        setup = self._match.setup
        final = self._match.position
        best_first = [seat for _place, seat in ranking(final)]
        parts = [self._headline, wording.spoken_scores(setup, final, best_first), self._summary]
        if self._champion is not None:
            parts += [honours.spoken_wins(setup.names[seat], wins) for seat, wins in self._wins.items()]
        if self._last_word:
            parts.append(wording.spoken_quip(setup, self._last_word.seat, self._last_word.line))
        parts += [honours.spoken_award(setup.names[seat], award) for seat, award in self._awards.items()]
        if self._takeaway:
            parts.append(self._takeaway.spoken)
        return sentences(*parts)

    @property
    def _wins(self) -> Mapping[int, int]:
        """Each seat's wins in this match, or else the score between these players that the title shows.

        A first game has none: its lone star would only puzzle.
        """
        match = self._match
        if self._series:
            return dict(enumerate(self._series.wins))
        if match.is_practice or match.rosette:
            return {}
        wins = dict(enumerate(self._session.wins_between(match.setup)))
        winner, *others = match.position.winners
        if match.can_undo and not others:  # it is not counted until this screen is left
            wins[winner] += 1
        return wins if sum(wins.values()) > 1 else {}

    @property
    def _is_match_lost(self) -> bool:
        """Whether this game has decided a match in favour of a rival, over the people."""
        champion = self._series.winner if self._series else None
        return champion is not None and self._match.setup.is_defeat([champion])

    @property
    def _champion(self) -> int | None:
        """The seat that is given the cup, if this game has decided a match that the people did not lose."""
        return self._series.winner if self._series and not self._is_match_lost else None

    @property
    def _is_party(self) -> bool:
        return not self._is_match_lost and not self._match.setup.is_defeat(self._match.position.winners)

    @property
    def _headline(self) -> str:
        if self._is_match_lost:
            return honours.lost_match_headline(self._match.setup)
        if self._series and self._champion is not None:
            return honours.series_standing(self._match.setup, self._series)
        return wording.headline(self._match.position, self._match.setup)

    @property
    def _summary(self) -> str:
        """The line under the banner: how the match stands, or else a parting word on the game."""
        setup = self._match.setup
        final = self._match.position
        if self._match.is_practice:
            return practice_words()
        if self._series is None or self._champion is not None:
            return honours.parting_words(setup, final)
        if self._is_match_lost:
            return honours.lost_match_words(setup, self._series)
        untold_winner = "" if self._is_party else wording.who_won(final, setup)
        return sentences(untold_winner, honours.series_standing(setup, self._series))

    def come_to_front(self) -> None:
        super().come_to_front()
        if self._party_seconds:  # back from the review or the scorecard, so the party must not start again
            self._party_seconds = _PARTY_IS_OVER

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._champion is not None and self._party_seconds < cup.LANDS <= self._party_seconds + dt:
            self.services.sound(Sound.CHEER, step=1)
        self._party_seconds += dt

    def handle(self, intent: Intent, press: Press) -> None:
        if intent in UNDO_INTENTS and self._match.can_undo:
            self._undo()
        else:
            super().handle(intent, press)

    def go_back(self) -> None:
        if self._match.is_practice:
            self.navigator.leave_game()
        else:
            self._session.confirm_result()
            self.navigator.home()

    def _undo(self) -> None:
        self._match.undo()
        self.services.log.add(reports.undo(self._match.position))
        self.services.sound(Sound.BACK)
        self._starter.resume(self._match)

    def _go_on(self) -> None:
        if not self._match.is_practice:  # the real game behind it may still be undone
            self._session.confirm_result()
        self._big_link().press()

    # Drawing.

    def compose(self, page: Page) -> None:
        summary_height = _UPRIGHT_SUMMARY_HEIGHT if page.is_upright else _SUMMARY_HEIGHT
        buttons_height = _UPRIGHT_BUTTONS_HEIGHT if page.is_upright else _BUTTONS_HEIGHT
        content = widgets.content_area(page, page.area.inset(*_MARGINS), largest=_LARGEST_CONTENT)
        banner, rest = content.without_top(_LIGHTS_HEIGHT).cut_top(_BANNER_HEIGHT)
        summary, rest = rest.cut_top(summary_height, gap=Space.TIGHT)
        hints_under_buttons = self._mode.hints_height if page.is_upright else 0
        buttons, rest = rest.cut_bottom(buttons_height + hints_under_buttons, gap=Space.USUAL)
        has_undo_by_banner = self._match.can_undo and not page.is_upright
        undo = banner.left_strip(_UNDO_WIDTH).at_most(_UNDO_WIDTH, widgets.TARGET)
        if has_undo_by_banner:
            banner = banner.inset(_UNDO_WIDTH + Space.USUAL, 0)
        card_places, stage = self._cards.cut_places(page, rest)

        if self._champion is not None:
            cup.draw_fireworks(page, self._party_seconds)
        sprites.fairy_lights(page)
        if self._takeaway:
            board, podium = self._takeaway.share(page, stage)
            pigs = self._draw_podium(page, podium)
            self._takeaway.draw(page, board)
        else:
            pigs = self._draw_podium(page, stage)
        if self._champion is not None:
            cup.draw_cup(page, self._party_seconds, champion=pigs[self._champion])
        if self._is_party:
            sprites.confetti(page, self._party_seconds)
        sprites.banner(
            page, banner, self._headline, theme.GOLD if self._is_party else theme.CREAM, size=TextSize.HEADING
        )
        self._draw_summary(page, summary)
        self._cards.draw(page, card_places, pigs)
        self._draw_buttons(page, buttons)
        if has_undo_by_banner:
            self._draw_undo(page, undo)

    def _draw_podium(self, page: Page, box: Box) -> dict[int, Box]:
        """Draw everyone in their places, and return where each seat's pig stands."""
        podium = box.bottom_strip(min(box.h, _TALLEST_PODIUM))
        match = self._match
        return draw_podium(
            page, podium, match.setup, match.position, wins=self._wins, age=self._party_seconds
        )

    def _draw_summary(self, page: Page, box: Box) -> None:
        words = self._summary
        panel = box.at_most(page.width_of(words, TextSize.BODY, weight=BOLD) + 2 * Space.WIDE, box.h)
        furniture.plaque(page, panel)
        page.paragraph(words, panel.inset(*_SUMMARY_MARGINS), TextSize.BODY)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        if height := self._mode.hints_height:
            if page.is_upright:
                hints, box = box.cut_bottom(height, gap=Space.USUAL)
            else:
                hints, box = box.cut_right(_HINTS_WIDTH, gap=Space.ROOMY)
            self._mode.draw_hints(page, hints)
        links = self._small_links()
        if page.is_upright:
            big, small = box.rows(_UPRIGHT_BIG_AND_SMALL, gap=_UPRIGHT_BIG_BUTTON_GAP)
        else:
            big, small = box.columns(_BIG_AND_SMALL if len(links) > 1 else 2, gap=_BIG_BUTTON_GAP)
        if page.is_upright and self._match.can_undo:
            undo, big = big.cut_left(_UNDO_WIDTH, gap=Space.USUAL)
            self._draw_undo(page, undo)
        onward = self._big_link()
        widgets.button(page, onward.id, big, onward.label, self._go_on, icon=onward.icon, style=widgets.GO)
        cells = small.at_most(small.w, _TALLEST_SMALL_BUTTON).columns(len(links), gap=Space.USUAL)
        for link, cell in zip(links, cells, strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon)

    def _draw_undo(self, page: Page, box: Box) -> None:
        widgets.button(page, "undo", box, _("Undo"), self._undo, icon="undo")

    # Where the buttons lead.

    @property
    def _is_on_tour(self) -> bool:
        """Whether this was a race for a rosette, and its visitor did not hand it over to a computer."""
        return bool(self._match.rosette and self._match.setup.people)

    def _big_link(self) -> Link:
        """Return the button for what most players will want next."""
        match = self._match
        if match.is_practice:
            return Link(_BIG_BUTTON, way_back(match.setup), icon="back", press=self.go_back)
        if self._winnings:
            present = partial(self.navigator.go, PresentationRoute(self._winnings, self._after_presentation))
            label = _("Your rosette") if self._winnings[0].rosette else _("Your prize")
            if len(match.setup.people) > 1:
                # Translators: a button that leads to the giving of prizes, when several people have played.
                label = _("Prize time!")
            return Link(_BIG_BUTTON, label, icon="play", press=present)
        if self._series and self._series.winner is None:
            return Link(_BIG_BUTTON, _("Next game"), icon="play", press=partial(self._starter.play_on, match))
        if self._series:
            return Link(_BIG_BUTTON, _("New match"), icon="again", press=self._play_again)
        if not self._is_on_tour:
            return Link(_BIG_BUTTON, _("Play again"), icon="again", press=self._play_again)
        visitor = match.setup.named_people[0].person
        open_map = partial(self.navigator.switch, TourRoute(person=visitor))
        return Link(_BIG_BUTTON, _("Back to the map"), icon="tent", press=open_map)

    def _after_presentation(self) -> None:
        """Show everyone in what they now wear, and go on to the map if that is what is next."""
        self._winnings = ()
        self._match.everyone = seating.dressed(self._session.people, self._match.everyone)
        self._cards = Cards(self._match.setup, self._awards, last_word=self._last_word)
        if self._is_on_tour:
            self._big_link().press()

    def _small_links(self) -> list[Link]:
        if self._match.is_practice:
            return [Link("retry", _("Practise again"), icon="again", press=self._practise_again)]
        links = []
        review = ReviewRoute(self._match)
        if self._match.setup.way is not Way.TOGETHER and self._mode.offers(review):
            # Translators: a button that opens the look back over the game's moves.
            links.append(Link("review", _("Review"), icon="chart", press=partial(self.navigator.go, review)))
        scorecard = ScorecardRoute(self._match)
        if self._mode.offers(scorecard):
            open_it = partial(self.navigator.go, scorecard)
            links.append(Link("scorecard", _("Scorecard"), icon="list", press=open_it))
        if self._is_on_tour and not self._winnings:
            links.append(Link("retry", _("Play again"), icon="again", press=self._play_again))
        else:
            links.append(Link("home", self._mode.home_label, icon="home", press=self.go_back))
        return links

    def _practise_again(self) -> None:
        self.navigator.leave_game(route=PlayRoute(practice_again(self._match)))

    def _play_again(self) -> None:
        self._starter.ask_and_start(self._match.next_setup, rosette=self._match.rosette)
