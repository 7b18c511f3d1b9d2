"""Everything that scenes share, and the way they ask for one another."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from threading import Thread
from typing import Any, Literal, NamedTuple

from pig.match.setup import Setup
from pig.session.eventlog import EventLog
from pig.session.session import Session
from pig.storage.settings import Motion, Settings
from pig.strategy.levels import Level
from pig.system.motion import prefers_reduced_motion
from pig.system.speech import Speaker, find_voice
from pig.timeline.cues import Sound
from pig.timeline.timing import Timing
from pig.ui.input import bindings
from pig.ui.input.devices import Devices
from pig.ui.input.press import POINTER
from pig.ui.kit.page import Page
from pig.ui.platform.audio import Audio
from pig.ui.platform.window import Window

SceneName = Literal[
    "attract", "confirm", "controls", "hand-over", "help", "idle", "invite", "menu", "name", "pause", "play",
    "records", "result", "retry", "review", "scorecard", "seat", "settings", "setup", "variants",
]  # fmt: skip


class Route(Enum):
    OPEN = auto()  # on top of this scene
    BACK = auto()
    SWITCH = auto()  # instead of every open scene
    CURTAIN = auto()  # the same scene, about to look quite different


class Request(NamedTuple):
    route: Route
    name: SceneName = "menu"
    arguments: tuple[object, ...] = ()


class Question(NamedTuple):
    title: str
    detail: str
    safe: str  # the answer that has the focus
    risky: str
    on_risky: Callable[[], object]
    on_safe: Callable[[], object] | None = None


class Stage:
    def __init__(self, session: Session, window: Window, log: EventLog) -> None:
        self.session, self.window, self.log = session, window, log
        self.audio = Audio()
        self.devices = Devices()
        self.speaker = Speaker(find_voice(), session.folder.notices.append)
        self.table = session.settings.now.group.seats  # the latest for three or more, played or not
        self.draft = session.settings.now.setup
        self.requests: list[Request] = []
        self.lines_said = 0
        self.rehearsals: deque[Callable[[Page], object]] = deque(maxlen=24)  # see Renderer.rehearse
        self.is_running = True
        self.system_reduces_motion = False

    def ask_system_about_motion(self) -> None:
        def ask() -> None:
            self.system_reduces_motion = prefers_reduced_motion()

        Thread(target=ask, name="motion setting", daemon=True).start()

    @property
    def settings(self) -> Settings:
        return self.session.settings.now

    @property
    def draft(self) -> Setup:
        """The set-up being chosen or played."""
        return self._draft

    @draft.setter
    def draft(self, setup: Setup) -> None:
        self._draft = setup
        if len(setup.seats) > 2:
            self.table = setup.seats
        # Hard starts thinking as soon as it is picked.
        if any(seat.level is Level.HARD for seat in setup.seats):
            self.session.thinker.want(setup.variant, setup.goal)

    def change(self, **settings: Any) -> None:
        self.session.settings.change(**settings)

    @property
    def timing(self) -> Timing:
        motion = self.settings.motion
        is_reduced = self.system_reduces_motion if motion is Motion.SYSTEM else motion is Motion.REDUCED
        return Timing(self.settings.pace, is_reduced)

    def sound(self, sound: Sound, step: int = 0) -> None:
        self.audio.play(sound, step)

    def say(self, text: str, interrupt: bool = True) -> None:
        if self.settings.speak:
            self.lines_said += 1
            self.speaker.say(text, interrupt)

    def prompt(self, action: str) -> str:
        """The caption of the Roll or Bank button on the device last used. A pointer needs none."""
        last = self.devices.last
        if last.device == POINTER:
            return ""
        codes = self.settings.roll if action == "roll" else self.settings.bank
        return bindings.caption(codes[bindings.KINDS.index(last.kind)])

    def open(self, name: SceneName, *arguments: object) -> None:
        self.requests.append(Request(Route.OPEN, name, arguments))

    def switch(self, name: SceneName, *arguments: object) -> None:
        self.requests.append(Request(Route.SWITCH, name, arguments))

    def back(self) -> None:
        self.requests.append(Request(Route.BACK))

    def curtain(self) -> None:
        self.requests.append(Request(Route.CURTAIN))

    def home(self) -> None:
        self.switch("attract" if self.session.is_kiosk else "menu")

    def play(self, setup: Setup) -> None:
        """Start a game, asking first if that would discard one."""
        if self.session.would_discard(setup):
            detail = "The game you have not finished will be lost."
            self.open(
                "confirm",
                Question("Start a new game?", detail, "Keep it", "New game", lambda: self.start(setup)),
            )
        else:
            self.start(setup)

    def start(self, setup: Setup) -> None:
        self.draft = setup
        self.switch("play", self.session.start(setup))

    def resume(self) -> None:
        if match := self.session.unfinished:
            self.draft = match.setup
            self.switch("play", match)

    def quit(self) -> None:
        self.is_running = False
