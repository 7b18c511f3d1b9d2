"""Each system's speech program, and how it is told the language."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from pig.i18n import _, pgettext

_LISTING_SECONDS = 5.0

# The player's own voice stays if it has the language. So it does if no voice has.
_POWERSHELL_SCRIPT = (
    "Add-Type -AssemblyName System.Speech; "
    "$text = (New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd(); "
    "$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "if ($speaker.Voice.Culture.Name -notlike 'LANGUAGE-*') { "
    "$speaker.GetInstalledVoices() "
    "| Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.Name -like 'LANGUAGE-*' } "
    "| Sort-Object { $_.VoiceInfo.Culture.Name -ne 'LOCALE' } | Select-Object -First 1 "
    "| ForEach-Object { $speaker.SelectVoice($_.VoiceInfo.Name) } }; "
    "$speaker.Speak($text)"
)


@dataclass(frozen=True)
class Voice:
    """A program that says one line and then exits."""

    command: tuple[str, ...]
    reads_stdin: bool = True  # otherwise the line is its last argument
    language_options: Callable[[], tuple[str, ...]] = tuple  # asked for each line, off the frame loop
    stop_command: tuple[str, ...] = ()  # for a voice whose server talks on after the program is killed
    fallback: "Voice | None" = None


def find_voice() -> Voice | None:
    system = sys.platform
    if system == "win32":
        shell = shutil.which("powershell")
        options = ("-NoProfile", "-NonInteractive", "-Command")
        return Voice((shell, *options), language_options=_powershell_script) if shell else None
    if system == "darwin":
        say = shutil.which("say")
        return Voice((say, "-f", "-"), language_options=partial(_say_options, say)) if say else None
    plain_voice = None
    if espeak := shutil.which("espeak-ng"):
        plain_voice = Voice((espeak, "-b", "1", "--stdin"), language_options=_espeak_options)  # -b 1: UTF-8
    # Speech Dispatcher comes first, because it has the voice and speed the player chose.
    if spd_say := shutil.which("spd-say"):
        return Voice(
            (spd_say, "-P", "text", "-w"),
            reads_stdin=False,
            language_options=lambda: ("-l", _language()),
            # A blank line displaces ours. Its --stop would silence every program, a screen reader included.
            stop_command=(spd_say, "-P", "text", " "),
            fallback=plain_voice,
        )
    return plain_voice


def install_hint() -> str:
    """Tell the player, in whole sentences, how to get a voice on this system."""
    system = sys.platform
    if system == "win32":
        return _("Speech needs Windows PowerShell and a voice. Install them, then start Pig again.")
    if system == "darwin":
        return _("Speech needs the macOS say command, which was not found.")
    return _("Speech needs a voice. Install espeak-ng or speech-dispatcher, then start Pig again.")


def _locale() -> str:
    # Translators: your language and its likeliest country, such as de-DE or pt-BR. It chooses the voice.
    written = pgettext("language of speech", "en")
    return written if re.fullmatch(r"[a-z]{2,3}(-\w+)*", written, re.ASCII) else "en"  # it goes into a script


def _language() -> str:
    return _locale().partition("-")[0]


def _espeak_options() -> tuple[str, ...]:
    # Translators: your language's name in the list that `espeak-ng --voices` prints.
    return "-v", pgettext("voice of espeak-ng", "en")


def _powershell_script() -> tuple[str, ...]:
    return (_POWERSHELL_SCRIPT.replace("LANGUAGE", _language()).replace("LOCALE", _locale()),)


def _say_options(say: str) -> tuple[str, ...]:
    """`say` takes a voice's name and not a language. English is left to the voice that the player chose."""
    if _language() == "en":
        return ()
    fitting = [(name, locale) for name, locale in _say_voices(say) if locale.startswith(f"{_language()}-")]
    # Names with brackets are the novelty voices that come in every language, such as "Grandpa (German)".
    fitting.sort(key=lambda voice: (voice[1] != _locale(), "(" in voice[0]))
    return ("-v", fitting[0][0]) if fitting else ()


@cache
def _say_voices(say: str) -> list[tuple[str, str]]:
    """Names and locales, from lines such as "Anna    de_DE    # Hallo!"."""
    try:
        listing = subprocess.run(
            (say, "-v", "?"), stdin=subprocess.DEVNULL, capture_output=True, timeout=_LISTING_SECONDS
        ).stdout.decode(errors="replace")
    except (OSError, subprocess.SubprocessError):
        return []
    found = re.findall(r"(?m)^(.+?) +([a-z]{2,3})[_-](\w+) +#", listing)
    return [(name, f"{language}-{country}") for name, language, country in found]
