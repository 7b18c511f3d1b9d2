"""Which pad belongs to which seat. Seats are known by their pig, which survives a shuffle."""

from pig.match.setup import Setup


class Claims:
    def __init__(self) -> None:
        self._looks: dict[int, int] = {}  # by device
        self._unplugged: list[tuple[str, int | None]] = []  # model, and the look it had claimed

    def claim(self, device: int, look: int) -> None:
        self.release(look)
        self._looks[device] = look

    def release(self, look: int) -> None:
        self._looks = {device: own for device, own in self._looks.items() if own != look}
        self._unplugged = [lost for lost in self._unplugged if lost[1] != look]

    def swap(self, first: int, second: int) -> None:
        """Two seats have exchanged pigs."""
        other = {first: second, second: first}
        self._looks = {device: other.get(look, look) for device, look in self._looks.items()}
        self._unplugged = [
            (model, look if look is None else other.get(look, look)) for model, look in self._unplugged
        ]

    def device_of(self, look: int) -> int | None:
        return next((device for device, own in self._looks.items() if own == look), None)

    def seat_of(self, device: int, setup: Setup) -> int | None:
        return next(
            (seat for seat in setup.people if setup.seats[seat].look == self._looks.get(device)), None
        )

    def may_play(self, device: int, setup: Setup, seat: int) -> bool:
        """A claimed pad plays its own seat, and a shared one plays every seat that has no pad."""
        own = self.seat_of(device, setup)
        return own == seat if own is not None else self.device_of(setup.seats[seat].look) is None

    def unplug(self, device: int, model: str) -> None:
        self._unplugged = [*self._unplugged[-15:], (model, self._looks.pop(device, None))]

    def plug(self, device: int, model: str) -> None:
        """A pad gets a new id each time it is plugged in, so it is known by its model."""
        if lost := next((lost for lost in reversed(self._unplugged) if lost[0] == model), None):
            self._unplugged.remove(lost)
            if lost[1] is not None:
                self._looks[device] = lost[1]
