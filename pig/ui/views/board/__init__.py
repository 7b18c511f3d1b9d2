"""The play scene's picture, which the attract loop and the review borrow."""
