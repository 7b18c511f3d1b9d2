"""The look of the game: a fair at night, with its pigs, its dice and its furniture.

The race, the shell and the scenes all draw with this package. It holds what more than one of them needs, and
it keeps no state of its own. It has two levels:

- `art`, `dice` and `pigs` make pictures. They are given sizes in pixels, and know nothing of pages.
- The modules beside them put those pictures on a `Page`, in layout units. `furniture` and `sprites` place one
  thing at a time. The rest each lay out a part of a screen that several features share, such as the podium.

Start reading at `furniture.py`.
"""
