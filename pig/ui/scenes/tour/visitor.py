"""Whose Tour it is. Each person has their own stalls and rosettes."""

from functools import partial

from pig.i18n import _, pgettext
from pig.match.setup import is_unnamed
from pig.ui.fair import furniture
from pig.ui.fair.portraits import Portrait, draw_portraits
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.menu.routes import NameRoute
from pig.ui.scenes.tour import rosette_words
from pig.ui.scenes.tour.routes import TourRoute
from pig.ui.shell.roster import Roster


class VisitorPicker(Scene):
    def __init__(self, services: Services, navigator: Navigator, roster: Roster, person: str) -> None:
        super().__init__(services, navigator)
        self._roster, self._name = roster, person
        self._pages_turned = 0
        self.focus = f"person {person}"

    @property
    def spoken(self) -> str:
        return _("Who is touring?")

    def compose(self, page: Page) -> None:
        page.is_dim = True
        body = furniture.stall_front(page, self.spoken, self.go_back)[1]
        roster, people = self._roster, self._roster.family.people
        if not roster.family.find(self._name):
            people = (roster.person(self._name), *people)
        portraits = [
            Portrait(
                f"person {person.name}",
                person.seat,
                person.shown_name,
                partial(self._tour_as, person.name),
                is_chosen=person.name == self._name,
                label=rosette_words.spoken_rosettes(person),
            )
            for person in people
        ]
        others = [self._naming("new", "plus", pgettext("person", "New"), "")]
        if is_unnamed(self._name):
            # Translators: a button that gives an unnamed player a name.
            others.insert(0, self._naming("name", "pencil", _("Name me"), self._name))
        draw_portraits(
            page,
            furniture.board(page, body).inset(4),
            portraits,
            always=others,
            pages_turned=self._pages_turned,
            turn_page=self._turn,
        )

    def _naming(self, id: str, icon: str, label: str, old: str) -> Portrait:
        objection, heir = partial(self._roster.objection, old), partial(self._roster.heir, old)
        route = NameRoute("", partial(self._take_name, old), objection, heir=heir)
        return Portrait(id, icon, label, partial(self.navigator.go, route))

    def _take_name(self, old: str, name: str) -> None:
        if name:
            self._tour_as(self._roster.rename(old, name) if old else self._roster.add(name).name)

    def _tour_as(self, name: str) -> None:
        self._roster.last_visitor = name
        self.navigator.switch(TourRoute(person=name))

    def _turn(self) -> None:
        self._pages_turned += 1
