"""What differs by operating system, apart from the window and the sound device.

`motion` asks whether the player wants less movement, and `speech` reads lines aloud with one of the `voices`.
`errors` puts the system's errors into words. `terminal` and `pipes` write to whatever started the game, and
`programs` is for starting others. Nothing here imports pygame, and none of it may hold up a frame: a program
that is missing, fails or hangs costs only what it would have done.
"""
