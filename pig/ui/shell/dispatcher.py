"""Sends each of pygame's events where it belongs. A press reaches the front scene as an intent."""

import pygame
from pygame import Event

from pig.i18n import _
from pig.ui.input.intents import FOCUS_INTENTS, Context, Intent, intent_of
from pig.ui.input.press import KEYS, Press
from pig.ui.platform.window import Window
from pig.ui.shell.draft import Draft
from pig.ui.shell.mode import Mode
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.presenter import Presenter
from pig.ui.shell.routes import HelpRoute
from pig.ui.shell.scene import Scene
from pig.ui.shell.services import Services
from pig.ui.shell.stack import SceneStack

_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_HIDING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_SHOWING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_START_UP_SECONDS = 0.5  # a new window can send a stray Hidden


class Dispatcher:
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        window: Window,
        presenter: Presenter,
        stack: SceneStack,
        mode: Mode,
        draft: Draft,
    ) -> None:
        self._services, self._navigator, self._window = services, navigator, window
        self._presenter, self._stack, self._mode, self._draft = presenter, stack, mode, draft
        self.is_hidden = False

    def dispatch(self, event: Event) -> None:
        presenter = self._presenter
        if event.type in _CLOSING:
            if not self._mode.locks_window:
                self._navigator.quit()
        elif event.type in _HIDING:
            self._hide(is_minimised=event.type == pygame.WINDOWMINIMIZED)
        elif event.type in _SHOWING:
            self.is_hidden = False
            presenter.repaint()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            presenter.repaint()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._services.devices.forget(KEYS)
        elif event.type == pygame.MOUSEMOTION:
            presenter.point_at(None if getattr(event, "touch", False) else presenter.to_units(event.pos))
        elif event.type == pygame.TEXTINPUT:
            self._stack.front.type_text(event.text)
            presenter.wake()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self._services.audio.device_removed(event)
        elif event.type == pygame.JOYDEVICEADDED:
            self._pad_added()
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pad_removed(event.instance_id)
        else:
            for press in self._services.devices.presses(event):
                self._press(press)
                self._stack.follow_requests()

    def _hide(self, is_minimised: bool) -> None:
        if self._mode.locks_window:
            self._window.restore()  # nobody else is there to do it
        elif is_minimised or self._services.devices.now > _START_UP_SECONDS:
            self.is_hidden = True
            self._services.speaker.hush()

    def _press(self, press: Press) -> None:
        scene, presenter = self._stack.front, self._presenter
        context = self._mode.menu_context if scene.context is Context.MENU else scene.context
        intent = intent_of(press, self._services.settings, context)
        if intent is Intent.EXIT:
            self._navigator.quit()
            return
        if press.is_pad and self.is_hidden:
            return
        self.is_hidden = False  # a key or click proves that a Hidden event was a stray one
        if not self._mode.admits(press, scene):
            return
        presenter.narrator.note_press()
        if press.at:
            press = press._replace(at=presenter.to_units(press.at))
        if intent is Intent.POINT or intent in FOCUS_INTENTS:
            presenter.freshen(scene)
        if intent in self._mode.shortcuts and scene.has_shortcuts:
            self._shortcut(intent)
        else:
            scene.handle(intent, press)
        presenter.wake()

    def _shortcut(self, intent: Intent) -> None:
        services, settings = self._services, self._services.settings
        if intent is Intent.MUTE and settings.mute:
            services.change_settings(mute=False)
            self._presenter.notices.flash(_("Sound on"), "sound")
        elif intent is Intent.MUTE:
            services.change_settings(mute=True)
            self._presenter.notices.flash(_("Sound off"), "mute")
        elif intent is Intent.FULLSCREEN:
            services.change_settings(fullscreen=not settings.fullscreen)
        elif HelpRoute() not in self._stack.routes:
            self._navigator.go(HelpRoute())

    def _pad_added(self) -> None:
        devices = self._services.devices
        for device, model in devices.pads.rescan().items():
            devices.claims.plug(device, model)
            self._scene_with_pads().pad_changed(_("The controller is back."), is_lost=False)
        self._presenter.wake()

    def _pad_removed(self, device: int) -> None:
        devices, setup = self._services.devices, self._draft.setup
        model = devices.pads.remove(device)
        if model is None:
            return
        seat = devices.claims.seat_of(device, setup)
        if seat is None:
            message = _("A controller was unplugged. Plug it in to carry on.")
        else:
            message = _("{name}'s controller was unplugged. Plug it in to carry on.")
            message = message.format(name=setup.names[seat])
        devices.claims.unplug(device, model)
        devices.forget(device)
        self._scene_with_pads().pad_changed(message, is_lost=True)
        self._presenter.wake()

    def _scene_with_pads(self) -> Scene:
        """The game must hear of a pad even from behind the help, though not if its visitor has left."""
        front = self._stack.front
        if front.is_unattended:
            return front
        return next((scene for scene in reversed(self._stack.scenes) if scene.has_game), front)
