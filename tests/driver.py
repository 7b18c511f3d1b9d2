"""Plays the real app through real input events, on a clock that never sleeps."""

import json
import math
import os
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

import pygame

from pig.cli.flags import parse
from pig.cli.playing import options_from
from pig.family.people import MOST_PEOPLE
from pig.session.eventlog import EventLog
from pig.session.opening import session_for
from pig.ui.app import App, importing_the_interface
from pig.ui.framework.languages import use_for_launch
from pig.ui.framework.navigator import Route
from pig.ui.framework.platform.loop import Loop
from pig.ui.launch import open_window

for _ in importing_the_interface():  # so that every route is known, and no test's frames include an import
    pass

SCENE_NAMES = {route.name for route in Route.__subclasses__()}
MOST_MOVES = 5000  # far more than any game takes


def system_language(locale):
    """A context in which every launch finds the computer set to this."""
    return patch.dict(os.environ, LANGUAGE=locale)


def key_event(name, is_down=True, mod=0, scancode=0):
    key = name if isinstance(name, int) else pygame.key.key_code(name)
    return pygame.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, key=key, mod=mod, scancode=scancode)


def real_time_loop(app):
    app.ration_new_art()
    return Loop(app)


def click_events(pos, touch=False):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, pos=pos, button=1, touch=touch) for kind in kinds]


