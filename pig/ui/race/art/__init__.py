"""The cached pictures that only the race uses. They know nothing of pages or frames.

Most are written as SVG markup, whose numbers are coordinates in the drawing's own view and not lengths on the
screen.
"""
