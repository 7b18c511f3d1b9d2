"""Pig in a public place, for strangers who have a finger or two buttons and no instructions.

A visit goes round four scenes. `attract` plays to an empty room. A press opens `invite`, which asks whom the
visitor will race, and `pigs` lets them pick a pig. The game and its result are the usual scenes. When nobody
has pressed anything for a while, `idle` asks whether they are still there, and then the kiosk forgets them.

`mode` is how the rest of the interface learns to behave as a kiosk, or as the preview of one, and
`stuck_buttons` keeps a faulty button from passing for a visitor. `lobby` shows a group its rules, `languages`
has words take turns in those on offer, and `venue` is the host's poster. `takeaway` and `settling` teach a
little about chance, with the charts in `coin_towers` and `face_chart`. What is offered and what is kept are
decided by `pig.session.kiosk`.
"""
