"""Preferences, a few to a tab."""

from functools import partial

from pig.i18n import N_, _, ngettext, pgettext
from pig.rules.position import GOALS
from pig.rules.registry import VARIANTS
from pig.storage.settings import AUTOMATIC_IDLE, Motion, Pace, Settings
from pig.system.voices import install_hint
from pig.ui.fair import furniture
from pig.ui.fair.languages import globe_button
from pig.ui.framework import theme
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.form import Form
from pig.ui.framework.pages.page import Page
from pig.ui.framework.pages.widgets import Tab
from pig.ui.framework.platform.window import Window
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.scenes.options.routes import ControlsRoute, KioskOfferRoute, LanguageRoute

_GAME = Tab("tab game", N_("Game"), "dice")
_SOUND = Tab("tab sound", N_("Sound"), "sound")
_SCREEN = Tab("tab screen", N_("Screen"), "screen")
_CONTROLS = Tab("tab controls", N_("Controls"), "pad")
_KIOSK = Tab("tab kiosk", N_("Kiosk"), "hand")
_TABS = (_GAME, _SOUND, _SCREEN, _CONTROLS, _KIOSK)

_KIOSK_HINT = N_("These apply when Pig is started with --kiosk.")
_HINTS = {  # by the id of the focused control
    "pace": N_("How quickly the dice, the coins and the computer move."),
    "coach": N_("Advice on every move. When it is off, H or the bulb asks once."),
    "countdown": N_(
        "In one die for all, the die rolls by itself. When this is off, a press makes each roll."
    ),
    "motion": N_("Reduced stops everything that travels. System follows this computer's own setting."),
    "mute": N_("M does this at any time."),
    "speak": N_("Reads out the game and the menus."),
    "fullscreen": N_("F11 does this at any time."),
    "rumble": N_("A short shake of the controller at a pig-out."),
    "kiosk_variant": _KIOSK_HINT,
    "kiosk_goal": _KIOSK_HINT,
    "kiosk_offer": _KIOSK_HINT,
    "kiosk_idle": N_("How long a kiosk waits before it asks “Still playing?”"),
    "attract_sound": N_("Whether a kiosk makes any sound while nobody is playing."),
}
_IDLE_SECONDS = (AUTOMATIC_IDLE, 15, 30, 45, 60, 90, 120, 180, 300)


class SettingsScene(Scene):
    default_focus = _GAME.id

    def __init__(self, services: Services, navigator: Navigator, window: Window) -> None:
        super().__init__(services, navigator)
        self._window = window
        self._tab = _GAME

    @property
    def spoken(self) -> str:
        return _("Settings.")

    def _show(self, tab: Tab) -> None:
        self._tab = tab

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Settings"), self.go_back)
        globe_button(page, corner, partial(self.navigator.go, LanguageRoute()))
        tabs, card = body.at_most(700, 420).cut_top(54, gap=12)
        widgets.tabs(page, tabs, _TABS, self._tab, self._show)
        page.card(card)
        hint, rows = card.inset(20, 14).cut_bottom(44, gap=8)
        fill_in = {
            _GAME: self._game,
            _SOUND: self._sound,
            _SCREEN: self._screen,
            _CONTROLS: self._controls,
            _KIOSK: self._kiosk,
        }[self._tab]
        fill_in(
            Form(page, rows.rows(5, gap=7) if self._tab is _KIOSK else rows.rows(4, gap=12)),
            self.services.settings,
        )
        page.paragraph(self._hint(), hint, 16, colour=theme.LILAC)

    def _hint(self) -> str:
        if self._tab is _SOUND and not self.services.speaker.is_available and self.focus != "mute":
            return install_hint()
        return _(_HINTS[self.focus]) if self.focus in _HINTS else _("Changes are saved as you make them.")

    def _game(self, form: Form, now: Settings) -> None:
        change = self.services.change_settings
        form.picker("pace", _("Pace"), list(Pace), now.pace, lambda pace: change(pace=pace), _pace_name)
        form.picker(
            "motion", _("Motion"), list(Motion), now.motion, lambda way: change(motion=way), _motion_name
        )
        form.switch("coach", _("Coach"), now.coach, lambda is_on: change(coach=is_on))
        form.switch("countdown", _("Countdown"), now.countdown, lambda is_on: change(countdown=is_on))

    def _sound(self, form: Form, now: Settings) -> None:
        change = self.services.change_settings
        form.slider("volume", _("Effects"), now.volume, lambda level: change(volume=level))
        form.slider("music", _("Music"), now.music, lambda level: change(music=level))
        form.switch("mute", _("Mute"), now.mute, lambda is_on: change(mute=is_on))
        if self.services.speaker.is_available:
            form.switch("speak", _("Speech"), now.speak, lambda is_on: change(speak=is_on))
        else:
            form.button("speak", _("Speech"), _("No voice found"), lambda: None, is_enabled=False)

    def _screen(self, form: Form, now: Settings) -> None:
        change, desktops = self.services.change_settings, self._window.desktops

        def monitor(index: int) -> str:
            if index >= len(desktops):
                return _("{number}: not connected").format(number=index + 1)
            width, height = desktops[index]
            return widgets.titled(str(index + 1), f"{width}×{height}")

        form.switch("fullscreen", _("Full screen"), now.fullscreen, lambda is_on: change(fullscreen=is_on))
        monitors = widgets.including(range(len(desktops)), now.display)
        form.picker(
            "display", _("Monitor"), monitors, now.display, lambda index: change(display=index), monitor
        )

    def _controls(self, form: Form, now: Settings) -> None:
        change, remap = self.services.change_settings, partial(self.navigator.go, ControlsRoute())
        form.button("controls", _("Roll and Bank"), _("Change buttons"), remap, icon="keyboard")
        form.switch("rumble", _("Rumble"), now.rumble, lambda is_on: change(rumble=is_on))

    def _kiosk(self, form: Form, now: Settings) -> None:
        change = self.services.change_settings
        form.picker(
            "kiosk_variant",
            _("Variant"),
            list(VARIANTS.values()),
            now.kiosk_variant,
            lambda variant: change(kiosk_variant=variant),
            lambda variant: _(variant.name),
        )
        goals = widgets.including(GOALS[::10], now.kiosk_goal)
        form.picker("kiosk_goal", _("Goal"), goals, now.kiosk_goal, lambda goal: change(kiosk_goal=goal), str)
        form.picker(
            "kiosk_idle",
            _("Idle time"),
            widgets.including(_IDLE_SECONDS, now.kiosk_idle),
            now.kiosk_idle,
            lambda seconds: change(kiosk_idle=seconds),
            _idle_name,
        )
        form.switch(
            "attract_sound", _("Attract sound"), now.attract_sound, lambda is_on: change(attract_sound=is_on)
        )
        choose = partial(self.navigator.go, KioskOfferRoute())
        form.button("kiosk_offer", _("On offer"), _("Languages and games"), choose, icon="people")


def _idle_name(seconds: int) -> str:
    if seconds == AUTOMATIC_IDLE:
        return pgettext("idle time", "Automatic")
    return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)


def _pace_name(pace: Pace) -> str:
    return {
        Pace.RELAXED: pgettext("pace", "Relaxed"),
        Pace.NORMAL: pgettext("pace", "Normal"),
        Pace.FAST: pgettext("pace", "Fast"),
    }[pace]


def _motion_name(motion: Motion) -> str:
    return {
        Motion.SYSTEM: pgettext("motion", "System"),
        Motion.FULL: pgettext("motion", "Full"),
        Motion.REDUCED: pgettext("motion", "Reduced"),
    }[motion]
