"""Makes every sound in the game from arithmetic. `python -m pig.synth` rewrites the files.

The game never imports this package: it plays the files in assets/sounds. Every noise is seeded, so the same
code always writes the same sounds. There are four layers, from the bottom:

- `waves` has the raw materials, and `levels` measures and sets loudness.
- `instruments` and `voice` make single notes, knocks and syllables out of those.
- `effects`, `jingles`, `race` and `waltz` have a function for each sound.
- `catalogue` names the files, says how loud each is, and writes them.

Times are in seconds and pitches in hertz. A number that multiplies a wave is its volume in the mix.
"""
