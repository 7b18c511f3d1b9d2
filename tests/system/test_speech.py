"""The speaker and each system's voice."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import wave
from dataclasses import replace

import pytest

from pig import i18n
from pig.i18n import languages
from pig.system import speech, voices
from pig.system.speech import Speaker, speakable
from pig.system.voices import Delivery, find_voice, install_hint, language_in_use
from tests.cli.processes import posix_only
from tests.waiting import eventually

# Notes what it was asked to say. It never finishes the line "endless".
RECORDER = """
call = dict(name=NAME, options=sys.argv[1:], text=sys.stdin.read() or sys.argv[-1], pid=os.getpid())
with open(LOG, "a") as log:
    log.write(json.dumps(call) + "\\n")
if call["text"].strip() == "endless":
    time.sleep(60)
"""


def finish(speaker):
    eventually(lambda: not speaker.is_speaking)


@pytest.fixture(autouse=True)
def on_linux(pretend_system):
    pretend_system(voices, "linux")


@pytest.fixture
def heard(tmp_path):
    log = tmp_path / "heard"
    log.touch()
    return lambda field="text": [json.loads(line)[field] for line in log.read_text().split("\n")[:-1]]


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def speaker_with(install, tmp_path, warnings):
    speakers = []

    def make(*names):
        for name in names:
            install(name, f"NAME, LOG = {name!r}, {str(tmp_path / 'heard')!r}{RECORDER}")
        speakers.append(Speaker(find_voice(), warnings.append))
        return speakers[-1]

    yield make
    for speaker in speakers:
        speaker.close()


@pytest.fixture
def busy_speaker(speaker_with, heard):
    speaker = speaker_with("espeak-ng")
    speaker.say("endless")
    eventually(heard)
    return speaker


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë rolled 6.", "Zoë rolled 6."),
        ("[[h@loU]] <b>wins", "h@loU b wins"),
        ("one\ntwo\x00\x01 \ud800three\u200b", "one two three"),
        ("a" * 5000, "a" * speech.MAX_CHARACTERS),
    ],
    ids=["plain", "markup", "control", "long"],
)
def test_names_stay_text(text, expected):
    assert speakable(text) == expected


@pytest.mark.parametrize(
    ("system", "program"), [("linux", "espeak-ng"), ("darwin", "say"), ("win32", "PowerShell")]
)
def test_the_hint_names_what_this_system_needs(pretend_system, system, program):
    pretend_system(voices, system)
    assert program in install_hint()


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_with_no_voice_nothing_happens(speaker_with, pretend_system, system):
    pretend_system(voices, system)
    speaker = speaker_with()
    speaker.say("Hello")
    speaker.hush()
    assert not speaker.is_available
    assert not speaker.is_speaking


def test_no_thread_starts_until_there_is_something_to_say(speaker_with):
    before = set(threading.enumerate())
    speaker = speaker_with("espeak-ng")
    speaker.say(" [] ")
    assert speaker.is_available
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize(
    ("system", "name"), [("linux", "espeak-ng"), ("darwin", "say"), ("win32", "powershell")]
)
def test_the_line_goes_to_stdin_and_not_the_command(speaker_with, heard, pretend_system, system, name):
    pretend_system(voices, system)
    speaker = speaker_with(name)
    speaker.say("--Zoë; $(wins)")
    finish(speaker)
    assert heard() == ["--Zoë; $(wins)\n"]
    assert "wins" not in str(heard("options"))


def test_speech_dispatcher_is_preferred_and_a_dash_is_no_option(speaker_with, heard):
    speaker = speaker_with("spd-say", "espeak-ng")
    speaker.say("-h wins")
    finish(speaker)
    assert heard("options") == [["-P", "text", "-w", "-l", "en", "--", "-h wins"]]


def test_hushing_displaces_our_line_and_silences_no_other_program(speaker_with, heard):
    speaker = speaker_with("spd-say")
    speaker.say("endless")
    eventually(heard)
    speaker.hush()
    finish(speaker)
    assert heard("options")[1:] == [["-P", "text", " "]]


def test_a_failing_speech_dispatcher_falls_back_without_losing_a_line(install, speaker_with, heard, warnings):
    install("spd-say", "sys.exit(1)")
    speaker = speaker_with("espeak-ng")
    speaker.say("one")
    speaker.say("two", interrupt=False)
    finish(speaker)
    assert heard() == ["one\n", "two\n"]
    assert not warnings


@pytest.mark.parametrize("is_uninstalled", [False, True])
def test_a_voice_that_fails_is_reported_once(install, warnings, is_uninstalled):
    program = install("espeak-ng", "sys.exit(1)")
    speaker = Speaker(find_voice(), warnings.append)
    if is_uninstalled:
        program.unlink()
    for line in ("one", "two"):
        speaker.say(line)
        finish(speaker)
    assert warnings == ["The speech program espeak-ng failed. The game goes on."]


@pytest.mark.parametrize(
    ("name", "code", "wanted"),
    [("espeak-ng", "de", "-v de"), ("espeak-ng", "zh", "-v cmn-latn-pinyin"), ("spd-say", "de", "-l de --")],
)
def test_the_voice_has_the_language_of_the_words(speaker_with, heard, name, code, wanted):
    speaker = speaker_with(name)
    i18n.use(languages.load(code))
    speaker.say("Hallo")
    finish(speaker)
    (options,) = heard("options")
    assert wanted in " ".join(options)


@pytest.mark.parametrize(
    ("system", "name", "wanted"),
    [
        ("linux", "espeak-ng", ["-s 350", "-a 40"]),
        ("linux", "spd-say", ["-r 63", "-i -20"]),
        ("darwin", "say", ["-r 350", "[[volm 0.40]] Hello"]),
        ("win32", "powershell", ["$speaker.Rate = 6; ", "$speaker.Volume = 40; $speaker.Speak"]),
    ],
)
def test_every_voice_is_told_a_rate_and_a_volume_unless_they_are_its_own(
    speaker_with, heard, pretend_system, system, name, wanted
):
    pretend_system(voices, system)
    speaker = speaker_with(name)
    for delivery in (Delivery(), Delivery(rate=2, volume=0.4)):
        speaker.delivery = delivery
        speaker.say("Hello", interrupt=False)
    finish(speaker)
    calls = [" ".join([*options, text]) for options, text in zip(heard("options"), heard(), strict=True)]
    usual, changed = calls[-2:]
    for part in wanted:
        assert part in changed
        assert part.split()[0] + " " not in usual


def test_windows_is_asked_for_a_voice_of_the_language(speaker_with, heard, pretend_system):
    pretend_system(voices, "win32")
    speaker = speaker_with("powershell")
    i18n.use(languages.load("fr"))
    speaker.say("Salut")
    finish(speaker)
    ((*_, flag, script),) = heard("options")
    assert flag == "-Command" and "-like 'fr-*'" in script and "-ne 'fr-FR'" in script


MAC_VOICES = """\
Albert              en_US    # Hello!
Bollicine           en_US    # Hello!
Amelie              fr_CA    # Bonjour!
Daniel (French (France)) fr_FR    # Bonjour!
Eddy (Chinese (China mainland)) zh_CN    # 你好！
Eddy (English (US)) en_US    # Hello!
Eddy (German (Germany)) de_DE # Hallo!
Eddy (Spanish (Spain)) es_ES    # ¡Hola!
Alice               it_IT    # Ciao!
Anna                de_DE    # Hallo!
Paulina             es_MX    # ¡Hola!
Mónica (Spanish (Spain)) es_ES    # ¡Hola!
Samantha (English (US)) en_US    # Hello!
Sinji               zh_HK    # 你好！
Tingting (Chinese (China mainland)) zh_CN    # 你好！"""


