"""Gamepads and arcade encoders: plugging, unplugging, buttons and rumble."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Event
from pygame._sdl2 import controller

from pig.storage.buttons import PAD_BUTTONS
from pig.ui.framework.input.captions import PadFamily
from pig.ui.framework.input.press import Press, Release

_MAKER_IN_GUID = slice(8, 12)
_MAKERS = {"4c05": PadFamily.PLAYSTATION, "7e05": PadFamily.NINTENDO}  # USB vendor ids, low byte first
_FAMILY_WORDS = {
    PadFamily.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    PadFamily.NINTENDO: ("nintendo", "switch", "joy-con"),
}

_ACROSS = 0  # the numbers of the first stick's axes
_DOWN = 1
_ENDS_OF_AXIS = {_ACROSS: ("left", "right"), _DOWN: ("up", "down")}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_FULL_LEAN = 32767  # of a mapped pad's axis
# Shares of a full lean. They are apart, so that a stick at the threshold does not chatter.
_PUSHED = 0.6
_LET_GO = 0.35


@dataclass
class _Pad:
    """One open pad. Dropping it closes the device."""

    device: int
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None  # None for an encoder
    model: str
    leaning: set[str] = field(default_factory=set)  # the codes of the directions and triggers that are pushed

    def read_as_gamepad(self, event: Event) -> Iterator[Press | Release]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                yield Press(self.device, _gamepad_code(event.button))
            case pygame.CONTROLLERBUTTONUP:
                yield Release(self.device, _gamepad_code(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                yield from self._lean(f"pad:{_TRIGGERS[event.axis]}", event.value / _FULL_LEAN)
            case pygame.CONTROLLERAXISMOTION:
                yield from self._move_axis("stick", event.axis, event.value / _FULL_LEAN)

    def read_as_encoder(self, event: Event) -> Iterator[Press | Release]:
        match event.type:
            case pygame.JOYBUTTONDOWN:
                yield Press(self.device, f"button:{event.button}")
            case pygame.JOYBUTTONUP:
                yield Release(self.device, f"button:{event.button}")
            case pygame.JOYAXISMOTION:
                yield from self._move_axis("stick", event.axis, event.value)
            case pygame.JOYHATMOTION:
                across, up = event.value
                yield from self._move_axis("hat", _ACROSS, across)
                yield from self._move_axis("hat", _DOWN, -up)

    def _move_axis(self, kind: str, axis: int, value: float) -> Iterator[Press | Release]:
        """Treat an axis, which runs from -1 to 1, as a button at each end."""
        if axis in _ENDS_OF_AXIS:
            negative, positive = _ENDS_OF_AXIS[axis]
            yield from self._lean(f"{kind}:{negative}", -value)
            yield from self._lean(f"{kind}:{positive}", value)

    def _lean(self, code: str, amount: float) -> Iterator[Press | Release]:
        """Yield a press or a release if a lean of this much has crossed a threshold."""
        if amount > _PUSHED and code not in self.leaning:
            self.leaning.add(code)
            yield Press(self.device, code)
        elif amount < _LET_GO and code in self.leaning:
            self.leaning.remove(code)
            yield Release(self.device, code)


class Pads:
    """The pads that are plugged in, each known by SDL's instance id.

    A pad is mapped if SDL knows its layout, as it does for gamepads, and its buttons then have names. Any
    other is taken for an arcade encoder, whose buttons have only numbers. A pad may go at any moment, so
    every method accepts an id that is no longer there.
    """

    def __init__(self) -> None:
        self._open: dict[int, _Pad] = {}

    def start(self) -> None:
        """Have SDL look for pads. It announces each with an event, as if it had just been plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        self._open.clear()

    def rescan(self) -> dict[int, str]:
        """Open whatever is new, and return each one's model. An event's own index may be stale by now."""
        if not pygame.joystick.get_init():
            return {}
        models = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # it has been unplugged again
                joystick = pygame.Joystick(index)
                device = joystick.get_instance_id()
                if device not in self._open:
                    mapped = controller.Controller(index) if controller.is_controller(index) else None
                    models[device] = joystick.get_guid()
                    self._open[device] = _Pad(device, joystick, mapped=mapped, model=models[device])
        return models

    def remove(self, device: int) -> str | None:
        """Forget a pad, and return its model."""
        pad = self._open.pop(device, None)
        return pad.model if pad else None

    def is_mapped(self, device: int) -> bool:
        return device in self._open and self._open[device].mapped is not None

    def family(self, device: int) -> PadFamily:
        """Return whose labels a pad has. A device that is no pad is given the first gamepad's."""
        gamepads = (pad for pad in self._open.values() if pad.mapped)
        pad = self._open.get(device) or next(gamepads, None)
        if pad is None:
            return PadFamily.XBOX
        return family_of(pad.model, pad.joystick.get_name() or "")

    def rumble(self, device: int) -> None:
        """Give the pad a short shake, if it is there and can."""
        if pad := self._open.get(device):
            with suppress(pygame.error):
                pad.joystick.rumble(low_frequency=0.7, high_frequency=0.4, duration=220)

    def read(self, event: Event) -> Iterator[Press | Release]:
        """Yield each button that this event says has moved on a pad.

        A gamepad reports everything twice, so its raw joystick events are passed over.
        """
        pad = self._open.get(getattr(event, "instance_id", -1))
        if pad is None:
            return
        if pad.mapped is None:
            yield from pad.read_as_encoder(event)
        else:
            yield from pad.read_as_gamepad(event)


def family_of(guid: str, name: str) -> PadFamily:
    """Tell whose labels a pad has, by its name or else by its maker."""
    for family, words in _FAMILY_WORDS.items():
        if any(word in name.lower() for word in words):
            return family
    return _MAKERS.get(guid[_MAKER_IN_GUID], PadFamily.XBOX)


def _gamepad_code(number: int) -> str:
    return f"pad:{PAD_BUTTONS[number]}" if number < len(PAD_BUTTONS) else f"pad:extra {number}"
