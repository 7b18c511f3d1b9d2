"""How to play."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pig.i18n import N_, _, counted, pgettext, sentences
from pig.match.class_game import Lesson
from pig.match.setup import Setup, new_seat
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.strategy.players import CHASE_TARGET, TARGETS
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, lessons, sprites, ways
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.input.intents import Intent
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.scenes.school.routes import OddsBoardRoute, WhyTwentyRoute

_BASICS = Tab("tab basics", N_("Basics"), "dice")
_RULES = Tab("tab rules", N_("Rules"), "list")
_TIPS = Tab("tab tips", N_("Tips"), "bulb")
_RIVALS = Tab("tab rivals", N_("Rivals"), "people")
_KEYS = Tab("tab keys", N_("Keys"), "keyboard")
_TABS: tuple[Tab, ...] = (_BASICS, _RULES, _TIPS, _RIVALS, _KEYS)

_TIPS_BY_PICTURE = {
    "bank": N_("In Classic, bank near 20. Past that, one more roll loses more than it gains on average."),
    "flag": N_("When a rival is about to win, roll on. Points banked too late are no use."),
    "coin": N_("A 1 is never “due”. Every roll has the same risk; only your stake grows."),
    "rosette": N_("John Scarne put Pig in print in 1945. It is now a classroom favourite for probability."),
}
_FAIR_PLAY = N_("No computer player can see or change the dice.")


class _Shortcut(NamedTuple):
    action: str
    key: str  # a code
    pad: str = ""


def _manner(level: Level) -> str:
    match level:
        case Level.GENTLE:
            return counted("Banks at {count}. Just right for small children.", TARGETS[level])
        case Level.EASY:
            return counted("Banks at {count}, whatever the score.", TARGETS[level])
        case Level.MEDIUM:
            return counted(
                "Banks at {count}, or {more} to chase a leader near the goal.",
                TARGETS[level],
                more=CHASE_TARGET,
            )
        case Level.HARD:
            return _("The toughest. When two players take turns, it knows the exact odds.")


class Help(Scene):
    def __init__(
        self, services: Services, navigator: Navigator, game: Setup | Lesson, shortcuts: Collection[Intent]
    ) -> None:
        super().__init__(services, navigator)
        self._variant, self._working_shortcuts = game.variant, shortcuts
        self._guide = ways.CLASS if isinstance(game, Lesson) else ways.GUIDES.get(game.way)
        self._tabs = _TABS
        self._game = game
        if self._guide in (ways.CLASS, ways.TOGETHER):  # a variant's rules tell of taking turns
            self._tabs = tuple(tab for tab in _TABS if tab is not _RULES)
        self._tab = _BASICS if game.variant is CLASSIC or self._guide else _RULES  # the basics are Classic's
        self.focus = self._tab.id

    @property
    def spoken(self) -> str:
        if self._tab is _BASICS:
            return self._guide.spoken if self._guide else lessons.spoken()
        if self._tab is _RULES:
            title = _("The rules of {variant}.").format(variant=_(self._variant.name))
            return sentences(title, *map(_, self._variant.rules))
        if self._tab is _TIPS:
            return sentences(*map(_, _TIPS_BY_PICTURE.values()))
        if self._tab is _RIVALS:
            rivals = (
                sentences(_("This is {name}.").format(name=rival.label), _manner(rival)) for rival in Level
            )
            return sentences(*rivals, _(_FAIR_PLAY))
        line = pgettext("an action and its key", "{action}: {key}.")
        return sentences(
            *(
                line.format(action=row.action, key=self.services.devices.caption(row.key).word)
                for row in self._shortcuts()
            )
        )

    def _show(self, tab: Tab) -> None:
        self._tab = tab
        self.services.say(self.spoken)

    def compose(self, page: Page) -> None:
        self._compose_tab(page, self._tab)
        page.prewarm(self._compose_tab, for_each=self._tabs)

    def _compose_tab(self, page: Page, tab: Tab) -> None:
        tabs, body = furniture.sheet(page, _("How to play"), self.go_back).cut_top(52, gap=10)
        widgets.tabs(page, tabs.at_most(700, tabs.h), self._tabs, tab, self._show)
        draw = {
            _BASICS: self._guide.draw if self._guide else lessons.worked_turn,
            _RULES: self._rules,
            _TIPS: self._tips,
            _RIVALS: self._rivals,
            _KEYS: self._keys,
        }[tab]
        draw(page, body)

    def _tips(self, page: Page, box: Box) -> None:
        link, box = box.at_most(700, box.h).cut_bottom(widgets.TARGET, gap=8)
        why = partial(self.navigator.go, WhyTwentyRoute())
        odds = partial(self.navigator.go, OddsBoardRoute())
        first, second = link.at_most(530, link.h).columns(2, gap=10)
        widgets.button(page, "why 20", first, _("Why 20?"), why, icon="chart", style=widgets.GO)
        widgets.button(page, "odds board", second, _("Odds board"), odds, icon="dice", style=widgets.GO)
        rows = box.stack(len(_TIPS_BY_PICTURE), 110, 6)
        for (picture, tip), row in zip(_TIPS_BY_PICTURE.items(), rows, strict=True):
            lessons.illustrated(page, row, picture, _(tip), size=19)

    def _rules(self, page: Page, box: Box) -> None:
        variant = self._variant
        heading, rules = widgets.beside(page, box)
        heading = heading.at_most(heading.w, 240)
        page.card(heading)
        picture, name, summary = heading.inset(14).rows((4, 2, 4), gap=4)
        sprites.variant_picture(page, variant, picture)
        page.text(_(variant.name), name, 28, colour=theme.GOLD)
        page.paragraph(_(variant.summary), summary, 17)
        rows = rules.stack(len(variant.rules), 76, 6)
        for index, (rule, row) in enumerate(zip(variant.rules, rows, strict=True)):
            page.card(row)
            badge, words = row.inset(12, 4).cut_left(32, gap=10)
            page.dot(badge.centre, 32, theme.GOLD)
            page.text(str(index + 1), badge, 19, colour=theme.INK)
            page.paragraph(_(rule), words, 18, align=LEFT)

    def _rivals(self, page: Page, box: Box) -> None:
        note, box = box.cut_bottom(26, gap=6)
        page.text(_(_FAIR_PLAY), note, 18, weight=BOLD)
        for level, cell in zip(Level, box.grid(4, 2 if page.is_upright else 4, 8), strict=True):
            page.card(cell)
            picture, name, text = cell.inset(10).rows((5, 1.2, 3.4), gap=2)
            seat = new_seat((), level)
            sprites.pig(page, seat, Mood.CALM, picture)
            page.text(level.label, name, 26, colour=colours.SEATS[seat.look])
            page.paragraph(_manner(level), text, 16)

    def _moves(self) -> list[_Shortcut]:
        settings = self.services.settings
        roll = _Shortcut(pgettext("move", "Roll"), *settings.roll[:2])
        bank = _Shortcut(pgettext("move", "Bank"), *settings.bank[:2])
        coach = _Shortcut(_("Ask the coach"), "key:h", pad="pad:y")
        if self._guide is ways.TOGETHER:
            return [roll, bank._replace(key="key:1–8")]
        # Translators: type the number that a real die shows.
        face = _Shortcut(_("Enter a face"), "key:1–6", roll.pad)
        undo = _Shortcut(_("Undo"), "key:backspace", pad="pad:x")
        if self._guide is ways.REAL_DICE:
            return [face, bank, undo, coach]
        if isinstance(self._game, Lesson):
            all_sat = bank._replace(action=_("All sat"))
            extras = [coach._replace(action=_("Hide the total")), _Shortcut(_("Look back"), "key:l")]
            if self._game.has_real_dice:
                return [face, all_sat, undo, *extras]
            return [roll._replace(key="key:page down"), all_sat._replace(key="key:page up"), *extras]
        return [roll, bank, coach]

    def _shortcuts(self) -> list[_Shortcut]:
        always = [
            *self._moves(),
            _Shortcut(_("Pause"), "key:escape", pad="pad:start"),
            _Shortcut(_("Choose in a menu"), "key:return", pad="pad:a"),
        ]
        others = {
            Intent.HELP: _Shortcut(_("Help"), "key:f1", pad="pad:back"),
            Intent.MUTE: _Shortcut(_("Mute"), "key:m"),
            Intent.FULLSCREEN: _Shortcut(_("Full screen"), "key:f11"),
        }
        return always + [row for intent, row in others.items() if intent in self._working_shortcuts]

    def _keys(self, page: Page, box: Box) -> None:
        box, shortcuts, shares = box.at_most(620, 440), self._shortcuts(), (2, 1, 1)
        page.card(box)
        heading, *rows = box.inset(20, 10).rows(len(shortcuts) + 1, gap=5)
        for icon, cell in zip(("keyboard", "pad"), heading.columns(shares, gap=10)[1:], strict=True):
            page.picture(f"icons/{icon}", cell.square(), tint=theme.GOLD)
        for shortcut, row in zip(shortcuts, rows, strict=True):
            name, *cells = row.at_most(row.w, 36).columns(shares, gap=10)
            page.text(shortcut.action, name, 19, align=LEFT)
            for code, cell in zip((shortcut.key, shortcut.pad), cells, strict=True):
                if code:
                    page.panel(cell.at_most(100, cell.h), fill=theme.CREAM, radius=9)
                    caption = self.services.devices.caption(code)
                    widgets.key_caption(page, cell.at_most(94, cell.h), caption, 18, theme.INK)
