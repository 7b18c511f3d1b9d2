"""One run of the program: its preferences, its games and its event log.

`pig.cli` turns the flags into `Options`, and `opening.session_for` opens a desktop's or a kiosk's session
with them. The interface then starts and saves every game through that session, which decides what is kept and
in what order. `pig.storage` does the writing. Nothing here knows of the window, so tests play whole runs
without one. Start reading at `session.py`.
"""
