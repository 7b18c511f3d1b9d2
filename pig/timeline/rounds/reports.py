"""The event log's fields for a game of rounds."""

from pig.match.rounds import seen_from
from pig.match.series import Series
from pig.rules.rounds import Round, RoundEvent, Sat
from pig.timeline import reports
from pig.timeline.reports import OUTCOMES, Report


def _common_fields(event: str, now: Round) -> Report:
    return {
        "event": event,
        "seat": None,
        "scores": now.scores,
        "turn_total": now.total,
        "standing": now.standing,
    }


def start(now: Round, players: tuple[str, ...], *, keys: tuple[str | None, ...]) -> Report:
    game: Report = {"players": players, "variant": now.variant.id, "goal": now.goal, "keys": keys}
    return _common_fields("start", now) | game


def ready(now: Round) -> Report:
    return _common_fields("ready", now) | {"state": None}


def move(event: RoundEvent) -> Report:
    if isinstance(event, Sat):
        return _common_fields("bank", event.after) | {"seat": event.seat}
    roll: Report = {"dice": event.faces, "state": None, "outcome": OUTCOMES[event.effect]}
    return _common_fields("roll", event.after) | roll


def undo(now: Round) -> Report:
    return _common_fields("undo", now)


def end(final: Round, series: Series | None) -> Report:
    """Return the line for the end of a game. `series` is as it stood before this game."""
    series_after = series.after(final.winners) if series else None
    return reports.end(seen_from(final, seat=0), series_after) | {"standing": ()}
