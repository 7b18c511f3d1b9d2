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
_FLAG = 20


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
    note = _note(page, person, owner, room=words.w)
    top, below = words.rows(2)
    if not note:
        top = words.at_most(words.w, top.h)
    wins = number(person.wins)
    flag, top = top.cut_right(_FLAG, gap=1)
    figure, top = top.cut_right(page.width_of(wins, TextSize.LABEL) + 2, gap=2)
    page.picture("flag", flag.square())
    page.text(wins, figure, TextSize.LABEL, colour=theme.INK, align=RIGHT)
    page.text(person.shown_name, top, TextSize.BODY, colour=theme.INK, align=LEFT)
    page.text(note, below, TextSize.SMALL, colour=theme.INK, align=LEFT, weight=BOLD)


def _note(page: Page, person: Person, owner: Person, *, room: float) -> str:
    """Return how much the shelf's owner has played, or how someone else stands against them."""
    if person.id == owner.id:
        line = ngettext("Played {count} game", "Played {count} games", person.games)
        return line.format(count=number(person.games))
    if not _have_met(person, owner):
        return ""
    score = f"{person.wins_over(owner)}–{owner.wins_over(person)}"
    # Translators: {score} is two people's wins. {name} cannot change its ending. Keep it short.
    in_full = _("{score} against {name}").format(score=score, name=owner.shown_name)
    return in_full if page.least_width_of(in_full) < room else score
