"""The family's table: who has won most, and how each stands against the person whose shelf it is."""

from collections.abc import Callable, Sequence
from functools import partial

from pig.family.people import Family, Person
from pig.i18n import _, ngettext, number, sentences
from pig.ui.fair import furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT, RIGHT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.trophies.pager import Pager

_HEADING = 24
_ROW = 46
_FRAME = 2 * Space.USUAL + _HEADING + Space.TIGHT + 1  # all of the poster's height that is not rows
_ROW_COLOUR = "#f0e2c8"
_PORTRAIT = 42
_SMALL_PORTRAIT = 24
_STAR = 20


def ranked(family: Family) -> list[Person]:
    """Return those who have finished a game, with the most wins first."""
    players = (person for person in family.people if person.games)
    return sorted(players, key=lambda person: (-person.wins, -person.games))


def height_for(rows: int, *, at_most: float) -> float:
    """Return the height of a table of so many rows, or of as many as there is room for."""
    fitting = int((at_most - _FRAME) / _ROW)
    return _FRAME + rows * _ROW if rows <= fitting else _FRAME + fitting * _ROW + Space.SNUG


def draw_table(
    page: Page,
    box: Box,
    players: Sequence[Person],
    *,
    owner: Person,
    pager: Pager,
    choose: Callable[[Person], object],
) -> None:
    """Draw a poster with a row to press for each player. The row of the shelf's owner is lit."""
    heading, rows = furniture.poster(page, box).inset(-Space.TIGHT, 0).cut_top(_HEADING, gap=Space.TIGHT)
    title = _("Family wins") if len(players) > 1 else _("Wins")
    page.text(title, heading.inset(Space.WIDE, 0), TextSize.LABEL, colour=theme.INK)
    for person, row in pager.lay_out(page, rows, players, cells_in=_rows_in):
        control = Control(f"person {person.name}", row, _spoken(person, owner), partial(choose, person))
        _draw_row(page, control, person, owner)


def _rows_in(box: Box) -> list[Box]:
    return box.rows(int(box.h / _ROW))


def _games(person: Person) -> str:
    return ngettext("{count} game", "{count} games", person.games).format(count=number(person.games))


def _have_met(person: Person, other: Person) -> bool:
    return bool(person.wins_over(other) or other.wins_over(person))


def _spoken(person: Person, owner: Person) -> str:
    line = ngettext(
        "{name} has won {wins} of {count} game.", "{name} has won {wins} of {count} games.", person.games
    )
    parts = [line.format(name=person.shown_name, wins=number(person.wins), count=number(person.games))]
    if _have_met(person, owner):
        duel = _("Against {rival}: won {wins}, lost {losses}.")
        parts.append(
            duel.format(rival=owner.shown_name, wins=person.wins_over(owner), losses=owner.wins_over(person))
        )
    return sentences(*parts)


def _draw_row(page: Page, control: Control, person: Person, owner: Person) -> None:
    box = furniture.touchable(page, control).inset(1, 1.5)
    page.panel(
        box, fill=theme.GOLD if person.id == owner.id else _ROW_COLOUR, radius=10, edge=theme.INK, line=1
    )
    face, words = box.inset(Space.TIGHT, 1).cut_left(_PORTRAIT, gap=Space.TIGHT)
    sprites.portrait(page, person.seat, face)
    top, below = words.rows(2)
    if person.wins:
        wins = number(person.wins)
        star, top = top.cut_right(_STAR, gap=1)
        figure, top = top.cut_right(page.width_of(wins, TextSize.LABEL) + 2, gap=2)
        page.picture("star", star.square())
        page.text(wins, figure, TextSize.LABEL, colour=theme.INK, align=RIGHT)
    page.text(person.shown_name, top, TextSize.BODY, colour=theme.INK, align=LEFT)
    if _have_met(person, owner):
        _draw_duel(page, below, person, owner)
    else:
        page.text(_games(person), below, TextSize.SMALL, colour=theme.INK, align=LEFT, weight=BOLD)


def _draw_duel(page: Page, box: Box, person: Person, owner: Person) -> None:
    """Draw the score between two people. Each figure is on the side of the face of whoever won that many."""
    score = f"{person.wins_over(owner)} – {owner.wins_over(person)}"
    width = min(page.width_of(score, TextSize.BODY) + 2, box.w - _SMALL_PORTRAIT)
    figures, rest = box.cut_left(width, gap=2)
    page.text(score, figures, TextSize.BODY, colour=theme.INK, align=LEFT, weight=BOLD)
    sprites.portrait(page, owner.seat, rest.left_strip(_SMALL_PORTRAIT).inset(0, -2).moved(0, -2))
