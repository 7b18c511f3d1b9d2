"""The help's table of keys and buttons."""

from collections.abc import Collection
from typing import NamedTuple

from pig.i18n import _, pgettext, sentences
from pig.match.class_game import Lesson
from pig.match.setup import Setup, Way
from pig.ui.fair import furniture
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.input import speech_keys
from pig.ui.framework.input.bindings import MoveButton
from pig.ui.framework.input.captions import cabinet_caption
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.input.keyboard import fullscreen_key, help_key
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize

_LARGEST = (560, 480)
_COLUMN_SHARES = (2, 1, 1)  # the action, its key and its pad button
_COLUMN_GAP = 10
_KEY = (104, 34)
_KEY_MARGIN = 2  # above and below it
_HEADING_ICON = 30
_CABINET_BUTTON = 84
_CABINET_NAME_HEIGHT = 40


class _Action(NamedTuple):
    """One row of the table: something to do, and the codes of what does it."""

    name: str
    key: str
    pad: str = ""  # empty if no button of a pad does it


class Keys:
    """The keys and buttons of one game, with Roll and Bank as the player has mapped them."""

    def __init__(self, services: Services, *, game: Setup | Lesson, shortcuts: Collection[Intent]) -> None:
        self._services = services
        self._game = game
        self._shortcuts = shortcuts

    @property
    def spoken(self) -> str:
        line = pgettext("an action and its key", "{action}: {key}.")
        caption = self._services.devices.caption
        has_pad = self._services.devices.last.kind == "pad"
        lines = []
        for action in self._actions():
            code = action.pad if has_pad and action.pad else action.key
            lines.append(line.format(action=action.name, key=caption(code).word))
        return sentences(*lines)

    def draw(self, page: Page, box: Box) -> None:
        paper = furniture.poster(page, box.at_most(*_LARGEST))
        actions = self._actions()
        heading, *rows = paper.rows(len(actions) + 1)
        _corner, keyboard, pad = heading.inset(Space.USUAL, 0).columns(_COLUMN_SHARES, gap=_COLUMN_GAP)
        page.picture("icons/keyboard", keyboard.at_most(_HEADING_ICON, _HEADING_ICON), tint=theme.RED)
        page.picture("icons/pad", pad.at_most(_HEADING_ICON, _HEADING_ICON), tint=theme.RED)
        for stripe in rows[::2]:  # which lead the eye from an action to its keys
            page.panel(stripe, fill=theme.SAND, radius=Space.USUAL)
        for action, row in zip(actions, rows, strict=True):
            name, key, button = row.inset(Space.USUAL, _KEY_MARGIN).columns(_COLUMN_SHARES, gap=_COLUMN_GAP)
            page.text(action.name, name, TextSize.LABEL, colour=theme.INK, align=LEFT)
            self._draw_key(page, key, action.key)
            if action.pad:
                self._draw_key(page, button, action.pad)

    def _draw_key(self, page: Page, box: Box, code: str) -> None:
        furniture.key(page, box.at_most(*_KEY), self._services.devices.caption(code))

    def _actions(self) -> list[_Action]:
        shortcuts = {
            Intent.HELP: _Action(_("Help"), key=help_key(), pad="pad:back"),
            Intent.MUTE: _Action(_("Mute"), key="key:m"),
            Intent.FULLSCREEN: _Action(_("Full screen"), key=fullscreen_key()),
        }
        return [
            *self._moves(),
            _Action(_("Pause"), key="key:escape", pad="pad:start"),
            _Action(_("Choose in a menu"), key="key:return", pad="pad:a"),
            *(action for intent, action in shortcuts.items() if intent in self._shortcuts),
            self._speech_action(_("Speech"), speech_keys.SWITCH),
            # Translators: what a key does. In a game it reads out the scores, and elsewhere the screen.
            self._speech_action(_("Read it out"), speech_keys.REPEAT),
        ]

    def _speech_action(self, name: str, shortcut: speech_keys.Shortcut) -> _Action:
        settings = self._services.settings
        key = speech_keys.key_for(shortcut, settings)
        return _Action(name, key=key, pad=speech_keys.pad_button_for(shortcut, settings))

    def _moves(self) -> list[_Action]:
        """Return the actions that depend on the way of playing."""
        roll_key, roll_pad, _roll_button = self._services.settings.roll
        bank_key, bank_pad, _bank_button = self._services.settings.bank
        roll = _Action(pgettext("move", "Roll"), key=roll_key, pad=roll_pad)
        bank = _Action(pgettext("move", "Bank"), key=bank_key, pad=bank_pad)
        coach = _Action(_("Ask the coach"), key="key:h", pad="pad:y")
        # Translators: type the number that a real die shows.
        face = _Action(_("Enter a face"), key="key:1–6", pad=roll_pad)
        undo = _Action(_("Undo"), key="key:backspace", pad="pad:x")

        game = self._game
        if isinstance(game, Lesson):
            all_sat = bank._replace(name=_("All sat"))
            hide = coach._replace(name=_("Hide the total"))
            look_back = _Action(_("Look back"), key="key:l")
            if game.has_real_dice:
                return [face, all_sat, undo, hide, look_back]
            # These two keys are what a teacher's clicker sends.
            return [
                roll._replace(key="key:page down"),
                all_sat._replace(key="key:page up"),
                undo._replace(pad=bank_pad),
                hide,
                look_back,
            ]
        if game.way is Way.TOGETHER:
            return [roll, bank._replace(key="key:1–8")]
        if game.way is Way.REAL_DICE:
            return [face, bank, undo, coach]
        return [roll, bank, coach]


class CabinetButtons:
    """All that a kiosk's two buttons do, in place of the table of keys."""

    def __init__(self, setup: Setup) -> None:
        self._has_coach = setup.way is not Way.TOGETHER

    def _uses(self, button: MoveButton) -> str:
        held_to_pause = _("Hold it down to pause.")
        if button is MoveButton.BANK:
            return sentences(_("It keeps your points, and moves on in a menu."), held_to_pause)
        held = _("Hold it down to ask the coach.") if self._has_coach else held_to_pause
        return sentences(_("It rolls, and chooses in a menu."), held)

    @property
    def spoken(self) -> str:
        lines = [widgets.titled(cabinet_caption(button).word, self._uses(button)) for button in MoveButton]
        return sentences(*lines)

    def draw(self, page: Page, box: Box) -> None:
        paper = furniture.poster(page, box.at_most(*_LARGEST))
        for button, row in zip(MoveButton, paper.rows(len(MoveButton), gap=Space.USUAL), strict=True):
            caption = cabinet_caption(button)
            picture, words = row.inset(Space.ROOMY).cut_left(_CABINET_BUTTON, gap=Space.WIDE)
            page.panel(picture.square(), fill=theme.INK, radius=Space.WIDE)
            page.picture(f"icons/{caption.icon}", picture.square().inset(Space.USUAL), tint=caption.colour)
            block = words.at_most(words.w, _CABINET_NAME_HEIGHT + _CABINET_BUTTON)
            name, uses = block.cut_top(_CABINET_NAME_HEIGHT)
            page.text(caption.word, name, TextSize.HEADING, colour=theme.RED, align=LEFT)
            page.paragraph(self._uses(button), uses, TextSize.LABEL, colour=theme.INK, align=LEFT)
