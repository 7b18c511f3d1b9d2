"""The prize booth, where a new rosette is pinned on and prizes are tried on."""

from dataclasses import replace
from functools import partial

from pig.family.people import Person
from pig.i18n import _, sentences
from pig.match.prizes import OWN_HATS, PRIZE_HATS, ROSETTES_FOR_WINGS, Hat, Outfit, Rosette
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import colours, furniture, sprites, wardrobe
from pig.ui.fair.hat_names import HAT_NAMES
from pig.ui.framework import theme
from pig.ui.framework.easing import overshoot, part
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import TextSize
from pig.ui.scenes.tour import booths, rosette_words
from pig.ui.scenes.tour.routes import TourRoute
from pig.ui.shell.roster import Roster

_BUTTONS = 58
_NEWS = 52
_ROSETTE = 0.42  # of the room for the pig
_DROP = 90


class Prizes(Scene):
    default_focus = "map"
    needs_rest = True

    def __init__(
        self, services: Services, navigator: Navigator, roster: Roster, person: str, won: Rosette | None
    ) -> None:
        super().__init__(services, navigator)
        self._roster, self._id, self._won = roster, person, won
        self._prize, self._offer = _new_prize(self._person) if won else ("", None)
        if won:
            services.sound(Sound.CHEER, 1 if self._offer else 0)
        if self._offer:
            self.focus = "wear"

    @property
    def _person(self) -> Person:
        return self._roster.person(self._id)

    @property
    def _title(self) -> str:
        return _("A rosette for {name}!").format(name=self._person.shown_name) if self._won else _("Prizes")

    @property
    def _news(self) -> str:
        if self._prize and not self._person.owns_wings:
            return _("You have won a prize: {prize}!").format(prize=self._prize)
        return rosette_words.next_prize(self._person)

    @property
    def spoken(self) -> str:
        return sentences(self._title if self._won else _("Prizes."), self._news)

    def go_back(self) -> None:
        if self._won:
            self.navigator.switch(TourRoute(person=self._id))
        else:
            self.navigator.back()

    def _wear(self, outfit: Outfit) -> None:
        self._offer = None
        self._roster.dress(self._id, outfit)

    def _wear_and_leave(self, outfit: Outfit) -> None:
        self._wear(outfit)
        self.go_back()

    def compose(self, page: Page) -> None:
        person = self._person
        seat = replace(person.seat, outfit=self._offer or person.outfit)
        page.is_dim = True
        if self._won:
            sprites.confetti(page, self.age)
        body = furniture.stall_front(page, self._title, self.go_back)[1]
        stage, rest = widgets.beside(page, body)
        buttons, shelves = rest.cut_bottom(_BUTTONS, gap=8)
        count, stage = stage.at_most(stage.w, 380).cut_bottom(44, gap=4)
        wardrobe.draw_model(page, stage, seat, Mood.CHEERING if self._won else Mood.KEEN)
        words = furniture.sign(page, count.at_most(250, count.h), colours.SEATS[person.look])
        page.text(rosette_words.rosette_count(person), words, TextSize.LARGE, colour=theme.INK)

        news, pegs = furniture.board(page, shelves).inset(4).cut_top(_NEWS, gap=4)
        page.paragraph(self._news, news, TextSize.LABEL, colour=theme.GOLD if self._prize else theme.CREAM)
        hats = (OWN_HATS[person.look], *PRIZE_HATS)
        wardrobe.draw_wardrobe(
            page, pegs.grid(len(hats) + 1, 4, 7), hats, seat=seat, owner=person, wear=self._wear
        )
        self._buttons(page, buttons)
        if self._won:
            self._pin_on(page, stage, self._won)

    def _buttons(self, page: Page, box: Box) -> None:
        if self._offer:
            wear, box = box.columns(2, gap=10)
            put_on = partial(self._wear_and_leave, self._offer)
            widgets.button(page, "wear", wear, _("Wear it"), put_on, icon="check", style=widgets.GO)
        style = widgets.PLAIN if self._offer else widgets.GO
        widgets.button(page, "map", box, _("Back to the map"), self.go_back, icon="tent", style=style)

    def _pin_on(self, page: Page, stage: Box, won: Rosette) -> None:
        size = min(stage.w, stage.h) * _ROSETTE
        landing = 1.0 if page.state.is_reduced else overshoot(part(self.age, 0.2, 0.8))
        place = Box(stage.x, stage.y, size * 0.8, size)
        booths.draw_rosette(page, place.moved(0, -abs(1 - landing) * _DROP), won)


def _new_prize(person: Person) -> tuple[str, Outfit | None]:
    """What the latest rosette has won, if anything: its name, and the person's outfit with it on."""
    count = len(person.rosettes)
    if count == ROSETTES_FOR_WINGS:
        return _("Wings"), person.outfit._replace(has_wings=True)
    hat: Hat | None = next((hat for hat, price in PRIZE_HATS.items() if price == count), None)
    return (_(HAT_NAMES[hat]), person.outfit._replace(hat=hat)) if hat else ("", None)
