"""A small framework for a game of still screens and short animations. It knows nothing of pigs or dice.

A `Scene` lays itself out afresh on a `Page` each frame, and the `Presenter` has that page painted and read
aloud. Every device is reduced to a `Press`, which reaches the scene as an `Intent`. A scene opens another by
giving a `Route` to the `Navigator`. All that the framework assumes of the game is two main buttons, called
Roll and Bank. Start with `scene.py`.
"""
