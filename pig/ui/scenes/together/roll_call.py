"""One die for all on two shared buttons: after each roll, those who stand are asked one by one."""

from pig.match.rounds import throws_in
from pig.match.together import TogetherMatch
from pig.timeline.rounds.together import TogetherDirector


class RollCall:
    """Several people cannot all reach one Bank button inside a countdown, so the die waits for them."""

    def __init__(self, director: TogetherDirector, match: TogetherMatch) -> None:
        self._director, self._match = director, match
        self._staying: set[tuple[int, int]] = set()  # a seat, and the roll after which it chose to stay

    @property
    def _roll(self) -> int:
        return len(throws_in(self._match.record.events))

    @property
    def asked(self) -> int | None:
        """Whose answer the two buttons give."""
        undecided = (seat for seat in self._match.setup.people if (seat, self._roll) not in self._staying)
        return next(filter(self._director.may_bank, undecided), None)

    def stay(self, seat: int) -> None:
        self._staying.add((seat, self._roll))

    def roll_if_all_have_answered(self) -> None:
        is_anyone_staying = any(map(self._director.may_bank, self._match.setup.people))
        if is_anyone_staying and self.asked is None:
            self._director.roll()
