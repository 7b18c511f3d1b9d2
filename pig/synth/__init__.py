"""Makes every sound in the game from arithmetic. `python -m pig.synth` rewrites the files."""
