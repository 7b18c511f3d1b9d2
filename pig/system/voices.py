"""Each system's speech program, and how it is told the language, the rate and the volume."""

import math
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

_USUAL_WORDS_A_MINUTE = 175  # of espeak-ng, and near enough of macOS's voices
_FASTEST = 3  # times the usual rate, which is about where the scales of Windows and Speech Dispatcher end

# The words in capitals are filled in. The player's own voice stays if it has the language, or if none has.
_POWERSHELL_SCRIPT = (
    "Add-Type -AssemblyName System.Speech; "
    "$text = (New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd(); "
    "$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "if ($speaker.Voice.Culture.Name -notlike 'LANGUAGE-*') { "
    "$speaker.GetInstalledVoices() "
    "| Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.Name -like 'LANGUAGE-*' } "
    "| Sort-Object { $_.VoiceInfo.Culture.Name -ne 'LOCALE' } | Select-Object -First 1 "
    "| ForEach-Object { $speaker.SelectVoice($_.VoiceInfo.Name) } }; "
    "DELIVERY$speaker.Speak($text)"
)


class SpokenLanguage(NamedTuple):
    """The language of a line, in the ways that the speech programs name it."""

    code: str  # such as "de"
    locale: str  # such as "de-DE"
    espeak_voice: str


class Delivery(NamedTuple):
    """How fast and how loudly to speak, as shares of the voice's own rate and of its full volume.

    A share of 1 is never passed on, so that what the player has chosen for the whole system holds.
    """

    rate: float = 1.0
    volume: float = 1.0


@dataclass(frozen=True)
class Voice:
    """A program that says one line and then exits.

    It is made on the main thread and used on the speaker's. So it carries a copy of the environment, and the
    speaker's thread never reads the real one.
    """

    command: tuple[str, ...]
    reads_stdin: bool = True  # otherwise the line is its last argument
    options: Callable[[SpokenLanguage, Delivery], tuple[str, ...]] = lambda _language, _delivery: ()
    preamble: Callable[[Delivery], str] = lambda _delivery: ""  # commands that go before the line itself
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


def _rate_on_scale(rate: float, *, top: int) -> int:
    """Place a rate on a scale from minus `top` to `top`, on which 0 is the voice's own."""
    step = round(top * math.log(rate, _FASTEST))
    return max(-top, min(top, step))


def _words_a_minute(rate: float) -> str:
    return str(round(_USUAL_WORDS_A_MINUTE * rate))


def _powershell() -> Voice | None:
    program = shutil.which("powershell")
    if program is None:
        return None
    return Voice((program, "-NoProfile", "-NonInteractive", "-Command"), options=_powershell_script)


def _powershell_script(language: SpokenLanguage, delivery: Delivery) -> tuple[str, ...]:
    commands = ""
    if delivery.rate != 1:
        commands += f"$speaker.Rate = {_rate_on_scale(delivery.rate, top=10)}; "
    if delivery.volume != 1:
        commands += f"$speaker.Volume = {round(100 * delivery.volume)}; "
    script = _POWERSHELL_SCRIPT.replace("LANGUAGE", language.code).replace("LOCALE", language.locale)
    return (script.replace("DELIVERY", commands),)


def _say() -> Voice | None:
    program = shutil.which("say")
    if program is None:
        return None
    voices = MacVoices(program, environment=dict(os.environ))
    return Voice((program, "-f", "-"), options=partial(_say_options, voices), preamble=_say_volume)


def _say_options(voices: MacVoices, language: SpokenLanguage, delivery: Delivery) -> tuple[str, ...]:
    name = voices.name_for(language.code, language.locale)
    voice = ("-v", name) if name else ()
    rate = ("-r", _words_a_minute(delivery.rate)) if delivery.rate != 1 else ()
    return (*voice, *rate)


def _say_volume(delivery: Delivery) -> str:
    """Return the command that sets the volume from inside the text, since `say` has no option for it."""
    return f"[[volm {delivery.volume:.2f}]] " if delivery.volume != 1 else ""


def _speech_dispatcher() -> Voice | None:
    program = shutil.which("spd-say")
    if program is None:
        return None
    return Voice(
        (program, "-P", "text", "-w"),  # -w: wait until the line has been said
        reads_stdin=False,
        options=_speech_dispatcher_options,
        # A blank line displaces ours. Its --stop would silence every program, a screen reader included.
        stop_command=(program, "-P", "text", " "),
        fallback=_espeak(),
    )


def _speech_dispatcher_options(language: SpokenLanguage, delivery: Delivery) -> tuple[str, ...]:
    """Return the options of spd-say, whose rate and volume both run from -100 to 100."""
    rate = ("-r", str(_rate_on_scale(delivery.rate, top=100))) if delivery.rate != 1 else ()
    volume = ("-i", str(round(200 * delivery.volume) - 100)) if delivery.volume != 1 else ()
    return (*rate, *volume, "-l", language.code)


def _espeak() -> Voice | None:
    program = shutil.which("espeak-ng")
    if program is None:
        return None
    return Voice(
        (program, "-b", "1", "--stdin"),  # -b 1: the text is UTF-8
        options=_espeak_options,
    )


def _espeak_options(language: SpokenLanguage, delivery: Delivery) -> tuple[str, ...]:
    rate = ("-s", _words_a_minute(delivery.rate)) if delivery.rate != 1 else ()
    volume = ("-a", str(round(100 * delivery.volume))) if delivery.volume != 1 else ()
    return (*rate, *volume, "-v", language.espeak_voice)
