"""The languages that a kiosk offers, and words that take turns in them."""

from collections.abc import Sequence

from pig.i18n.languages import Language
from pig.ui.framework.services import Services
from pig.ui.scenes.options.routes import LanguageRoute

_SECONDS_EACH = 2.5
_REACHING = 0.3  # seconds between reading a word and pressing it, at the least


def languages_on_offer(services: Services) -> list[Language]:
    """Return the languages that visitors may pick. The kiosk's own is one, so that there is a way back."""
    languages = services.languages
    chosen = services.settings.kiosk_languages
    # Asking for none in particular gets them all.
    codes = dict.fromkeys((languages.usual.code, *chosen)) if chosen else ()
    return languages.offered(codes=codes)


def own_language_first(services: Services) -> list[Language]:
    """Return the languages on offer, beginning with the kiosk's own."""
    own = services.languages.usual
    return [own, *(language for language in languages_on_offer(services) if language != own)]


def way_to_languages(services: Services) -> LanguageRoute | None:
    """Return the way to a visitor's choice of language, or None if there is nothing to choose."""
    codes = tuple(language.code for language in languages_on_offer(services))
    return LanguageRoute(codes=codes, is_for_a_visitor=True) if len(codes) > 1 else None


def whose_turn(languages: Sequence[Language], seconds: float) -> Language:
    """Return the language to write in, when they have been taking turns for so long."""
    return languages[int(seconds / _SECONDS_EACH) % len(languages)]


def just_read(languages: Sequence[Language], seconds: float) -> Language:
    """Return the language that a press answers. One that has only just come up is too late to be meant."""
    return whose_turn(languages, max(0.0, seconds - _REACHING))
