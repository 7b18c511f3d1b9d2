"""The fields that the event log gives each thing that happens in a game."""

from pig.match.series import Series
from pig.match.setup import Setup
from pig.rules.events import Event, Stopped, ends_turn
from pig.rules.position import Position
from pig.rules.variant import Effect, Finish, State

Report = dict[str, object]

OUTCOMES = {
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
    if position.state is not State.ORDINARY:
        return position.state
    is_last = (position.turns_played + 1) % len(position.scores) == 0
    return "last" if is_last and position.variant.finish is Finish.ROUND else None


def start(position: Position, setup: Setup) -> Report:
    game: Report = {"players": setup.english_names, "variant": setup.variant.id, "goal": setup.goal}
    return {"event": "start", **game, **_standing(position)}


def ready(position: Position) -> Report:
    return {"event": "ready", **_standing(position), "state": _state(position)}


def move(event: Event) -> Report:
    report: Report = {"event": event.move, **_standing(event.after), "seat": event.before.seat}
    if isinstance(event, Stopped):
        return report
    outcome = "pending" if event.after.is_second_chance else OUTCOMES[event.effect]
    state = None if ends_turn(event) else _state(event.after)
    return report | {"dice": event.faces, "state": state, "outcome": outcome}


def undo(position: Position) -> Report:
    return {"event": "undo", **_standing(position)}


def end(final: Position, series: Series | None) -> Report:
    """The series has this game in it."""
    return {"event": "end", "winners": final.winners, "scores": final.scores} | series_standing(series)


def series_standing(series: Series | None) -> Report:
    return {"match": {"wins": series.wins, "winner": series.winner}} if series else {}
