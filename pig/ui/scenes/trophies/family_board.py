"""One person's results, and how they stand against the others."""

from collections.abc import Sequence

from pig.family.people import Family, Person
from pig.i18n import _, number, pgettext, sentences
from pig.storage.stats import Stats
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.drawing.canvas import LEFT
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.theme import TextSize

_DUEL = 46
_NARROWEST_DUEL = 215
_GAP = 5

Figure = tuple[str, str, int]  # its picture, title and value


def rivals_of(family: Family, person: Person) -> list[Person]:
    """Those they have beaten or lost to, the most often met first."""

    def meetings(other: Person) -> int:
        return person.wins_over(other) + other.wins_over(person)

    return sorted(filter(meetings, family.people), key=meetings, reverse=True)


def figures_of(person: Person) -> list[Figure]:
    return [
        ("flag", _("Games"), person.games),
        ("star", _("Wins"), person.wins),
        ("trophy", _("Cups"), person.cups),
        ("bank", _("Best turn"), person.best_turn),
        ("rosette", _("Rosettes"), len(person.rosettes)),
    ]


def bests(stats: Stats) -> list[Figure]:
    """Everyone's, against the computer."""
    return [
        ("flag", _("Winning streak"), stats.streak),
        ("trophy", _("Longest streak"), stats.best_streak),
        ("bank", _("Best turn"), stats.best_turn),
    ]


def spoken_figures(figures: Sequence[Figure]) -> str:
    line = pgettext("a record and its figure", "{title}: {value}.")
    return sentences(*(line.format(title=title, value=value) for _picture, title, value in figures))


def spoken_results(family: Family, person: Person) -> str:
    duel = _("Against {rival}: won {wins}, lost {losses}.")
    return sentences(
        _("Results for {name}.").format(name=person.shown_name),
        spoken_figures(figures_of(person)),
        *(
            duel.format(rival=other.shown_name, wins=person.wins_over(other), losses=other.wins_over(person))
            for other in rivals_of(family, person)
        ),
    )


def draw_figures(page: Page, box: Box, figures: Sequence[Figure], colour: str) -> None:
    for (picture, title, value), cell in zip(
        figures, box.grid(len(figures), 3 if page.is_upright else len(figures), _GAP), strict=True
    ):
        name, top = furniture.sign(page, cell, colour, is_lit=False).cut_bottom(17)
        shown = number(value)
        icon, figure = top.at_most(top.h + page.width_of(shown, TextSize.HEADING) + 6, top.h).cut_left(
            min(top.h, top.w / 3), gap=2
        )
        page.picture(picture, icon.square())
        page.text(shown, figure, TextSize.HEADING, colour=theme.GOLD)
        page.text(title, name, TextSize.BODY)


def duel_cells(box: Box) -> list[Box]:
    across, down = max(1, int(box.w / _NARROWEST_DUEL)), max(1, int((box.h + _GAP) / (_DUEL + _GAP)))
    return box.top_strip(min(box.h, down * (_DUEL + 10))).grid(across * down, across, _GAP)


def draw_duel(page: Page, cell: Box, person: Person, other: Person) -> None:
    """Each figure is beside the face of whoever won that many."""
    stub, words = furniture.ticket(page, cell, colours.SEATS[person.look], stub_width=cell.h)
    sprites.portrait(page, person.seat, stub, mood=Mood.CALM)
    score = f"{person.wins_over(other)} – {other.wins_over(person)}"
    figures, rest = words.cut_left(min(words.w * 0.42, page.width_of(score, TextSize.LARGE) + 4), gap=2)
    face, name = rest.cut_left(min(rest.h, rest.w / 3), gap=2)
    page.text(score, figures, TextSize.LARGE, colour=theme.RED)
    sprites.portrait(page, other.seat, face.square(), mood=Mood.CALM)
    page.text(other.shown_name, name, TextSize.BODY, colour=theme.INK, align=LEFT)
