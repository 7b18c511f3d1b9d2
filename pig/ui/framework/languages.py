"""Which language the game is in, and changing it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from pig import i18n
from pig.i18n import _, languages, sentences
from pig.i18n.languages import ENGLISH, SYSTEM, Language
from pig.i18n.po import PoError
from pig.storage.settings import SettingsFile, saved_language
from pig.system.errors import explain
from pig.ui.framework.platform.locales import preferred_locales
from pig.ui.framework.text import fonts


class _UnusableError(Exception):
    """Its text is whole sentences that say why. They are English, as the game will be."""


class Languages:
    def __init__(self, settings: SettingsFile, warn: Callable[[str], None]) -> None:
        self._settings, self._warn = settings, warn
        self.current = ENGLISH
        self.reset()

    def offered(self, codes: Collection[str] = ()) -> list[Language]:
        """Those whose letters a font has: all of them, or only these and in this order."""
        known = [code for code in codes or languages.codes() if code in languages.codes()]
        return [language for language in map(languages.named, known) if has_font(language)]

    def use(self, code: str) -> None:
        """Change at once, and save nothing. The code may be SYSTEM."""
        try:
            self.current = _change_to(code)
        except _UnusableError as error:
            self.current = ENGLISH
            self._warn(sentences(str(error), _("Pig is using English.")))

    def choose(self, code: str) -> None:
        """Change at once, and for later runs too."""
        self._settings.change(language=code)
        self.use(code)

    def reset(self) -> None:
        """Go back to the language of the flag, the settings or the system."""
        self.use(self._settings.now.language)


def has_font(language: Language) -> bool:
    """Judged by its own name. Only a name that Nunito cannot write makes it look at the system's fonts."""
    foreign = "".join(letter for letter in language.name if not fonts.in_nunito(letter))
    return not foreign or fonts.system_file_for(foreign) is not None


def use_for_launch(asked_for: str | None, data_dir: Path) -> None:
    """Call before the saves are opened, so that notices about them are in the player's language."""
    with suppress(_UnusableError):  # `Languages` will tell of it
        _change_to(asked_for or saved_language(data_dir))


def _change_to(code: str) -> Language:
    """Leaves the game in English if it raises."""
    i18n.use(languages.load(ENGLISH.code))
    if code == SYSTEM:
        language = next(filter(has_font, map(languages.named, languages.serving(preferred_locales()))))
    else:
        language = languages.named(code)
    if not has_font(language):
        problem = _("No font on this computer has the letters of the language “{code}”.").format(code=code)
        raise _UnusableError(
            sentences(problem, _("Install one, such as Noto Sans CJK for Chinese, then start Pig again."))
        )
    try:
        i18n.use(languages.load(language.code))
    except (OSError, PoError) as error:
        raise _UnusableError(_unreadable(language, error)) from None
    return language


def _unreadable(language: Language, error: OSError | PoError) -> str:
    if isinstance(error, OSError):
        cause = explain(error)
    else:
        cause = _("It is cut short or mistyped at line {line}.").format(line=error.line)
    return sentences(_("{file} could not be read.").format(file=f"{language.code}.po"), cause)
