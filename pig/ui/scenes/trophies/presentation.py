"""The giving of new rosettes and prizes."""

from dataclasses import replace
from functools import partial

from pig.family.people import Person
from pig.family.winnings import Winnings
from pig.i18n import _, ngettext, sentences
from pig.match.prizes import Prize, Rosette
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import colours, furniture, prize_words, rosette_words, sprites, wardrobe
from pig.ui.fair.art import lights
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.easing import overshoot, part
from pig.ui.framework.geometry import Box, even_grid
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.trophies.routes import PresentationRoute
from pig.ui.shell.roster import Roster

# The show, in seconds since the screen opened.
_DROPS = 0.4
_LANDS = 0.9

_MARGINS = (12, 10)
_LIGHTS_HEIGHT = 14
_BANNER_HEIGHT = 60
_BUTTONS_HEIGHT = 56
_WIDEST_BUTTONS = 560
_FLOOR_DEPTH = 30
_STAGE_AND_BOARD = (4, 5)
_SHARED_STAGE_AND_BOARD = (5, 3)
_MOST_IN_A_ROW = 4
_NAME_HEIGHT = 30
_TICK_BOX = 28
_LARGEST_MODEL = 290
_TICKET_HEIGHT = 84
_STUB_WIDTH = 76
_ROOM_FOR_TWO_LINES = 44
_LINE = 34  # for the name under a large picture
_SMALL_PRINT = 46
_LARGEST_PICTURE = (220, 150)
# These are shares of the model's height.
_FALLING_SIZE = 0.36
_ROSETTE_SIZE = 0.34


