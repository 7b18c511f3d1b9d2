"""The timeline of a game of rounds: one die for all, and the class game.

In a round many pigs act at once. So where a game of turns has one beat, a `Stage` has one for each lane, made
by the same script from that seat's part in the round. `RoundDirector` moves the stage through the record, and
its two subclasses decide when the record grows.
"""
