"""Pictures, as cached functions from a description and a size in pixels to a surface."""
