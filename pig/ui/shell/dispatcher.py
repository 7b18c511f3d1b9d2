"""Sends each of pygame's events where it belongs. A press reaches the front scene as an intent."""

import pygame
from pygame import Event

from pig.i18n import _
from pig.ui.framework.input.bindings import CLICKER, MoveButton
from pig.ui.framework.input.intents import (
    FOCUS_INTENTS,
    SPEECH_SHORTCUTS,
    Context,
    Intent,
    intent_of,
    may_be_the_switch,
)
from pig.ui.framework.input.press import Press
from pig.ui.framework.input.repeater import Repeater
from pig.ui.framework.presenter import Presenter
from pig.ui.framework.scene import Scene
from pig.ui.framework.stack import SceneStack
from pig.ui.shell.pads import pad_owners
from pig.ui.shell.shell import Shell

_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_HIDING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_SHOWING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
_MOVING = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
_SIGNS_OF_A_PLAYER = (pygame.MOUSEMOTION, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED)  # besides presses
_IN_PLAY = (Context.GAME, Context.NUMBERED_GAME)
_PAD_IN_USE_SECONDS = 300  # a pad resets no idle timer, so a press holds the screensaver off
_START_UP_SECONDS = 0.5  # a new window can send a stray Hidden


class Dispatcher:
    """The first stop of every event from pygame.

    News of the window, the pads and the sound device goes to whatever looks after them. Anything else may be
    a press. The mode may refuse that, or it may be a shortcut that works on every screen, or the one switch.
    Otherwise the front scene is given it, with its intent, and again and again while the button is held.
    """

    def __init__(self, shell: Shell, presenter: Presenter, stack: SceneStack[Shell]) -> None:
        self._services = shell.services
        self._navigator = shell.navigator
        self._window = shell.window
        self._mode = shell.mode
        self._draft = shell.draft
        self._presenter = presenter
        self._stack = stack
        self._repeater = Repeater(shell.services.devices)
        self._repeating_in: Scene | None = None
        self._has_explained_clicker = False
        self.is_hidden = False

    def update(self, dt: float) -> None:
        """Act on what time alone brings: a held button, or a window that has settled."""
        self._services.change_settings(**self._window.changes_from_outside(dt))
        self._window.keep_screen_awake(self._services.devices.pad_quiet < _PAD_IN_USE_SECONDS)
        press = self._repeater.update(dt)
        scene = self._stack.front
        if press and scene is self._repeating_in:
            self._presenter.narrator.note_press()
            self._presenter.freshen(scene)
            scene.repeat(self._intent_of(press), press)
            self._presenter.wake()

    def dispatch(self, event: Event) -> None:
        """Act on an event, unless it is of a key that may have been meant for another window."""
        for meant in self._services.devices.refocus.sift(event):
            self._send_on(meant)

    def _send_on(self, event: Event) -> None:
        presenter = self._presenter
        devices = self._services.devices
        if event.type in _MOVING:
            self._window.note_moved()
        if event.type in _SIGNS_OF_A_PLAYER:
            self._services.audio.note_player()
        if event.type == pygame.WINDOWFOCUSGAINED:
            devices.refocus.focus_gained()
        if event.type in _CLOSING:
            self._mode.close_window()
        elif event.type in _HIDING:
            self._hide(is_minimised=event.type == pygame.WINDOWMINIMIZED)
        elif event.type in _SHOWING:
            self.is_hidden = False
            presenter.repaint()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            presenter.repaint()
        elif event.type == pygame.WINDOWFOCUSLOST:
            devices.lose_focus()
        elif event.type == pygame.MOUSEMOTION:
            is_finger = getattr(event, "touch", False)
            presenter.point_at(None if is_finger else presenter.to_units(event.pos))
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.TEXTEDITING and not presenter.scanner.is_on:
            self._stack.front.compose_text(event.text)
            presenter.wake()
        elif event.type == pygame.DROPFILE:
            self._stack.front.drop_file(event.file)
            presenter.wake()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self._services.audio.device_removed(event)
        elif event.type == pygame.JOYDEVICEADDED:
            self._pad_added()
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pad_removed(event.instance_id)
        else:
            for press in devices.presses(event, self._window.size_in_points):
                self._press(press)
                self._stack.follow_requests()

    def _type(self, text: str) -> None:
        if not self._presenter.scanner.is_on:  # or else it is only the switch, wired to Space or a digit
            self._stack.front.type_text(text)
            self._presenter.wake()

    def _hide(self, is_minimised: bool) -> None:
        if self._mode.stays_in_front:
            self._window.restore()  # nobody else is there to do it
        elif is_minimised or self._services.devices.now > _START_UP_SECONDS:
            self.is_hidden = True
            self._services.speaker.hush()

    def _press(self, press: Press) -> None:
        scene = self._stack.front
        presenter = self._presenter
        intent = self._intent_of(press)
        self._repeater.stop()
        self._services.audio.note_player()
        if intent is Intent.EXIT:
            self._navigator.quit()
            return
        if press.is_pad and self.is_hidden:
            return
        self.is_hidden = False  # a key or click proves that a Hidden event was a stray one
        if not self._mode.admits(press, scene) or self._would_flash(intent, scene):
            return
        if intent in SPEECH_SHORTCUTS and not scene.wants_any_button:
            self._speech_shortcut(intent, press)
            return
        presenter.narrator.note_press()
        if press.at:
            press = press._replace(at=presenter.to_units(press.at))
        if intent is Intent.POINT or intent in FOCUS_INTENTS or presenter.scanner.is_on:
            presenter.freshen(scene)
        if self._is_the_switch(press, scene):
            presenter.scanner.press(scene, press)
        elif intent in self._mode.shortcuts and scene.has_shortcuts:
            self._shortcut(intent)
        else:
            self._explain_clicker(intent, press)
            scene.handle(intent, press)
            self._repeater.start(press)
            self._repeating_in = scene
        presenter.wake()

    def _explain_clicker(self, intent: Intent, press: Press) -> None:
        """Say how a slide clicker works a menu, the first time that its Back button moves the focus."""
        is_clickers_back = intent is Intent.NEXT and CLICKER.get(press.code) is MoveButton.BANK
        if is_clickers_back and not self._has_explained_clicker:
            self._has_explained_clicker = True
            # Translators: Back and Forward are the two buttons of a remote control for slides.
            words = _("On a clicker, Back moves the light and Forward chooses.")
            self._presenter.notices.hint(words)

    def _is_the_switch(self, press: Press, scene: Scene) -> bool:
        """Whether this presses whatever has the focus, because One switch is on.

        A helper can still touch a control, or move the mouse to it. A switch that clicks moves no mouse.
        """
        if not self._presenter.scanner.is_on or scene.wants_any_button:
            return False
        if press.at is None:
            return may_be_the_switch(press, self._services.settings)
        is_aimed = press.kind == "finger" or self._presenter.is_pointer_shown
        return not (is_aimed and scene.page.control_at(press.at))

    def _would_flash(self, intent: Intent, scene: Scene) -> bool:
        """Whether this would open the pause or the help so soon again that the window flashes.

        No other guard slows those presses. The way back out of either always works.
        """
        pauses = intent in (Intent.PAUSE, Intent.BACK) and scene.context in _IN_PLAY
        return (pauses or intent is Intent.HELP) and self._stack.is_flickering

    def _intent_of(self, press: Press) -> Intent:
        context = self._stack.front.context
        if context is Context.MENU:
            context = self._mode.menu_context
        return intent_of(press, self._services.settings, context)

    def _shortcut(self, intent: Intent) -> None:
        """Act on mute, full screen or help, which work on every screen."""
        services = self._services
        settings = services.settings
        if intent is Intent.MUTE and settings.mute:
            services.change_settings(mute=False)
            self._presenter.notices.flash(_("Sound on"), "sound")
        elif intent is Intent.MUTE:
            services.change_settings(mute=True)
            self._presenter.notices.flash(_("Sound off"), "mute")
        elif intent is Intent.FULLSCREEN:
            services.change_settings(fullscreen=not settings.fullscreen)
        elif all(route.name != self._mode.help.name for route in self._navigator.open_routes):
            self._navigator.go(self._mode.help)

    def _speech_shortcut(self, intent: Intent, press: Press) -> None:
        """Turn speech on or off, or have it say where things stand. The narrator tells of it coming on."""
        services = self._services
        scene = self._stack.front
        if intent is Intent.REPEAT:
            services.warn_if_voiceless()
            self._presenter.narrator.repeat(scene)
        elif services.settings.speak:
            services.say(_("Speech off"))
            services.change_settings(speak=False)
            self._presenter.notices.flash(_("Speech off"), "mute")
        else:
            services.warn_if_voiceless()
            services.change_settings(speak=True)
            self._presenter.notices.flash(_("Speech on"), "speech")
        if scene.is_unattended and intent is Intent.SPEECH:  # it also shows that a visitor is there
            scene.handle(Intent.OTHER, press)
        self._presenter.wake()

    def _pad_added(self) -> None:
        devices = self._services.devices
        for device, model in devices.pads.rescan().items():
            devices.claims.plug(device, model)
            self._scene_with_pads().pad_changed(_("The controller is back."), is_lost=False)
        self._presenter.wake()

    def _pad_removed(self, device: int) -> None:
        devices = self._services.devices
        setup = self._draft.setup
        model = devices.pads.remove(device)
        if model is None:
            return
        seat = devices.claims.seat_of(device, pad_owners(setup))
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
        """Return the scene to tell that a pad has come or gone.

        A game must hear of it even from behind the help, though not if its visitor has left.
        """
        front = self._stack.front
        if front.is_unattended:
            return front
        return next((scene for scene in reversed(self._stack.scenes) if scene.has_game), front)
