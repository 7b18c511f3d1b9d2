"""How the seats of a game are known to the pads that claim them."""

from pig.match.setup import Setup


def pad_owners(setup: Setup) -> list[int | None]:
    """Return what a pad would claim each seat by, or None for a computer's.

    It is the seat's pig, which stays with a person when the order of play is shuffled.
    """
    return [seat.look if seat.computer is None else None for seat in setup.seats]
