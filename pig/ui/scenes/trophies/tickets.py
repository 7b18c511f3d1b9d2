"""A ticket for each past game, and for each record against the computer."""

from datetime import date

from pig.i18n import _, counted, listed, ngettext, pgettext, sentences
from pig.match.setup import new_seat
from pig.storage.past_games import PastGame
from pig.storage.stats import Record
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.pages.widgets import Action, titled
from pig.ui.framework.text.fonts import BLACK, BOLD
from pig.ui.framework.theme import TextSize

_HEIGHT, _NARROWEST = 74, 330
_STUB = 66
_WIDEST_PLAYER, _PLAYER_WITH_SCORE = 76, 54


def cells(box: Box, gap: float = 6) -> list[Box]:
    across, down = int(box.w / _NARROWEST), max(2, int(box.h / _HEIGHT))
    return box.grid(across * down, across, gap)


def draw_record(page: Page, box: Box, record: Record) -> None:
    rival = new_seat((), record.level)
    stub, words = furniture.ticket(page, box, colours.SEATS[rival.look], stub_width=min(box.h, _HEIGHT))
    sprites.portrait(page, rival, stub)
    game, results = words.inset(2, 2).rows((2, 3))
    page.text(
        counted("{variant} to {count}", record.goal, variant=_(record.variant.name)),
        game,
        TextSize.BODY,
        colour=theme.RED,
    )
    page.paragraph(
        wording.record_against(record.level.label, *record.results),
        results,
        TextSize.LABEL,
        colour=theme.INK,
        weight=BLACK,
    )


def _when(day: date, today: date) -> str:
    days = (today - day).days
    if days <= 0:
        return _("Today")
    return ngettext("{count} day ago", "{count} days ago", days).format(count=days)


def _who_won(game: PastGame) -> str:
    if len(game.winners) > 1:
        return _("A shared win!")
    return _("{name} won!").format(name=game.setup.names[game.winners[0]])


def draw_game(page: Page, box: Box, game: PastGame, today: date, press: Action) -> None:
    setup, id = game.setup, f"game {game.id}"
    when, goal = _when(game.day, today), counted("To {count}", setup.goal)
    rules = pgettext("a game and its goal", "{game} · {goal}").format(
        game=wording.game_name(setup), goal=goal
    )
    scores = list(map(titled, setup.names, game.scores))
    label = pgettext("a past game", "{when}, {rules}. {scores}.").format(
        when=when, rules=rules, scores=listed(scores)
    )
    box = furniture.touchable(page, Control(id, box, sentences(_who_won(game), label), press))
    winner = setup.seats[game.winners[0]]
    stub, words = furniture.ticket(page, box, colours.SEATS[winner.look], stub_width=_STUB)
    if len(game.winners) > 1:
        page.picture("trophy", stub.inset(8).square())
    else:
        sprites.portrait(page, winner, stub, mood=Mood.KEEN)
    top, middle, players = words.inset(3, 0).at_most(words.w, 68).rows((20, 16, 25))
    day, heading = top.cut_right(
        min(top.w * 0.42, page.width_of(when, TextSize.SMALL, weight=BOLD) + 2), gap=4
    )
    page.text(_who_won(game), heading, TextSize.LABEL, colour=theme.INK, align=LEFT)
    page.text(when, day, TextSize.SMALL, colour=theme.INK, align=RIGHT, weight=BOLD)
    page.text(rules, middle, TextSize.SMALL, colour=theme.RED, align=LEFT)
    row = players.left_strip(min(players.w, len(setup.seats) * _WIDEST_PLAYER))
    for seat, score, cell in zip(setup.seats, game.scores, row.columns(len(setup.seats)), strict=True):
        face, figure = cell.cut_left(cell.h + 2, gap=1)
        sprites.portrait(page, seat, face)
        if cell.w >= _PLAYER_WITH_SCORE:
            page.text(str(score), figure, TextSize.BODY, colour=theme.INK, align=LEFT)
