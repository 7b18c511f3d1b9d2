"""One die for all on two shared buttons: after each roll, those who stand are asked one by one."""

from pig.match.together import TogetherMatch
from pig.timeline.rounds.together import TogetherDirector


class RollCall:
    """Keeps track of who has answered since the last roll.

    Several people cannot all reach one Bank button inside a countdown, so the die waits for them.
    """

    def __init__(self, director: TogetherDirector, match: TogetherMatch) -> None:
        self._director = director
        self._match = match
        self._stayed_after: dict[int, tuple[int, int]] = {}  # by seat, the last roll that it stayed in after

    @property
    def asked(self) -> int | None:
        """The seat whose answer the two buttons give, if anyone has yet to answer."""
        undecided = (seat for seat in self._choosers if self._stayed_after.get(seat) != self._latest_roll)
        return next(undecided, None)

    def stay(self, seat: int) -> None:
        """Take this seat's answer that it stays in for the next roll."""
        self._stayed_after[seat] = self._latest_roll

    def roll_if_all_have_answered(self) -> None:
        if self._choosers and self.asked is None:
            self._director.roll()

    @property
    def _choosers(self) -> list[int]:
        """The seats of the people who could bank now."""
        return [seat for seat in self._match.setup.people if self._director.may_bank(seat)]

    @property
    def _latest_roll(self) -> tuple[int, int]:
        """The round's number and total, which tell one roll from another, since a total only grows."""
        now = self._match.record.now
        return now.number, now.total
