"""Pictures of the game that several scenes share. They keep no state."""
