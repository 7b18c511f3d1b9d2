"""The one screen on which a player is chosen: people above, and rivals below."""

from dataclasses import replace
from functools import partial

from pig.family.people import Person
from pig.i18n import _, pgettext, sentences
from pig.match.setup import Seat, Setup, free_looks, new_seat, shown_name
from pig.strategy.levels import Level
from pig.ui.fair import furniture, paddock
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.menu.choices import Choice, draw_choices, most_in_a_row
from pig.ui.scenes.menu.routes import DressingRoomRoute, NameRoute, PickerRoute
from pig.ui.shell.roster import Roster

_HORIZON = 100
_ONE_ROW = 190  # of ground, which leaves the rest of a tall window to the sky
_RIVALS = 158  # the height of their row
_STARS = 14
_LINKS_WIDTH = 200
_LINK_HEIGHT = 56
_WIDEST_RIVAL = 140
_EMPTY_COUNTER = 34
_LEVELS = tuple(Level)


def _person_id(seat: Seat) -> str:
    """Return the id of the control that chooses the person in this seat."""
    return f"person {seat.name}"


class Picker(Scene):
    """Asks one question whose answer is a player: who races, who tours, who leaves or who joins.

    Its route says who may be the answer. People always stand in the same order, so that a child finds their
    pig where it was, and the focus opens on the likeliest of them. Someone new can be named on the spot.
    """

    def __init__(self, services: Services, navigator: Navigator, roster: Roster, route: PickerRoute) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._route = route
        self._pages_turned = 0
        self._likeliest = self._find_likeliest()
        self.focus = self._likeliest

    @property
    def spoken(self) -> str:
        route = self._route
        if route.current is None or not route.may_swap:
            return route.question
        level = route.current.level
        name = level.rival_name if level else shown_name(route.current.name)
        return sentences(route.question, _("Now it is {name}.").format(name=name) if name else "")

    @property
    def _has_rivals(self) -> bool:
        route = self._route
        return route.offers_rivals and not (route.is_for_saved_people or route.only)

    def _find_likeliest(self) -> str:
        """Return the next rival up in place of a rival, and otherwise whoever else played most lately."""
        route = self._route
        if route.only:
            return route.links[0].id if route.links else self._racer(route.only[-1]).id
        if route.current and route.current.level:
            return _LEVELS[(_LEVELS.index(route.current.level) + 1) % len(_LEVELS)]
        placed = {seat.person for seat in (*route.racing, route.current) if seat}
        free = (person for person in self._roster.by_last_played() if person.id not in placed)
        return next((_person_id(person.seat) for person in free), "new")

    def _choose(self, seat: Seat) -> None:
        self.navigator.back()
        if seat != self._route.current:
            self._route.choose(seat)

    def _add(self, name: str) -> None:
        if not name:
            return
        person = self._roster.add(name)
        self._choose(person.seat)
        if self._route.dresses_newcomers:
            self.navigator.go(DressingRoomRoute(person.id, is_new=True))

    def _rename(self, person: Person, name: str) -> None:
        if name and name != person.shown_name:
            self._roster.rename(person.id, name)
            self.navigator.back()

    def _turn_page(self) -> None:
        self._pages_turned += 1

    def compose(self, page: Page) -> None:
        body = widgets.content_area(page, page.area.inset(10, 8))
        if not self._has_rivals:
            counter_height = _EMPTY_COUNTER
        elif page.is_upright:
            counter_height = _RIVALS + (_LINK_HEIGHT + Space.USUAL if self._route.links else 0)
        else:
            counter_height = _RIVALS
        counter, ground = body.cut_bottom(counter_height, gap=paddock.RAIL + Space.TIGHT)
        people = self._people()
        others = self._others()
        is_one_row = len(people) + len(others) <= most_in_a_row(ground)
        horizon = max(body.y + _HORIZON, ground.bottom - _ONE_ROW if is_one_row else 0)
        paddock.draw_paddock(page, furniture.BIG_TOP, horizon=horizon, rail=ground.bottom)
        furniture.stall_front(page, self._route.question, self.go_back)
        draw_choices(
            page,
            ground.without_top(_HORIZON - Space.WIDE).without_bottom(Space.TIGHT),
            people,
            always=others,
            opening_on=self._likeliest,
            pages_turned=self._pages_turned,
            turn_page=self._turn_page,
        )
        if self._has_rivals:
            self._draw_counter(page, counter)

    def _people(self) -> list[Choice]:
        route = self._route
        if route.only:
            return [self._racer(seat) for seat in route.only]
        return [self._person(person) for person in self._roster.people]

    def _racer(self, seat: Seat) -> Choice:
        racing = Setup(tuple(self._route.racing))
        index = racing.seats.index(seat)
        id = _person_id(seat) if seat.level is None else f"seat {index}"  # a rival may have two seats
        return Choice(id, seat, racing.names[index], partial(self._choose, seat), note=self._route.note)

    def _person(self, person: Person) -> Choice:
        route = self._route
        is_racing = any(seat.person == person.id for seat in route.racing)
        is_current = route.current is not None and route.current.person == person.id
        press = self.go_back if is_current else partial(self._choose, person.seat)
        note = ""
        spoken = ""
        if is_current and route.may_swap and not person.has_name:
            # Or they would take Someone new for the way to a name, and leave their wins behind.
            note = _("Name me")
            press = partial(self.navigator.go, NameRoute(partial(self._rename, person), asker=person))
        elif is_racing:
            # Translators: a short word under the name of someone who has another place on the line.
            note = pgettext("places on the line", "Swap") if route.may_swap else _("Racing")
            if route.may_swap and not is_current:
                spoken = _("Swap places with {name}").format(name=person.shown_name)
        return Choice(
            _person_id(person.seat),
            person.seat,
            person.shown_name,
            press,
            note=note,
            is_current=is_current,
            is_enabled=route.may_swap or not is_racing,
            spoken=spoken,
        )

    def _others(self) -> list[Choice]:
        """Return the ways to seat someone who is not saved."""
        route = self._route
        if route.only:
            return [Choice(link.id, link.icon, link.label, link.press) for link in route.links]
        new = Choice("new", "pencil", _("Someone new"), partial(self.navigator.go, NameRoute(self._add)))
        if route.is_for_saved_people:
            return [new]
        return [new, Choice("guest", "people", _("Guest"), self._choose_guest)]

    def _choose_guest(self) -> None:
        people = [seat for seat in self._route.racing if seat.level is None]
        spare_pig = self._roster.family.rarest_look(free_looks(people))
        self._choose(replace(new_seat(people, None), look=spare_pig))

    def _draw_counter(self, page: Page, box: Box) -> None:
        links = self._route.links
        if page.is_upright:
            rivals, rest = box.cut_top(_RIVALS, gap=Space.USUAL)
            cells = rest.columns(max(1, len(links)), gap=Space.USUAL)
        else:
            rest, rivals = box.cut_right(_LINKS_WIDTH if links else 0, gap=Space.USUAL)
            rows = rest.rows(max(1, len(links)), gap=Space.SNUG)
            cells = [row.at_most(row.w, _LINK_HEIGHT) for row in rows]
        row = rivals.at_most(len(Level) * _WIDEST_RIVAL, rivals.h)
        for level, cell in zip(Level, row.columns(len(Level), gap=Space.SNUG), strict=True):
            self._draw_rival(page, cell, level)
        for link, cell in zip(links, cells, strict=False):
            widgets.button(page, link.id, cell, link.label, link.press, icon=link.icon)

    def _draw_rival(self, page: Page, box: Box, level: Level) -> None:
        """Draw a rival, with a star for each step of how hard it is to beat."""
        current = self._route.current
        is_current = current is not None and current.level is level
        choose = self.go_back if is_current else partial(self._choose, new_seat(self._route.racing, level))
        rival = Choice(
            level, new_seat((), level), level.rival_name, choose, note=level.label, is_current=is_current
        )
        sign = rival.draw_standing(page, box, below=_STARS - Space.TIGHT)
        furniture.stars(page, sign.moved(0, 1), _LEVELS.index(level) + 1, len(Level), size=_STARS)
