"""The real window, clock and sound device, and what else the game asks of SDL or of the system.

`loop` drives the game on the real clock. `window` shows it, at the place that `placement` works out, and
reaches past pygame through `sdl`. `audio` plays the `samples` to the `sound_device`. Only a missing display
is an error: whatever else the machine lacks, the game carries on without.
"""
