"""Reduces keys, pads, arcade encoders, the mouse and fingers to presses, and says what each press means.

`Devices` turns pygame's events into `Press`es, with the help of `keyboard`, `pads`, `refocus` and `runs`.
`intents` says what a press means on a kind of screen, given the player's `bindings`. A scene's `PressGuard`
then says whether it was meant, and the `Repeater` repeats it while it is held. `claims` knows whose each pad
is, `own_keys` shares out the keyboard, and `captions` says what is printed on each button.

Nothing here reads a clock: time is passed in, so tests can press at any speed without sleeping.
"""
