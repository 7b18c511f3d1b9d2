"""From a list of pictures to the window's pixels.

A scene never touches a pixel. It lists cached pictures on a `Canvas`; the `Compositor` compares that list
with the last one and repaints only what differs; the `Renderer` flips the window, and draws a curtain between
scenes. `svg.py` and `shapes.py` make the pictures, `cache.py` keeps them, and `budget.py` spreads the making
of new ones over several frames. Start with `canvas.py`.
"""
