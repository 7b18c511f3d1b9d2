"""The three bands of the race's screen, which `layout.py` puts together.

The header is laid out from the top and the counter from the bottom. The track gets what is left between them.
"""
