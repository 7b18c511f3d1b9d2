"""The whole game as one function of input and time: `step(events, dt)`."""

from collections.abc import Iterable

import pygame
from pygame import Event

from pig.ui.input.press import KEYS, Intent, Press
from pig.ui.kiosk.stuck_buttons import StuckButtonFilter, is_sign_of_life
from pig.ui.kit.page import Page
from pig.ui.render.renderer import Renderer
from pig.ui.scenes import SCENES
from pig.ui.shell.narrator import Narrator
from pig.ui.shell.scene import Scene
from pig.ui.shell.stage import Question, Route, SceneName, Stage

_HIDING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_SHOWING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, *_SHOWING)
_START_UP_SECONDS = 0.5  # a new window can send a stray Hidden
_UNATTENDED = ("attract", "idle")


class App:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screen = Renderer(stage)
        self.page: Page | None = None  # as last painted
        self.is_hidden = False
        self._scenes: list[tuple[SceneName, Scene]] = []
        self._vigil = StuckButtonFilter()
        self._narrator = Narrator(stage)
        self._open_first_scene()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1][1]

    @property
    def scene_name(self) -> SceneName:
        return self._scenes[-1][0]

    def step(self, events: Iterable[Event], dt: float) -> None:
        stage = self.stage
        stage.devices.tick(dt)
        self._change_scenes()
        for event in events:
            self._dispatch(event)
            self._change_scenes()
        if not self.is_hidden:
            self.scene.update(dt)
            self._watch_for_idleness(dt)
            self._change_scenes()
            self.screen.update(self.scene, dt)
            stage.window.follow(stage.settings)
            if not self.screen.is_at_rest:
                self.page = self.screen.paint(self.scene, self.page)
            if self.page and not self.screen.is_preparing:
                self._narrator.read_focus(self.scene, self.page)
                stage.log.flush()
        self._set_audio()
        stage.audio.update(dt)
        stage.session.folder.raise_failure()

    def _open_first_scene(self) -> None:
        stage, session = self.stage, self.stage.session
        asked_for = session.asked_for
        if session.options.resume and session.unfinished:
            stage.resume()
        elif asked_for and session.would_discard(asked_for):
            question = Question(
                "Continue your game?",
                "There is a game you have not finished. A new one will replace it.",
                "Continue",
                "New game",
                on_risky=lambda: stage.start(asked_for),
                on_safe=stage.resume,
            )
            stage.switch("confirm", question)
        elif asked_for:
            stage.start(asked_for)
        else:
            stage.home()
        self._change_scenes()

    def _change_scenes(self) -> None:
        stage = self.stage
        while stage.requests:
            route, name, arguments = stage.requests.pop(0)
            if route is Route.CURTAIN:
                self.screen.change_scene()
                continue
            if route is Route.BACK and len(self._scenes) == 1:
                stage.home()
                continue
            stage.speaker.hush()
            if route is Route.BACK:
                self._scenes.pop()
                stage.log.add({"event": "scene", "name": self.scene_name})
            else:
                stage.log.add({"event": "scene", "name": name})
                opened = name, SCENES[name](stage, *arguments)
                self._scenes = [*self._scenes, opened] if route is Route.OPEN else [opened]
            self.scene.come_to_front()
            self.screen.change_scene()
            stage.window.set_typing(self.scene.is_typing)
            self._narrator.introduce(self.scene)

    def _dispatch(self, event: Event) -> None:
        stage = self.stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and not stage.session.is_kiosk:
            stage.quit()
        elif event.type in _HIDING:
            self._hide(is_minimised=event.type == pygame.WINDOWMINIMIZED)
        elif event.type in _REPAINTING:
            self.is_hidden &= event.type not in _SHOWING
            self.screen.repaint()
        elif event.type == pygame.WINDOWFOCUSLOST:
            stage.devices.forget(KEYS)
        elif event.type == pygame.MOUSEMOTION:
            self.screen.point_at(None if getattr(event, "touch", False) else self.screen.to_units(event.pos))
            self.screen.wake()
        elif event.type == pygame.TEXTINPUT:
            self.scene.type_text(event.text)
            self.screen.wake()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            stage.audio.device_removed(event)
        elif event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._pads_changed(event)
        else:
            for press in stage.devices.presses(event):
                self._press(press)
                self._change_scenes()

    def _hide(self, is_minimised: bool) -> None:
        if self.stage.session.is_kiosk:
            self.stage.window.restore()  # nobody else is there to do it
        elif is_minimised or self.stage.devices.now > _START_UP_SECONDS:
            self.is_hidden = True
            self.stage.speaker.hush()

    def _press(self, press: Press) -> None:
        stage, scene = self.stage, self.scene
        if press.intent is Intent.EXIT:
            stage.quit()
            return
        if press.is_pad and self.is_hidden:
            return
        self.is_hidden = False  # a key or click proves that a Hidden event was a stray one
        if not stage.session.is_kiosk:
            stage.devices.note_use(press)
        elif not self._admit_to_kiosk(press):
            return
        self._narrator.note_press()
        self.screen.wake()
        if press.at:
            press = press._replace(at=self.screen.to_units(press.at))
        if scene.takes_over(press) or not self._shortcut(press.intent):
            scene.handle(press, self.screen.compose(scene))

    def _admit_to_kiosk(self, press: Press) -> bool:
        is_unattended = self.scene_name in _UNATTENDED
        if self._vigil.is_stuck(press, self.stage.devices.now, is_unattended):
            return False
        if not is_sign_of_life(press):
            return not is_unattended
        self._vigil.untouched = 0.0
        self.stage.devices.note_use(press)
        return True

    def _shortcut(self, intent: Intent | None) -> bool:
        stage = self.stage
        if stage.session.is_kiosk and (intent is not Intent.HELP or self.scene_name in _UNATTENDED):
            return False
        if intent is Intent.MUTE:
            stage.change(mute=not stage.settings.mute)
            self.screen.notices.flash(
                *(("Sound off", "mute") if stage.settings.mute else ("Sound on", "sound"))
            )
        elif intent is Intent.FULLSCREEN:
            stage.change(fullscreen=not stage.settings.fullscreen)
        elif intent is Intent.HELP and all(name != "help" for name, _ in self._scenes):
            stage.open("help")
        return intent in (Intent.MUTE, Intent.FULLSCREEN, Intent.HELP)

    def _pads_changed(self, event: Event) -> None:
        devices = self.stage.devices
        # The game must hear of it even from behind the help, though not if its visitor has left.
        games = (scene for name, scene in reversed(self._scenes) if name in ("pause", "play"))
        scene = self.scene if self.scene_name == "idle" else next(games, self.scene)
        if event.type == pygame.JOYDEVICEADDED:
            for device, model in devices.pads.rescan().items():
                devices.claims.plug(device, model)
                scene.pad_changed("The controller is back.", is_lost=False)
        elif (lost := devices.pads.remove(event.instance_id)) is not None:
            seat = devices.claims.seat_of(event.instance_id, self.stage.draft)
            whose = "A" if seat is None else f"{self.stage.draft.names[seat]}'s"
            devices.claims.unplug(event.instance_id, lost)
            devices.forget(event.instance_id)
            scene.pad_changed(f"{whose} controller was unplugged. Plug it in to carry on.", is_lost=True)
        self.screen.wake()

    def _watch_for_idleness(self, dt: float) -> None:
        self._vigil.untouched += dt
        is_in_use = self.stage.session.is_kiosk and self.scene_name not in _UNATTENDED
        if is_in_use and self._vigil.untouched >= self.stage.settings.kiosk_idle:
            self.stage.open("idle")

    def _set_audio(self) -> None:
        settings, is_attract = self.stage.settings, self.scene_name == "attract"
        is_silent = settings.mute or self.is_hidden or (is_attract and not settings.attract_sound)
        self.stage.audio.set_volumes(
            *((0, 0) if is_silent else (settings.volume / 100, settings.music / 100))
        )
        self.stage.audio.set_tune(all(scene.has_tune for _, scene in self._scenes))