class Game:
    """One launch of the real app, and a player's hands and eyes on it.

    With `glances`, the player looks away while they wait: only the last frame of a wait is drawn. With
    `skims` they do so only while they wait for their turn, and not if a test has wrapped `step` to watch.
    """

    def __init__(self, folder, *flags, size=(800, 480), fps=30, solves=True, glances=False, skims=False):
        self.folder = folder
        self.dt = 1 / fps
        self.solves = solves
        self.glances = glances
        self.skims = skims
        self.now = 0.0
        folder.parent.mkdir(parents=True, exist_ok=True)
        self._log_path = folder.with_name(f"{folder.name}-{id(self)}.jsonl")
        self._log_file = self._log_path.open("wb", buffering=0)
        usual = "--data-dir", str(folder), "--windowed", *(("--size", "{}x{}".format(*size)) if size else ())
        options = options_from(parse([*usual, *flags]))
        use_for_launch(options.settings.get("language"), folder)
        self.session = session_for(options)
        log = EventLog(self._log_file, lambda: self.now, self.session.folder.notices.append)
        self.app = App(self.session, log, open_window(self.session))
        self.services, self.window = self.app.services, self.app.window
        self.services.devices.pads.start()
        pygame.event.clear()
        self.is_closed, self._fingers = False, count()
        self.step()

    def close(self):
        if not self.is_closed:
            self.is_closed = True
            self.app.close()
            self.session.close()
            self._log_file.close()

    # Time

    def step(self, *events, dt=None):
        dt = self.dt if dt is None else dt
        self.now += dt
        self.app.step([*pygame.event.get(), *events], dt)
        self.session.folder.wait()
        while self.solves and self.app.chores.think():
            pass

    def wait(self, seconds):
        with self._looking_away(self.glances):
            for _ in range(max(1, round(seconds / self.dt))):
                self.step()

    def until(self, condition, limit=600):
        deadline = self.now + limit
        with self._looking_away(self.glances):
            while not condition():
                assert self.now < deadline, f"still waiting, on {self.scene}"
                self.step()

    @contextmanager
    def _looking_away(self, is_away):
        if not is_away or "_paint" in vars(self.app.presenter):
            yield
            return
        with patch.object(self.app.presenter, "_paint", lambda scene: None):
            yield
        self.app.presenter.show(self.front, dt=0)

    def until_ready(self):
        """Until a person may move, or the game is over."""
        with self._looking_away(self.skims and "step" not in vars(self)):
            self.until(lambda: self.scene != "play" or self.director.is_waiting)

    def draw_only_ahead(self):
        """Finish the art that is drawn in spare time, and leave later frames no time for any other."""
        self.app.prewarm(math.inf)
        self.app.presenter.renderer.time_budget = 0.0

    # Input

    def key(self, *names, mod=0):
        for name in names:
            self.step(key_event(name, True, mod), key_event(name, False, mod))

    def type(self, text):
        self.step(pygame.Event(pygame.TEXTINPUT, text=text))

    def where(self, id, across=0.5):
        control = self.page.control(id)
        assert control, f"no {id!r} on {self.scene}"
        box, scale = control.box, self.page.scale
        return round((box.x + across * box.w) * scale), round(box.centre[1] * scale)

    def click(self, *ids, across=0.5, touch=False):
        """Unhurried, as a person who reads the screen would."""
        for id in ids:
            self.step(dt=0.6)
            spot = self.where(id, across)
            self.step(*(self.tap_events(spot) if touch else click_events(spot)))

    def pick(self, name):
        """Choose a person in the picker, turning its pages until they are shown."""
        for _ in range(MOST_PEOPLE):
            if not self.page.control(f"person {name}"):
                self.click("more")
        self.click(f"person {name}")

    def finger_events(self, pos):
        """Down and up. A touch screen gives each touch a new id."""
        (width, height), finger = self.window.size_in_points, next(self._fingers)
        place = {"touch_id": 7, "finger_id": finger, "x": pos[0] / width, "y": pos[1] / height}
        return [pygame.Event(kind, place) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]

    def tap_events(self, pos):
        """A lone finger, which SDL also reports as a mouse."""
        return [*self.finger_events(pos), *click_events(pos, touch=True)]

    def move(self, *keys):
        """Each key once the game is ready for it."""
        for key in keys:
            self.until_ready()
            if self.frame.beat.is_fresh_decision:
                self.wait(0.55)
            self.key(key)

    def next_move(self, bank_at=12):
        position = self.frame.position
        return "bank" if position.stop and position.turn_total >= bank_at else "roll"

    def finish(self, press=None, bank_at=12):
        """Play on to the result screen. `press` is given "roll" or "bank"."""
        self.until_ready()
        for _ in range(MOST_MOVES):
            if self.scene != "play":
                return
            (press or (lambda id: self.move(id[0])))(self.next_move(bank_at))
            self.until_ready()
        raise AssertionError("the game is not taking these moves")

    # What a player could see

    @property
    def scene(self):
        return self.app.stack.routes[-1].name

    @property
    def front(self):
        return self.app.stack.front

    @property
    def director(self):
        return self.front.director

    @property
    def draft(self):
        return self.app.draft.setup

    @property
    def settings(self):
        return self.services.settings

    @property
    def page(self):
        return self.app.presenter.page

    @property
    def frame(self):
        return self.director.frame

    @property
    def words(self):
        return " ".join(text.line for text in self.page.texts)

    def picture(self):
        return self.window.surface.copy()

    def pixels(self):
        return self.window.surface.get_buffer().raw

    def log(self, *kinds):
        entries = [json.loads(line) for line in self._log_path.read_text().splitlines()]
        return [entry for entry in entries if not kinds or entry["event"] in kinds]

    def moves(self):
        return [
            (entry["event"], entry["seat"], entry.get("dice"))
            for entry in self.log("roll", "bank", "give-up")
        ]


class Launcher:
    """Launches one game at a time, each in a fresh data folder unless told to use the last one again."""

    def __init__(self, root, **defaults):
        self._root, self._defaults = root, defaults
        self._count = 0
        self.game = None

    def __call__(self, *flags, again=False, files=None, **options):
        self.close()
        self._count += not again
        folder = self._root / f"saves-{self._count}"
        for name, content in (files or {}).items():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        self.game = Game(folder, *flags, **self._defaults | options)
        return self.game

    def close(self):
        if self.game:
            self.game.close()
