"""The games that a kiosk offers its visitors."""

from dataclasses import replace

from pig.match.setup import FIRST_SETUP, Setup
from pig.session.options import Options
from pig.storage.settings import Settings
from pig.strategy.levels import Level


def kiosk_offer(options: Options, settings: Settings) -> tuple[Setup, ...]:
    """Each level and a friend. `--players` narrows that to its levels, or to its table if that has people."""
    usual = replace(FIRST_SETUP, variant=settings.kiosk_variant, goal=settings.kiosk_goal)
    levels = [player for player in options.players if isinstance(player, Level)]
    if len(levels) < len(options.players):
        return (options.setup(usual),)
    opponents: list[Level | None] = [*dict.fromkeys(levels)] or [*Level, None]
    return tuple(replace(options, players=()).setup(usual.against(opponent)) for opponent in opponents)
