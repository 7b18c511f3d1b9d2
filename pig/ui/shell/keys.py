"""Which key is each person's own."""

from pig.match.setup import Setup
from pig.ui.framework.input.captions import Caption, caption
from pig.ui.framework.input.intents import is_for_the_system
from pig.ui.framework.input.own_keys import spread_keys
from pig.ui.framework.input.press import Press
from pig.ui.framework.services import Services


def own_key(services: Services, setup: Setup, seat: int) -> str | None:
    """Return the code of this seat's key, such as "key:q", or None for a computer's seat."""
    if seat not in setup.people:
        return None
    return spread_keys(services.devices.layout, services.settings)[seat]


def own_key_caption(services: Services, setup: Setup, seat: int) -> Caption | None:
    """Return what the keyboard prints on this seat's key. A computer has none, nor has a cabinet."""
    code = own_key(services, setup, seat)
    return caption(code) if code and not services.has_cabinet else None


def own_key_captions(services: Services, setup: Setup) -> dict[int, Caption]:
    """Return what the keyboard prints on each person's key, by seat. This is quick enough for every frame."""
    codes = spread_keys(services.devices.layout, services.settings)
    return {seat: caption(codes[seat]) for seat in setup.people}


def seat_of_key(services: Services, setup: Setup, press: Press) -> int | None:
    """Return the seat whose own key this is, if it is anyone's."""
    if is_for_the_system(press, services.settings):
        return None
    return next((seat for seat in setup.people if own_key(services, setup, seat) == press.code), None)
