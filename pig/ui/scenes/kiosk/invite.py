"""A kiosk's first question, and a lone visitor's only one: who will you race?"""

from functools import partial

from pig.i18n import _, counted, pgettext, sentences
from pig.i18n.languages import Language
from pig.match.setup import Seat, Setup
from pig.session.kiosk import KioskSession
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.kiosk import stands
from pig.ui.scenes.kiosk.languages import way_to_languages
from pig.ui.scenes.kiosk.lobby import Lobby
from pig.ui.scenes.kiosk.routes import InviteRoute, PigsRoute
from pig.ui.shell.starter import GameStarter

# These are controls' ids.
_GLOBE = "language"
_OTHER_LANGUAGE = "other language"

_FIRST_OFFERED = 1  # the second card, which is usually Easy

_ROOM_FOR_HAND = 34  # under an upright title, which the pointing hand must not cover
_FOOTER_ROW = 104
_SIDE_BUTTON_WIDTH = 150
_GAP = 10


class Invite(Lobby):
    """Shows a card for each game on offer, and starts the one that is pressed.

    Two smaller buttons lead to a choice of pig and of language. Until a visitor steers it, the focus walks
    along the cards and the globe by itself, so that one button can pick any of them.

    A visitor may have answered an invitation in another language on purpose or by chance. So a third button
    changes between that language and the kiosk's own, and is written in the one that it leads to.
    """

    needs_rest = True

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        starter: GameStarter,
        session: KioskSession,
        route: InviteRoute,
    ) -> None:
        super().__init__(services, navigator, starter)
        self._session = session
        self._has_choice = len(session.offer) > 1
        self._way_to_languages = way_to_languages(services)
        self._greeted_in = route.greeted_in
        usual_card = _FIRST_OFFERED if self._has_choice else 0
        self._first_card = usual_card if route.card is None else route.card

    def come_to_front(self) -> None:
        super().come_to_front()
        self._offer = self._session.offer  # the visitor may have another pig by now
        if not self.is_showing_rules:
            self.focus = _card_id(self._first_card)
        stops = [_card_id(index) for index in range(len(self._offer))]
        if self._way_to_languages:
            stops.append(_GLOBE)
        if self._other_language:
            stops.append(_OTHER_LANGUAGE)
        self._walked = [] if stands.is_pointing(self.services) else stops

    @property
    def _other_language(self) -> Language | None:
        languages = self.services.languages
        candidates = (languages.usual, self._greeted_in)
        return next((each for each in candidates if each and each != languages.current), None)

    def _change_to(self, language: Language) -> None:
        self.services.languages.use(language.code)
        self.come_to_front()
        self.services.say(self.spoken)

    @property
    def _question(self) -> str:
        return _("Who will you race?") if self._has_choice else _("Ready to race?")

    @property
    def _rules(self) -> str:
        setup = self._offer[0]  # every game on offer has the same rules
        return sentences(counted("The goal is {count}.", setup.goal), _(setup.variant.summary))

    @property
    def spoken_choices(self) -> str:
        return sentences(self._rules, self._question)

    @property
    def walked(self) -> list[str]:
        return self._walked

    def go_back(self) -> None:
        if self._session.is_preview and not self.is_showing_rules:
            self.navigator.quit()
        else:
            super().go_back()

    def _name(self, setup: Setup) -> str:
        """Return the word on a set-up's card."""
        if not self._has_choice:
            return pgettext("start a game", "Play")
        level = _rival(setup).level
        return level.rival_name if level else _("Friends")

    def compose_choices(self, page: Page) -> None:
        self._draw(page, lit=self.focus)
        page.prewarm(self._draw, for_each=[_card_id(index) for index in range(len(self._offer))])

    def _draw(self, page: Page, lit: str) -> None:
        """Lay out the screen as it looks when the card with the id `lit` has the focus."""
        page.is_dim = True
        title, body = stands.title_and_body(page, gap=_ROOM_FOR_HAND if page.is_upright else Space.USUAL)
        footer, cards = body.cut_bottom(_FOOTER_ROW * (2 if page.is_upright else 1), gap=Space.ROOMY)
        furniture.floor(page, cards.bottom - stands.FLOOR_BEHIND)
        self._draw_heading(page, title)

        for index, cell in enumerate(stands.card_places(page, cards, len(self._offer))):
            self._draw_card(page, cell, index, is_lit=_card_id(index) == lit)

        if page.is_upright:
            words, buttons = footer.rows(2, gap=Space.TIGHT)
        else:
            words = footer.inset(_SIDE_BUTTON_WIDTH + _GAP, 0)
            buttons = footer
        hints, rules = words.cut_bottom(stands.hints_height(self.services), gap=5)
        self._draw_side_buttons(page, buttons)
        if language := self._other_language:
            room = (
                buttons.inset(_SIDE_BUTTON_WIDTH + _GAP, 0)
                if page.is_upright
                else title.right_strip(_SIDE_BUTTON_WIDTH)
            )
            change = partial(self._change_to, language)
            widgets.button(page, _OTHER_LANGUAGE, room.inset(0, 3), language.name, change, icon="globe")
        furniture.plaque(page, rules)
        page.paragraph(self._rules, rules.inset(10, 3), TextSize.LARGE)
        stands.draw_button_hints(page, hints, self.services)

    def _draw_heading(self, page: Page, box: Box) -> None:
        """Draw the question, and in a preview the way back beside it."""
        between_corners = box.inset(_SIDE_BUTTON_WIDTH + _GAP, 0)
        if not self._session.is_preview:
            is_corner_taken = self._other_language and not page.is_upright
            stands.draw_heading(page, between_corners if is_corner_taken else box, self._question)
        elif page.is_upright:
            stands.draw_heading(page, stands.beside_back(box), self._question)
            stands.draw_back(page, box, self.go_back)
        else:
            stands.draw_heading(page, between_corners, self._question)
            corner = box.left_strip(_SIDE_BUTTON_WIDTH).inset(0, 3)
            stands.draw_end_preview(page, corner, self.go_back, takes_focus=True)

    def _draw_card(self, page: Page, card: Box, index: int, *, is_lit: bool) -> None:
        """Draw one game on offer: its rival, a group of friends, or everyone if there is no other game."""
        setup = self._offer[index]
        level = _rival(setup).level
        detail = ""
        press = partial(self.start, setup)
        if not self._has_choice:
            seats = setup.seats
        elif level:
            seats = setup.seats[1:]
        else:
            seats = stands.friends()
            detail = _("Up to 4 people")
            press = partial(self.navigator.go, PigsRoute(is_for_friends=True))
        name = self._name(setup)
        label = widgets.titled(name, level.label) if level and self._has_choice else name
        box = furniture.touchable(page, Control(_card_id(index), card, label, press))
        stands.draw_stand(page, box.inset(3), seats, name=name, detail=detail, is_lit=is_lit)

    def _draw_side_buttons(self, page: Page, row: Box) -> None:
        """Draw the buttons for another pig and another language, where there is a choice of those."""
        if not self._session.has_fixed_table:
            press = partial(self.navigator.go, PigsRoute(is_for_friends=False))
            control = Control("pig", row.left_strip(_SIDE_BUTTON_WIDTH), _("Your pig"), press)
            picture = _draw_picture_button(page, control)
            visitor = self._offer[0].seats[0]
            sprites.portrait(page, visitor, picture.inset(0, -4), mood=Mood.KEEN)
            page.picture("icons/swap", picture.right_strip(30).square(), tint=theme.INK)
        if self._way_to_languages:
            press = partial(self.navigator.go, self._way_to_languages)
            control = Control(_GLOBE, row.right_strip(_SIDE_BUTTON_WIDTH), _("Language"), press)
            picture = _draw_picture_button(page, control)
            page.picture("globe", picture.inset(3).square())


def _draw_picture_button(page: Page, control: Control) -> Box:
    """Draw a button with its label along the bottom, and return the space for its picture."""
    words, picture = widgets.pressable(page, control).inset(Space.SNUG, Space.TIGHT).cut_bottom(24)
    page.text(control.label, words, TextSize.LARGE, colour=widgets.PLAIN.ink)
    return picture


def _rival(setup: Setup) -> Seat:
    """Return the seat after the visitor's own."""
    return setup.seats[1]


def _card_id(index: int) -> str:
    return f"offer {index}"
