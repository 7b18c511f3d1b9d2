"""Entering a name: typed, pasted, or picked from keys on the screen."""

import math
from contextlib import suppress
from functools import partial

import pygame

from pig.family.people import Person
from pig.i18n import _, capitals, pgettext, sentences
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
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu.routes import NameRoute
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.roster import Roster

MOST_KEYS = 50  # five rows
_ALPHABETS = {
    "ABC": "abcdefghijklmnopqrstuvwxyz-'.!1234567890",
    "ÁÑÖ": "áàâãäåæçčćéèêëěęíîïłñńóôõöøřśšßúùûüýžźżğ",
    "АБВ": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўј-",
}
_LONGEST_PASTE = 1000
_SAME_MOMENT = 0.1  # seconds: the key that ends composing may be reported just after the text
_ERASING = (Intent.ERASE, Intent.CLAIM)

_LARGEST = (780, 470)
_LARGEST_UPRIGHT = (780, 600)
_FIELD_WIDTH = 520
_FIELD_HEIGHT = 60
_COUNT_WIDTH = 56
_SELECTION_HEIGHT = 40
_CURSOR_HEIGHT = 34
_LINE = 3
_OBJECTION = 26
_UPRIGHT_OBJECTION = 44
_TOOLS_HEIGHT = 50
_TOOL_WIDTHS = (1, 1.3, 1.6, 1, 2)


def _alphabets() -> dict[str, str]:
    """Return the alphabets by name. The language's own is first, and replaces any that begins like it."""
    # Translators: up to 50 keys for spelling a name, in lower case. Keep the hyphen and the digits. Where
    # letters cannot spell a name, as in Chinese, give the characters of pet names and family names.
    own = pgettext("on-screen letters", "abcdefghijklmnopqrstuvwxyz-'.!1234567890")[:MOST_KEYS]
    name = capitals(own[:3])
    return {name: own} | {other: letters for other, letters in _ALPHABETS.items() if other != name}


def _spoken_letter(letter: str) -> str:
    """Return a key's name. A voice says nothing at all for a mark by itself."""
    return {
        "-": _("Hyphen"),
        "'": _("Apostrophe"),
        ".": _("Full stop"),
        "!": _("Exclamation mark"),
    }.get(letter, letter)


