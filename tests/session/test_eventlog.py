import json
import os

import pytest

from pig.session.eventlog import EventLog
from pig.system.pipes import BackgroundOutput
from tests.waiting import eventually


@pytest.fixture
def piped():
    reading, writing = os.pipe()
    warnings = []
    with (
        os.fdopen(writing, "wb", buffering=0) as writer,
        BackgroundOutput(writer) as output,
        os.fdopen(reading, "rb", buffering=0) as reader,
    ):
        yield EventLog(output, lambda: 1.5, warnings.append), reader, warnings


def report(log, count):
    for number in range(count):
        log.add({"event": "roll", "number": number, "text": "Даша" * 50})
        log.flush()


def test_a_reader_that_has_gone_costs_one_notice(piped):
    log, reader, warnings = piped
    reader.close()
    eventually(lambda: report(log, 1) or warnings, "the notice")
    report(log, 3)
    assert warnings == [
        "The event log has stopped. The program that was reading it has gone. The game goes on."
    ]


def test_a_reader_that_never_reads_does_not_hold_up_the_game(piped):
    log, _, warnings = piped
    report(log, 1500)
    assert warnings == ["The event log has stopped. Nothing is reading it. The game goes on."]


def test_a_reader_that_stalls_and_comes_back_misses_nothing(piped):
    log, reader, warnings = piped
    report(log, 200)
    received = b""
    while not warnings and received.count(b"\n") < 200:
        received += reader.read(65536)
    assert [json.loads(line)["number"] for line in received.splitlines()] == list(range(200))
