"""The window, input, sound and scenes. This is the only package that imports pygame.

`launch.py` opens the window and `app.py` wires the game together. Below them are five rooms, and each may
import only those after it in this list:

- `scenes`: a folder for each feature, with its screens, its routes and the pictures that only it draws.
- `shell`: what the features share of the running game, such as who is playing and how a game is started.
- `race`: the track, which several features draw.
- `fair`: the look of the night fair, with its furniture, pigs and dice.
- `framework`: scenes, pages, drawing, text, input and the platform. It knows nothing of pigs or dice.
"""