class Presentation(Scene):
    """Presents the first of its route's winnings, and then makes way for the next.

    To a drum roll the first prize drops on their pig, which tries it on. One press keeps it on. If there are
    several, each has a ticket that tries it instead. All of them are the person's already, so leaving early
    loses nothing.

    A prize that several have won is shown once, beside all their pigs. Pressing a pig puts it on or takes it
    off, and the big button changes nobody's hat.
    """

    default_focus = "wear"
    needs_rest = True
    has_tune = False

    def __init__(
        self, services: Services, navigator: Navigator, roster: Roster, route: PresentationRoute
    ) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._route = route
        self._won: Winnings = route.winnings[0]
        sharers = (self._won.person, *self._won.sharers) if self._won.sharers else ()
        self._sharers = [roster.person(id) for id in sharers]  # in what they came in
        self._tried_on = None if sharers else next(iter(self._won.prizes), None)
        if self._tried_on is None:
            self.focus = "done"
        services.sound(Sound.DRUM_ROLL)

    @property
    def _person(self) -> Person:
        return self._roster.person(self._won.person)

    @property
    def _headline(self) -> str:
        if self._sharers:
            return _("A prize for each of you!")
        if self._won.rosette:
            line = _("A rosette for {name}!")
        else:
            line = ngettext("A prize for {name}!", "{count} prizes for {name}!", len(self._won.prizes))
        return line.format(name=self._person.shown_name, count=len(self._won.prizes))

    @property
    def spoken(self) -> str:
        news = _("You have won a prize: {prize}!")
        prizes = [news.format(prize=prize_words.name_of(prize)) for prize in self._won.prizes]
        if self._sharers:
            prizes.append(_invitation())
        return sentences(self._headline, *(prizes or [rosette_words.next_prize(self._person)]))

    @property
    def spoken_details(self) -> list[str]:
        """What each prize was won for, or else how many rosettes the person has now."""
        return list(map(prize_words.as_won, self._won.prizes)) or [
            rosette_words.spoken_rosettes(self._person)
        ]

    def update(self, dt: float) -> None:
        if self.age < _LANDS <= self.age + dt:
            self.services.sound(Sound.CHEER, step=1 if self._won.prizes else 0)
        super().update(dt)

    def go_back(self) -> None:
        self.navigator.back()
        if others := self._route.winnings[1:]:
            self.navigator.go(replace(self._route, winnings=others))
        else:
            self._route.afterwards()

    def _try_on(self, prize: Prize) -> None:
        self._tried_on = prize
        self.focus = "wear"

    def _wear(self, prize: Prize) -> None:
        person = self._person
        self._roster.dress(person.id, prize.added_to(person.outfit))
        self.go_back()

    def _is_wearing_it(self, sharer: Person) -> bool:
        return self._roster.person(sharer.id).outfit != sharer.outfit

    def _put_on_or_take_off(self, sharer: Person) -> None:
        (prize,) = self._won.prizes
        outfit = sharer.outfit if self._is_wearing_it(sharer) else prize.added_to(sharer.outfit)
        self._roster.dress(sharer.id, outfit)

    def compose(self, page: Page) -> None:
        page.is_dim = True
        content = widgets.content_area(page, page.area.inset(*_MARGINS))
        banner, rest = content.without_top(_LIGHTS_HEIGHT).cut_top(_BANNER_HEIGHT, gap=Space.TIGHT)
        buttons, middle = rest.cut_bottom(_BUTTONS_HEIGHT, gap=Space.ROOMY)
        shares = _SHARED_STAGE_AND_BOARD if self._sharers else _STAGE_AND_BOARD
        if page.is_upright:
            stage, board = middle.rows(shares, gap=Space.ROOMY)
        else:
            stage, board = middle.columns(shares, gap=Space.ROOMY)

        sprites.fairy_lights(page)
        furniture.floor(page, stage.bottom - _FLOOR_DEPTH)
        if self._sharers:
            self._draw_sharers(page, stage)
        else:
            self._draw_winner(page, stage.bottom_strip(min(stage.h, _LARGEST_MODEL)))
        sprites.confetti(page, self.age - _LANDS)
        self._draw_winnings(page, furniture.board(page, board))
        sprites.banner(page, banner, self._headline, colours.SEATS[self._person.look], size=TextSize.HEADING)
        self._draw_buttons(page, buttons.at_most(_WIDEST_BUTTONS, buttons.h))

    def _draw_winner(self, page: Page, box: Box) -> None:
        """Draw the pig on its drum, with whatever is falling towards it or has landed."""
        seat = self._person.seat
        has_landed = page.state.is_reduced or self.age >= _LANDS
        if has_landed and self._tried_on:
            seat = replace(seat, outfit=self._tried_on.added_to(seat.outfit))
        wardrobe.draw_model(page, box, seat, Mood.CHEERING if has_landed else Mood.GASPING)
        if self._tried_on and not has_landed:
            size = box.h * _FALLING_SIZE
            place = box.top_strip(size).at_most(size, size)
            height = (1 - part(self.age, _DROPS, _LANDS) ** 2) * place.bottom
            wardrobe.draw_prize(page, place.moved(0, -height), self._tried_on)
        if self._won.rosette:
            size = box.h * _ROSETTE_SIZE
            place = box.at_most(box.h, box.h).bottom_strip(size).left_strip(size)
            fallen = 1.0 if page.state.is_reduced else overshoot(part(self.age, _DROPS, _LANDS))
            page.picture(f"tour/{self._won.rosette}", place.moved(0, -abs(1 - fallen) * place.bottom))

    def _draw_sharers(self, page: Page, box: Box) -> None:
        """Draw everyone who has won the prize, each as a button. A tick marks those who wear it."""
        hint, rest = box.cut_top(_LINE, gap=Space.TIGHT)
        furniture.plaque(page, hint)
        page.text(_invitation(), hint.inset(Space.ROOMY, 2), TextSize.BODY)
        count = len(self._sharers)
        across, rows = even_grid(count, most_across=_MOST_IN_A_ROW)
        stands = rest.bottom_strip(min(rest.h, rows * (rest.w / across + 2 * _NAME_HEIGHT)))
        for sharer, cell in zip(self._sharers, stands.grid(count, across=across, gap=2), strict=True):
            is_on = self._is_wearing_it(sharer)
            label = widgets.spoken_choice(sharer.shown_name, is_chosen=is_on)
            control = Control(f"person {sharer.name}", cell, label, partial(self._put_on_or_take_off, sharer))
            name, above = furniture.touchable(page, control).inset(2).cut_bottom(_NAME_HEIGHT)
            seat = self._roster.person(sharer.id).seat
            pig = above.bottom_strip(min(above.w, above.h))
            sprites.pig(page, seat, Mood.CHEERING if is_on else Mood.KEEN, pig)
            widgets.tick_box(page, pig.left_strip(_TICK_BOX).bottom_strip(_TICK_BOX), is_ticked=is_on)
            page.panel(name, fill=theme.GOLD if is_on else theme.CREAM, radius=10, edge=theme.INK)
            page.text(sharer.shown_name, name.inset(Space.TIGHT, 2), TextSize.BODY, colour=theme.INK)

    def _draw_winnings(self, page: Page, box: Box) -> None:
        won = self._won
        if won.rosette and not won.prizes:
            self._draw_rosette(page, box, won.rosette)
        elif len(won.prizes) == 1:
            (prize,) = won.prizes
            picture = _draw_exhibit(page, box, prize_words.name_of(prize), prize_words.how_it_was_won(prize))
            wardrobe.draw_prize(page, picture, prize)
        else:
            cells = box.stack(len(won.prizes), height=_TICKET_HEIGHT, gap=Space.TIGHT)
            for prize, cell in zip(won.prizes, cells, strict=True):
                self._draw_ticket(page, cell, prize)

    def _draw_rosette(self, page: Page, box: Box, rosette: Rosette) -> None:
        person = self._person
        picture = _draw_exhibit(
            page, box, rosette_words.rosette_count(person), rosette_words.next_prize(person)
        )
        page.picture(f"tour/{rosette}", picture)

    def _draw_ticket(self, page: Page, box: Box, prize: Prize) -> None:
        name = prize_words.name_of(prize)
        is_on = prize == self._tried_on
        label = _("{thing}, chosen").format(thing=name) if is_on else name
        stub, words = furniture.ticket_button(
            page,
            Control(wardrobe.peg_id(prize), box, label, partial(self._try_on, prize)),
            theme.RAISED,
            stub_width=_STUB_WIDTH,
            card=theme.GOLD if is_on else theme.CREAM,
            icon="check" if is_on else "right",
        )
        wardrobe.draw_prize(page, stub.inset(Space.SNUG, Space.TIGHT), prize)
        words = words.without_left(Space.SNUG)
        if words.h >= _ROOM_FOR_TWO_LINES:
            how, words = words.cut_bottom(words.h / 2)
            page.paragraph(
                prize_words.how_it_was_won(prize), how, TextSize.BODY, colour=theme.INK, align=LEFT
            )
        page.text(name, words, TextSize.LARGE, colour=theme.INK, align=LEFT)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        if self._tried_on is None:
            widgets.button(page, "done", box, _("Done"), self.go_back, icon="check", style=widgets.GO)
            return
        wear, later = box.columns((3, 2), gap=Space.ROOMY)
        put_on = partial(self._wear, self._tried_on)
        spoken = widgets.titled(_("Wear it"), prize_words.name_of(self._tried_on))
        widgets.button(
            page, "wear", wear, _("Wear it"), put_on, icon="check", style=widgets.GO, spoken=spoken
        )
        # Translators: a button that keeps a new prize without putting it on.
        widgets.button(page, "done", later, _("Save it for later"), self.go_back)


def _invitation() -> str:
    # Translators: "it" is a hat that several people have just won.
    return _("Pick each pig that wants to wear it.")


def _draw_exhibit(page: Page, box: Box, title: str, small_print: str) -> Box:
    """Draw a glow with words beneath it, and return the space in the glow for a picture."""
    print_box, rest = box.cut_bottom(_SMALL_PRINT)
    title_box, above = rest.cut_bottom(_LINE, gap=Space.TIGHT)
    page.fill(above, lights.glow)
    page.text(title, title_box, TextSize.HEADING, colour=theme.GOLD)
    page.paragraph(small_print, print_box, TextSize.LABEL)
    return above.inset(Space.ROOMY).at_most(*_LARGEST_PICTURE)
