"""One die for all: everyone shares each roll, and banks when they dare.

`together_play.py` is the scene, whose chief job is to tell whose bank a press is. `layout.py`, `picture.py`
and `buttons.py` draw it, and `roll_call.py` serves people who have only two buttons between them. The game
itself is played by a `TogetherDirector`.
"""
