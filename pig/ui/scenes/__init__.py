"""One module a screen. Scenes ask for each other by name."""
