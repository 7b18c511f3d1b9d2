"""The costliest moments of a game, to try again. The answer stays hidden until the player picks."""

from collections.abc import Sequence

from pig.i18n import _, counted
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.rules.position import Position
from pig.rules.variant import Faces
from pig.strategy.review import Step
from pig.strategy.thinker import Thinker
from pig.ui.shell.navigator import Navigator
from pig.ui.shell.quiz import Quiz
from pig.ui.shell.services import Services


class Retry(Quiz):
    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        thinker: Thinker,
        match: Match,
        moments: Sequence[Step],
    ) -> None:
        table = thinker.table(match.setup.table_key)
        assert table, "the review was made from it"
        super().__init__(services, navigator, match.setup, table)
        self._match, self._moments = match, moments
        self._index = 0

    @property
    def question(self) -> tuple[Position, tuple[Faces, ...]]:
        event, events = self._moments[self._index].event, self._match.events
        moves_before = next(index for index, played in enumerate(events) if played is event)
        return event.before, throws_at_stake(events[:moves_before])

    @property
    def banner(self) -> str:
        return _("Try again: {number} of {total}").format(number=self._index + 1, total=len(self._moments))

    @property
    def next_label(self) -> str:
        left = len(self._moments) - self._index - 1
        return counted("Next: {count} more", left) if left else _("Back to the review")

    def advance(self) -> bool:
        if self._index + 1 == len(self._moments):
            self.navigator.back()
            return False
        self._index += 1
        return True
