"""How to play."""

from pig.match.setup import new_seat
from pig.rules.registry import CLASSIC
from pig.strategy.levels import Level
from pig.strategy.players import CHASE_TARGET, TARGETS
from pig.timeline.cues import Mood
from pig.ui.basics import theme
from pig.ui.basics.geometry import Box
from pig.ui.input.bindings import caption
from pig.ui.kit import widgets
from pig.ui.kit.page import Page
from pig.ui.render.canvas import LEFT
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Stage
from pig.ui.text.fonts import BOLD
from pig.ui.views import lessons, sprites

_TABS = {"Basics": "dice", "Rules": "list", "Tips": "bulb", "Rivals": "people", "Keys": "keyboard"}
_TIPS = (
    ("bank", "In Classic, bank near 20. Past that, one more roll loses more than it gains on average."),
    ("flag", "When a rival is about to win, roll on. Points banked too late are no use."),
    ("coin", "A 1 is never “due”. Every roll has the same risk; only your stake grows."),
    (
        "rosette",
        "John Scarne put Pig in print in 1945. It is now a classroom favourite for probability.",
    ),
)
_RIVALS = {
    Level.GENTLE: f"Banks at {TARGETS[Level.GENTLE]}. Just right for small children.",
    Level.EASY: f"Banks at {TARGETS[Level.EASY]}, whatever the score.",
    Level.MEDIUM: f"Banks at {TARGETS[Level.MEDIUM]}, or {CHASE_TARGET} to chase a leader near the goal.",
    Level.HARD: "Works out the exact odds of every move. With two players it never slips.",
}
_FAIR_PLAY = "No computer player can see or change the dice."


class Help(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._variant = stage.draft.variant
        self._tab = "Basics" if self._variant is CLASSIC else "Rules"  # the basics are Classic's
        self.focus = f"tab {self._tab}"

    @property
    def spoken(self) -> str:
        return {
            "Basics": lessons.SPOKEN,
            "Rules": " ".join((f"{self._variant.name}.", *self._variant.rules)),
            "Tips": " ".join(words for _, words in _TIPS),
            "Rivals": " ".join(
                (*(f"{level.label}. {words}" for level, words in _RIVALS.items()), _FAIR_PLAY)
            ),
            "Keys": " ".join(f"{action}: {key}." for action, key, _ in self._keys()),
        }[self._tab]

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.stage.say(self.spoken)

    def compose(self, page: Page) -> None:
        tabs, body = widgets.sheet(page, "How to play", self.go_back).cut_top(52, 10)
        widgets.tabs(page, tabs.at_most(700, tabs.h), _TABS, self._tab, self._show)
        match self._tab:
            case "Basics":
                lessons.worked_turn(page, body)
            case "Rules":
                self._rules(page, body)
            case "Tips":
                for (picture, words), row in zip(
                    _TIPS, body.at_most(700, body.h).stack(4, 110, 8), strict=True
                ):
                    lessons.illustrated(page, row, picture, words, 19)
            case "Rivals":
                self._rivals(page, body)
            case _:
                self._key_table(page, body.at_most(620, 440))

    def _rules(self, page: Page, box: Box) -> None:
        variant = self._variant
        heading, rules = widgets.beside(page, box)
        heading = heading.at_most(heading.w, 240)
        page.card(heading)
        picture, name, summary = heading.inset(14).rows((4, 2, 4), 4)
        sprites.variant_picture(page, variant, picture)
        page.text(variant.name, name, 28, theme.GOLD)
        page.paragraph(variant.summary, summary, 17)
        for number, (rule, row) in enumerate(
            zip(variant.rules, rules.stack(len(variant.rules), 76, 6), strict=True), 1
        ):
            page.card(row)
            badge, words = row.inset(12, 4).cut_left(32, 10)
            page.dot(badge.centre, 32, theme.GOLD)
            page.text(str(number), badge, 19, theme.INK)
            page.paragraph(rule, words, 18, align=LEFT)

    def _rivals(self, page: Page, box: Box) -> None:
        note, box = box.cut_bottom(26, 6)
        page.text(_FAIR_PLAY, note, 18, weight=BOLD)
        for (level, words), cell in zip(
            _RIVALS.items(), box.grid(4, 2 if page.is_upright else 4, 8), strict=True
        ):
            page.card(cell)
            picture, name, text = cell.inset(10).rows((5, 1.2, 3.4), 2)
            seat = new_seat((), level)
            sprites.pig(page, seat, Mood.CALM, picture)
            page.text(level.label, name, 26, theme.SEATS[seat.look])
            page.paragraph(words, text, 16)

    def _keys(self) -> list[tuple[str, str, str]]:
        settings = self.stage.settings
        roll, bank = ([caption(code) for code in codes] for codes in (settings.roll, settings.bank))
        keys = [
            ("Roll", roll[0], roll[1]),
            ("Bank", bank[0], bank[1]),
            ("Ask the coach", "H", "Y"),
            ("Pause", "Esc", "Start"),
            ("Choose in a menu", "Enter", "A"),
        ]
        extras = [("Help", "F1", "Back"), ("Mute", "M", ""), ("Full screen", "F11", "")]
        return keys if self.stage.session.is_kiosk else keys + extras

    def _key_table(self, page: Page, box: Box) -> None:
        page.card(box)
        keys = self._keys()
        heading, *rows = box.inset(20, 10).rows(len(keys) + 1, 5)
        for icon, cell in zip(("keyboard", "pad"), heading.columns((2, 1, 1), 10)[1:], strict=True):
            page.picture(f"icons/{icon}", cell.square(), theme.GOLD)
        for (action, *captions), row in zip(keys, rows, strict=True):
            name, *cells = row.at_most(row.w, 36).columns((2, 1, 1), 10)
            page.text(action, name, 19, align=LEFT)
            for text, cell in zip(captions, cells, strict=True):
                if text:
                    page.panel(cell.at_most(100, cell.h), theme.CREAM, 9)
                    page.text(text, cell.at_most(94, cell.h), 18, theme.INK)
