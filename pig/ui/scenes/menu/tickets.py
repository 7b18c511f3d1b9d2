"""The title's two tickets: the game, and the way to play it."""

from pig.i18n import _, counted, pgettext, sentences
from pig.match.setup import Setup, Way
from pig.timeline.wording import game_name
from pig.ui.fair import furniture, ways
from pig.ui.fair.art.stalls import stall_for
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import Action
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize

WAY_COLOUR = "#8fd4ff"

_GAME_COLOUR = "#ff8fb1"
_STUB = 52
_NAME_AND_DETAIL = (3, 2)


def goal_and_length(setup: Setup) -> str:
    """Say what a game is played to, and for a match how many wins take the cup."""
    if setup.first_to == 1:
        return counted("First to {count}", setup.goal)
    # Translators: the goal in points, then the wins that take a match. It must fit a small ticket.
    return counted("To {goal}, {count} wins", setup.first_to, goal=setup.goal)


def game_and_goal(setup: Setup) -> str:
    line = pgettext("a game and its goal", "{game} · {goal}")
    return line.format(game=_(setup.variant.name), goal=goal_and_length(setup))


def how_it_differs(setup: Setup, *, shown: Setup) -> str:
    """Name a waiting game by what the tickets do not show: its kind, or else its length."""
    name = game_name(setup)
    return goal_and_length(setup) if name == game_name(shown) else name


def spoken_rules(setup: Setup) -> str:
    line = _("The game is {game}. {goal}. {way}.")
    return line.format(
        game=_(setup.variant.name), goal=goal_and_length(setup), way=_(ways.GUIDES[setup.way].name)
    )


def draw_game_ticket(page: Page, box: Box, setup: Setup, press: Action) -> None:
    control = Control("variant", box, sentences(_("Change the game."), game_and_goal(setup)), press)
    stub, words = furniture.ticket_button(page, control, _GAME_COLOUR, stub_width=_STUB)
    page.picture(stall_for(setup.variant.id).emblem, stub.inset(Space.TIGHT).square())
    _write(page, words, name=_(setup.variant.name), detail=goal_and_length(setup))


def draw_way_ticket(page: Page, box: Box, setup: Setup, press: Action) -> None:
    """Draw the way to play. The ticket always names another, so that the choice gets found."""
    guide = ways.GUIDES[setup.way]
    control = Control("way", box, sentences(_("Change the way to play."), _(guide.name)), press)
    stub, words = furniture.ticket_button(page, control, WAY_COLOUR, stub_width=_STUB)
    guide.emblem(page, stub.inset(2))
    # Translators: under the way to play, on a small ticket that opens the others.
    detail = _("Or take turns") if setup.way is Way.TOGETHER else _("Or one die for all")
    _write(page, words, name=_(guide.name), detail=detail)


def _write(page: Page, box: Box, *, name: str, detail: str) -> None:
    top, bottom = box.rows(_NAME_AND_DETAIL)
    page.text(name, top, TextSize.LARGE, colour=theme.INK)
    page.text(detail, bottom, TextSize.BODY, colour=theme.INK, weight=BOLD)
