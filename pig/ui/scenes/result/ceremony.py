"""The end of a match: the champion lifts the cup."""

from pig.i18n import _, ngettext, sentences
from pig.timeline import honours
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights, props
from pig.ui.framework import theme
from pig.ui.framework.easing import overshoot, part, scatter
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.result.routes import CeremonyRoute

_CUP_LANDS = 1.1  # seconds
_FIREWORKS, _FIREWORK_GAP, _FIREWORK_SECONDS, _FIREWORK_SIZE = 7, 0.36, 1.0, 190
_FIREWORK_COLOURS = (theme.GOLD, "#ff6aa8", "#5cf0ff")
_DRUM = 58
_SIGN = 40
_WIDEST_PLACE = 150
_LARGEST_CHAMPION = 260


class Ceremony(Scene):
    default_focus = "again"
    needs_rest = True
    has_tune = False

    def __init__(
        self, services: Services, navigator: Navigator, route: CeremonyRoute, home_label: str
    ) -> None:
        super().__init__(services, navigator)
        self._setup, self._series = route.setup, route.series
        self._rematch, self._home_label = route.rematch, home_label
        services.sound(Sound.DRUM_ROLL)

    @property
    def spoken(self) -> str:
        lines = (
            ngettext("{name} won {count} game.", "{name} won {count} games.", wins).format(
                name=name, count=wins
            )
            for name, wins in zip(self._setup.names, self._series.wins, strict=True)
        )
        return sentences(honours.series_standing(self._setup, self._series), *lines)

    def update(self, dt: float) -> None:
        if self.age < _CUP_LANDS <= self.age + dt:
            self.services.sound(Sound.WIN)
            self.services.sound(Sound.CHEER, 1)
        super().update(dt)

    def compose(self, page: Page) -> None:
        self._fireworks(page)
        sprites.fairy_lights(page)
        whole = widgets.content_area(page, page.area.inset(12, 10), largest=(920, 560))
        heading, rest = whole.without_top(14).cut_top(60)
        buttons, rest = rest.cut_bottom(56, gap=14)
        furniture.floor(page, rest.bottom - _DRUM)
        (champion,) = self._series.leaders
        others = [seat for seat in range(len(self._setup.seats)) if seat != champion]
        if page.is_upright:
            stage, crowd = rest.rows((5, 4) if len(others) > 4 else (2, 1), gap=8)
            terrace = Box(crowd.x, stage.bottom - 4, crowd.w, buttons.y - stage.bottom - 2)
            page.fill(terrace, lambda w, h: props.podium(w, h, 2, page.px(9)))
            places = crowd.inset(6, 12).grid(len(others), min(4, len(others)), 6)
        else:
            left, stage, right = rest.columns((3, 4, 3), gap=4)
            half = len(others) // 2
            places = _wing(right, len(others) - half) + _wing(left, half)
        self._champion(page, stage, champion)
        for seat, place in zip(others, places, strict=True):
            self._runner_up(page, place.at_most(_WIDEST_PLACE, place.h), seat)
        sprites.confetti(page, self.age - _CUP_LANDS)
        sprites.banner(page, heading, honours.series_standing(self._setup, self._series), theme.GOLD, size=34)
        again, home = buttons.at_most(560, buttons.h).columns((3, 2), gap=12)
        widgets.button(page, "again", again, _("New match"), self._rematch, icon="again", style=widgets.GO)
        widgets.button(page, "home", home, self._home_label, self.navigator.home, icon="home")

    def _fireworks(self, page: Page) -> None:
        age = _CUP_LANDS + 1.2 if page.state.is_reduced else self.age
        for number in range(_FIREWORKS):
            burst = (age - _CUP_LANDS - number * _FIREWORK_GAP) / _FIREWORK_SECONDS
            if 0 <= burst < 1:
                colour, phase = _FIREWORK_COLOURS[number % 3], int(burst * lights.FIREWORK_PHASES)
                across = 0.08 + 0.2 * scatter(number, 1)
                at = (
                    page.area.w * (across if number % 2 else 1 - across),
                    page.area.h * (0.2 + 0.2 * scatter(number, 2)),
                )
                page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), phase), at)

    def _champion(self, page: Page, box: Box, seat: int) -> None:
        drum, above = box.cut_bottom(_DRUM + 16, gap=-4)
        size = min(above.h, above.w * 0.74, _LARGEST_CHAMPION)
        cup, stand = (
            above.bottom_strip(size).at_most(size * 1.4, size).cut_right(size * 0.62, gap=-size * 0.22)
        )
        has_landed = page.state.is_reduced or self.age >= _CUP_LANDS
        if has_landed:
            page.put(lights.rays(page.px(size * 2)), (above.centre[0], stand.centre[1]))
        drum = drum.at_most(size * 1.45, drum.h)
        page.fill(drum, lambda w, h: props.podium(w, h, 1, page.px(9)))
        sprites.pig(page, self._setup.seats[seat], Mood.CHEERING if has_landed else Mood.GASPING, stand)
        fall = 1.0 if page.state.is_reduced else overshoot(part(self.age, _CUP_LANDS - 0.5, _CUP_LANDS + 0.2))
        page.picture("trophy", cup.bottom_strip(cup.w).moved(0, -abs(1 - fall) * cup.bottom))
        page.text(self._setup.names[seat], drum.inset(12, 18), 30)
        furniture.stars(page, drum.moved(0, -8), self._series.wins[seat], self._series.first_to, size=22)

    def _runner_up(self, page: Page, box: Box, seat: int) -> None:
        player = self._setup.seats[seat]
        sign, stand = box.without_bottom(6).cut_bottom(_SIGN, gap=-4)
        sprites.pig(page, player, Mood.CLAPPING, stand)
        name = furniture.sign(page, sign, colours.SEATS[player.look], is_lit=False)
        page.text(self._setup.names[seat], name.inset(0, 3).moved(0, -1), 20)
        furniture.stars(page, sign, self._series.wins[seat], self._series.first_to)


def _wing(box: Box, count: int) -> list[Box]:
    """Places beside the champion, two abreast."""
    return box.grid(count, min(2, count), 6) if count else []
