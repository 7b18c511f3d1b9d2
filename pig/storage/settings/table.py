"""The table of settings."""

# ruff: noqa: RUF009 - `setting` makes a dataclass's field, which ruff cannot tell

from dataclasses import dataclass
from enum import StrEnum

from pig.i18n import N_, _, ngettext, number, percent, pgettext
from pig.i18n.languages import SYSTEM
from pig.match.setup import FIRST_SETUP, Setup
from pig.rules.position import GOALS
from pig.rules.registry import CLASSIC, VARIANTS
from pig.rules.variant import Variant
from pig.storage import values
from pig.storage.buttons import read_codes
from pig.storage.settings.entry import (
    Flag,
    MonitorRow,
    PickerRow,
    PictureRow,
    Section,
    SliderRow,
    SwitchRow,
    TextRow,
    entries,
    setting,
)
from pig.storage.settings.kinds import (
    FilePath,
    Kind,
    LastSetup,
    Line,
    OneLanguage,
    OneOf,
    OneVariant,
    OnOrOff,
    Place,
    SomeLanguages,
    Whole,
    WindowPlace,
)

AUTOMATIC_IDLE = 0  # in place of a number of seconds

_KIOSK_HINT = N_("These apply when Pig is started with --kiosk.")
_VOLUMES = range(101)
_SPEECH_RATES = range(50, 301)  # per cent of the voice's own
_DISPLAYS = range(16)
_IDLE_SECONDS = range(1, 86_401)
_LONGEST_TITLE = 60


class Pace(StrEnum):
    """How quickly a game is acted out."""

    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"

    def word(self) -> str:
        return {
            Pace.RELAXED: pgettext("pace", "Relaxed"),
            Pace.NORMAL: pgettext("pace", "Normal"),
            Pace.FAST: pgettext("pace", "Fast"),
        }[self]


class Motion(StrEnum):
    """How much moves on the screen."""

    SYSTEM = "system"  # full or reduced, as the computer's own setting asks
    FULL = "full"
    REDUCED = "reduced"

    def word(self) -> str:
        return {
            Motion.SYSTEM: pgettext("motion", "Automatic"),
            Motion.FULL: pgettext("motion", "Full"),
            Motion.REDUCED: pgettext("motion", "Reduced"),
        }[self]


def _idle_word(seconds: int) -> str:
    if seconds == AUTOMATIC_IDLE:
        return pgettext("idle time", "Automatic")
    return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)