@pytest.mark.parametrize(
    ("macs_languages", "code", "name"),
    [
        ('"en-GB",\n    "it-IT"', "en", None),
        ("en", "en", None),
        (None, "en", None),
        ('"it-IT",\n    "en-GB"', "en", "Samantha (English (US))"),
        ("en", "de", "Anna"),
        ("en", "es", "Mónica (Spanish (Spain))"),
        ("en", "fr", "Daniel (French (France))"),
        ("en", "zh", "Tingting (Chinese (China mainland))"),
        ("en", "ru", None),
    ],
    ids=ascii,
)
def test_macos_gets_a_natural_voice_of_the_language(install, pretend_system, macs_languages, code, name):
    pretend_system(voices, "darwin")
    install("say", f"print({MAC_VOICES!r})")
    if macs_languages:
        listing = f"(\n    {macs_languages}\n)"
        install("defaults", f"assert sys.argv[-1] == 'AppleLanguages'; print({listing!r})")
    i18n.use(languages.load(code))
    assert find_voice().options(language_in_use(), Delivery()) == (("-v", name) if name else ())


def test_a_waiting_line_keeps_the_language_that_it_was_worded_in(busy_speaker, heard):
    busy_speaker.say("Hello", interrupt=False)
    i18n.use(languages.load("de"))
    os.kill(heard("pid")[0], signal.SIGTERM)
    finish(busy_speaker)
    assert heard("options")[-1][-2:] == ["-v", "en"]


