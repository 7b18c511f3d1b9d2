"""Which pad belongs to which seat. Seats are known by their pig, which survives a shuffle."""

from collections import deque
from dataclasses import dataclass

from pig.match.setup import Setup

_MOST_REMEMBERED = 16


@dataclass
class _Unplugged:
    model: str
    look: int | None  # of the seat that it had claimed


class Claims:
    def __init__(self) -> None:
        self._looks: dict[int, int] = {}  # by device
        self._unplugged: deque[_Unplugged] = deque(maxlen=_MOST_REMEMBERED)

    def claim(self, device: int, look: int) -> None:
        self.release(look)
        self._looks[device] = look

    def release(self, look: int) -> None:
        self._looks = {device: own for device, own in self._looks.items() if own != look}
        for pad in [pad for pad in self._unplugged if pad.look == look]:
            self._unplugged.remove(pad)

    def swap(self, first: int, second: int) -> None:
        """Two seats have exchanged pigs."""
        other = {first: second, second: first}
        self._looks = {device: other.get(look, look) for device, look in self._looks.items()}
        for pad in self._unplugged:
            if pad.look in other:
                pad.look = other[pad.look]

    def device_of(self, look: int) -> int | None:
        return next((device for device, own in self._looks.items() if own == look), None)

    def seat_of(self, device: int, setup: Setup) -> int | None:
        look = self._looks.get(device)
        return next((seat for seat in setup.people if setup.seats[seat].look == look), None)

    def may_play(self, device: int, setup: Setup, seat: int) -> bool:
        """A claimed pad plays its own seat, and a shared one plays every seat that has no pad."""
        own = self.seat_of(device, setup)
        if own is None:
            return self.device_of(setup.seats[seat].look) is None
        return own == seat

    def unplug(self, device: int, model: str) -> None:
        self._unplugged.append(_Unplugged(model, self._looks.pop(device, None)))

    def plug(self, device: int, model: str) -> None:
        """A pad gets a new id each time it is plugged in, so it is known by its model."""
        pad = next((pad for pad in reversed(self._unplugged) if pad.model == model), None)
        if pad:
            self._unplugged.remove(pad)
            if pad.look is not None:
                self._looks[device] = pad.look
