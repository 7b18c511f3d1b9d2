"""Save files for a family that has played a great deal."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from pig.family.tour import TOUR
from pig.match.dice import Dice
from pig.match.prizes import PRIZES
from pig.match.setup import Setup, Way, person_called, seat_players
from pig.match.together import kind_of_match
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.session.unfinished import MOST_UNFINISHED
from pig.storage.past_games import past_game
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
    for person, prize in zip(people[3:], PRIZES[:-1], strict=False):
        person["hat"] = prize.hat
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


def seated(*players):
    """Return seats for these levels, and for the people of `family_file` with these names."""
    return tuple(replace(seat, person=person_called(seat.name)) for seat in seat_players(players))


def twelve_games_waiting():
    """For the full house. Each of the first twelve has banked 6 against the next, and Ann played last."""
    files = {}
    for number in range(1, MOST_UNFINISHED + 1):
        pair = NAMES[number - 1 : number + 1]
        seats = [{"player": "person", "name": name, "pig": pig} for pig, name in enumerate(pair)]
        setup = {"variant": "classic", "goal": 100, "seats": seats}
        game = {
            "version": 1,
            "id": f"{number:016x}",
            "setup": setup,
            "starter": 0,
            "moves": ["roll 6", "bank"],
        }
        name = "game.json" if number == 1 else f"game-{number}.json"
        files[name] = json.dumps(game | {"played": MOST_UNFINISHED + 1 - number})
    return files


def played_out(setup, seed):
    """Everyone banks at 12."""
    match, dice = kind_of_match(setup)(setup, id=f"{seed:016x}"), Dice(seed)
    while not match.is_over:
        if setup.way is not Way.TOGETHER:
            position = match.position
            match.make(position.stop if position.turn_total >= 12 else Move.ROLL, dice)
        elif (now := match.record.now).is_open and now.total >= 12:
            match.bank(now.standing[-1])
        else:
            match.throw(dice.throw(setup.variant.dice))
    return match


def long_history():
    """For the full house. Ann is improving, Bartholomew is steady, Chloé is new and Даша has slipped."""
    tables = (
        Setup(seated(*NAMES[:3]), goal=30, way=Way.TOGETHER),
        Setup(seated(*NAMES[:8]), VARIANTS["speed"], 10),
        Setup(seated(NAMES[1], *Level), VARIANTS["exact"], 30, way=Way.REAL_DICE),
        Setup(seated(NAMES[2], Level.HARD), goal=50),
        Setup(seated(*NAMES[:2]), goal=30),
    )
    games = []
    for number in range(50):
        setup = tables[number % len(tables)]
        game = past_game(played_out(setup, number), date.today() - timedelta((49 - number) // 2))
        games.append(game._replace(is_judged=True).as_row())
    random = Random(3)
    trends = ((50, 650, 950), (20, 850, 850), (4, 800, 950), (12, 960, 700))
    people = [
        {
            "name": name,
            "skills": [
                round(first + (last - first) * n / count) + random.randrange(-90, 40) for n in range(count)
            ],
        }
        for name, (count, first, last) in zip(NAMES, trends, strict=False)
    ]
    return {"history.json": json.dumps({"version": 1, "games": games, "people": people})}
