"""How fast the player likes a game to be acted out."""

from pig.timeline.timing import Timing
from pig.ui.framework.services import Services


def chosen_timing(services: Services) -> Timing:
    """Return the timing for the player's pace and motion settings, as they stand now."""
    return Timing(services.settings.pace, is_reduced=services.is_motion_reduced)
