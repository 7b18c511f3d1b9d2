"""The fields that the event log gives each thing that happens in a game.

Each public function returns one kind of entry. Programs read the log, so no field or value here may be
renamed or translated.
"""

from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.events import Event, Stopped, ends_turn
from pig.rules.position import Position
from pig.rules.variant import Effect, Finish, State

Report = dict[str, object]

OUTCOMES = {  # what the log calls each effect of a roll
    Effect.SCORE: "scored",
    Effect.KEEP: "spared",
    Effect.PIG_OUT: "pig-out",
    Effect.OVERSHOOT: "pig-out",
    Effect.WIPE: "wiped",
    Effect.RESTART: "wiped",
    Effect.FINISH: "finished",
}


def _standing(position: Position) -> Report:
    return {"seat": position.seat, "scores": position.scores, "turn_total": position.turn_total}


def _state(position: Position) -> str | None:
    """Return what is unusual about a position, if anything, as `pig odds --state` takes it."""
    if position.state is not State.ORDINARY:
        return position.state
    is_last_in_round = (position.turns_played + 1) % len(position.scores) == 0
    return "last" if is_last_in_round and position.variant.finish is Finish.ROUND else None


def start(position: Position, setup: Setup, *, keys: tuple[str | None, ...]) -> Report:
    """Report that a game has begun, or has been resumed at this position."""
    game: Report = {"players": setup.english_names, "variant": setup.variant.id, "goal": setup.goal}
    return {"event": "start", **game, **_standing(position), "keys": keys}


def join(seat: int, scores: tuple[int, ...], setup: Setup) -> Report:
    """Report that a latecomer has come in."""
    players = setup.english_names[: len(scores)]
    return {"event": "join", "seat": seat, "players": players, "scores": scores}


def ready(position: Position) -> Report:
    """Report that the game is waiting for a person to move."""
    return {"event": "ready", **_standing(position), "state": _state(position)}


def cheer(seat: int) -> Report:
    """Report that a waiting person pressed their own key, pad or sign."""
    return {"event": "cheer", "seat": seat}


def move(event: Event) -> Report:
    """Report a move. The figures are those after it, but the seat is the mover's even if the turn passed."""
    report: Report = {"event": event.move, **_standing(event.after), "seat": event.before.seat}
    if isinstance(event, Stopped):
        return report
    outcome = "pending" if event.after.is_second_chance else OUTCOMES[event.effect]
    state = None if ends_turn(event) else _state(event.after)
    return report | {"dice": event.faces, "state": state, "outcome": outcome}


def undo(position: Position) -> Report:
    """Report that an entry of real dice, or a bank, was taken back to this position."""
    return {"event": "undo", **_standing(position)}


def end(final: Position, series: Series | None) -> Report:
    """Report the end of a game. `series` must already count it."""
    return {"event": "end", "winners": final.winners, "scores": final.scores} | series_standing(series)


def series_standing(series: Series | None) -> Report:
    """Return the field that says how a match stands, to add to an entry. A single game has none."""
    return {"match": {"wins": series.wins, "winner": series.winner}} if series else {}
