"""Keys, pointers and pads, turned into presses."""
