"""What the quiz asks: a game's worst mistakes, shuffled among its good calls."""

from collections.abc import Collection, Iterator
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from pig.match.match import Match
from pig.rules.engine import play
from pig.rules.events import Event, ends_turn
from pig.rules.position import Move, Position
from pig.strategy.review import ESTIMATED_SLIP, Review
from pig.strategy.story import lesson
from pig.strategy.table import Table

_CLEAR = 0.003  # with exact odds, a question whose moves are any closer has no answer worth learning
_MOST_OF_A_KIND = 3  # of mistakes, and of good calls
_FEWEST_GOOD_CALLS = 2  # if the game has that many
_MOST_MADE_UP = 2
_TURNS_TRIED = 4  # for a made-up question; each may cost milliseconds


class Question(NamedTuple):
    """A position to choose in again, given as the moves that lead up to it."""

    moves: tuple[Event, ...]
    made: Event | None  # the move made in the game, unless the question is made up

    @property
    def position(self) -> Position:
        return self.moves[-1].after


def questions(match: Match, review: Review, table: Table) -> tuple[Question, ...]:
    """Return the questions about the people's choices in a game, in the order to ask them.

    They are seeded by the game's id, so they are the same every time it is opened.
    """
    steps = review.steps
    people = match.setup.people
    chance = Random(match.id)
    clear = _clear_choices(review, people)
    taught = lesson(review, people)
    taught_at = taught.at if taught else None
    mistakes = [index for index in clear if steps[index].loss]
    mistakes.sort(key=lambda index: (index != taught_at, -steps[index].loss))  # the lesson, then the worst
    good = _good_calls(review, clear)
    # The numbers vary, so that counting does not give the last answer away.
    mistakes_wanted = min(_MOST_OF_A_KIND, len(good) + 1)
    good_wanted = chance.randint(_FEWEST_GOOD_CALLS, _MOST_OF_A_KIND)
    picked = mistakes[:mistakes_wanted] + good[:good_wanted]
    asked = [Question(tuple(match.events[:index]), made=match.events[index]) for index in picked]
    if picked and all(steps[index].odds.rolls for index in picked):
        asked += islice(_turns_that_went_on(match, table, chance), chance.randint(1, _MOST_MADE_UP))
    chance.shuffle(asked)
    return tuple(asked)


def _least_gap(position: Position) -> float:
    """Return how far apart the two moves' chances must be for a question to have a clear answer."""
    return _CLEAR if len(position.scores) == 2 else ESTIMATED_SLIP


def _clear_choices(review: Review, people: Collection[int]) -> list[int]:
    """Return the indexes of the steps at which a person had a clearly better move.

    A position that came up again is given once, as a mistake if it ever was one.
    """
    distinct: dict[Position, int] = {}
    for index, step in enumerate(review.steps):
        if step.seat in people and step.gap >= _least_gap(step.event.before):
            position = step.event.before._replace(turns_played=0)
            if step.loss or position not in distinct:
                distinct[position] = index
    return list(distinct.values())


def _good_calls(review: Review, choices: list[int]) -> list[int]:
    """Return those of these choices that were right, as stops and rolls in turn.

    Those with the most at stake come first: nobody wonders whether to bank 2.
    """
    steps = review.steps
    calls = [index for index in choices if not steps[index].loss]
    calls.sort(key=lambda index: -steps[index].event.before.turn_total)
    rolls = [index for index in calls if steps[index].odds.rolls]
    stops = [index for index in calls if not steps[index].odds.rolls]
    return [index for index in chain(*zip_longest(stops, rolls)) if index is not None]


def _turns_that_went_on(match: Match, table: Table, chance: Random) -> Iterator[Question]:
    """Yield made-up questions: people's turns as they might have gone on, until stopping was clearly best.

    Someone who always banks early never reaches a time to stop, so Roll would be their every answer.
    """
    events = match.events
    people = match.setup.people
    last_moves = {
        (event.before.seat, event.before.scores): index
        for index, event in enumerate(events)
        if event.before.seat in people and ends_turn(event)
    }
    furthest_to_go = sorted(last_moves.values(), key=lambda index: events[index].before.score)
    for index in furthest_to_go[:_TURNS_TRIED]:
        moves = events[:index]
        position = events[index].before
        while True:
            # No 1s are thrown, since the turn is meant to go on.
            faces = tuple(chance.randint(2, 6) for _ in range(position.variant.dice))
            moves.append(play(position, Move.ROLL, faces))
            if ends_turn(moves[-1]):
                break
            position = moves[-1].after
            roll, stop = table.odds_at(position)
            if stop is not None and stop - roll >= _least_gap(position):
                yield Question(tuple(moves), made=None)
                break
