"""The turns that the pig on the bench acts out, each made up to show what one card means.

Only the scores and the faces are made up. The rule makes every move, through the engine, as in a race.
"""

from itertools import cycle, islice
from typing import NamedTuple

from pig.family.workshop import GOAL
from pig.i18n import _, counted, ngettext
from pig.rules.engine import opening, play
from pig.rules.position import Move
from pig.rules.registry import CLASSIC
from pig.strategy.wind_up import NO_LIMIT, Card, Limits, Rule

_FACES = (4, 5, 3, 6, 2, 5, 4, 3, 6, 2, 4)  # none is a 1, so that the pig gets as far as its choice
_FACES_BETWEEN_TAKES = 3
_PLAIN_GAP = 36  # a lead that can be seen at a glance
_TRAILING_SCORE = 4
_DASH_GAP = 24


class Act(NamedTuple):
    """One turn of Classic, from its scores to the bank or the win that ends it."""

    rule: Rule
    card: Card  # the one that it is about
    score: int
    rival_score: int
    faces: tuple[int, ...]

    @property
    def limits(self) -> Limits:
        return self.rule.limits(score=self.score, rival=self.rival_score, goal=GOAL)

    @property
    def is_dash(self) -> bool:
        return self.limits == Limits(turn_total=NO_LIMIT, rolls=NO_LIMIT)

    @property
    def is_win(self) -> bool:
        return self.score + sum(self.faces) >= GOAL

    @property
    def has_rival(self) -> bool:
        """Whether the rival's place on the track is part of the lesson."""
        return self.card in (Card.PACE, Card.DASH)


def act_for(rule: Rule, card: Card, *, take: int) -> Act:
    """Return a turn that shows a card at work. Each take has other faces, and the two pigs change places."""
    trailing, leading = _scores_to_show(rule, card)
    is_behind = take % 2 == 0
    scores = (trailing, leading) if is_behind else (leading, trailing)
    position = opening(CLASSIC, GOAL, scores)
    faces: list[int] = []
    for face in islice(cycle(_FACES), take * _FACES_BETWEEN_TAKES, None):
        if position.winners or rule.move(position, len(faces)) is not Move.ROLL:
            break
        position = play(position, Move.ROLL, (face,)).after
        faces.append(face)
    score, rival_score = scores
    return Act(rule, card, score=score, rival_score=rival_score, faces=tuple(faces))


def _scores_to_show(rule: Rule, card: Card) -> tuple[int, int]:
    """Return a lower and a higher score at which this card makes a difference."""
    if card is Card.PACE and rule.pace:
        gap = rule.pace * max(1, round(_PLAIN_GAP / rule.pace))  # so that the sum comes out even
        return _TRAILING_SCORE, _TRAILING_SCORE + gap
    if card is Card.DASH and rule.dash:
        leading = max(0, GOAL - rule.dash)
        return max(0, leading - _DASH_GAP), leading
    return 0, 0


def what_the_pig_says(act: Act, *, rival_name: str) -> str:
    """Have the pig explain its turn, by whichever card really decides it."""
    # Translators: these are said by a wind-up pig, as it acts out a turn.
    if act.is_dash and act.rival_score > act.score:
        return counted(
            "{rival} has {count} to go, so I dash for the goal!", GOAL - act.rival_score, rival=rival_name
        )
    if act.is_dash:
        return counted("I have {count} to go, so I dash for the goal!", GOAL - act.score)
    total, rolls = act.limits
    is_out_of_rolls = rolls == len(act.faces) and not act.is_win
    if is_out_of_rolls and (act.card is Card.ROLLS or sum(act.faces) < total):
        line = ngettext("I roll {count} time. Then I bank!", "I roll {count} times. Then I bank!", rolls)
        return line.format(count=rolls)
    if act.rule.hold not in (None, total):
        gap = abs(act.score - act.rival_score)
        blanks = {"total": total, "usual": act.rule.hold}
        if act.score < act.rival_score:
            return counted("I am {count} behind, so I bank at {total}, not {usual}.", gap, **blanks)
        return counted("I am {count} ahead, so I bank at {total}, not {usual}.", gap, **blanks)
    if act.is_win:
        return _("I get to the goal before it is time to bank.")
    if act.card is Card.ROLLS:
        return counted("I get to {count} before my rolls run out, so I bank.", total)
    return counted("I roll until I have {count} or more. Then I bank!", total)
