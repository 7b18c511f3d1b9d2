"""Classic positions for three players, solved in full with each seat playing for its own chance."""

import json
from pathlib import Path

from pig.rules.position import Position
from pig.rules.registry import CLASSIC
from tests.strategy.tables import table_for


def errors():
    """How far the estimate is from each figure."""
    for case in json.loads(Path(__file__).with_name("reference-odds-3.json").read_text()):
        position = Position(CLASSIC, case["goal"], (case["score"], *case["rivals"]), 0, case["turn"])
        roll, bank = table_for(CLASSIC, case["goal"]).odds_at(position)
        yield abs(roll - case["roll"])
        if case["bank"] is not None:
            yield abs(bank - case["bank"])
