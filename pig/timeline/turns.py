"""Directs a game of turns."""

from collections import deque
from dataclasses import replace

from pig.i18n import _, sentences
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.rules.events import Event, Rolled, scoring_rolls
from pig.rules.position import Move
from pig.rules.variant import Faces
from pig.strategy.levels import Level
from pig.strategy.players import Player, choose
from pig.strategy.thinker import Thinker
from pig.timeline import previews, reports, script, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.bubble import QuipBubble
from pig.timeline.cues import Cue, Sound
from pig.timeline.director import Director
from pig.timeline.frame import Frame
from pig.timeline.host import Host
from pig.timeline.reports import Report
from pig.timeline.timing import COMPUTER, HURRIED_PAUSE, UNDO_GRACE


class TurnDirector(Director[Frame]):
    """Plays out a `Match` in which the players take turns.

    Each move becomes a short queue of beats: one for the move itself, and perhaps another for the next turn
    or the win. The next move is made only when that queue is empty, so the match is never more than one move
    ahead of the screen.
    """

    def __init__(self, match: Match, dice: Dice, thinker: Thinker, host: Host[Frame]) -> None:
        super().__init__(host, dice=match.setup.variant.dice, seed=len(match.events))
        self._match = match
        self._dice = dice
        self._thinker = thinker
        self._bubble = QuipBubble(match, host)
        self._coming: deque[Beat] = deque()
        self._trail: tuple[Faces, ...] = ()  # the throws of this turn that have been shown
        self._is_hurried = False  # for the rest of a computer's turn
        self._thinking: float | None = None  # the solver's progress, while Hard waits for it

        self._beat = self._catch_up()
        on_track = self.frame.setup  # a latecomer may still be waiting
        start = reports.start(match.position, on_track, keys=host.own_keys(on_track))
        self._report(start | self._practice_mark)
        self._present()
        if not match.events:
            self._bubble.greet()
        host.prepare(self.frame)
        thinker.request(match.setup.table_key)

    # What is on screen.

    @property
    def beat(self) -> Beat:
        return self._beat

    @property
    def status(self) -> str:
        return self._beat.status if self._thinking is None else wording.thinking(self._thinking)

    @property
    def frame(self) -> Frame:
        return Frame(
            setup=self._match.setup.first(len(self._beat.position.scores)),
            beat=self._beat,
            age=self._playback.age,
            status=self.status,
            tray=self.tray,
            trail=self._trail,
            thinking=self._thinking,
            suspense=self._playback.dice.is_suspenseful,
            quip=self._bubble.shown,
            series=self._match.series,
        )

    @property
    def has_unseen_move(self) -> bool:
        return bool(self._coming) and self._coming[0].event is not None

    @property
    def is_waiting(self) -> bool:
        return self._is_caught_up and not self._match.is_over and self._computer is None

    @property
    def is_finished(self) -> bool:
        return self._match.is_over and self._is_caught_up and not self._host.is_speaking

    @property
    def is_person_in_spotlight(self) -> bool:
        """Whether the screen shows a person's turn. The match may already have passed to the next player."""
        return self._beat.position.seat in self._match.setup.people

    @property
    def _is_caught_up(self) -> bool:
        return not self._coming and self._playback.has_held()

    @property
    def _computer(self) -> Player | None:
        """The level or the rule of the computer that is to move, or None if a person is."""
        return self._match.setup.seats[self._match.position.seat].computer

    # What people do.

    def offer(self, move: Move) -> bool:
        """Make a person's move with the screen's dice, now or not at all. Return whether it was made."""
        if not self.is_waiting or move not in (Move.ROLL, self._match.position.stop):
            return False
        self._act_out(self._match.make(move, self._dice))
        return True

    def hurry(self) -> None:
        """Land the dice, and speed up the rest of a computer's turn."""
        self._playback.hurry_dice()
        if not self.is_person_in_spotlight:
            self._is_hurried = True

    # Real dice. `RealDiceGame` says what each of these is for.

    @property
    def is_decided(self) -> bool:
        return bool(self._match.position.winners)

    @property
    def may_stop(self) -> bool:
        return self._computer is None and self._match.position.stop is not None and not self.is_decided

    @property
    def is_entry_due(self) -> bool:
        return self.is_person_in_spotlight and self._computer is None and not self.is_decided

    def show_last_move(self) -> bool:
        if self.has_unseen_move and self._playback.may_show_move:
            self._begin(self._coming.popleft())
        return not self.has_unseen_move

    def make_way(self) -> bool:
        if self._coming and self.is_person_in_spotlight:
            self._begin(self._coming.popleft())  # the next turn
        if self.is_entry_due:
            return True
        self._playback.end_undo_pause()
        self.hurry()
        return False

    def enter(self, faces: Faces) -> None:
        self._act_out(self._match.enter(Move.ROLL, faces), is_entered=True)

    def stop(self) -> None:
        move = Move.GIVE_UP if self._match.position.is_second_chance else Move.BANK
        self._act_out(self._match.enter(move))

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    def undo(self) -> None:
        """Take back the last entry. Ask `can_undo` first."""
        self._match.undo()
        self._host.save(self._match)
        opening = self._catch_up()
        status = sentences(_("Taken back."), opening.status)
        self._beat = replace(opening, status=status, cues=(Cue(Sound.BACK),))
        self._report(reports.undo(self._match.position))
        self._present()

    # What time brings.

    def _carry_on(self, dt: float) -> None:
        self._bubble.tick(dt)
        self._queue_latecomers()
        self._thinking = None
        if self._coming:
            if self._is_next_beat_due():
                self._begin(self._coming.popleft())
        elif self._computer and not self._match.is_over and self._has_computer_paused():
            self._let_computer_move(self._computer)

    def _is_next_beat_due(self) -> bool:
        if self.has_unseen_move:
            return self._playback.may_show_move
        if self._coming[0].act is Act.WIN and self._may_yet_be_undone:
            return False
        is_cut_short = self._is_hurried and self._beat.may_hurry
        return (is_cut_short or self._playback.has_held()) and not self._host.is_speaking

    def _has_computer_paused(self) -> bool:
        """Whether people have had time to follow the last move, and to take it back if it was an entry."""
        if self._host.is_speaking or self._playback.is_in_undo_pause:
            return False
        timing = self._host.timing
        if self.can_undo:
            pause = timing.pause(UNDO_GRACE)
        else:
            pause = timing.before_moving(COMPUTER, is_new_turn=self._beat.act is Act.TURN)
        if self._is_hurried:
            pause = min(pause, HURRIED_PAUSE)
        return self._playback.has_held(and_then=pause)

    def _let_computer_move(self, player: Player) -> None:
        match = self._match
        table = self._thinker.table(match.setup.table_key)
        if player is Level.HARD and table is None:
            self._thinking = self._thinker.progress
            return
        match.settle()
        move = choose(player, match.position, table, rolls=scoring_rolls(match.events))
        self._act_out(match.make(move, self._dice))

    # From a move to its beats.

    def _act_out(self, event: Event, *, is_entered: bool = False) -> None:
        """Save a move that has just been made, queue its beats, and have their art drawn meanwhile."""
        setup = self._match.setup
        self._host.save(self._match)
        self._coming.extend(script.beats_for(event, setup, self._host.timing))
        self._queue_latecomers()
        self._bubble.note_move(event)
        if not isinstance(event, Rolled):
            self._playback.note_move()
        elif is_entered:
            self._playback.note_real_roll(event.faces)
        else:
            tempo = script.tempo_of(event.before, setup)
            self._playback.throw(event.faces, before=event.before, tempo=tempo, is_hurried=self._is_hurried)
            self._host.stop_preparing()  # what is left was for a move that was not made
        self._prepare_coming_beats(event)

    def _queue_latecomers(self) -> None:
        """Have the next turn begin with any seats that the match has and no beat shows yet."""
        position = self._match.position
        latest = self._coming[-1] if self._coming else self._beat
        if len(latest.position.scores) == len(position.scores):
            return
        if self._coming and latest.act is Act.TURN:
            self._coming.pop()
        shown = len(self._beat.position.scores)
        timing = self._host.timing
        self._coming.append(script.joining_beat(position, self._match.setup, timing, first_new_seat=shown))

    def _prepare_coming_beats(self, event: Event) -> None:
        trail = (*self._trail, event.faces) if isinstance(event, Rolled) else self._trail
        landed = self.frame._replace(tray=self._playback.dice.landed, trail=trail)
        for beat in self._coming:
            on_track = self._match.setup.first(len(beat.position.scores))
            self._host.prepare(
                previews.at_rest(beat, landed._replace(setup=on_track), quip=self._bubble.coming)
            )

    def _begin(self, beat: Beat) -> None:
        """Put the next beat on screen, and log what it shows."""
        scores_before = self._beat.position.scores
        self._beat = beat
        self._report_latecomers(self._match.setup, before=scores_before, now=beat.position.scores)
        if isinstance(beat.event, Rolled):
            self._trail += (beat.event.faces,)
        if beat.event:
            self._report(reports.move(beat.event))
        elif beat.act is Act.WIN:
            self._end_game()
        else:  # a new turn
            self._trail = ()
            self._is_hurried = False
        self._present()
        if not self._coming and not self._match.is_over:
            for frame in previews.of_next_move(self._match.position, self.frame, self._host.timing):
                self._host.prepare(frame)

    def _end_game(self) -> None:
        match = self._match
        if not match.is_over:  # it was won with real dice, and has waited in case of a mistyped face
            match.settle()
            self._host.save(match)
        self._report(reports.end(self._beat.position, match.series_after) | self._practice_mark)

    def _present(self) -> None:
        """Start the beat's time, and let it be heard and felt."""
        beat = self._beat
        setup = self._match.setup
        self._playback.drop_cues()
        self._playback.begin(beat, rolls=len(self._trail))
        self._host.say(beat.spoken or beat.status)
        self._bubble.note_beat(beat)
        if beat.is_fresh_decision:
            is_alone = len(setup.people) == 1
            self._host.decision_arrived(is_alone=is_alone, is_choice=beat.position.is_second_chance)
        if beat.is_mishap and beat.position.seat in setup.people:
            self._host.rumble(setup.seats[beat.position.seat])

    def _catch_up(self) -> Beat:
        """Drop whatever was being acted out, and return a beat that shows the match as it stands."""
        match = self._match
        self._coming.clear()
        self._bubble.clear()
        self._is_hurried = False
        self._thinking = None
        self._trail = throws_at_stake(match.events)
        latest_throws = (event.faces for event in reversed(match.events) if isinstance(event, Rolled))
        self._playback.dice.set_down(next(latest_throws, ()))
        return script.opening_beat(match.position, _last(match.events), match.setup, self._host.timing)

    def _reword(self) -> None:
        events = self._match.events
        setup = self._match.setup
        timing = self._host.timing
        seen = events[:-1] if self.has_unseen_move else events
        self._beat = script.reworded(self._beat, _last(seen), setup, timing)
        self._coming = deque(script.reworded(beat, _last(events), setup, timing) for beat in self._coming)

    # The event log.

    def _ready_report(self) -> Report:
        return reports.ready(self._match.position)

    @property
    def _practice_mark(self) -> Report:
        return {"practice": True} if self._match.is_practice else {}


def _last(events: list[Event]) -> Event | None:
    return events[-1] if events else None
