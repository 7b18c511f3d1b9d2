"""The sentences of the status line. They follow effects and states, never a variant's name."""

from collections.abc import Sequence

from pig.match.setup import Setup
from pig.rules.events import Event, Rolled, Stopped
from pig.rules.position import Move, Position
from pig.rules.variant import Effect, Faces, Finish, State


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def goal_line(setup: Setup) -> str:
    lead = {Finish.REACH: "First to", Finish.EXACT: "Exactly", Finish.ROUND: "Fewest turns to"}
    return f"{lead[setup.variant.finish]} {setup.goal}"


def thrown(faces: Faces) -> str:
    if len(faces) == 1:
        return f"a {faces[0]}"
    return f"two {faces[0]}s" if faces[0] == faces[1] else f"a {faces[0]} and a {faces[1]}"


def what_happened(event: Event, setup: Setup, offers_choice: bool = True) -> str:
    """With `offers_choice`, a person is also told what they can do next."""
    name = setup.names[event.before.seat]
    if isinstance(event, Stopped):
        return _stopped(event, name)
    return _rolled(event, name, offers_choice and event.before.seat in setup.people)


def _stopped(event: Stopped, name: str) -> str:
    stake, score = event.before.turn_total, event.after.scores[event.before.seat]
    if event.move is Move.BANK:
        return f"{name} banked {stake} and has {score}."
    return f"{name} gave up {stake or 'the turn'}" + (f" and keeps {score}." if score else ".")


def _rolled(event: Rolled, name: str, offers_choice: bool) -> str:
    before, after = event.before, event.after
    rolled = f"{name} rolled {thrown(event.faces)}"
    stake, everything = before.turn_total, before.score + before.turn_total
    match event.effect:
        case Effect.SCORE:
            return _scored(after, rolled, offers_choice)
        case Effect.KEEP if after.state is State.PENDING:
            choice = f"Give up {stake or 'the turn'}, or reroll and risk {everything or 'nothing'}."
            return f"{rolled}. {choice if offers_choice else 'Reroll, or give up?'}"
        case Effect.KEEP:
            return f"Phew! {rolled}, but the bonus roll is safe. Still {stake} this turn."
        case Effect.PIG_OUT:
            return f"Oops! {rolled}" + (f" and lost {stake}." if stake else ".")
        case Effect.OVERSHOOT:
            past = sum(event.faces) - before.needed
            return f"Oops! {rolled}, went {past} too far" + (f" and lost {stake}." if stake else ".")
        case Effect.WIPE | Effect.RESTART:
            lost = f" and lost all {everything}" if everything else ""
            return f"Oops! {rolled}{lost}" + (
                ", but keeps the dice." if event.effect is Effect.RESTART else "."
            )
        case Effect.FINISH if before.variant.finish is Finish.ROUND:
            return f"{rolled} and reached the goal in {counted(before.round, 'turn')}!"
        case Effect.FINISH:
            verb = "landed on" if before.variant.finish is Finish.EXACT else "reached"
            return f"{rolled} and {verb} {after.scores[before.seat]}!"


def _scored(after: Position, rolled: str, offers_choice: bool) -> str:
    stake = after.turn_total
    if after.state is State.BONUS:
        return f"{rolled}: {stake} this turn, and the next roll is safe!"
    if after.variant.finish is Finish.EXACT:
        rolled += f" and needs exactly {after.needed}"
    if not offers_choice:
        return f"{rolled}. That makes {stake} this turn."
    if after.is_last_round:
        return f"{rolled} and needs {after.needed} more to share the win."
    if after.state is State.SPENT:
        return f"{rolled}. Bank {stake}, or roll again and risk all {after.score + stake}."
    reach = f" to reach {after.score + stake}" if after.score else ""
    return f"{rolled}. Bank {stake}{reach}, or roll again."


def whose_turn(position: Position, setup: Setup) -> str:
    name = setup.names[position.seat]
    if position.is_last_round:
        return f"Last round: {name} needs {position.needed}."
    if position.variant.finish is Finish.EXACT:
        return f"{name} needs exactly {position.needed}."
    return f"{name} to roll."


def reminder(position: Position) -> str:
    """What a banner keeps in view through a turn, where the turn total is not the whole story."""
    if position.is_last_round:
        return f"Last round: {position.needed} to go"
    if position.variant.finish is Finish.EXACT:
        return f"Need exactly {position.needed}"
    return f"{position.score + position.turn_total} at stake" if position.state is State.SPENT else ""


def who_won(final: Position, setup: Setup) -> str:
    names = [setup.names[seat] for seat in final.winners]
    return f"{names[0]} wins!" if len(names) == 1 else f"{listed(names)} share the win!"


def headline(final: Position, setup: Setup) -> str:
    """Short enough for a banner."""
    return who_won(final, setup) if len(final.winners) == 1 else "A shared win!"


def record(wins: int, losses: int, ties: int) -> str:
    return f"won {wins:,}, lost {losses:,}" + (f", tied {ties:,}" if ties else "")


def thinking(progress: float) -> str:
    return f"Thinking… {progress:.0%}"


def move_names(position: Position) -> tuple[str, str]:
    return ("Reroll", "Give up") if position.stop is Move.GIVE_UP else ("Roll", "Bank")


def move_labels(position: Position) -> tuple[tuple[str, str], tuple[str, str]]:
    """The word and the small print of the two big buttons."""
    roll, stop = move_names(position)
    stake, everything = position.turn_total, position.score + position.turn_total
    wipe = f"A 1 loses all {everything}" if everything else "Nothing to lose"
    risks = {State.PENDING: wipe, State.SPENT: wipe, State.BONUS: "This roll is safe"}
    rolling = roll, risks.get(position.state, "")
    if position.stop is Move.GIVE_UP:
        return rolling, (stop, f"Lose {stake}, keep {position.score}")
    warning = "Gives up the win" if stake and position.is_last_round else ""
    return rolling, (f"{stop} {stake}" if stake else stop, warning)
