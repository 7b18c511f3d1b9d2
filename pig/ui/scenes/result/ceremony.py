"""The end of a match: the champion lifts the cup."""

from pig.i18n import _, sentences
from pig.timeline.cues import Mood, Sound
from pig.ui.fair import colours, furniture, sprites
from pig.ui.fair.art import lights, props
from pig.ui.framework import theme
from pig.ui.framework.easing import overshoot, part, scatter
from pig.ui.framework.geometry import Box, Point
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.result import honours
from pig.ui.scenes.result.routes import CeremonyRoute

# The show, in seconds since the screen opened.
_CUP_LANDS = 1.1
_CUP_DROPS = _CUP_LANDS - 0.5
_CUP_SETTLES = _CUP_LANDS + 0.2
_STILL_FIREWORKS = _CUP_LANDS + 1.2  # the moment that reduced motion shows

# The screen, from the top down.
_MARGINS = (12, 10)
_LARGEST_CONTENT = (920, 560)
_LIGHTS_HEIGHT = 14
_BANNER_HEIGHT = 60
_ABOVE_BUTTONS = 14
_BUTTONS_HEIGHT = 56
_WIDEST_BUTTONS = 560
_AGAIN_AND_HOME = (3, 2)

_FLOOR_DEPTH = 58
_TROTTER_DEPTH = 4  # how far a pig overlaps whatever it stands on
_BAND_HEIGHT = 9  # of the metal round a drum

# The champion, and the cup beside it.
_LARGEST_CHAMPION = 260
_WIDEST_CHAMPION = 0.74  # of the stage
_DRUM_HEIGHT = 74
_DRUM_MARGINS = (12, 18)
_STAR_SIZE = 22
# These are shares of the champion's size.
_DRUM_WIDTH = 1.45
_WIDTH_WITH_CUP = 1.4
_CUP_WIDTH = 0.62
_CUP_OVERLAP = 0.22
_RAYS_WIDTH = 2

# The runners-up stand in the wings, or on a terrace below the stage if the window is upright.
_WINGS_AND_STAGE = (3, 4, 3)
_ABREAST_IN_A_WING = 2
_STAGE_AND_TERRACE = (2, 1)
_STAGE_AND_DEEP_TERRACE = (5, 4)
_ABREAST_ON_THE_TERRACE = 4
_BELOW_TERRACE = 6
_WIDEST_RUNNER_UP = 150
_SIGN_HEIGHT = 40
_NAME_MARGINS = (0, 3)
_NAME_RISE = 1

_FIREWORKS = 7
_FIREWORK_COLOURS = (theme.GOLD, "#ff6aa8", "#5cf0ff")
_FIREWORK_SIZE = 190
_FIREWORK_SECONDS = 1.0
_SECONDS_BETWEEN_FIREWORKS = 0.36
# Where they burst, in shares of the window.
_FIREWORKS_FROM_SIDE = 0.08
_FIREWORKS_FROM_TOP = 0.2
_FIREWORK_SPREAD = 0.2


