"""A ticket for each past game."""

from datetime import date

from pig.i18n import _, counted, listed, ngettext, pgettext, sentences
from pig.storage.past_games import PastGame
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import Action, titled
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize

_HEIGHT = 82  # the least, with the gap below it
_STUB = 66
_WORDS_HEIGHT = 68
_WINNER_RULES_AND_PLAYERS = (20, 16, 25)
_WIDEST_DAY = 0.42  # of the line that it shares with the winner
_WIDEST_PLAYER = 76
_PLAYER_WITH_SCORE = 54  # any narrower, and there is room only for a face


def id_of(game: PastGame) -> str:
    """Return the id of a game's ticket."""
    return f"game {game.id}"


def cells_in(box: Box) -> list[Box]:
    return box.rows(int(box.h / _HEIGHT), gap=Space.SNUG)


def _when(day: date, today: date) -> str:
    days = (today - day).days
    if days <= 0:
        return _("Today")
    return ngettext("{count} day ago", "{count} days ago", days).format(count=days)


def _who_won(game: PastGame) -> str:
    if len(game.winners) > 1:
        return _("A shared win!")
    return _("{name} won!").format(name=game.setup.names[game.winners[0]])


def _rules(game: PastGame) -> str:
    line = pgettext("a game and its goal", "{game} · {goal}")
    return line.format(game=wording.game_name(game.setup), goal=counted("To {count}", game.setup.goal))


def _spoken(game: PastGame, when: str) -> str:
    scores = listed(list(map(titled, game.setup.names, game.scores)))
    line = pgettext("a past game", "{when}, {rules}. {scores}.")
    return sentences(_who_won(game), line.format(when=when, rules=_rules(game), scores=scores))


def draw_game(page: Page, box: Box, game: PastGame, *, today: date, press: Action) -> None:
    """Draw a ticket to press, with the winner on its stub and everyone's scores."""
    when = _when(game.day, today)
    winner = game.setup.seats[game.winners[0]]
    control = Control(id_of(game), box, _spoken(game, when), press)
    stub, words = furniture.ticket_button(page, control, colours.SEATS[winner.look], stub_width=_STUB)
    if len(game.winners) > 1:
        page.picture("trophy", stub.inset(Space.USUAL).square())
    else:
        sprites.portrait(page, winner, stub, mood=Mood.KEEN)
    top, middle, players = words.at_most(words.w - Space.SNUG, _WORDS_HEIGHT).rows(_WINNER_RULES_AND_PLAYERS)
    day_width = min(top.w * _WIDEST_DAY, page.width_of(when, TextSize.SMALL, weight=BOLD) + 2)
    day, heading = top.cut_right(day_width, gap=Space.TIGHT)
    page.text(_who_won(game), heading, TextSize.LABEL, colour=theme.INK, align=LEFT)
    page.text(when, day, TextSize.SMALL, colour=theme.INK, align=RIGHT, weight=BOLD)
    page.text(_rules(game), middle, TextSize.SMALL, colour=theme.RED, align=LEFT)
    _draw_players(page, players, game)


def _draw_players(page: Page, box: Box, game: PastGame) -> None:
    seats = game.setup.seats
    row = box.left_strip(min(box.w, len(seats) * _WIDEST_PLAYER))
    for seat, score, cell in zip(seats, game.scores, row.columns(len(seats)), strict=True):
        face, figure = cell.cut_left(cell.h + 2, gap=1)
        sprites.portrait(page, seat, face)
        if cell.w >= _PLAYER_WITH_SCORE:
            page.text(str(score), figure, TextSize.BODY, colour=theme.INK, align=LEFT)
