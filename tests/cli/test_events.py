"""The event log's fields are a promise."""

import pytest

FIELDS = {
    "scene": "name",
    "start": "text players variant goal seat scores turn_total",
    "ready": "text seat scores turn_total state",
    "roll": "text seat dice scores turn_total state outcome",
    "bank": "text seat scores turn_total",
    "give-up": "text seat scores turn_total",
    "end": "text winners scores",
}

# Ann starts on 5 and Bo on 0, and the goal is 20.
# Each move is (key, outcome or event, seat, dice, scores, turn total, state).
GAMES = {
    "classic": [
        ("r", "scored", 0, [6], [5, 0], 6, None),
        ("b", "bank", 0, None, [11, 0], 0, None),
        ("r", "pig-out", 1, [1], [11, 0], 0, None),
        ("r", "scored", 0, [6], [11, 0], 6, None),
        ("r", "finished", 0, [5], [22, 0], 0, None),
    ],
    "no-pig-out": [
        ("r", "pending", 0, [1], [5, 0], 0, "pending"),
        ("r", "scored", 0, [4], [5, 0], 4, "spent"),
        ("r", "wiped", 0, [1], [0, 0], 0, None),
        ("r", "pending", 1, [1], [0, 0], 0, "pending"),
        ("b", "give-up", 1, None, [0, 0], 0, None),
    ],
    "two-dice": [
        ("r", "scored", 0, [2, 3], [5, 0], 5, None),
        ("r", "pig-out", 0, [1, 1], [5, 0], 0, None),
    ],
    "double-pig": [
        ("r", "wiped", 0, [1, 1], [0, 0], 0, None),
        ("r", "pig-out", 0, [1, 4], [0, 0], 0, None),
    ],
    "exact": [
        ("r", "scored", 0, [6], [5, 0], 6, None),
        ("r", "scored", 0, [6], [5, 0], 12, None),
        ("r", "pig-out", 0, [6], [5, 0], 0, None),
    ],
    "swine": [
        ("r", "scored", 0, [2, 2], [5, 0], 4, "bonus"),
        ("r", "spared", 0, [1, 5], [5, 0], 4, None),
    ],
    "speed": [
        ("r", "scored", 0, [6], [5, 0], 6, None),
        ("r", "scored", 0, [6], [5, 0], 12, None),
        ("r", "finished", 0, [3], [20, 0], 0, None),
        ("r", "scored", 1, [2], [20, 0], 2, "last"),
        ("r", "pig-out", 1, [1], [20, 0], 0, None),
    ],
}


@pytest.mark.parametrize("variant", GAMES)
def test_each_move_is_logged_as_it_stands_afterwards(launch, variant):
    moves = GAMES[variant]
    dice = ",".join(str(face) for move in moves for face in move[3] or ())
    flags = "--players", "Ann,Bo", "--goal", "20", "--head-start", "5,0", "--variant", variant, "--dice", dice
    game = launch(*flags, fps=5, size=(400, 240))
    game.move(*(move[0] for move in moves))
    game.until_ready()

    log = game.log()
    for entry in log:
        assert set(entry) == {"t", "event", *FIELDS[entry["event"]].split()}
    assert [entry["t"] for entry in log] == sorted(entry["t"] for entry in log)
    (start,) = game.log("start")
    assert (start["players"], start["variant"], start["goal"]) == (["Ann", "Bo"], variant, 20)
    assert [
        (
            entry.get("outcome", entry["event"]),
            *map(entry.get, ("seat", "dice", "scores", "turn_total", "state")),
        )
        for entry in game.log("roll", "bank", "give-up")
    ] == [move[1:] for move in moves]
    assert [entry["seat"] for entry in game.log("ready")][: len(moves)] == [move[2] for move in moves]

    is_over = variant in ("classic", "speed")
    assert [(end["winners"], end["scores"]) for end in game.log("end")] == [([0], moves[-1][4])] * is_over
    assert [scene["name"] for scene in game.log("scene")] == ["play"] + ["result"] * is_over
