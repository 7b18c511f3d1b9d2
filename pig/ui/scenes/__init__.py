"""One module a screen. Scenes ask for each other by route, and never import each other."""
