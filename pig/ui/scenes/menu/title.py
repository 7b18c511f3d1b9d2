"""The title screen, one press from playing."""

from functools import partial

from pig.i18n import _, capitals, counted, listed, pgettext
from pig.match.match import Match
from pig.match.setup import USUAL_GOALS, Setup
from pig.rules.position import GOALS
from pig.session.session import Session
from pig.strategy.levels import Level
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, sprites
from pig.ui.fair.furniture import globe_button
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import TARGET, Link
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BOLD
from pig.ui.scenes.menu.pickers import opponent_chip, opponent_name, rules_pickers
from pig.ui.scenes.menu.routes import PlayersRoute, VariantsRoute
from pig.ui.scenes.menu.series_words import series_length
from pig.ui.scenes.options.routes import HelpRoute, LanguageRoute, SettingsRoute
from pig.ui.scenes.tour.routes import TourRoute
from pig.ui.scenes.trophies.routes import RecordsRoute
from pig.ui.shell.draft import Draft
from pig.ui.shell.starter import GameStarter

_CHIP_WIDTH = 60.0
_GLOBE = 54


class Title(Scene):
    default_focus = "play"

    def __init__(
        self, services: Services, navigator: Navigator, session: Session, draft: Draft, starter: GameStarter
    ) -> None:
        super().__init__(services, navigator)
        self._session, self._draft, self._starter = session, draft, starter
        draft.visiting = None

    @property
    def spoken(self) -> str:
        return _("Pig. Main menu.")

    def come_to_front(self) -> None:
        super().come_to_front()
        if self._session.unfinished and self.focus == "play":
            self.focus = "continue"

    def go_back(self) -> None:
        self.focus = "quit"

    def compose(self, page: Page) -> None:
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10), largest=(960, 540))
        footer, rest = whole.cut_bottom(58 if page.is_upright else TARGET + 4, gap=12)
        rest = rest.without_top(22)
        if page.is_upright:
            choices, title = rest.cut_bottom(344, gap=8)
        else:
            choices, title = rest.cut_right(440, gap=12)
        self._title(page, title)
        self._choices(page, choices.at_most(choices.w, 350))
        # Upright, the row of links has no room to spare, and the sky beside the logo has.
        globe, footer = (
            (title.top_strip(TARGET), footer) if page.is_upright else footer.cut_right(_GLOBE, gap=8)
        )
        for link, cell in zip(self._links(), footer.columns((1.1, 1, 1.25, 1.1, 0.9), gap=8), strict=True):
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon)
        globe_button(page, globe.right_strip(_GLOBE), partial(self.navigator.go, LanguageRoute()))

    def _links(self) -> list[Link]:
        go = self.navigator.go
        return [
            Link("tour", _("The Tour"), "tent", partial(go, TourRoute())),
            Link("setup", _("Players"), "people", partial(go, PlayersRoute())),
            Link("help", _("How to play"), "help", partial(go, HelpRoute())),
            Link("settings", _("Settings"), "gear", partial(go, SettingsRoute())),
            Link("quit", _("Quit"), "power", self.navigator.quit),
        ]

    def _title(self, page: Page, box: Box) -> None:
        logo, tagline, cast = box.rows((5, 0.9, 4.4))
        logo = logo.at_most(min(400, 2 * logo.h), logo.h)
        page.picture("logo", logo)
        sprites.twinkles(page, logo.inset(24))
        page.text(_("Roll. Bank. Don't get greedy!"), tagline, 21, outline=2.5)
        sprites.line_up(page, self._draft.setup.seats, cast, Mood.KEEN)

    def _choices(self, page: Page, box: Box) -> None:
        page.card(box)
        heading, chips, rules, record, start = box.inset(14, 12).rows(
            (28, 88, TARGET + 2, TARGET + 2, 72), gap=7
        )
        first_to = self._draft.setup.first_to
        page.text(
            series_length(first_to) if first_to > 1 else _("Who will you race?"),
            heading,
            24,
            colour=theme.GOLD,
        )
        self._opponents(page, chips)
        pick_variant = partial(self.navigator.go, VariantsRoute())
        rules_pickers(page, rules, self._draft.setup, USUAL_GOALS, self._draft.choose, pick_variant)
        self._record_link(page, record)
        self._start_buttons(page, start)

    def _record_link(self, page: Page, box: Box) -> None:
        """The line about this set-up leads to the rest of the records."""
        line = self._record_line()
        label = _("Records. {line}").format(line=line) if line else _("Records")
        control = Control("records", box, label, partial(self.navigator.go, RecordsRoute()))
        box = furniture.touchable(page, control).inset(8, 10)
        words = line or label
        icon, rest = box.at_most(page.width_of(words, 17, weight=BOLD) + 56, box.h).cut_left(22, gap=4)
        arrow, rest = rest.cut_right(14, gap=4)
        page.picture("icons/chart", icon.square(), tint=theme.GOLD)
        page.text(words, rest, 17, colour=theme.LILAC, weight=BOLD)
        page.picture("icons/right", arrow.square(), tint=theme.GOLD)

    def _opponents(self, page: Page, box: Box) -> None:
        draft, has_group = self._draft.setup, len(self._draft.group) > 2
        duels = {level: draft.against(level) for level in (*Level, None)}
        # The chips are equal, unless a name needs more.
        widths = [
            max(_CHIP_WIDTH, page.width_of(opponent_name(duel.seats[1]), 14)) for duel in duels.values()
        ]
        cells = box.columns((*widths, _CHIP_WIDTH), gap=5) if has_group else box.columns(tuple(widths), gap=8)
        for (level, duel), cell in zip(duels.items(), cells, strict=False):
            opponent_chip(
                page, cell, duel.seats[1], _is_against(draft, level), partial(self._draft.choose, duel)
            )
        if has_group:
            self._group_chip(page, cells[-1])

    def _group_chip(self, page: Page, box: Box) -> None:
        setup = self._draft.setup.with_seats(self._draft.group)
        if setup.goal <= setup.longest_head_start:
            setup = setup.with_goal(GOALS[-1])
        style = widgets.CHOSEN if setup == self._draft.setup else widgets.PLAIN
        control = Control("group", box, listed(setup.names), partial(self._draft.choose, setup))
        words, picture = widgets.pressable(page, control, style=style).inset(3).cut_bottom(19)
        page.picture("icons/people", picture.at_most(42, 42), tint=style.ink)
        # Translators: a narrow button that seats the whole group of this many players.
        page.text(counted("All {count}", len(setup.seats)), words, 16, colour=style.ink)

    def _start_buttons(self, page: Page, box: Box) -> None:
        draft, unfinished = self._draft.setup, self._session.unfinished
        play = partial(self._starter.ask_and_start, draft)
        if unfinished is None:
            widgets.button(
                page,
                "play",
                box,
                capitals(pgettext("start a game", "Play")),
                play,
                icon="play",
                style=widgets.GO,
            )
            return
        resume, start = box.columns((3, 2), gap=10)
        is_changed = draft not in (unfinished.setup, self.services.settings.setup)
        self._continue_button(page, resume, unfinished, widgets.PLAIN if is_changed else widgets.GO)
        widgets.button(
            page, "play", start, _("New game"), play, style=widgets.GO if is_changed else widgets.PLAIN
        )

    def _continue_button(self, page: Page, box: Box, match: Match, style: widgets.Style) -> None:
        names, scores = match.setup.names, match.position.scores
        if match.series and len(names) == 2:
            which = _("Match: {first} {wins} – {losses} {second}").format(
                first=names[0], wins=match.series.wins[0], losses=match.series.wins[1], second=names[1]
            )
        elif match.series:
            which = series_length(match.series.first_to)
        elif len(names) == 2:
            which = " · ".join(map(widgets.titled, names, scores))
        else:
            which = counted("{count} players, to {goal}", len(names), goal=match.setup.goal)
        control = Control("continue", box, _("Continue: {game}").format(game=which), self._starter.resume)
        detail, word = widgets.pressable(page, control, style=style).inset(10, 5).cut_bottom(18)
        page.text(_("Continue"), word, 30, colour=style.ink)
        page.text(which, detail, 15, colour=style.ink)

    def _record_line(self) -> str:
        draft = self._draft.setup
        if level := draft.opponent:
            record = self._session.stats.now.record(draft.variant, level, draft.goal)
            return wording.record_against(level.label, *record.results) if any(record.results) else ""
        if len(draft.seats) > 2 and draft.longest_head_start:
            return counted("A table of {count}, with a head start", len(draft.seats))
        if len(draft.seats) > 2:
            # Translators: this many players.
            return counted("A table of {count}", len(draft.seats))
        if draft.longest_head_start:
            line = _("{first} against {second}, with a head start")
        else:
            line = _("{first} against {second}")
        return line.format(first=draft.names[0], second=draft.names[1])


def _is_against(setup: Setup, level: Level | None) -> bool:
    """Whether this is a person against that level, or against a friend."""
    if len(setup.seats) != 2 or not setup.people:
        return False
    first, second = setup.seats
    return (first.level or second.level) is level
