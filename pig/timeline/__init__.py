"""Turns what happens in a game into timed beats: what is seen and heard when, and in what words.

A scene owns a `Director`, passes it the players' moves, and draws the `Frame` that it gives back. The
director makes each move, has it saved, and only then acts it out. `turns.py` directs a game of turns, and
`rounds/` the two games of rounds. `script.py` decides the beats that an event becomes, and a `Playback` keeps
their time.

Nothing here imports pygame or reads a clock. Time is passed in, and sound, speech, saves and the event log
are reached through a `Host`, so a test can play a whole game with no window.
"""
