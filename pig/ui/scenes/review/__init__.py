"""Looking back at a finished game.

`review.py` is the first page, which tells the story of the game, and of any player whose ticket is pressed.
Two screens lead off it, and the scorecard is reached from the result.

| Screen         | Shows                         | Drawn with          | Worded by                        |
|----------------|-------------------------------|---------------------|----------------------------------|
| `review.py`    | What decided it, and a lesson | `report_cards.py`   | `verdicts.py`, `report_words.py` |
| `replay.py`    | The race, move by move        | `chance_graph.py`   | `captions.py`                    |
| `game_quiz.py` | A quiz on the game's choices  | `shell/quiz.py`     |                                  |
| `scorecard.py` | Every turn                    |                     |                                  |

The replay and the quiz can start a practice game. Nothing here judges a move: `pig.strategy.review` works out
every chance, and `pig.strategy.story` finds what they come to.
"""
