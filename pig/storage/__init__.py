"""Versioned JSON files that survive crashes, edits and second copies."""
