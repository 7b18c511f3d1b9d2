"""The little tunes that mark a moment, all in C major."""

from pig.synth.instruments import bell, calliope, marimba, music_box, phrase, trumpet, tuba
from pig.synth.waves import Wave, mix, with_echo


def turn() -> Wave:
    """Return two rising notes, for the start of a turn."""
    return phrase(music_box, "G5 C6", beat=0.07, ring=0.45)


def choice() -> Wave:
    """Return a phrase that rises and stops short of home, as a question does."""
    return phrase(calliope, "G4 -:0.25 D5:2", beat=0.13)


def bonus() -> Wave:
    """Return a quick run up the chord."""
    return phrase(music_box, "C5 E5 G5 C6 E6 G6+C6", beat=0.055, ring=0.36)


def alert() -> Wave:
    """Return the bell for the last lap."""
    return phrase(bell, "A5 D5 A5 D5+G5", beat=0.12, ring=0.36)


def finish() -> Wave:
    """Return a bugle call, for a pig that crosses the line."""
    call = phrase(trumpet, "G4 C5 E5 G5+E5:5", beat=0.08)
    chime = phrase(bell, "C6", beat=0.55)
    return mix([(0, call), (0.24, 0.5 * chime)])


def win() -> Wave:
    """Return a fanfare for the whole band."""
    beat = 0.115
    lead = phrase(trumpet, "C5 E5 G5 A5:2 F5 B5:2 G5 C6:7", beat=beat)
    harmony = phrase(trumpet, "G4 C5 E5 C5+F5:2 C5 D5+G5:2 D5 E5+G5:7", beat=beat)
    bass = phrase(tuba, "C3:3 F3:3 G3:3 C3:7", beat=beat)
    sparkle = phrase(music_box, "C6 E6 G6 C7 G6 C7", beat=0.07, ring=0.45)
    band = mix([(0, lead), (0, 0.45 * harmony), (0, 0.7 * bass), (9 * beat, 0.4 * sparkle)])
    return with_echo(band, seconds=0.3, amount=0.2)


def loss() -> Wave:
    """Return a shrug and a smile: a tune that steps down, then settles on the major chord."""
    beat = 0.2
    lead = phrase(music_box, "A5 G5 E5 D5:1.5 E5:0.5 C5", beat=beat, ring=0.65)
    chords = phrase(marimba, "F4+A4:3 F4+G4:2 C4+E4+G4", beat=beat, ring=0.65)
    bass = phrase(tuba, "F3:3 G3:2 C3:3", beat=beat)
    return mix([(0, lead), (0, 0.3 * chords), (0, 0.3 * bass)])
