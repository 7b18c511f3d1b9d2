"""The boards of the Records screen."""