@pytest.mark.parametrize("code", languages.codes())
def test_espeak_has_the_voice_that_each_language_names(code):
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")
    voice = languages.load(code).pgettext("voice of espeak-ng", "en")
    said = subprocess.run(["espeak-ng", "-q", "-x", "-v", voice, "12"], capture_output=True, check=True)
    assert said.stdout.strip() and not said.stderr


def test_interrupting_cuts_off_the_line_and_drops_the_queue(busy_speaker, heard):
    busy_speaker.say("dropped", interrupt=False)
    assert busy_speaker.is_speaking
    busy_speaker.say("urgent")
    finish(busy_speaker)
    assert heard() == ["endless\n", "urgent\n"]


def test_the_queue_keeps_the_newest_lines_in_order(busy_speaker, heard):
    lines = [f"line {number}" for number in range(30)]
    for line in lines:
        busy_speaker.say(line, interrupt=False)
    os.kill(heard("pid")[0], signal.SIGTERM)
    finish(busy_speaker)
    assert heard()[1:] == [f"{line}\n" for line in lines[-speech.MAX_WAITING_LINES :]]


@posix_only
def test_closing_leaves_no_process_and_says_no_more(busy_speaker, heard):
    busy_speaker.close()
    finish(busy_speaker)
    with pytest.raises(ProcessLookupError):  # a zombie would still be found
        os.kill(heard("pid")[0], 0)
    busy_speaker.say("too late")
    assert not busy_speaker.is_speaking


def test_a_voice_that_keeps_hanging_is_given_up(speaker_with, monkeypatch, warnings):
    monkeypatch.setattr(speech, "START_UP_SECONDS", 0.05)
    monkeypatch.setattr(speech, "SECONDS_PER_CHARACTER", 0)
    speaker = speaker_with("espeak-ng")
    for _ in range(speech.HANGS_BEFORE_GIVING_UP):
        assert speaker.is_available
        speaker.say("endless")
        assert speaker.is_speaking
        finish(speaker)
    assert not speaker.is_available
    assert warnings == ["The speech program espeak-ng does not answer. The game goes on."]


@pytest.fixture
def record_espeak(tmp_path):
    """Says a line with the real espeak-ng, and returns how many seconds of sound that made."""
    if not shutil.which("espeak-ng"):
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail("CI must install espeak-ng")
        pytest.skip("espeak-ng is not installed")
    voice = find_voice().fallback or find_voice()
    recording = tmp_path / "line.wav"

    def record(line):
        recording.unlink(missing_ok=True)
        speaker = Speaker(replace(voice, command=(*voice.command, "-w", str(recording))))
        speaker.say(line)
        finish(speaker)
        with wave.open(str(recording)) as file:
            return file.getnframes() / file.getframerate()

    return record


def test_the_real_espeak_says_the_whole_line(record_espeak):
    assert 0.2 < record_espeak("Zoë") < record_espeak("Zoë rolled a six and has twenty.") - 1


def test_the_real_espeak_reads_odd_names_as_words(record_espeak):
    assert record_espeak("--version wins") > 0.5
    assert record_espeak("[[hello]] wins") == record_espeak("hello wins")
    assert record_espeak("\x0180S wins") == record_espeak("80S wins")
