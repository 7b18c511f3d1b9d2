"""The event log's fields are a promise."""

from typing import NamedTuple

import pytest

FIELDS = {
    "scene": "name",
    "start": "text players variant goal seat scores turn_total keys",
    "ready": "text seat scores turn_total state",
    "roll": "text seat dice scores turn_total state outcome",
    "bank": "text seat scores turn_total",
    "give-up": "text seat scores turn_total",
    "end": "text winners scores",
}


class Move(NamedTuple):
    """A key to press, and what the log should then say."""

    key: str
    happened: str  # a roll's outcome, or else the event's name
    seat: int
    scores: list[int]
    dice: list[int] | None = None
    turn_total: int = 0
    state: str | None = None


# Ann starts on 5 and Bo on 0, and the goal is 20.
GAMES = {
    "classic": [
        Move("r", "scored", seat=0, dice=[6], scores=[5, 0], turn_total=6),
        Move("b", "bank", seat=0, scores=[11, 0]),
        Move("r", "pig-out", seat=1, dice=[1], scores=[11, 0]),
        Move("r", "scored", seat=0, dice=[6], scores=[11, 0], turn_total=6),
        Move("r", "finished", seat=0, dice=[5], scores=[22, 0]),
    ],
    "no-pig-out": [
        Move("r", "pending", seat=0, dice=[1], scores=[5, 0], state="pending"),
        Move("r", "scored", seat=0, dice=[4], scores=[5, 0], turn_total=4, state="spent"),
        Move("r", "wiped", seat=0, dice=[1], scores=[0, 0]),
        Move("r", "pending", seat=1, dice=[1], scores=[0, 0], state="pending"),
        Move("b", "give-up", seat=1, scores=[0, 0]),
    ],
    "two-dice": [
        Move("r", "scored", seat=0, dice=[2, 3], scores=[5, 0], turn_total=5),
        Move("r", "pig-out", seat=0, dice=[1, 1], scores=[5, 0]),
    ],
    "double-pig": [
        Move("r", "wiped", seat=0, dice=[1, 1], scores=[0, 0]),
        Move("r", "pig-out", seat=0, dice=[1, 4], scores=[0, 0]),
    ],
    "exact": [
        Move("r", "scored", seat=0, dice=[6], scores=[5, 0], turn_total=6),
        Move("r", "scored", seat=0, dice=[6], scores=[5, 0], turn_total=12),
        Move("r", "pig-out", seat=0, dice=[6], scores=[5, 0]),
    ],
    "swine": [
        Move("r", "scored", seat=0, dice=[2, 2], scores=[5, 0], turn_total=4, state="bonus"),
        Move("r", "spared", seat=0, dice=[1, 5], scores=[5, 0], turn_total=4),
    ],
    "speed": [
        Move("r", "scored", seat=0, dice=[6], scores=[5, 0], turn_total=6),
        Move("r", "scored", seat=0, dice=[6], scores=[5, 0], turn_total=12),
        Move("r", "finished", seat=0, dice=[3], scores=[20, 0]),
        Move("r", "scored", seat=1, dice=[2], scores=[20, 0], turn_total=2, state="last"),
        Move("r", "pig-out", seat=1, dice=[1], scores=[20, 0]),
    ],
}
WON_BY_ANN = ("classic", "speed")  # the other games are left unfinished


def as_move(entry, *, key):
    return Move(
        key,
        entry.get("outcome", entry["event"]),
        seat=entry["seat"],
        scores=entry["scores"],
        dice=entry.get("dice"),
        turn_total=entry["turn_total"],
        state=entry.get("state"),
    )


@pytest.mark.parametrize("variant", GAMES)
def test_each_move_is_logged_as_it_stands_afterwards(launch, variant):
    moves = GAMES[variant]
    dice = ",".join(str(face) for move in moves for face in move.dice or ())
    flags = f"--players Ann,Bo --goal 20 --head-start 5,0 --variant {variant} --dice {dice}"
    game = launch(*flags.split(), fps=5, size=(400, 240), glances=True)
    game.move(*(move.key for move in moves))
    game.until_ready()

    log = game.log()
    for entry in log:
        assert set(entry) == {"t", "event", *FIELDS[entry["event"]].split()}
    times = [entry["t"] for entry in log]
    assert times == sorted(times)
    (start,) = game.log("start")
    assert (start["players"], start["variant"], start["goal"]) == (["Ann", "Bo"], variant, 20)
    for entry, move in zip(game.log("roll", "bank", "give-up"), moves, strict=True):
        assert as_move(entry, key=move.key) == move
    ready_seats = [entry["seat"] for entry in game.log("ready")]
    assert ready_seats[: len(moves)] == [move.seat for move in moves]

    ends = [(end["winners"], end["scores"]) for end in game.log("end")]
    scenes = [scene["name"] for scene in game.log("scene")]
    if variant in WON_BY_ANN:
        assert ends == [([0], moves[-1].scores)]
        assert scenes == ["play", "result"]
    else:
        assert ends == []
        assert scenes == ["play"]
