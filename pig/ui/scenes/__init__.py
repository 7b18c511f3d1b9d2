"""The features of the game, one to a folder.

A feature's `routes.py` lists its screens, and is the place to start reading it. That is also the only module
of it that another feature may import. A picture or a sentence that only one feature uses lives in its folder.
"""