def _switch_word(seconds: float) -> str:
    # Translators: a time in seconds, such as 1.5 or 2.0.
    return _("{time} seconds").format(time=number(seconds, places=1))


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The value of every setting at one moment. A change makes a new one, through `SettingsFile.change`.

    The fields are also the table. Each declares a setting's kind, default, flag and row, and the flags and
    rows appear in this order.
    """

    language: str = setting(OneLanguage(), default=SYSTEM, flag=Flag("{languages}", value_name="CODE"))

    # The game

    pace: Pace = setting(
        OneOf(Pace),
        default=Pace.NORMAL,
        flag=Flag("how quickly"),
        row=PickerRow(
            Section.GAME,
            N_("Pace"),
            icon="fast",
            hint=N_("How quickly the dice, the coins and the computer move."),
            choices=list(Pace),
            word=Pace.word,
        ),
    )
    motion: Motion = setting(
        OneOf(Motion),
        default=Motion.SYSTEM,
        flag=Flag("how much moves"),
        row=PickerRow(
            Section.GAME,
            N_("Motion"),
            icon="breeze",
            hint=N_("Reduced stops everything that travels. Automatic does what this computer is set to do."),
            choices=list(Motion),
            word=Motion.word,
        ),
    )
    coach: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("show advice on every move"),
        row=SwitchRow(
            Section.GAME,
            N_("Coach"),
            icon="bulb",
            hint=N_("Advice on every move. When it is off, H or the bulb asks once."),
        ),
    )
    countdown: bool = setting(
        OnOrOff(),
        default=True,
        row=SwitchRow(
            Section.GAME,
            N_("Countdown"),
            icon="clock",
            hint=N_(
                "In one die for all, the die rolls by itself. When this is off, a press makes each roll."
            ),
        ),
    )

    # Sound

    volume: int = setting(
        Whole(_VOLUMES),
        default=80,
        flag=Flag("of effects and music", value_name="0-100"),
        row=SliderRow(Section.SOUND, N_("Effects")),
    )
    music: int = setting(Whole(_VOLUMES), default=50, row=SliderRow(Section.SOUND, N_("Music"), icon="note"))
    mute: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("no effects or music"),
        row=SwitchRow(Section.SOUND, N_("Mute"), icon="mute", hint=N_("M does this at any time.")),
    )
    speak: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("read the game aloud", opposite=Flag("even with a screen reader", name="--no-speak")),
        row=SwitchRow(
            Section.SOUND,
            N_("Speech"),
            icon="speech",
            hint=N_("Reads out the game and the menus. {speech_key} does this at any time."),
            needs_voice=True,
        ),
    )
    speech_rate: int = setting(
        Whole(_SPEECH_RATES),
        default=100,
        flag=Flag("per cent of the voice's own speed", value_name="50-300"),
        row=PickerRow(
            Section.SOUND,
            N_("Speech speed"),
            icon="fast",
            needs_voice=True,
            choices=(50, 75, 100, 125, 150, 200, 250, 300),
            word=lambda rate: percent(rate / 100),
        ),
    )
    speech_volume: int = setting(
        Whole(_VOLUMES),
        default=100,
        flag=Flag("of speech", value_name="0-100"),
        row=SliderRow(Section.SOUND, N_("Speech volume"), needs_voice=True),
    )

    # The screen

    plain_look: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("no scenery, larger words and the strongest contrast"),
        row=SwitchRow(
            Section.SCREEN,
            # Translators: a setting for people with low vision.
            N_("Plain look"),
            icon="contrast",
            hint=N_("Easier to see: no scenery, larger words and stronger colours."),
        ),
    )
    fullscreen: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("fill the screen", opposite=Flag("open in a window", name="--windowed")),
        row=SwitchRow(
            Section.SCREEN,
            N_("Full screen"),
            icon="expand",
            hint=N_("{fullscreen_key} does this at any time."),
        ),
    )
    display: int = setting(
        Whole(_DISPLAYS),
        default=0,
        flag=Flag("which monitor, from 0", value_name="N"),
        row=MonitorRow(Section.SCREEN, N_("Monitor")),
    )
    window: WindowPlace = setting(Place(), default=WindowPlace())

    # Controls

    rumble: bool = setting(
        OnOrOff(),
        default=True,
        row=SwitchRow(
            Section.CONTROLS, N_("Rumble"), hint=N_("A short shake of the controller at a pig-out.")
        ),
    )
    one_switch: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag(
            "the focus moves on by itself, usually every 1.5 s, and any button presses it",
            value_name="SECONDS",
            may_also_set="switch_seconds",
        ),
        row=SwitchRow(
            Section.CONTROLS,
            # Translators: a setting for people who can press only one button.
            N_("One switch"),
            icon="hand",
            hint=N_("The light moves from button to button. Press anything to choose what is lit."),
        ),
    )
    switch_seconds: float = setting(
        Kind(values.seconds(shortest=0.2, longest=10)),
        default=1.5,
        row=PickerRow(
            Section.CONTROLS,
            N_("Switch time"),
            icon="clock",
            hint=N_("How long the light stays on each button, with One switch."),
            choices=(0.5, 0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 6.0, 10.0),
            word=_switch_word,
            has_ends=True,  # one step from the slowest to the fastest would leave a player no way back
        ),
    )
    # Each has one code for each kind of device: a key, a mapped pad's button, and an arcade encoder's.
    roll: tuple[str, ...] = setting(Kind(read_codes), default=("key:r", "pad:a", "button:0"))
    bank: tuple[str, ...] = setting(Kind(read_codes), default=("key:b", "pad:b", "button:1"))

    # A kiosk

    kiosk_variant: Variant = setting(
        OneVariant(),
        default=CLASSIC,
        row=PickerRow(
            Section.KIOSK,
            N_("Variant"),
            icon="dice",
            hint=_KIOSK_HINT,
            choices=VARIANTS.values(),
            word=lambda variant: _(variant.name),
        ),
    )
    kiosk_goal: int = setting(
        Whole(GOALS),
        default=50,
        row=PickerRow(Section.KIOSK, N_("Goal"), icon="flag", hint=_KIOSK_HINT, choices=GOALS[::10]),
    )
    kiosk_together: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("let a kiosk offer one die for all"),
        row=SwitchRow(Section.KIOSK, N_("One die for all"), icon="people", hint=_KIOSK_HINT),
    )
    kiosk_idle: int = setting(
        Whole(_IDLE_SECONDS),
        default=AUTOMATIC_IDLE,
        flag=Flag("before a kiosk warns of a reset", name="--idle", value_name="SECONDS"),
        row=PickerRow(
            Section.KIOSK,
            N_("Idle time"),
            icon="clock",
            hint=N_("How long a kiosk waits before it asks “Still playing?”"),
            choices=(AUTOMATIC_IDLE, 15, 30, 45, 60, 90, 120, 180, 300),
            word=_idle_word,
        ),
    )
    kiosk_languages: tuple[str, ...] = setting(
        SomeLanguages(),
        default=(),  # which means all of them
        flag=Flag("those that a kiosk offers", value_name="en,es"),
    )
    kiosk_title: str = setting(
        Line(_LONGEST_TITLE),
        default="",
        flag=Flag(f"the host's name, up to {_LONGEST_TITLE} characters", value_name="TEXT"),
        row=TextRow(
            Section.KIOSK,
            # Translators: the host is the museum or school that has the kiosk.
            N_("Host's name"),
            icon="pencil",
            hint=N_("The name of your museum or school, to show while nobody is playing."),
            longest=_LONGEST_TITLE,
        ),
    )
    kiosk_logo: str = setting(
        FilePath(),
        default="",
        flag=Flag("the host's logo: a PNG, JPEG or SVG", value_name="FILE"),
        row=PictureRow(
            Section.KIOSK,
            N_("Host's logo"),
            icon="picture",
            hint=N_("Drop a PNG, JPEG or SVG file on this window, or press here and type where it is."),
        ),
    )
    attract_sound: bool = setting(
        OnOrOff(),
        default=False,
        flag=Flag("let a kiosk's attract loop be heard"),
        row=SwitchRow(
            Section.KIOSK,
            N_("Attract sound"),
            icon="sound",
            hint=N_("Whether a kiosk makes any sound while nobody is playing."),
        ),
    )

    # What the game remembers without being asked

    has_played: bool = setting(OnOrOff(), default=False)
    setup: Setup = setting(LastSetup(), default=FIRST_SETUP)
    # The last set-up for three or more is kept apart, so that a quick duel does not lose it.
    group: Setup = setting(LastSetup(), default=FIRST_SETUP, key="table")


TABLE = entries(Settings)
