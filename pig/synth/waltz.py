"""The title tune: a fairground waltz of 24 bars for music box, calliope and tuba."""

from pig.synth.instruments import calliope, music_box, phrase, tuba
from pig.synth.waves import Wave, hertz, mix, with_echo, wrapped

BEAT = 0.35  # seconds
BAR = 3 * BEAT

# The tune has three sections of eight bars. `instruments.phrase` says how a score is written.
_THEME = "E5:1.5 G5:0.5 C6 | B5:0.5 C6:0.5 G5 E5 | F5:1.5 A5:0.5 D6 | C6:0.5 D6:0.5 A5:2"
OPENING = f"{_THEME} | B5:1.5 A5:0.5 G5 | F5 D5:0.5 E5:0.5 F5 | A5 G5 E5 | D5:3"
MIDDLE = (
    "A5:2 F5 | C5 F5 A5 | G5:2 E5 | C5 E5 A5 | F#5:1.5 E5:0.5 D5 | A5 C6 F#5 | G5 B5:0.5 A5:0.5 G5 | F5 E5 D5"
)
MIDDLE_SPARKLE = "- C6 F6 | A6:3 | - C6 E6 | A6:3 | - A5 D6 | F#6:3 | - D6 G6 | B5:3"
CLOSING = f"{_THEME} | G5:1.5 C6:0.5 E6 | D6 F5:0.5 A5:0.5 B5 | C6:3 | - D5 F5"
CLOSING_DESCANT = "G4:3 | C5:2 G4 | A4:3 | D5:2 F5 | E5:3 | F5:2 D5 | E5:3 | -:3"

CHORDS = {
    "C": "E4+G4+C5",
    "Dm": "D4+F4+A4",
    "D7": "C4+F#4+A4",
    "F": "C4+F4+A4",
    "G": "D4+G4+B4",
    "G7": "F4+G4+B4",
    "Am": "C4+E4+A4",
}
# One chord and its bass note for each bar.
HARMONY = (
    "C/C3 C/G2 Dm/D3 Dm/A2 G/G2 G7/B2 C/C3 G/G2 "
    "F/F2 F/A2 C/C3 Am/A2 D7/D3 D7/A2 G/G2 G7/B2 "
    "C/C3 C/G2 Dm/D3 Dm/F2 C/G2 G7/G2 C/C3 G7/G2"
)


def waltz() -> Wave:
    """Return the whole tune, as a loop with no seam."""
    band = mix(
        [
            (0, _oom_pah_pah()),
            (0, phrase(music_box, OPENING, beat=BEAT, ring=1.3)),
            (8 * BAR, 0.6 * phrase(calliope, MIDDLE, beat=BEAT)),
            (8 * BAR, 0.25 * phrase(music_box, MIDDLE_SPARKLE, beat=BEAT, ring=1.0)),
            (16 * BAR, phrase(music_box, CLOSING, beat=BEAT, ring=1.3)),
            (16 * BAR, 0.2 * phrase(calliope, CLOSING_DESCANT, beat=BEAT)),
        ]
    )
    bars = len(HARMONY.split())
    return wrapped(with_echo(band, seconds=1.1, amount=0.25), bars * BAR)


def _oom_pah_pah() -> Wave:
    """Return the accompaniment: in each bar a bass note, and then its chord twice."""
    parts = []
    for bar, word in enumerate(HARMONY.split()):
        chord, bass = word.split("/")
        oom = tuba(hertz(bass), 1.4 * BEAT)
        pah = phrase(calliope, CHORDS[chord], beat=0.5 * BEAT)
        parts.append((bar * BAR, 0.55 * oom))
        parts.append((bar * BAR + 0.96 * BEAT, 0.15 * pah))  # a touch early, for the lilt
        parts.append((bar * BAR + 2 * BEAT, 0.12 * pah))
    return mix(parts)
