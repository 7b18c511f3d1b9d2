"""Entering a name: typed, pasted, or picked from keys on the screen."""

import math
from contextlib import suppress
from functools import partial

import pygame

from pig.family.people import Person
from pig.i18n import _, capitals, pgettext
from pig.match.names import LONGEST_NAME, clean_name, visible
from pig.timeline.cues import Sound
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Context, Intent
from pig.ui.framework.input.press import KEYS, Press
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.menu.routes import NameRoute
from pig.ui.shell.confirm import ConfirmRoute

MOST_KEYS = 50  # five rows
_ALPHABETS = {
    "ABC": "abcdefghijklmnopqrstuvwxyz-'.!1234567890",
    "ÁÑÖ": "áàâãäåæçčćéèêëěęíîïłñńóôõöøřśšßúùûüýžźżğ",
    "АБВ": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўј-",
}
_LONGEST_PASTE = 1000
_SAME_MOMENT = 0.1  # seconds: the key that ends composing may be reported just after the text
_ERASING = (Intent.ERASE, Intent.CLAIM)


def _alphabets() -> dict[str, str]:
    """The language's own comes first, in place of any that starts with the same three letters."""
    # Translators: up to 50 keys for spelling a name, in lower case. Keep the hyphen and the digits. Where
    # letters cannot spell a name, as in Chinese, give the characters of pet names and family names.
    own = pgettext("on-screen letters", "abcdefghijklmnopqrstuvwxyz-'.!1234567890")[:MOST_KEYS]
    name = capitals(own[:3])
    return {name: own} | {other: letters for other, letters in _ALPHABETS.items() if other != name}


