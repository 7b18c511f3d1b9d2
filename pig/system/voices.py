"""Each system's speech program, and how it is told the language."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pig.i18n import _, pgettext
from pig.system.mac_voices import MacVoices

# LANGUAGE and LOCALE are filled in. The player's own voice stays if it has the language, or if none has.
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


class SpokenLanguage(NamedTuple):
    """The language of a line, in the ways that the speech programs name it."""

    code: str  # such as "de"
    locale: str  # such as "de-DE"
    espeak_voice: str


@dataclass(frozen=True)
class Voice:
    """A program that says one line and then exits.

    It is made on the main thread and used on the speaker's. So it carries a copy of the environment, and the
    speaker's thread never reads the real one.
    """

    command: tuple[str, ...]
    reads_stdin: bool = True  # otherwise the line is its last argument
    language_options: Callable[[SpokenLanguage], tuple[str, ...]] = lambda _language: ()
    stop_command: tuple[str, ...] = ()  # for a voice whose server talks on after the program is killed
    fallback: "Voice | None" = None  # to use from then on, if this one fails
    environment: Mapping[str, str] = field(default_factory=lambda: dict(os.environ), repr=False)


def find_voice() -> Voice | None:
    """Return this system's best speech program, if it has one."""
    system = sys.platform
    if system == "win32":
        return _powershell()
    if system == "darwin":
        return _say()
    # Speech Dispatcher comes first, because it has the voice and speed that the player chose.
    return _speech_dispatcher() or _espeak()


def install_hint() -> str:
    """Tell the player, in whole sentences, how to get a voice on this system."""
    system = sys.platform
    if system == "win32":
        return _("Speech needs Windows PowerShell and a voice. Install them, then start Pig again.")
    if system == "darwin":
        return _("Speech needs the macOS say command, which was not found.")
    return _("Speech needs a voice. Install espeak-ng or speech-dispatcher, then start Pig again.")


def language_in_use() -> SpokenLanguage:
    # Translators: your language and its likeliest country, such as de-DE or pt-BR. It chooses the voice.
    written = pgettext("language of speech", "en")
    is_safe_in_a_script = re.fullmatch(r"[a-z]{2,3}(-\w+)*", written, re.ASCII)
    locale = written if is_safe_in_a_script else "en"
    code, _hyphen, _country = locale.partition("-")
    # Translators: your language's name in the list that `espeak-ng --voices` prints.
    espeak_voice = pgettext("voice of espeak-ng", "en")
    return SpokenLanguage(code, locale, espeak_voice)


def _powershell() -> Voice | None:
    program = shutil.which("powershell")
    if program is None:
        return None
    return Voice((program, "-NoProfile", "-NonInteractive", "-Command"), language_options=_powershell_script)


def _powershell_script(language: SpokenLanguage) -> tuple[str, ...]:
    script = _POWERSHELL_SCRIPT.replace("LANGUAGE", language.code).replace("LOCALE", language.locale)
    return (script,)


def _say() -> Voice | None:
    program = shutil.which("say")
    if program is None:
        return None
    voices = MacVoices(program, environment=dict(os.environ))
    return Voice((program, "-f", "-"), language_options=partial(_say_options, voices))


def _say_options(voices: MacVoices, language: SpokenLanguage) -> tuple[str, ...]:
    name = voices.name_for(language.code, language.locale)
    return ("-v", name) if name else ()


def _speech_dispatcher() -> Voice | None:
    program = shutil.which("spd-say")
    if program is None:
        return None
    return Voice(
        (program, "-P", "text", "-w"),  # -w: wait until the line has been said
        reads_stdin=False,
        language_options=lambda language: ("-l", language.code),
        # A blank line displaces ours. Its --stop would silence every program, a screen reader included.
        stop_command=(program, "-P", "text", " "),
        fallback=_espeak(),
    )


def _espeak() -> Voice | None:
    program = shutil.which("espeak-ng")
    if program is None:
        return None
    return Voice(
        (program, "-b", "1", "--stdin"),  # -b 1: the text is UTF-8
        language_options=lambda language: ("-v", language.espeak_voice),
    )
