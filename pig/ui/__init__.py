"""The window, input, sound and scenes. The only package that imports pygame."""
