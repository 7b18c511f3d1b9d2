"""The choice of a way to play: a ticket for each, and three pictures of the one that is chosen."""

from dataclasses import replace
from functools import partial

from pig.i18n import _, capitals, pgettext, sentences
from pig.match.setup import Way
from pig.ui.fair import furniture, ways
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu.tickets import WAY_COLOUR
from pig.ui.shell.draft import Draft
from pig.ui.shell.starter import GameStarter

_TICKET = 60
_STUB = 72
_WARNING = 34
_ROW = 54


class WayPicker(Scene):
    """What the title's second ticket opens. A way stays chosen on going back, and Play starts it at once."""

    def __init__(self, services: Services, navigator: Navigator, draft: Draft, starter: GameStarter) -> None:
        super().__init__(services, navigator)
        self._draft = draft
        self._starter = starter
        self._variant = draft.setup.variant  # which comes back, if one die for all could not be played as it
        self.focus = draft.setup.way

    @property
    def spoken(self) -> str:
        return _("Ways to play.")

    @property
    def spoken_on_request(self) -> str:
        return sentences(self.spoken, self._guide.spoken)

    @property
    def _guide(self) -> ways.Guide:
        setup = self._draft.setup
        return ways.GUIDES[setup.way].for_variant(setup.variant)

    def _choose(self, way: Way) -> None:
        self._draft.choose_rules(replace(self._draft.setup, variant=self._variant).with_way(way))
        self.services.say(sentences(self._change_of_game, self._guide.spoken))
        self.navigator.curtain()

    @property
    def _change_of_game(self) -> str:
        """A warning, if the chosen way has had to change the game."""
        variant = self._draft.setup.variant
        if variant is self._variant:
            return ""
        # Translators: both blanks are names of games, such as No Pig Out and Classic.
        line = _("{wanted} is only played in turns, so you will play {game}.")
        return line.format(wanted=_(self._variant.name), game=_(variant.name))

    def compose(self, page: Page) -> None:
        body = furniture.sheet(page, _("Ways to play"), self.go_back)
        if page.is_upright:
            row, rest = body.cut_top(len(Way) * _TICKET, gap=Space.USUAL)
            cells = row.rows(len(Way), gap=Space.SNUG)
        else:
            row, rest = body.cut_top(_TICKET, gap=Space.USUAL)
            cells = row.columns(len(Way), gap=Space.ROOMY)
        for way, cell in zip(Way, cells, strict=True):
            self._draw_ticket(page, cell, way)
        footer, pictures = rest.cut_bottom(_ROW, gap=Space.USUAL)
        if page.is_upright:
            option, pictures = pictures.cut_bottom(_ROW, gap=Space.USUAL)
        else:
            option, footer = footer.columns((2, 3), gap=Space.ROOMY)
        if warning := self._change_of_game:
            line, pictures = pictures.cut_bottom(_WARNING, gap=Space.TIGHT)
            page.paragraph(warning, line, TextSize.LABEL, colour=theme.GOLD)
        self._guide.draw(page, pictures)
        if self._draft.setup.way is Way.TOGETHER:
            self._draw_countdown(page, option)
        self._draw_footer(page, footer)

    def _draw_ticket(self, page: Page, box: Box, way: Way) -> None:
        guide = ways.GUIDES[way]
        is_chosen = way is self._draft.setup.way
        name = _("{thing}, chosen").format(thing=_(guide.name)) if is_chosen else _(guide.name)
        label = pgettext("a variant and its summary", "{name}. {summary}")
        control = Control(
            way, box, label.format(name=name, summary=_(guide.summary)), partial(self._choose, way)
        )
        card = theme.GOLD if is_chosen else theme.CREAM
        stub, words = furniture.ticket_button(
            page, control, WAY_COLOUR, stub_width=_STUB, card=card, icon="check" if is_chosen else "right"
        )
        guide.emblem(page, stub.inset(2))
        page.paragraph(_(guide.name), words, TextSize.LARGE, colour=theme.INK, weight=BLACK)

    def _draw_countdown(self, page: Page, box: Box) -> None:
        widgets.picker(
            page,
            "countdown",
            box,
            # Translators: labels the choice between Countdown and Press to roll.
            title=_("Rolls"),
            choices=(True, False),
            value=self.services.settings.countdown,
            choose=lambda is_on: self.services.change_settings(countdown=is_on),
            word=lambda is_on: _("Countdown") if is_on else _("Press to roll"),
        )

    def _draw_footer(self, page: Page, box: Box) -> None:
        setup = self._draft.setup
        done, play = box.columns(2, gap=Space.ROOMY)
        widgets.button(page, "done", done, _("Done"), self.go_back, icon="check")
        label = capitals(pgettext("start a game", "Play"))
        start = partial(self._starter.ask_and_start, setup)
        widgets.button(page, "play", play, label, start, icon="play", style=widgets.GO)
