"""Directs a game of turns."""

from collections import deque
from dataclasses import replace

from pig.i18n import _, sentences
from pig.match.dice import Dice
from pig.match.match import Match
from pig.match.scorecard import throws_at_stake
from pig.match.setup import Way
from pig.rules.events import Event, Rolled, ends_turn, scoring_rolls
from pig.rules.position import Move
from pig.rules.variant import Faces
from pig.strategy.levels import Level
from pig.strategy.players import Player, choose
from pig.strategy.thinker import Thinker
from pig.timeline import hurrying, previews, reports, script, wording
from pig.timeline.beats import Act, Beat
from pig.timeline.bubble import QuipBubble
from pig.timeline.cheers import Cheering
from pig.timeline.cues import Cue, Sound
from pig.timeline.director import Director
from pig.timeline.frame import Frame, Throws
from pig.timeline.host import Host
from pig.timeline.reports import Report
from pig.timeline.timing import COMPUTER, UNDO_GRACE


class TurnDirector(Director[Frame]):
    """Plays out a `Match` in which the players take turns.

    Each move becomes a short queue of beats: one for the move itself, and perhaps another for the next turn
    or the win. The next move is made only when that queue is empty, so the match is never more than one move
    ahead of the screen. The exception is a hurried computer, which plays the rest of its turn at once.
    """

    def __init__(self, match: Match, dice: Dice, thinker: Thinker, host: Host[Frame]) -> None:
        super().__init__(host, dice=match.setup.variant.dice, seed=len(match.events))
        self._match = match
        self._dice = dice
        self._thinker = thinker
        self._bubble = QuipBubble(match, host)
        self._cheering = Cheering(host)
        self._coming: deque[Beat] = deque()
        self._trail: tuple[Faces, ...] = ()  # the throws of this turn that have been shown
        self._is_hurried = False  # for the rest of a computer's turn
        self._hurried_turn: Throws | None = None
        self._must_take_die = False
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
            cheers=self._cheering.shown,
            hurried_turn=self._hurried_turn,
        )

    @property
    def has_unseen_move(self) -> bool:
        return bool(self._coming) and self._coming[0].moves > 0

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
    def taker(self) -> int | None:
        """The person who must take the die from a little one before they can roll, if anyone must."""
        is_needed = self._must_take_die and self.is_person_in_spotlight
        return self._beat.position.seat if is_needed else None

    @property
    def die_holder(self) -> int:
        """The seat that has the die. It is the mover's, unless they have still to take it."""
        events = self._match.events
        return self._beat.position.seat if self.taker is None else events[-1].before.seat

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
        if (
            not self.is_waiting
            or self.taker is not None
            or move not in (Move.ROLL, self._match.position.stop)
        ):
            return False
        self._act_out(self._match.make(move, self._dice))
        return True

    def hurry(self) -> None:
        """Land the dice, and have a computer finish its turn at once."""
        self._playback.hurry_dice()
        if not self.is_person_in_spotlight:
            self._is_hurried = True

    def take_die(self) -> None:
        """Give the die to the `taker`. Their roll is a new decision, so `ready` is logged again."""
        self._must_take_die = False
        self._last_ready_beat = 0
        self._host.sound(Sound.TURN)
        self._host.say(wording.whose_turn(self._beat.position, self._match.setup))

    def cheer(self, seat: int) -> None:
        """Have a waiting person's pig join in, unless it has only just."""
        if seat == self._beat.position.seat or self._beat.act is Act.WIN:
            return
        # The game waits for speech, except while it is waiting for a person anyway.
        if self._cheering.begin(seat, self.frame, may_speak=self.is_waiting):
            self._report(reports.cheer(seat))

    # Real dice. `RealDiceGame` says what each of these is for.

    @property
    def may_enter(self) -> bool:
        is_screen_behind = bool(self._coming) or self._computer is not None
        must_take_die = self._follows_a_little_one() if is_screen_behind else self._must_take_die
        return not self._match.position.winners and not must_take_die

    @property
    def may_stop(self) -> bool:
        position = self._match.position
        return self._computer is None and position.stop is not None and not position.winners

    @property
    def is_entry_due(self) -> bool:
        return self.is_person_in_spotlight and self._computer is None and self.may_enter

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
        self._cheering.tick(dt)
        if self._may_rush and self._computer:
            self._rush(self._computer)
        elif self._coming:
            if self._is_next_beat_due():
                self._begin(self._coming.popleft())
        elif self._computer and not self._match.is_over and self._has_computer_paused():
            self._let_computer_move(self._computer)

    def _is_next_beat_due(self) -> bool:
        if self.has_unseen_move:
            is_dashing = bool(self._beat.skipped) and not self._playback.has_held()
            return self._playback.may_show_move and not is_dashing
        if self._coming[0].act is Act.WIN and self._may_yet_be_undone:
            return False
        is_cut_short = self._is_hurried and self._playback.age >= hurrying.longest_hold(self._beat)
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
        return self._playback.has_held(and_then=pause)

    def _let_computer_move(self, player: Player) -> None:
        if event := self._computers_move(player):
            self._act_out(event)

    def _computers_move(self, player: Player) -> Event | None:
        """Make the computer's next move, unless Hard must wait for the solver."""
        match = self._match
        table = self._thinker.table(match.setup.table_key)
        if player is Level.HARD and table is None:
            self._thinking = self._thinker.progress
            return None
        match.settle()
        move = choose(player, match.position, table, rolls=scoring_rolls(match.events))
        return match.make(move, self._dice)

    @property
    def _may_rush(self) -> bool:
        """Whether a computer has been hurried, and has moves of this turn still to make."""
        position = self._match.position
        is_same_turn = position.turns_played == self._beat.position.turns_played and not position.winners
        is_held_up = self._host.is_speaking or self._playback.is_in_undo_pause
        return self._is_hurried and is_same_turn and not is_held_up

    def _rush(self, player: Player) -> None:
        """Make the rest of the computer's moves, and queue a dash in place of all but the last."""
        setup = self._match.setup
        timing = self._host.timing
        beats = list(self._coming)
        while event := self._computers_move(player):
            beats += script.beats_for(event, setup, timing)
            self._bubble.note_move(event)
            if ends_turn(event) or event.after.winners:
                break
        else:
            return  # Hard is still thinking
        self._host.save(self._match)
        shown = self._beat.position
        self._coming = deque(hurrying.rushed(beats, shown=shown, name=setup.names[shown.seat], timing=timing))
        self._queue_latecomers()

        # Only the turn's last throw is seen. If it ends the turn, it flies during the dash.
        first = self._coming[0]
        rolls = [beat.event for beat in (*first.skipped, first) if isinstance(beat.event, Rolled)]
        if first.skipped and isinstance(event, Rolled):
            self._playback.dice.land()
            self._playback.note_move()
        elif rolls:
            self._throw_in_a_hurry(rolls[-1])
        else:
            self._playback.note_move()
        self._host.stop_preparing()
        self._prepare_coming_beats(event)

    def _throw_in_a_hurry(self, roll: Rolled) -> None:
        self._playback.throw(roll.faces, before=roll.before, tempo=COMPUTER, is_hurried=True)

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
            self._playback.throw(event.faces, before=event.before, tempo=tempo)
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
        before = self._beat.position
        for skipped in beat.skipped:
            self._note_shown(skipped)
        self._note_shown(beat)
        if beat.act is Act.TURN:
            self._is_hurried = self._is_hurried and beat.position.seat == before.seat
            self._must_take_die = self._follows_a_little_one()
        elif beat.act is Act.WIN:
            self._end_game()
        self._present(is_new_mover=beat.position.seat != before.seat)
        if beat.skipped and isinstance(last_move := self._coming[0].event, Rolled):
            self._throw_in_a_hurry(last_move)
        if not self._coming and not self._match.is_over:
            for frame in previews.of_next_move(self._match.position, self.frame, self._host.timing):
                self._host.prepare(frame)

    def _note_shown(self, beat: Beat) -> None:
        """Make a beat the latest: lay its faces on the ground, and log it."""
        before = self._beat.position
        self._beat = beat
        self._report_latecomers(self._match.setup, before=before.scores, now=beat.position.scores)
        self._hurried_turn = None
        if beat.act is Act.TURN:
            if self._is_hurried:
                self._hurried_turn = Throws(before.seat, self._trail)
            self._trail = ()
        elif isinstance(beat.event, Rolled):
            self._trail += (beat.event.faces,)
        if beat.event:
            self._report(reports.move(beat.event))

    def _follows_a_little_one(self) -> bool:
        """Whether the last person to move was a little one, and someone else is to move now."""
        setup = self._match.setup
        movers = (event.before.seat for event in reversed(self._match.events))
        last = next((seat for seat in movers if seat in setup.people), None)
        if last is None or last == self._match.position.seat or len(setup.people) == 1:
            return False
        return setup.seats[last].is_little

    def _end_game(self) -> None:
        match = self._match
        if not match.is_over:  # it was won with real dice, and has waited in case of a mistyped face
            match.settle()
            self._host.save(match)
        self._report(reports.end(self._beat.position, match.series_after) | self._practice_mark)

    def _present(self, *, is_new_mover: bool = False) -> None:
        """Start the beat's time, and let it be heard and felt."""
        beat = self._beat
        setup = self._match.setup
        self._playback.drop_cues()
        self._playback.begin(beat, rolls=len(self._trail))
        if not beat.skipped:  # the beat after a dash tells of both
            self._host.say(beat.spoken or beat.status)
        self._cheering.follow(self.frame)
        self._bubble.note_beat(beat)
        is_alone = len(setup.people) == 1
        # With real dice, one person may well be entering everyone's throws.
        if beat.act is Act.TURN and is_new_mover and not is_alone and setup.way is Way.TURNS:
            self._host.turn_passed(beat.position.seat)
        elif beat.is_fresh_decision:
            self._host.decision_arrived(is_alone=is_alone, is_choice=beat.position.is_second_chance)
        if beat.is_mishap and beat.position.seat in setup.people:
            self._host.rumble(setup.seats[beat.position.seat])

    def _catch_up(self) -> Beat:
        """Drop whatever was being acted out, and return a beat that shows the match as it stands."""
        match = self._match
        self._coming.clear()
        self._bubble.clear()
        self._is_hurried = False
        self._hurried_turn = None
        self._must_take_die = self._follows_a_little_one()
        self._thinking = None
        self._trail = throws_at_stake(match.events)
        latest_throws = (event.faces for event in reversed(match.events) if isinstance(event, Rolled))
        self._playback.dice.set_down(next(latest_throws, ()))
        return script.opening_beat(match.position, _last(match.events), match.setup, self._host.timing)

    def _reword(self) -> None:
        events = self._match.events
        setup = self._match.setup
        timing = self._host.timing
        seen = events[: len(events) - sum(beat.moves for beat in self._coming)]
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
