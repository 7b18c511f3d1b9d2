"""Games that many tests start from."""

QUICK = {"fps": 20, "glances": True, "size": (400, 240)}
PLAYED = {"settings.json": '{"version": 1, "has_played": true}'}


def friends(launch, dice, *flags, **options):
    """Ann against Bo with these faces first, and Ann about to roll."""
    game = launch("--players", "Ann,Bo", "--dice", dice, *flags, **options)
    game.step(dt=0.6)
    return game


def finished(launch, *flags, **options):
    """Ann has just beaten Bo."""
    game = friends(launch, "6,6", "--goal", "10", *flags, **options)
    game.finish()
    return game


def kinds(game):
    return [kind for kind, _, _ in game.moves()]


def movers(game):
    return [seat for _, seat, _ in game.moves()]


def mash(game, press, seconds, every=0.2):
    for _ in range(round(seconds / every)):
        press()
        game.step(dt=every - game.dt)
