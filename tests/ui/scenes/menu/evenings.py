"""What a family does again and again at the title, and what they can read there."""

from tests.households import family_file

FOUR = family_file(
    {"name": "Ann", "pig": 5, "games": 4, "wins": 1},
    {"name": "Bo", "pig": 2, "head_start": 20},
    {"name": "Cy", "pig": 1},
    {"name": "Di", "pig": 3},
)
QUICK_WIN = "--goal", "10", "--dice", "6,6,6,6,6,6"  # for whoever starts, three times over


def results(game):
    """Return each saved person's games and wins."""
    return {person.name: (person.games, person.wins) for person in game.session.people.people}


def wins_shown(game):
    """Return the score that the title gives for its players, by seat."""
    assert game.scene == "menu"
    return game.session.wins_between(game.draft)


def head_starts(game):
    return tuple(seat.head_start for seat in game.draft.seats)


def waiting(game):
    """Return the scores of each unfinished game, by its players."""
    return {match.setup.names: match.position.scores for match in game.session.unfinished.games}


def enter(game, name):
    game.type(name)
    game.click("done")


def name_newcomer(game, name):
    """Answer the title's picker with someone new, who takes the pig that they are given."""
    game.click("new")
    enter(game, name)
    game.click("done")


def seat(game, *names):
    """Put these people on the line, from the first place on."""
    for index, name in enumerate(names):
        game.click(f"seat {index}" if index < len(game.draft.seats) else "join")
        game.pick(name)


def rename(game, index, name):
    """Give a name to whoever is at this place, and stay wherever that leads."""
    game.click(f"seat {index}", "dress", "name")
    enter(game, name)


def delete(game, index):
    game.click(f"seat {index}", "dress", "delete", "risky")


def win(game):
    """Play the game out, and go back to the title."""
    game.finish()
    game.click("home")


def leave(game, *keys):
    """Make these moves, and go back to the title with the game unfinished."""
    game.move(*keys)
    game.until_ready()
    game.click("pause", "home")
