"""Input that nobody would make on purpose, from every device."""

from random import Random

import pygame
from pygame import Event

from tests.driver import click_events, key_event
from tests.ui.conftest import Voice

NOISE_A_FRAME = 50  # on average

_USEFUL_KEYS = ("r", "b", "return", "space", "tab", "up", "down", "left", "right", "h")
_OTHER_KEYS = (
    "escape",
    "f1",
    "f11",
    "f4",
    "m",
    "v",
    "q",
    "backspace",
    "left shift",
    "[1]",
    0,
    0x43A,
    0x1F416,
)
_MODS = (*[0] * 20, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI)  # never two
_TEXTS = ("a", " ", "é", "ש", "\u200b", "\u0301", "\0", "\ud800", "🐖", "W" * 40)
_WINDOW = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWCLOSE,
    pygame.QUIT,
)


class Monkey:
    """Mostly it moves things about. Some frames it presses something, and some it hammers everything."""

    def __init__(self, game, pads, seed):
        self.game, self.pads, self.chance = game, pads, Random(seed)

    def frame(self):
        chance = self.chance
        presses = chance.choice((0, 0, 1, 1, 1, 1, 1, 2, 8))
        events = [event for _ in range(presses) for event in self.press()]
        events += [self.noise() for _ in range(chance.randrange(2 * NOISE_A_FRAME))]
        if chance.random() < 0.01:
            pad = chance.choice(self.pads)
            pad.detach()
            pad.attach()
        if chance.random() < 0.01:
            events += map(Event, (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED))
        if chance.random() < 0.1:
            chance.shuffle(events)
        return events

    def spot(self):
        return self.chance.randrange(-20, 420), self.chance.randrange(-20, 260)

    def press(self):
        chance, game, (pad, encoder) = self.chance, self.game, self.pads
        luck = chance.random()
        if luck < 0.5:
            key = chance.choice(_OTHER_KEYS if luck < 0.06 else _USEFUL_KEYS if luck < 0.3 else "r")
            mod, scancode = chance.choice(_MODS), chance.randrange(512)
            return [key_event(key, is_down, mod, scancode) for is_down in (True, False)]
        if luck < 0.75:
            aimed = game.page.controls and luck < 0.68
            spot = game.where(chance.choice(game.page.controls).id, chance.random()) if aimed else self.spot()
            return game.tap_events(spot) if chance.random() < 0.5 else click_events(spot)
        if luck < 0.82:
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            device, button = pad, chance.choice((0, chance.randrange(22)))
        elif luck < 0.9:
            kinds = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP
            device, button = encoder, chance.choice((0, 0, 1, chance.randrange(12)))
        elif luck < 0.93:
            axis, value = chance.randrange(6), chance.randrange(-32768, 32768)
            return [Event(pygame.CONTROLLERAXISMOTION, instance_id=pad.id, axis=axis, value=value)]
        elif luck < 0.96:
            value = chance.randint(-1, 1), chance.randint(-1, 1)
            return [Event(pygame.JOYHATMOTION, instance_id=encoder.id, hat=0, value=value)]
        else:
            return [
                Event(pygame.TEXTEDITING, text=chance.choice(_TEXTS)),
                Event(pygame.TEXTINPUT, text=chance.choice(_TEXTS)),
                Event(chance.choice(_WINDOW)),
            ]
        return [Event(kind, instance_id=device.id, button=button) for kind in kinds]

    def noise(self):
        chance = self.chance
        match chance.randrange(5):
            case 0:
                axis, value = chance.randrange(2), chance.gauss(0, 0.2)
                return Event(pygame.JOYAXISMOTION, instance_id=self.pads[1].id, axis=axis, value=value)
            case 1:
                return Event(pygame.MOUSEBUTTONDOWN, pos=self.spot(), button=chance.randrange(2, 8))
            case 2:
                return key_event(chance.choice(_OTHER_KEYS), is_down=False)
            case 3:
                return Event(pygame.FINGERMOTION, x=chance.random(), y=chance.random())
        return Event(pygame.MOUSEMOTION, pos=self.spot(), touch=chance.random() < 0.5)


def let_loose(game, plug, seed, inputs):
    """Returns the scenes that it reached. An error in the app is an error here."""
    game.services.speaker = Voice(game, seconds=0.0)  # for when it turns speech on
    monkey = Monkey(game, (plug(game), plug(game, is_mapped=False)), seed)
    while inputs > 0:
        events = monkey.frame()
        inputs -= len(events)
        game.step(*events, dt=30 if monkey.chance.random() < 0.01 else monkey.chance.choice((0.02, 0.3, 0.7)))
    for pad in monkey.pads:
        pad.detach()
    return [entry["name"] for entry in game.log("scene")]
