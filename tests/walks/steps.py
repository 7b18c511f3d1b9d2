"""What several walks share."""

EIGHT = "Ann,Bartholomew Hall,Chloé,Даша,Eli,gentle,medium,hard"
WIDEST = ",".join("W" * 15 + letter for letter in "ABCDEFGH")


def settle(game):
    game.step(dt=0.5)
    game.step(dt=0.5)
    return game


def landed(game, seconds=0.5):
    game.until(lambda: not game.director.is_tumbling)
    game.wait(seconds)
    return game


def class_result(game):
    game.until(lambda: game.scene == "result")
    return game


def teach(game, *keys):
    """Press each key as the class game becomes ready for it."""
    for key in keys:
        game.until_ready()
        game.wait(0.3)
        game.key(key)
    return game
