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

_MAKERS = {"4c05": PadFamily.PLAYSTATION, "7e05": PadFamily.NINTENDO}  # USB vendor ids, low byte first
_FAMILY_WORDS = {
    PadFamily.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    PadFamily.NINTENDO: ("nintendo", "switch", "joy-con"),
}
_FULL_LEAN = 32767
_STICK = {0: ("left", "right"), 1: ("up", "down")}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_PUSHED, _LET_GO = 0.6, 0.35  # apart, so that a stick at the threshold does not chatter


@dataclass
class _Pad:
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None
    model: str
    leaning: set[str] = field(default_factory=set)


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, _Pad] = {}  # by instance id; dropping one closes the device

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        self._open.clear()

    def rescan(self) -> dict[int, str]:
        """Open whatever is new, and return each one's model. An event's own index may be stale by now."""
        found = {}
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            with suppress(pygame.error):
                joystick = pygame.Joystick(index)
                if (device := joystick.get_instance_id()) not in self._open:
                    mapped = controller.Controller(index) if controller.is_controller(index) else None
                    self._open[device] = _Pad(joystick, mapped, joystick.get_guid())
                    found[device] = joystick.get_guid()
        return found

    def remove(self, device: int) -> str | None:
        """Forget a pad, and return its model."""
        pad = self._open.pop(device, None)
        return pad.model if pad else None

    def is_mapped(self, device: int) -> bool:
        return device in self._open and self._open[device].mapped is not None

    def family(self, device: int) -> PadFamily:
        """Whose labels a pad has. For a device that is no pad, the first pad's."""
        mapped = (pad for pad in self._open.values() if pad.mapped)
        pad = self._open.get(device) or next(mapped, None)
        return family_of(pad.model, pad.joystick.get_name() or "") if pad else PadFamily.XBOX

    def rumble(self, device: int) -> None:
        if pad := self._open.get(device):
            with suppress(pygame.error):
                pad.joystick.rumble(low_frequency=0.7, high_frequency=0.4, duration=220)

    def read(self, event: Event) -> Iterator[Press | Release]:
        """A mapped pad reports everything twice, so its raw joystick events are passed over."""
        device = getattr(event, "instance_id", -1)
        pad = self._open.get(device)
        if pad is None:
            return
        match event.type, pad.mapped is not None:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP, True:
                name = (
                    PAD_BUTTONS[event.button] if event.button < len(PAD_BUTTONS) else f"extra {event.button}"
                )
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                code = f"pad:{name}"
                yield Press(device, code) if is_down else Release(device, code)
            case pygame.CONTROLLERAXISMOTION, True if event.axis in _TRIGGERS:
                yield from _lean(pad, device, f"pad:{_TRIGGERS[event.axis]}", event.value / _FULL_LEAN)
            case pygame.CONTROLLERAXISMOTION, True:
                yield from _stick(pad, device, "stick", event.axis, event.value / _FULL_LEAN)
            case pygame.JOYBUTTONDOWN, False:
                yield Press(device, f"button:{event.button}")
            case pygame.JOYBUTTONUP, False:
                yield Release(device, f"button:{event.button}")
            case pygame.JOYAXISMOTION, False:
                yield from _stick(pad, device, "stick", event.axis, event.value)
            case pygame.JOYHATMOTION, False:
                yield from _stick(pad, device, "hat", 0, event.value[0])
                yield from _stick(pad, device, "hat", 1, -event.value[1])


def family_of(guid: str, name: str) -> PadFamily:
    for family, words in _FAMILY_WORDS.items():
        if any(word in name.lower() for word in words):
            return family
    return _MAKERS.get(guid[8:12], PadFamily.XBOX)


def _stick(pad: _Pad, device: int, kind: str, axis: int, value: float) -> Iterator[Press | Release]:
    if axis in _STICK:
        negative, positive = _STICK[axis]
        yield from _lean(pad, device, f"{kind}:{negative}", -value)
        yield from _lean(pad, device, f"{kind}:{positive}", value)


def _lean(pad: _Pad, device: int, code: str, amount: float) -> Iterator[Press | Release]:
    if amount > _PUSHED and code not in pad.leaning:
        pad.leaning.add(code)
        yield Press(device, code)
    elif amount < _LET_GO and code in pad.leaning:
        pad.leaning.remove(code)
        yield Release(device, code)