class NameEntry(Scene):
    """Takes a name from a keyboard, an input method, the clipboard or its own keys, for a pad or a finger.

    Done asks the roster whether the name will do, and says why if it will not. If the unnamed first player
    gives the name of someone saved, it asks whether they are that person. Settings borrows it for other
    text, which its route describes.
    """

    default_focus = "done"
    context = Context.TYPING

    def __init__(self, services: Services, navigator: Navigator, roster: Roster, route: NameRoute) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._route = route
        self._text = route.asker.name if route.asker and route.asker.has_name else ""
        self._longest = LONGEST_NAME
        if route.free_text:
            self._text = route.free_text.text
            self._longest = route.free_text.longest
        self._refused = ""  # a name that Done would not take
        self._free_text_objection = ""  # to that; it is kept, because finding it may mean opening a file
        self._is_selected = bool(self._text)  # so that the first letter replaces the old name
        self._composing = ""  # what an input method has not typed yet
        self._composed_at = -math.inf
        self._alphabets = _alphabets()
        self._alphabet = 0
        self._is_case_flipped = False
        if services.devices.last.is_pad:
            self.focus = "key 0"

    @property
    def spoken(self) -> str:
        so_far = _("So far it is {name}.").format(name=self._text) if self._text else ""
        objection = self._objection if self._text and self._text == self._refused else ""
        free_text = self._route.free_text
        question = free_text.title if free_text else _("Type a name.")
        return sentences(question, so_far, objection)

    def come_to_front(self) -> None:
        super().come_to_front()
        self._composing = ""  # an input method gives up behind another scene
        self._composed_at = -math.inf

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
        self.services.sound(Sound.NUDGE if len(typed) > self._longest else Sound.TICK)
        self._text = typed[: self._longest]
        self._is_selected = False
        self._is_case_flipped = False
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

    @property
    def _objection(self) -> str:
        if self._route.free_text:
            return self._free_text_objection
        return self._roster.objection(clean_name(self._text), asker=self._route.asker)

    def _finish(self) -> None:
        if self._composing:
            self._add(self._composing)
        name = clean_name(self._text)
        if free_text := self._route.free_text:
            name = self._text.strip()
            self._free_text_objection = free_text.objection(name)
        asker = self._route.asker
        if objection := self._objection:
            self._refused = self._text
            self.nudge("done")
            self.services.say(objection)
        elif asker and (heir := self._roster.heir(name, asker=asker)):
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
        question = ConfirmRoute(
            title, detail, safe=_("No"), risky=_("That's me"), on_risky=agree, asker=heir.seat
        )
        self.navigator.go(question)

    def compose(self, page: Page) -> None:
        free_text = self._route.free_text
        body = furniture.sheet(page, free_text.title if free_text else _("Name"), self.go_back)
        body = body.at_most(*(_LARGEST_UPRIGHT if page.is_upright else _LARGEST))
        field, rest = body.cut_top(_FIELD_HEIGHT)
        objection, rest = rest.cut_top(_UPRIGHT_OBJECTION if page.is_upright else _OBJECTION)
        if self._text == self._refused:
            page.paragraph(self._objection, objection, TextSize.BODY, colour=theme.GOLD)
        self._draw_field(page, field if free_text else field.at_most(_FIELD_WIDTH, field.h))
        tools, keys = furniture.board(page, rest).cut_bottom(_TOOLS_HEIGHT, gap=Space.USUAL)
        self._draw_letters(page, keys)
        self._draw_tools(page, tools)

    def _draw_letters(self, page: Page, box: Box) -> None:
        letters = list(self._alphabets.values())[self._alphabet]
        starts_word = self._is_selected or self._text[-1:] in ("", " ", "-")
        is_upper_case = starts_word != self._is_case_flipped
        cells = box.grid(len(letters), across=8 if page.is_upright else 10, gap=Space.TIGHT)
        for index, (letter, cell) in enumerate(zip(letters, cells, strict=True)):
            if is_upper_case and len(capitals(letter)) == 1:  # ß would become SS
                letter = capitals(letter)
            control = Control(f"key {index}", cell, _spoken_letter(letter), partial(self._add, letter))
            face = widgets.pressable(page, control)
            page.text(letter, face, TextSize.LARGE, colour=widgets.PLAIN.ink)

    def _draw_tools(self, page: Page, box: Box) -> None:
        names = list(self._alphabets)
        following = names[(self._alphabet + 1) % len(names)]
        shift, alphabet, space, erase, done = box.columns(_TOOL_WIDTHS, gap=Space.SNUG)
        widgets.icon_button(page, "shift", shift, _("Capitals"), self._flip_case, icon="shift")
        spoken = widgets.titled(_("Other letters"), following)
        widgets.button(page, "alphabet", alphabet, following, self._next_alphabet, spoken=spoken)
        widgets.icon_button(page, "space", space, _("Space"), partial(self._add, " "), icon="space")
        widgets.icon_button(page, "erase", erase, _("Erase"), self._erase, icon="erase", repeats=True)
        widgets.button(page, "done", done, _("Done"), self._finish, icon="check", style=widgets.GO)

    def _draw_field(self, page: Page, box: Box) -> None:
        """Draw the name, with what is being composed underlined, or else a selection or a cursor."""
        page.panel(box, fill=theme.CREAM, radius=16, edge=theme.INK, line=3)
        count, words = box.inset(Space.ROOMY, Space.USUAL).cut_right(_COUNT_WIDTH, gap=Space.USUAL)
        page.text_field = words
        text = self._text
        if self._composing:
            text = self._composing if self._is_selected else text + self._composing
        width = min(words.w, page.width_of(text, TextSize.HEADING))
        middle, height = words.centre
        end = middle + width / 2
        if self._composing:
            underlined = min(width, page.width_of(self._composing, TextSize.HEADING))
            line = Box(end - underlined, words.bottom - Space.TIGHT, underlined, _LINE)
            page.panel(line, fill=theme.RED, radius=1)
        elif self._is_selected:
            page.panel(words.at_most(width + Space.ROOMY, _SELECTION_HEIGHT), fill=theme.GOLD, radius=8)
        else:
            page.panel(Box.around((end + _LINE, height), _LINE, _CURSOR_HEIGHT), fill=theme.RED, radius=1)
        page.text(text, words, TextSize.HEADING, colour=theme.INK)
        page.text(f"{len(self._text)}/{self._longest}", count, TextSize.SMALL, colour=theme.INK)
