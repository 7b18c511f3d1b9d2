"""Which language the game is in, and changing it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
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
    """A language cannot be used. The text says why in whole sentences, in English, as the game will be."""


class Languages:
    """Knows the language that the game is in, and changes it for the whole program.

    Scenes reach it as `services.languages`. A change never fails: if a language has no font or a broken file,
    the game goes on in English, and `warn` is given a notice that says why.
    """

    def __init__(self, settings: SettingsFile, warn: Callable[[str], None]) -> None:
        self._settings = settings
        self._warn = warn
        self.current = ENGLISH
        self.usual = ENGLISH  # the one that `reset` last went back to
        self.reset()

    def offered(self, *, codes: Collection[str] = ()) -> list[Language]:
        """Return the languages that a font can write: all, or only those with these codes, in order."""
        installed = languages.codes()
        known = [code for code in codes if code in installed] if codes else installed
        return [language for language in map(languages.named, known) if has_font(language)]

    def use(self, code: str) -> None:
        """Change the language at once, and save nothing. The code may be SYSTEM."""
        try:
            self.current = _change_to(code)
        except _UnusableError as error:
            self.current = ENGLISH
            self._warn(sentences(str(error), _("Pig is using English.")))

    def choose(self, code: str) -> None:
        """Change the language at once, and for later runs too."""
        self._settings.change(language=code)
        self.use(code)

    def reset(self) -> None:
        """Go back to the language of the flag, the settings or the system."""
        self.use(self._settings.now.language)
        self.usual = self.current


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Word things in another language until the block ends. One whose file is broken changes nothing."""
    before = i18n.in_use()
    with suppress(OSError, PoError):
        i18n.use(languages.load(language.code))
    try:
        yield
    finally:
        i18n.use(before)


def have_ready(wanted: Iterable[Language]) -> None:
    """Read these languages' files now. Each takes a frame or two, which would show in something moving."""
    for language in wanted:
        with suppress(OSError, PoError):
            languages.load(language.code)


def has_font(language: Language) -> bool:
    """Whether some font can write a language, judging by the letters of its own name.

    Looking through the system's fonts is slow, so that is done only for a name that Nunito cannot write.
    """
    foreign = "".join(letter for letter in language.name if not fonts.in_nunito(letter))
    return not foreign or fonts.system_file_for(foreign) is not None


def use_for_launch(asked_for: str | None, data_dir: Path) -> None:
    """Change to the flag's language, or else to the saved one.

    Call this before the saves are opened, so that notices about them are in the player's language.
    """
    with suppress(_UnusableError):  # `Languages` will tell of it
        _change_to(asked_for or saved_language(data_dir))


def _change_to(code: str) -> Language:
    """Change to a language and return it, or else leave the game in English and raise _UnusableError."""
    i18n.use(languages.load(ENGLISH.code))
    if code == SYSTEM:
        preferred = map(languages.named, languages.serving(preferred_locales()))
        language = next(filter(has_font, preferred))  # English is among them, and always has a font
    else:
        language = languages.named(code)
    if not has_font(language):
        problem = _("No font on this computer has the letters of the language “{code}”.").format(code=code)
        remedy = _("Install one, such as Noto Sans CJK for Chinese, then start Pig again.")
        raise _UnusableError(sentences(problem, remedy))
    try:
        i18n.use(languages.load(language.code))
    except (OSError, PoError) as error:
        raise _UnusableError(_unreadable(language, error)) from None
    return language


def _unreadable(language: Language, error: OSError | PoError) -> str:
    """Word the notice for a language whose file could not be read."""
    if isinstance(error, OSError):
        cause = explain(error)
    else:
        cause = _("It is cut short or mistyped at line {line}.").format(line=error.line)
    return sentences(_("{file} could not be read.").format(file=f"{language.code}.po"), cause)
