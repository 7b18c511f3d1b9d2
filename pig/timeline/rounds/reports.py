"""The event log's fields for a game of rounds."""

from pig.rules.rounds import Round, RoundEvent, Sat
from pig.timeline.reports import OUTCOMES, Report


def moment(name: str, now: Round) -> Report:
    return {
        "event": name,
        "seat": None,
        "scores": now.scores,
        "turn_total": now.total,
        "standing": now.standing,
    }


def start(now: Round, players: tuple[str, ...]) -> Report:
    return moment("start", now) | {"players": players, "variant": now.variant.id, "goal": now.goal}


def ready(now: Round) -> Report:
    return moment("ready", now) | {"state": None}


def move(event: RoundEvent) -> Report:
    if isinstance(event, Sat):
        return moment("bank", event.after) | {"seat": event.seat}
    return moment("roll", event.after) | {
        "dice": event.faces,
        "state": None,
        "outcome": OUTCOMES[event.effect],
    }
