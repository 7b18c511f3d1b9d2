"""Which pad belongs to which player. An owner is any number that stays with a player from seat to seat."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

_MOST_REMEMBERED = 16


@dataclass
class _Unplugged:
    model: str
    owner: int | None  # whom it had been claimed by


class Claims:
    def __init__(self) -> None:
        self._owners: dict[int, int] = {}  # by device
        self._unplugged: deque[_Unplugged] = deque(maxlen=_MOST_REMEMBERED)

    def claim(self, device: int, owner: int) -> None:
        self.release(owner)
        self._owners[device] = owner

    def release(self, owner: int) -> None:
        self._owners = {device: own for device, own in self._owners.items() if own != owner}
        for pad in [pad for pad in self._unplugged if pad.owner == owner]:
            self._unplugged.remove(pad)

    def swap(self, first: int, second: int) -> None:
        """Follow two players who have exchanged their numbers."""
        other = {first: second, second: first}
        self._owners = {device: other.get(owner, owner) for device, owner in self._owners.items()}
        for pad in self._unplugged:
            if pad.owner in other:
                pad.owner = other[pad.owner]

    def device_of(self, owner: int) -> int | None:
        return next((device for device, own in self._owners.items() if own == owner), None)

    def seat_of(self, device: int, owners: Sequence[int | None]) -> int | None:
        owner = self._owners.get(device)
        return owners.index(owner) if owner is not None and owner in owners else None

    def may_play(self, device: int, owners: Sequence[int | None], seat: int) -> bool:
        """A claimed pad plays its own seat, and a shared one plays every seat that has no pad."""
        own = self.seat_of(device, owners)
        if own is None:
            return owners[seat] not in self._owners.values()
        return own == seat

    def unplug(self, device: int, model: str) -> None:
        self._unplugged.append(_Unplugged(model, self._owners.pop(device, None)))

    def plug(self, device: int, model: str) -> None:
        """A pad gets a new id each time it is plugged in, so it is known by its model."""
        pad = next((pad for pad in reversed(self._unplugged) if pad.model == model), None)
        if pad:
            self._unplugged.remove(pad)
            if pad.owner is not None:
                self._owners[device] = pad.owner
