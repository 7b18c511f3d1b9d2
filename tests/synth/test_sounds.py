"""The shipped sounds are what the synthesiser writes, and are clean, even and in tune."""

import wave
from itertools import pairwise

import numpy as np
import pytest

from pig.synth import waltz
from pig.synth.__main__ import CHECKOUT_SOUNDS, main
from pig.synth.catalogue import FULL_SCALE
from pig.synth.effects import COIN_NOTES
from pig.synth.levels import loudness
from pig.synth.waves import RATE, hertz, samples_in
from pig.timeline.cues import Sound

FILES = sorted(path.stem for path in CHECKOUT_SOUNDS.glob("*.wav"))
EFFECTS = [name for name in FILES if name != "tune"]


def read(name, folder=CHECKOUT_SOUNDS):
    """Return a file's samples, from -1 to 1."""
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / FULL_SCALE


def spectrum(samples):
    """Return a row of frequencies, and the power at each."""
    frequencies = np.fft.rfftfreq(len(samples), 1 / RATE)
    power = np.abs(np.fft.rfft(samples)) ** 2
    return frequencies, power


def sharpest_bend(samples):
    return np.abs(np.diff(samples, 2)).max()


def beats_in(bar):
    lengths = [word.partition(":")[2] for word in bar.split()]
    return sum(float(length or 1) for length in lengths)


def test_the_shipped_files_are_what_the_synthesiser_writes(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.argv", ["synth", str(tmp_path)])
    main()
    assert sorted(path.stem for path in tmp_path.iterdir()) == FILES
    for name in FILES:  # another machine's arithmetic may round a sample the other way
        assert np.abs(read(name, tmp_path) - read(name)).max() < 1.5 / FULL_SCALE, name


def test_every_cue_has_a_file_and_every_file_a_cue():
    assert {name.split("-")[0] for name in EFFECTS} == set(Sound)


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in CHECKOUT_SOUNDS.glob("*.wav")) < 2_500_000


@pytest.mark.parametrize("name", FILES)
def test_a_sound_has_headroom_and_is_centred_and_not_shrill(name):
    samples = read(name)
    frequencies, power = spectrum(samples)
    assert np.abs(samples).max() < 0.5
    assert abs(samples.mean()) < 0.001
    assert power[frequencies > 8000].sum() < 0.01 * power.sum()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_softly_but_promptly_and_ends_in_silence(name):
    size = np.abs(read(name))
    assert size[0] == size[-1] == 0
    assert size[: samples_in(0.0005)].max() < 0.03 * size.max()
    assert size[: samples_in(0.025)].max() > 0.1 * size.max()
    assert size[-samples_in(0.002) :].max() < 0.01 * size.max()


def test_loudness_is_even_apart_from_ticks_and_later_bounces():
    levels = [loudness(read(name)) for name in EFFECTS if not name.startswith(("tick", "knock-1", "knock-2"))]
    assert max(levels) - min(levels) < 7.5
    assert loudness(read("tick")) < min(levels) - 3
    assert loudness(read("tune")) < np.median(levels)


def test_each_bounce_is_softer():
    first, second, third = (loudness(read(f"knock-{bounce}-a")) for bounce in range(3))
    assert first > second + 3 > third + 6


def test_the_drum_roll_swells_for_as_long_as_the_longest_throw():
    roll = read("drumroll")
    assert len(roll) / RATE == pytest.approx(1.2, abs=0.01)
    first, second, third = (loudness(part) for part in np.array_split(roll, 3))
    assert first + 1 < second < third - 1


@pytest.mark.parametrize("names", [("mud-0", "mud-1", "mud-2"), ("cheer-0", "cheer-1")])
def test_a_larger_moment_is_longer_and_louder(names):
    for smaller, larger in pairwise(map(read, names)):
        assert len(smaller) < len(larger)
        assert loudness(smaller) + 1 < loudness(larger)


def test_coins_climb_the_scale_in_tune():
    pitches = []
    for step in range(len(COIN_NOTES)):
        frequencies, power = spectrum(read(f"coin-{step}"))
        pitches.append(frequencies[power.argmax()])
    assert pitches == sorted(set(pitches))
    assert pitches == pytest.approx([hertz(note) for note in COIN_NOTES], rel=0.01)


def test_notes_are_at_concert_pitch():
    assert [hertz(note) for note in ("A4", "C4", "F#5")] == pytest.approx([440, 261.63, 739.99], abs=0.01)


@pytest.mark.parametrize(
    "score", [waltz.OPENING, waltz.MIDDLE, waltz.MIDDLE_SPARKLE, waltz.CLOSING, waltz.CLOSING_DESCANT]
)
def test_each_part_of_the_waltz_has_eight_bars_of_three_beats(score):
    assert [beats_in(bar) for bar in score.split("|")] == [3] * 8


def test_the_tune_loops_on_the_beat_with_no_click_or_gap():
    tune = read("tune")
    assert len(tune) == samples_in(24 * waltz.BAR)
    ending = tune[-samples_in(0.01) :]
    across_the_seam = np.concatenate([tune[-2:], tune[:2]])
    assert sharpest_bend(across_the_seam) < 1.5 * sharpest_bend(ending)
    assert ending.std() > 0.1 * tune.std()
