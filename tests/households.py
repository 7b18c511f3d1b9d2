"""Save files for a family that has played a great deal."""

import json

from pig.family.tour import TOUR
from pig.match.prizes import PRIZE_HATS
from pig.strategy.levels import Level

NAMES = (
    *("Ann", "Bartholomew Hall", "Chloé", "Даша", "Eli", "Fern", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"),
    *("Mo", "Nell", "Otto", "Pia", "Quin", "Rosa", "Sam", "Tess", "Uma", "Vic", "Wren", "Xavi"),
)
EVERYTHING = ["raced", "race", "puzzles", "hard"]


def family_file(*people):
    return {"family.json": json.dumps({"version": 1, "people": people})}


def full_house():
    """Ann has every rosette, and Chloé has some."""
    people = [
        {
            "name": name,
            "pig": number % 8,
            "games": 2400 - 90 * number,
            "wins": 1100 - 45 * number,
            "cups": 24 - number,
            "best_turn": 71 - number,
            "beaten": {other: (number * 7 + len(other) * 5) % 40 for other in NAMES if other != name},
        }
        for number, name in enumerate(NAMES)
    ]
    for person, hat in zip(people[3:], PRIZE_HATS, strict=False):
        person["hat"] = hat
    people[0]["tour"] = {stall.variant.id: EVERYTHING for stall in TOUR}
    people[2]["tour"] = {"classic": EVERYTHING, "two-dice": EVERYTHING[:3], "no-pig-out": ["raced"]}
    people[2]["head_start"] = 20
    records = [
        {
            "variant": stall.variant.id,
            "level": level,
            "goal": 100,
            "wins": 120 - number,
            "losses": 87,
            "ties": number % 2,
        }
        for number, stall in enumerate(TOUR)
        for level in Level
    ]
    return family_file(*people) | {"stats.json": json.dumps({"version": 1, "records": records})}
