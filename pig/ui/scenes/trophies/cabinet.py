"""One person's cabinet, with three shelves: the rivals, then wins, cups and rosettes, then prizes."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pig.family.people import Person
from pig.family.record import Record
from pig.family.tour import ALL_ROSETTES, TOUR
from pig.family.winnings import next_prize
from pig.i18n import _, counted, ngettext, number, sentences
from pig.match.prizes import PRIZES, Prize, Rosette
from pig.match.setup import new_seat
from pig.strategy.levels import Level
from pig.timeline import wording
from pig.timeline.cues import Mood
from pig.ui.fair import furniture, prize_words, rosette_words, sprites, wardrobe
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.text.fonts import BOLD
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.trophies.ledger import Entry

_PLANK = 22
_PLANK_COLOUR = "#d9a55c"
_DIVIDER = 7
_TALLEST_THING = 92
_SMALLEST_PICTURE = 28  # beside a figure

_FACE_OVERLAP = 2
_FACE_AND_SCORE = (1, 1.05)
_ROSETTES_SHARE = 1.6  # of the place that each other honour has
_PRIZES_AND_TICKET = (1, 1.2)
_TICKET_STUB = 74

_MOST_CUPS = 5  # that are drawn; the label counts them all
_CUP_WIDTH = 0.85  # of its height
_ROSETTE_WIDTH = 0.7
_FEWEST_ROSETTE_PLACES = 4
_FEWEST_PRIZE_PLACES = 3
_HAT_WIDTH = 1.25


def draw_cabinet(
    page: Page,
    box: Box,
    person: Person,
    *,
    ledgers: Mapping[Level, Sequence[Entry]],
    open_ledger: Callable[[Level], object],
    show_prize: Callable[[Prize], object],
) -> None:
    """Draw the cabinet. A rival that anyone has raced can be pressed, and so can the next prize."""
    top, middle, bottom = furniture.board(page, box).rows(3, gap=Space.TIGHT)
    for shelf in (top, middle, bottom):
        page.panel(shelf.bottom_strip(_PLANK), fill=_PLANK_COLOUR, radius=5, edge=theme.INK)
    places = top.columns(len(Level), gap=_DIVIDER + 2)
    for place in places[1:]:  # or a score might be taken for the next rival's
        divider = Box(place.x - _DIVIDER - 1, place.y, _DIVIDER, place.h - _PLANK + 2)
        page.panel(divider, fill=_PLANK_COLOUR, radius=2, edge=theme.INK, line=1.5)
    for level, place in zip(Level, places, strict=True):
        _draw_rival(page, place, level, ledgers[level], press=partial(open_ledger, level))
    page.reuse_or_draw(_draw_honours, middle, person)
    prize = next_prize(person)
    if prize:
        bottom, ticket = bottom.columns(_PRIZES_AND_TICKET, gap=Space.SNUG)
        _draw_next_prize(page, ticket, prize, owner=person, press=partial(show_prize, prize))
    page.reuse_or_draw(_draw_prizes, bottom, person.prizes)


def spoken(person: Person) -> str:
    """Say what stands in the cabinet, apart from what can be pressed and so speaks for itself."""
    cups = ngettext("{name} has {count} cup.", "{name} has {count} cups.", person.cups)
    prizes = counted(
        "{name} has {won} of {count} prizes.", len(PRIZES), name=person.shown_name, won=len(person.prizes)
    )
    if not (person.wins or person.cups or person.best_turn or person.rosettes or person.prizes):
        return _("The shelves are waiting for a first prize.")
    wins = ngettext("{name} has {count} win.", "{name} has {count} wins.", person.wins)
    return sentences(
        wins.format(name=person.shown_name, count=person.wins) if person.wins else "",
        cups.format(name=person.shown_name, count=person.cups) if person.cups else "",
        counted("Their best turn is {count}.", person.best_turn) if person.best_turn else "",
        rosette_words.spoken_rosettes(person) if person.rosettes else "",
        prizes if person.prizes else "",
    )


def _labelled(page: Page, place: Box, label: str) -> Box:
    """Write a label on the edge of a shelf, and return the space above it for things to stand in."""
    edge, above = place.cut_bottom(_PLANK, gap=-1)
    page.text(label, edge.inset(Space.TIGHT, 2), TextSize.BODY, colour=theme.INK)
    return above.bottom_strip(min(above.h, _TALLEST_THING))


def _draw_rival(
    page: Page, place: Box, level: Level, entries: Sequence[Entry], *, press: Callable[[], object]
) -> None:
    """Draw a rival. Once it has been raced the score is beside it, and its face shows who is ahead."""
    record = Record.total(entry.own for entry in entries)
    if entries:
        label = wording.record_against(level.rival_name, *record)
        place = furniture.touchable(page, Control(level, place, label, press))
    name, space = _labelled(page, place, level.label).cut_top(TextSize.LABEL, gap=-_FACE_OVERLAP)
    page.text(level.rival_name, name, TextSize.LABEL)
    rival = new_seat((), level)
    if not record.games:
        sprites.portrait(page, rival, space.square())
    else:
        face, score = space.columns(_FACE_AND_SCORE)
        head = face.bottom_strip(face.w).inset(-_FACE_OVERLAP).moved(0, -_FACE_OVERLAP)
        sprites.portrait(page, rival, head, mood=_mood_of_rival(record))
        page.text(f"{record.wins}–{record.losses}", score, TextSize.HEADING, colour=theme.GOLD)


def _mood_of_rival(record: Record) -> Mood:
    if record.wins == record.losses:
        return Mood.CALM
    return Mood.GASPING if record.wins > record.losses else Mood.PROUD


def _draw_honours(page: Page, shelf: Box, person: Person) -> None:
    """Draw wins, cups, the best turn and rosettes. An empty cup shows only until there is a win to show."""
    honours: list[partial[None]] = []
    if person.wins:
        honours.append(partial(_draw_figure, label=_("Wins"), picture="flag", figure=person.wins))
    if person.cups or not person.wins:
        honours.append(partial(_draw_cups, cups=person.cups))
    if person.best_turn:
        honours.append(partial(_draw_figure, label=_("Best turn"), picture="bank", figure=person.best_turn))
    *places, rosettes = shelf.columns((*(1 for _honour in honours), _ROSETTES_SHARE), gap=Space.SNUG)
    for draw, place in zip(honours, places, strict=True):
        draw(page, place)
    _draw_rosettes(page, rosettes, person)


def _draw_cups(page: Page, place: Box, cups: int) -> None:
    if not cups:
        page.picture("no-trophy", _labelled(page, place, _("Cups")).inset(Space.TIGHT).square())
        return
    label = ngettext("{count} cup", "{count} cups", cups).format(count=number(cups))
    space = _labelled(page, place, label).without_top(Space.SNUG)
    for spot in _shoulder_to_shoulder(space, min(cups, _MOST_CUPS), width=space.h * _CUP_WIDTH):
        page.picture("trophy", spot.bottom_strip(spot.w))


def _draw_figure(page: Page, place: Box, *, label: str, picture: str, figure: int) -> None:
    space = _labelled(page, place, label).without_top(Space.WIDE)
    width = min(space.w - _SMALLEST_PICTURE, page.width_of(number(figure), TextSize.HEADING) + Space.TIGHT)
    digits, stand = space.at_most(space.h + width, space.h).cut_right(width)
    page.picture(picture, stand.bottom_strip(stand.w))
    page.text(number(figure), digits, TextSize.HEADING, colour=theme.GOLD)


def _draw_rosettes(page: Page, place: Box, person: Person) -> None:
    """Draw the rosettes in the order of the Tour, and a few empty places if there are not many."""
    won = [f"tour/{kind}" for stall in TOUR for kind in Rosette if stall.is_won(person, kind)]
    label = rosette_words.rosette_count(person) if won else _("Rosettes")
    empty = ["tour/no-rosette"] * (_FEWEST_ROSETTE_PLACES - len(won))
    space = _labelled(page, place, label).inset(0, Space.TIGHT)
    pictures = won + empty
    is_crowded = len(pictures) > ALL_ROSETTES // 3
    half = math.ceil(len(pictures) / 2)
    lines = (pictures[:half], pictures[half:]) if is_crowded else (pictures,)
    for line, row in zip(lines, space.rows(len(lines), gap=-Space.ROOMY), strict=True):
        spots = _shoulder_to_shoulder(row, len(line), width=row.h * _ROSETTE_WIDTH)
        for picture, spot in zip(line, spots, strict=True):
            page.picture(picture, spot)


def _shoulder_to_shoulder(row: Box, count: int, *, width: float) -> list[Box]:
    """Return places of one width in the middle of a row. They overlap if they must."""
    whole = row.at_most(count * width, row.h)
    step = (whole.w - width) / max(1, count - 1)
    return [whole.left_strip(width).moved(index * step, 0) for index in range(count)]


def _draw_prizes(page: Page, place: Box, prizes: tuple[Prize, ...]) -> None:
    """Draw the prizes as large as they all fit, and a few empty stands if there are not many."""
    label = counted("{won} of {count} prizes", len(PRIZES), won=len(prizes)) if prizes else _("Prizes")
    space = _labelled(page, place, label).without_top(2)
    places = max(len(prizes), _FEWEST_PRIZE_PLACES)

    def hat_height(rows: int) -> float:
        return min(space.h / rows, space.w / math.ceil(places / rows) / _HAT_WIDTH)

    rows = max(range(1, 4), key=hat_height)
    used = space.bottom_strip(rows * hat_height(rows))
    cells = used.grid(places, across=math.ceil(places / rows), gap=1)
    for prize, cell in zip(prizes, cells, strict=False):
        wardrobe.draw_prize(page, cell, prize)
    for cell in cells[len(prizes) :]:
        page.picture("no-hat", cell)


def _draw_next_prize(
    page: Page, place: Box, prize: Prize, *, owner: Person, press: Callable[[], object]
) -> None:
    above = place.without_bottom(_PLANK - Space.TIGHT).without_top(Space.TIGHT).inset(Space.TIGHT, 0)
    box = above.bottom_strip(min(above.h, _TALLEST_THING))
    label = sentences(_("Next prize."), prize_words.in_full(prize, is_little=owner.is_little))
    stub, words = furniture.ticket_button(
        page, Control("next prize", box, label, press), theme.RAISED, stub_width=_TICKET_STUB
    )
    wardrobe.draw_prize(page, stub.inset(Space.TIGHT), prize)
    heading, how = words.inset(2, 1).cut_top(TextSize.LABEL)
    page.text(_("Next prize"), heading, TextSize.LABEL, colour=theme.RED, align=LEFT)
    page.paragraph(
        prize_words.how_to_win(prize), how, TextSize.BODY, colour=theme.INK, align=LEFT, weight=BOLD
    )