class NameEntry(Scene):
    default_focus = "done"
    context = Context.TYPING

    def __init__(self, services: Services, navigator: Navigator, route: NameRoute) -> None:
        super().__init__(services, navigator)
        self._text, self._route = route.current, route
        self._refused = ""  # a name that Done would not take
        self._is_selected = True  # so that the first letter replaces the old name
        self._composing = ""  # what an input method has not typed yet
        self._composed_at = -math.inf
        self._alphabets, self._alphabet = _alphabets(), 0
        self._is_case_flipped = False
        if services.devices.last.is_pad:
            self.focus = "key 0"

    @property
    def spoken(self) -> str:
        return _("Type a name.")

    def come_to_front(self) -> None:
        super().come_to_front()
        self._composing, self._composed_at = "", -math.inf  # an input method gives up behind another scene

    def type_text(self, text: str) -> None:
        self.focus = "done"  # so that Enter after typing finishes
        self.compose_text("")
        self._add(text)

    def compose_text(self, text: str) -> None:
        if self._composing:
            self._composed_at = self.age
        self._composing = visible(text)

    def _add(self, text: str) -> None:
        kept = "" if self._is_selected else self._text
        typed = visible(kept + text[:_LONGEST_PASTE])
        if not typed and self._is_selected:
            return
        self.services.sound(Sound.NUDGE if len(typed) > LONGEST_NAME else Sound.TICK)
        self._text, self._is_selected, self._is_case_flipped = typed[:LONGEST_NAME], False, False
        self.services.say(self._text)

    def handle(self, intent: Intent, press: Press) -> None:
        if press.device == KEYS and (self._composing or self.age - self._composed_at < _SAME_MOMENT):
            return  # Enter, Esc, the arrows and Backspace were for the input method
        if intent is Intent.PASTE:
            with suppress(pygame.error, UnicodeError):
                self.type_text(pygame.scrap.get_text())
        elif intent in _ERASING:
            self._erase()
        else:
            super().handle(intent, press)

    def repeat(self, intent: Intent, press: Press) -> None:
        if intent in _ERASING:
            self.handle(intent, press)
        else:
            super().repeat(intent, press)

    def _erase(self) -> None:
        self._text = "" if self._is_selected else self._text[:-1]
        self._is_selected = False
        # Translators: spoken when the last letter has been erased.
        self.services.say(self._text or _("Empty"))

    def _flip_case(self) -> None:
        self._is_case_flipped = not self._is_case_flipped

    def _next_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(self._alphabets)

    def _finish(self) -> None:
        if self._composing:
            self._add(self._composing)
        name = clean_name(self._text)
        if objection := self._route.objection(name):
            self._refused = self._text
            self.nudge("done")
            self.services.say(objection)
        elif self._route.heir and (heir := self._route.heir(name)):
            self._ask_if_they_are(heir)
        else:
            self._accept(name)

    def _accept(self, name: str) -> None:
        self.navigator.back()  # first, because whoever asked may want to go on elsewhere
        self._route.on_done(name)

    def _ask_if_they_are(self, heir: Person) -> None:
        def agree() -> None:
            self.navigator.back()
            self._accept(heir.name)

        title = _("Are you {name}?").format(name=heir.name)
        detail = _("Your results and rosettes will be added to theirs. That cannot be undone.")
        self.navigator.go(ConfirmRoute(title, detail, _("No"), _("That's me"), agree, asker=heir.seat))

    def compose(self, page: Page) -> None:
        page.is_dim = True
        body = furniture.stall_front(page, _("Name"), self.go_back)[1].at_most(
            760, 560 if page.is_upright else 470
        )
        field, rest = body.cut_top(64)
        objection, rest = rest.cut_top(44 if page.is_upright else 28)
        if self._text == self._refused:
            page.paragraph(self._route.objection(clean_name(self._text)), objection, 17, colour=theme.GOLD)
        self._field(page, field.at_most(520, 64))
        tools, keys = rest.cut_bottom(56, gap=8)
        names = list(self._alphabets)
        starts_word = self._is_selected or self._text[-1:] in ("", " ", "-")
        letters = self._alphabets[names[self._alphabet]]
        is_upper_case = starts_word != self._is_case_flipped
        cells = keys.grid(len(letters), 8 if page.is_upright else 10, 6)
        for index, (letter, cell) in enumerate(zip(letters, cells, strict=True)):
            if is_upper_case and len(capitals(letter)) == 1:  # ß would become SS
                letter = capitals(letter)
            face = widgets.pressable(page, Control(f"key {index}", cell, letter, partial(self._add, letter)))
            page.text(letter, face, 26)

        shift, alphabet, space, erase, done = tools.columns((1, 1.3, 1.6, 1, 2), gap=6)
        widgets.icon_button(page, "shift", shift, _("Capitals"), self._flip_case, "shift")
        following = names[(self._alphabet + 1) % len(names)]
        widgets.button(page, "alphabet", alphabet, following, self._next_alphabet)
        widgets.icon_button(page, "space", space, _("Space"), partial(self._add, " "), "space")
        widgets.icon_button(page, "erase", erase, _("Erase"), self._erase, "erase", repeats=True)
        widgets.button(page, "done", done, _("Done"), self._finish, icon="check", style=widgets.GO)

    def _field(self, page: Page, box: Box) -> None:
        page.panel(box, fill=theme.CREAM, radius=16, edge=theme.INK, line=3)
        count, words = box.inset(14, 8).cut_right(46, gap=10)
        page.text_field = words
        text = self._text
        if self._composing:
            text = self._composing if self._is_selected else text + self._composing
        width = min(words.w, page.width_of(text, 32))
        end = words.centre[0] + width / 2
        if self._composing:
            underlined = min(width, page.width_of(self._composing, 32))
            page.panel(Box(end - underlined, words.bottom - 4, underlined, 3), fill=theme.RED, radius=1)
        elif self._is_selected:
            page.panel(words.at_most(width + 12, 42), fill=theme.GOLD, radius=8)
        else:
            page.panel(Box.around((end + 3, words.centre[1]), 3, 34), fill=theme.RED, radius=1)
        page.text(text, words, 32, colour=theme.INK)
        page.text(f"{len(self._text)}/{LONGEST_NAME}", count, 14, colour=theme.INK)
