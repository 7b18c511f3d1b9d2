"""One person's skill, game by game, as a reward chart with a column of stars for each."""

from collections.abc import Sequence

from pig.family.people import Person
from pig.family.progress import Change, Progress, progress_of
from pig.i18n import _, counted, percent, pgettext, sentences
from pig.strategy.review import MOST_MARKS, stars
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, sprites
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.pages.page import Page
from pig.ui.framework.text.fonts import BLACK
from pig.ui.framework.theme import Space, TextSize

_SOCKET = "#dccbb2"
_LARGEST_STAR = 34
_WIDEST_COLUMN = 1.6  # in stars
_SOCKET_SIZE = 0.36  # of a star
_VERDICT_HEIGHT = 88
_UPRIGHT_VERDICT_HEIGHT = 66
_MOODS = {Change.BETTER: Mood.PROUD, Change.UNCLEAR: Mood.CALM, Change.WORSE: Mood.THINKING}


def _verdict(person: Person, progress: Progress) -> str:
    match progress.change:
        case Change.BETTER:
            line = _("{name}'s choices are getting better!")
        case Change.WORSE:
            line = _("{name}'s choices were better before. A review can show why.")
        case Change.UNCLEAR:
            line = _("{name}'s choices show no clear change.")
    return line.format(name=person.shown_name)


def _headings(progress: Progress) -> tuple[str, str]:
    return (
        counted("Skill in the {count} before: {skill}", progress.half, skill=percent(progress.earlier)),
        counted("Skill in the last {count} games: {skill}", progress.half, skill=percent(progress.later)),
    )


def spoken_progress(person: Person, skills: Sequence[float]) -> str:
    progress = progress_of(skills)
    line = pgettext("a heading read as a sentence", "{heading}.")
    halves = [line.format(heading=heading) for heading in _headings(progress)[::-1]]
    return sentences(_verdict(person, progress), *halves)


def draw_star_chart(page: Page, box: Box, person: Person, skills: Sequence[float]) -> None:
    """Draw the person's pig with the verdict, over a poster of their earlier games and one of their later."""
    progress = progress_of(skills)
    verdict, posters = box.cut_top(
        _UPRIGHT_VERDICT_HEIGHT if page.is_upright else _VERDICT_HEIGHT, gap=Space.SNUG
    )
    stand, line = verdict.cut_left(verdict.h, gap=Space.SNUG)
    sprites.pig(page, person.seat, _MOODS[progress.change], stand, is_still=True)
    page.paragraph(_verdict(person, progress), line, TextSize.LABEL, weight=BLACK)
    first, second = posters.rows(2, gap=Space.SNUG)
    earlier, later = _headings(progress)
    half = progress.half
    colour = colours.SEATS[person.look]
    _draw_poster(page, first, earlier, skills[-2 * half : -half], colour=colour)
    _draw_poster(page, second, later, skills[-half:], colour=colour)


def _draw_poster(page: Page, box: Box, title: str, skills: Sequence[float], *, colour: str) -> None:
    """Draw a column of stars for each game."""
    places = len(skills)
    heading, rest = furniture.poster(page, box).cut_top(TextSize.LABEL, gap=2)
    page.text(title, heading.inset(Space.USUAL, 0), TextSize.BODY, colour=theme.INK)
    step = min(_LARGEST_STAR, rest.h / MOST_MARKS)
    size = min(step - 1, rest.w / places)
    chart = rest.at_most(places * step * _WIDEST_COLUMN, MOST_MARKS * step)
    for skill, column in zip(skills, chart.columns(places), strict=True):
        earned = stars(skill)
        ribbon = column.at_most(min(column.w - 1.5, size + Space.SNUG), column.h)
        page.panel(ribbon.bottom_strip(earned * step), fill=colour, radius=6, edge=theme.INK, line=1)
        for number, cell in enumerate(reversed(column.rows(MOST_MARKS))):
            if number < earned:
                page.picture("star", Box.around(cell.centre, size, size))
            else:
                page.dot(cell.centre, size * _SOCKET_SIZE, _SOCKET)
