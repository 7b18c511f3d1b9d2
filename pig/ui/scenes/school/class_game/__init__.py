"""The class game: a teacher rolls for a whole room of pupils, who keep their own scores.

The scenes come in this order: `class_intro.py`, `class_play.py` and `class_result.py`, with `class_pause.py`
and `look_back.py` to one side. `classroom.py` draws the game, and a `ClassDirector` plays it.
`pig_pen.py` is where the teacher sets the pace pigs' rules, `rule_results.py` shows how each did, and
`faces_chart.py` counts the faces. `clicker.py` says what its keys mean. Nothing is saved.
"""
