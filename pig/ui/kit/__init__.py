"""Pages and the widgets that scenes are built from."""
