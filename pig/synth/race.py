"""The sounds of the race: the drum, the crowd, the mud, the tape, the fireworks and the flag."""

import numpy as np

from pig.synth.instruments import Mode, chink, clack, marimba, struck
from pig.synth.voice import Formant, Vowel, voiced
from pig.synth.waves import Part, Wave, clock, faded, glide, held, hertz, mix, noise, phase_of, samples_in

_DRUM_ROLL_SECONDS = 1.2
_TAP_SECONDS = 0.08
_TAPS = 30
_DRUM_MODES = (Mode(1), Mode(1.6, strength=0.5, haste=1.4), Mode(2.3, strength=0.3, haste=2))

_AH = Vowel(780, 1250)
_OH = Vowel(470, 850)
_EH = Vowel(560, 1950)
_PROMPT_VOICES = 3  # these lead a crowd, so that its sound does not start late


def drum_roll() -> Wave:
    """Return a snare that swells. It has no last beat, because the die's landing is that."""
    chance = np.random.RandomState(21)
    parts: list[Part] = []
    for tap in range(_TAPS):
        skin = struck(chance.uniform(190, 204), _TAP_SECONDS, _DRUM_MODES, attack=0.003)
        buzz = noise(_TAP_SECONDS, centre=2600, octaves=1.1, seed=tap)
        snares = faded(_dying(buzz, every=0.035), attack=0.003, release=0.02)
        swell = 0.35 + 0.65 * (tap / _TAPS) ** 1.5
        hand = 1 if tap % 2 else 0.82  # one is weaker than the other
        start = tap * (_DRUM_ROLL_SECONDS - _TAP_SECONDS) / (_TAPS - 1)
        parts.append((start, swell * hand * (0.7 * skin + 0.6 * snares)))
    return mix(parts)


def gasp() -> Wave:
    """Return a sharp breath in, and a sinking "ohh"."""
    breath = faded(noise(0.22, centre=1500, octaves=0.9, seed=30), attack=0.03, release=0.12)
    ohh = _crowd(_OH, voices=10, seconds=0.7, tune=(1.15, 1.2, 1.0, 0.82, 0.72), seed=31)
    return mix([(0, 0.3 * breath), (0.13, ohh)])


def cheer(*, is_large: bool) -> Wave:
    """Return a rising "yeah", and clapping. The large one has a roar behind it, and a whistle."""
    seconds = 1.5 if is_large else 0.7
    voices = 12 if is_large else 5
    claps = 44 if is_large else 12
    chance = np.random.RandomState(40)
    yeah = _crowd(_EH, voices=voices, seconds=seconds * 0.8, tune=(1.0, 1.35, 1.42, 1.35, 1.15), seed=41)
    parts = [(0.0, yeah)]
    for clap in range(claps):
        progress = chance.uniform(0.05, 0.92)  # later claps are softer
        smack = noise(0.04, centre=chance.uniform(1100, 2200), octaves=0.7, seed=clap)
        hands = faded(_dying(smack, every=0.01), attack=0.002, release=0.01)
        parts.append((progress * seconds, 0.5 * (1.1 - progress) * hands))
    if is_large:
        ahh = _crowd(_AH, voices=10, seconds=seconds * 0.85, tune=(0.9, 1.15, 1.2, 1.1), seed=60)
        roar = faded(noise(seconds, centre=1000, octaves=1.2, seed=42), attack=0.15, release=1.0)
        whistle = faded(_swoop(0.4, (1700, 2500, 2600, 2000)), attack=0.04, release=0.15)
        parts += [(0.1, 0.7 * ahh), (0.0, 0.2 * roar), (0.3, 0.16 * whistle)]
    return mix(parts)


