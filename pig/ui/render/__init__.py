"""From a list of sprites to pixels."""