class Ceremony(Scene):
    """The giving of the cup. It drops to a drum roll, and then come the cheers, fireworks and confetti.

    The whole show is worked out from the scene's age, so there is nothing else to keep.
    """

    default_focus = "again"
    needs_rest = True
    has_tune = False

    def __init__(
        self, services: Services, navigator: Navigator, route: CeremonyRoute, *, home_label: str
    ) -> None:
        super().__init__(services, navigator)
        self._setup = route.setup
        self._series = route.series
        self._rematch = route.rematch
        self._home_label = home_label
        services.sound(Sound.DRUM_ROLL)

    @property
    def spoken(self) -> str:
        everyone = zip(self._setup.names, self._series.wins, strict=True)
        return sentences(self._headline, *(honours.spoken_wins(name, wins) for name, wins in everyone))

    @property
    def _headline(self) -> str:
        return honours.series_standing(self._setup, self._series)

    def update(self, dt: float) -> None:
        if self.age < _CUP_LANDS <= self.age + dt:
            self.services.sound(Sound.WIN)
            self.services.sound(Sound.CHEER, step=1)
        super().update(dt)

    def compose(self, page: Page) -> None:
        content = widgets.content_area(page, page.area.inset(*_MARGINS), largest=_LARGEST_CONTENT)
        banner, rest = content.without_top(_LIGHTS_HEIGHT).cut_top(_BANNER_HEIGHT)
        buttons, middle = rest.cut_bottom(_BUTTONS_HEIGHT, gap=_ABOVE_BUTTONS)

        _draw_fireworks(page, self.age)
        sprites.fairy_lights(page)
        furniture.floor(page, middle.bottom - _FLOOR_DEPTH)
        self._draw_players(page, middle, terrace_bottom=buttons.y - _BELOW_TERRACE)
        sprites.confetti(page, self.age - _CUP_LANDS)
        sprites.banner(page, banner, self._headline, theme.GOLD, size=TextSize.HEADING)
        again, home = buttons.at_most(_WIDEST_BUTTONS, buttons.h).columns(_AGAIN_AND_HOME, gap=Space.ROOMY)
        widgets.button(page, "again", again, _("New match"), self._rematch, icon="again", style=widgets.GO)
        widgets.button(page, "home", home, self._home_label, self.navigator.home, icon="home")

    def _draw_players(self, page: Page, box: Box, *, terrace_bottom: float) -> None:
        (champion,) = self._series.leaders
        others = [seat for seat in range(len(self._setup.seats)) if seat != champion]
        if page.is_upright:
            stage, places = _stage_and_terrace(box, len(others))
            top = stage.bottom - _TROTTER_DEPTH
            _draw_drum(page, Box(box.x, top, box.w, terrace_bottom - top), place=2)
        else:
            stage, places = _stage_and_wings(box, len(others))
        self._draw_champion(page, stage, champion)
        for seat, place in zip(others, places, strict=True):
            self._draw_runner_up(page, place.at_most(_WIDEST_RUNNER_UP, place.h), seat)

    def _draw_champion(self, page: Page, stage: Box, seat: int) -> None:
        drum, above = stage.cut_bottom(_DRUM_HEIGHT, gap=-_TROTTER_DEPTH)
        size = min(above.h, above.w * _WIDEST_CHAMPION, _LARGEST_CHAMPION)
        drum = drum.at_most(size * _DRUM_WIDTH, drum.h)
        pig_and_cup = above.bottom_strip(size).at_most(size * _WIDTH_WITH_CUP, size)
        cup, pig = pig_and_cup.cut_right(size * _CUP_WIDTH, gap=-size * _CUP_OVERLAP)

        has_cup = page.state.is_reduced or self.age >= _CUP_LANDS
        if has_cup:
            middle_x, _middle_y = above.centre
            _pig_x, pig_y = pig.centre
            page.put(lights.rays(page.px(size * _RAYS_WIDTH)), (middle_x, pig_y))
        _draw_drum(page, drum, place=1)
        sprites.pig(page, self._setup.seats[seat], Mood.CHEERING if has_cup else Mood.GASPING, pig)
        self._draw_cup(page, cup.bottom_strip(cup.w))
        page.text(self._setup.names[seat], drum.inset(*_DRUM_MARGINS), TextSize.HEADING)
        furniture.stars(
            page,
            drum.moved(0, -Space.USUAL),
            won=self._series.wins[seat],
            needed=self._series.first_to,
            size=_STAR_SIZE,
        )

    def _draw_cup(self, page: Page, resting_place: Box) -> None:
        """Draw the cup on its way down from above the window."""
        fallen = 1.0 if page.state.is_reduced else overshoot(part(self.age, _CUP_DROPS, _CUP_SETTLES))
        height = abs(1 - fallen) * resting_place.bottom  # what overshoots becomes a bounce
        page.picture("trophy", resting_place.moved(0, -height))

    def _draw_runner_up(self, page: Page, box: Box, seat: int) -> None:
        player = self._setup.seats[seat]
        sign, pig = box.without_bottom(Space.SNUG).cut_bottom(_SIGN_HEIGHT, gap=-_TROTTER_DEPTH)
        sprites.pig(page, player, Mood.CLAPPING, pig)
        name = furniture.sign(page, sign, colours.SEATS[player.look], is_lit=False)
        page.text(self._setup.names[seat], name.inset(*_NAME_MARGINS).moved(0, -_NAME_RISE), TextSize.LABEL)
        furniture.stars(page, sign, won=self._series.wins[seat], needed=self._series.first_to)


def _stage_and_wings(box: Box, runners_up: int) -> tuple[Box, list[Box]]:
    """Return the champion's stage, and a place to one side of it for each runner-up."""
    left, stage, right = box.columns(_WINGS_AND_STAGE, gap=Space.TIGHT)
    on_the_left = runners_up // 2
    return stage, _places_in_wing(right, runners_up - on_the_left) + _places_in_wing(left, on_the_left)


def _places_in_wing(wing: Box, count: int) -> list[Box]:
    return wing.grid(count, across=min(_ABREAST_IN_A_WING, count), gap=Space.SNUG) if count else []


def _stage_and_terrace(box: Box, runners_up: int) -> tuple[Box, list[Box]]:
    """Return the champion's stage, and a place below it for each runner-up."""
    needs_two_rows = runners_up > _ABREAST_ON_THE_TERRACE
    stage, terrace = box.rows(
        _STAGE_AND_DEEP_TERRACE if needs_two_rows else _STAGE_AND_TERRACE, gap=Space.USUAL
    )
    across = min(_ABREAST_ON_THE_TERRACE, runners_up)
    return stage, terrace.inset(Space.SNUG, Space.ROOMY).grid(runners_up, across=across, gap=Space.SNUG)


def _draw_drum(page: Page, box: Box, *, place: int) -> None:
    """Draw a circus drum, banded in the metal of that place's medal."""
    page.fill(
        box,
        lambda w, h: props.drum(w, h, place=place, band=page.px(_BAND_HEIGHT), is_shaded=not page.is_plain),
    )


def _draw_fireworks(page: Page, age: float) -> None:
    """Draw whichever fireworks are bursting. They go off one after another once the cup has landed."""
    if page.state.is_reduced:
        age = _STILL_FIREWORKS
    for number in range(_FIREWORKS):
        progress = (age - _CUP_LANDS - number * _SECONDS_BETWEEN_FIREWORKS) / _FIREWORK_SECONDS
        if 0 <= progress < 1:
            colour = _FIREWORK_COLOURS[number % len(_FIREWORK_COLOURS)]
            phase = int(progress * lights.FIREWORK_PHASES)
            page.put(lights.firework(colour, page.px(_FIREWORK_SIZE), phase), _firework_centre(page, number))


def _firework_centre(page: Page, number: int) -> Point:
    """Return where a firework bursts. They take turns on the right and the left, clear of the champion."""
    from_side = _FIREWORKS_FROM_SIDE + _FIREWORK_SPREAD * scatter(number, salt=1)
    down = _FIREWORKS_FROM_TOP + _FIREWORK_SPREAD * scatter(number, salt=2)
    across = from_side if number % 2 else 1 - from_side
    return page.area.w * across, page.area.h * down