def mud(size: int) -> Wave:
    """Return a wet slap, and then blobs falling back. Sizes 0 to 2 are lower, longer and messier in turn."""
    chance = np.random.RandomState(50 + size)
    seconds = 0.22 + 0.13 * size
    slap = _dying(noise(seconds, centre=1300 - 250 * size, octaves=1.2, seed=size), every=seconds / 5)
    gulp = _dying(_swoop(seconds, (330 - 50 * size, 150, 110, 90)), every=seconds / 3)
    parts = [(0.0, faded(0.55 * slap + 0.8 * gulp, attack=0.006, release=seconds / 3))]
    for blob in range(2 + 3 * size):
        pitch = chance.uniform(260, 520)
        bubble = faded(_swoop(0.06, (pitch, pitch * 1.3, pitch * 2.3)), attack=0.006, release=0.04)
        start = 0.09 + 0.065 * blob + chance.uniform(0, 0.03)
        parts.append((start, 0.55 * 0.85**blob * bubble))
    return mix(parts)


def tape() -> Wave:
    """Return a snap, a twang, and the two ends fluttering away."""
    snap = clack(1500, 0.05, seed=70)
    stretch = _swoop(0.2, tuple(hertz(note) for note in ("G4", "C5", "C5", "C5")))
    twang = faded(_dying(stretch, every=0.07), attack=0.004, release=0.05)
    flaps = np.sin(np.pi * 24 * clock(0.34)) ** 2  # 24 a second
    flutter = faded(noise(0.34, centre=2200, octaves=0.9, seed=70) * flaps, attack=0.02, release=0.28)
    return mix([(0, 0.5 * snap), (0, 0.7 * twang), (0.03, 0.3 * flutter)])


def firework() -> Wave:
    """Return a soft, far-off thump, and a glittering crackle."""
    chance = np.random.RandomState(80)
    boom = _swoop(0.4, (190, 110, 90, 80))
    blast = noise(0.4, centre=500, octaves=1.4, seed=80)
    thump = faded(_dying(0.8 * boom + 0.6 * blast, every=0.1), attack=0.006, release=0.15)
    parts = [(0.0, thump)]
    for spark in range(20):
        start = 0.14 + 0.025 * spark + chance.uniform(0, 0.02)
        crackle = chink(chance.uniform(2000, 3400), 0.04)
        parts.append((start, 0.22 * 0.92**spark * crackle))
    return mix(parts)


def flag() -> Wave:
    """Return a pole thudding into the ground, and quivering."""
    thud = marimba(hertz("C4"), 0.12)
    contact = clack(620, 0.04, seed=90)
    tremble = 0.6 + 0.4 * np.cos(2 * np.pi * 19 * clock(0.3))  # 19 times a second
    quiver = marimba(hertz("G4"), 0.3) * tremble
    return mix([(0, thud), (0, 0.3 * contact), (0.03, 0.6 * quiver)])


def _crowd(vowel: Vowel, *, voices: int, seconds: float, tune: tuple[float, ...], seed: int) -> Wave:
    """Return many throats, large and small, a little apart. The tune is in multiples of each one's pitch."""
    chance = np.random.RandomState(seed)
    parts: list[Part] = []
    for voice in range(voices):
        length = seconds * chance.uniform(0.75, 1)
        waver = 1 + 0.02 * noise(length, centre=9, octaves=1, seed=seed + voice)
        pitch = chance.uniform(190, 420) * glide(length, tune) * waver
        smallness = chance.uniform(0.9, 1.2)  # a small mouth has higher resonances
        formants = [
            Formant(centre=held(length, vowel.low * smallness), width=130, strength=held(length, 1)),
            Formant(centre=held(length, vowel.high * smallness), width=170, strength=held(length, 0.6)),
        ]
        shout = voiced(pitch, formants, growl=held(length, 0))
        start = 0 if voice < _PROMPT_VOICES else chance.uniform(0, seconds * 0.12)
        parts.append((start, faded(shout, attack=0.03, release=length * 0.6)))
    return np.asarray(mix(parts) / np.sqrt(voices))


def _dying(wave: Wave, *, every: float) -> Wave:
    """Fade a sound to about a third of its strength every so many seconds."""
    periods = np.linspace(0, len(wave) / samples_in(every), len(wave))
    return np.asarray(wave * np.exp(-periods))


def _swoop(seconds: float, pitches: tuple[float, ...]) -> Wave:
    """Return a pure tone that slides through these pitches."""
    return np.sin(phase_of(glide(seconds, pitches)))
