"""All of where a game stands, for a player who asks. It is made from a frame, so it spoils no roll."""

from pig.i18n import _, counted, sentences
from pig.timeline import wording
from pig.timeline.beats import Act
from pig.timeline.frame import Frame
from pig.timeline.rounds.frame import RoundFrame


def of_turns(frame: Frame) -> str:
    """Say whose turn it is, the turn total, the scores and the goal."""
    position = frame.position
    if frame.beat.act is Act.WIN:
        turn = frame.status
    else:
        mover = frame.setup.names[position.seat]
        turn = counted("It is {name}'s turn, with {count} to bank.", position.turn_total, name=mover)
    scores = wording.spoken_scores(frame.setup, position)
    return sentences(turn, scores, wording.goal_sentence(frame.setup))


def of_rounds(frame: RoundFrame) -> str:
    """Say the round, its total unless that is hidden, who is still in it, the scores and any goal."""
    now = frame.now
    setup = frame.shared.setup
    if now.last is None:
        round_line = _("This is round {number}.").format(number=now.number)
    else:
        round_line = _("This is round {number} of {last}.").format(number=now.number, last=now.last)
    if frame.is_total_hidden:
        total = _("The total is hidden.")
    else:
        total = counted("The total is {count}.", frame.total)
    scores = [
        counted("{name} has {count}, and is still in.", score, name=setup.names[seat])
        if seat in now.standing
        else counted("{name} has {count}.", score, name=setup.names[seat])
        for seat, score in enumerate(now.scores)
        if not frame.is_score_secret(seat)
    ]
    goal = "" if now.goal is None else wording.goal_sentence(setup)
    return sentences(round_line, total, *scores, goal)
