"""What people have won, and the games that they won it in.

`trophies` is one person's shelf. It draws a `cabinet` and the `family_table`, and on request a closer look:
the `ledger` of games against one rival, or everyone's `charts`. `past_games` has a `star_chart` and a row of
`tickets`. `presentation` hands over whatever has just been won, and is opened from wherever that happened.
"""
