"""Which pad belongs to which player."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_MOST_REMEMBERED = 16  # unplugged pads


@dataclass
class _Unplugged:
    """A pad that has gone, and may come back."""

    model: str
    owner: int | None  # whom it had been claimed by


class Claims:
    """Remembers who has claimed each pad, for as long as the program runs.

    An owner is any number that stays with a player from seat to seat, and has one pad at most. Where a method
    takes `owners`, that is each seat's owner in order, with None for a seat that cannot have a pad. A claim
    outlasts unplugging the pad and plugging it in again.
    """

    def __init__(self) -> None:
        self._owners: dict[int, int] = {}  # by device
        self._unplugged: deque[_Unplugged] = deque(maxlen=_MOST_REMEMBERED)

    def claim(self, device: int, owner: int) -> None:
        """Give the pad to this owner, in place of any other that they had."""
        self.release(owner)
        self._owners[device] = owner

    def release(self, owner: int) -> None:
        """End this owner's claim, even on a pad that is unplugged."""
        self._owners = {device: claimant for device, claimant in self._owners.items() if claimant != owner}
        for pad in list(self._unplugged):
            if pad.owner == owner:
                self._unplugged.remove(pad)

    def renumber(self, numbers: Mapping[int, int]) -> None:
        """Follow players whose numbers have changed, from each key to its value."""
        self._owners = {device: numbers.get(owner, owner) for device, owner in self._owners.items()}
        for pad in self._unplugged:
            if pad.owner is not None and pad.owner in numbers:
                pad.owner = numbers[pad.owner]

    def device_of(self, owner: int) -> int | None:
        return next((device for device, claimant in self._owners.items() if claimant == owner), None)

    def seat_of(self, device: int, owners: Sequence[int | None]) -> int | None:
        """Return the seat of this pad's owner, or None if nobody in this game has claimed it."""
        owner = self._owners.get(device)
        if owner is None or owner not in owners:
            return None
        return owners.index(owner)

    def may_play(self, device: int, owners: Sequence[int | None], seat: int) -> bool:
        """Whether this pad may move for this seat.

        A claimed pad plays its own seat, and a shared one plays every seat that has no pad.
        """
        own_seat = self.seat_of(device, owners)
        if own_seat is None:
            return owners[seat] not in self._owners.values()
        return own_seat == seat

    def unplug(self, device: int, model: str) -> None:
        """Note that a pad has gone, and whose it was."""
        owner = self._owners.pop(device, None)
        self._unplugged.append(_Unplugged(model, owner))

    def plug(self, device: int, model: str) -> None:
        """Give a returning pad back to its owner. It has a new id each time, so it is known by its model."""
        returning = next((pad for pad in reversed(self._unplugged) if pad.model == model), None)
        if returning:
            self._unplugged.remove(returning)
            if returning.owner is not None:
                self._owners[device] = returning.owner
