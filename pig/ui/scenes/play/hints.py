"""The help that a person gets while deciding: the coach, a newcomer's prompts, and the pointing hand."""

from pig.match.match import Match
from pig.match.setup import Way
from pig.rules.position import Move
from pig.session.session import Session
from pig.strategy.coach import advise
from pig.timeline import advice
from pig.timeline.advice import Remark
from pig.timeline.beats import Beat
from pig.timeline.frame import Frame
from pig.ui.framework.services import Services


class Hints:
    """Decides what the mover's bubble says and where the hand points, for one game of turns.

    The coach speaks when asked, or always if that setting is on. Otherwise a newcomer is prompted through
    their first turns. In a game that allows no hints, the coach only says so, and only when asked. A little
    one always has the hand. The hand shows the coach's move wherever the coach could be asked for it.
    """

    def __init__(self, services: Services, session: Session, match: Match) -> None:
        self._services = services
        self._session = session
        self._match = match
        self._asked_in: Beat | None = None  # the coach's answer stays up for that beat
        self._last_spoken = ""

    def ask_coach(self, beat: Beat) -> None:
        self._asked_in = beat
        self._last_spoken = ""

    def speak(self, frame: Frame) -> None:
        """Read out the coach's advice, if it is new."""
        remark = self._coaching(frame)
        spoken = remark.spoken if remark else ""
        if spoken and spoken != self._last_spoken:
            self._services.say(spoken, interrupt=False)
        self._last_spoken = spoken

    def remark(self, frame: Frame) -> Remark | None:
        """Return what the bubble says, if anything."""
        return self._coaching(frame) or self._prompt(frame)

    def move_to_point_at(self, frame: Frame) -> Move | None:
        """Return the move for a little one, a newcomer who has yet to bank, or whoever asked the coach."""
        position = frame.position
        is_guided = (
            self._session.is_newcomer
            and self._match.allows_hints
            and not advice.has_banked(position.seat, self._match.events)
        )
        if frame.setup.seats[position.seat].is_little:
            return self._good_move(frame)
        if frame.setup.way is Way.REAL_DICE:
            return None
        if is_guided:
            return self._good_move(frame)
        remark = self._coaching(frame)
        return remark.move if remark else None

    def _good_move(self, frame: Frame) -> Move:
        table = self._session.thinker.table(frame.setup.table_key)
        if table is None or not self._match.allows_hints:
            return advice.sensible_move(frame.position)
        return advise(frame.position, table).move

    def _coaching(self, frame: Frame) -> Remark | None:
        is_always_on = self._services.settings.coach and self._match.allows_hints
        is_wanted = is_always_on or frame.beat is self._asked_in
        if not is_wanted or not frame.is_person_deciding:
            return None
        if not self._match.allows_hints:
            return advice.no_hints()
        thinker = self._session.thinker
        table = thinker.table(frame.setup.table_key)
        if table is None:
            return advice.coach_thinking(thinker.progress)
        return advice.coaching(frame.position, advise(frame.position, table))

    def _prompt(self, frame: Frame) -> Remark | None:
        if not frame.is_person_deciding:
            return None
        if frame.setup.way is Way.REAL_DICE:
            return advice.real_dice_prompt(frame.beat)
        if frame.quip or not self._session.is_newcomer:  # a newcomer reads one bubble at a time
            return None
        return advice.newcomer_prompt(frame.beat)
