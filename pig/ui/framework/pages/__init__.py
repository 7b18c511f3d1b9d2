"""Pages, and the widgets that are laid out on them.

There is no tree of widgets to keep in step with the game. Each frame a scene calls the functions in
`widgets.py`, each of which lists its pictures on the page and registers a `Control` there to be pressed.
"""
