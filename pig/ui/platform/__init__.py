"""The real window, clock, sound device and asset folder."""
