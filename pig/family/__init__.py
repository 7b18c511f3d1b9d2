"""The saved people, and what they can earn: results, awards, rosettes and prizes."""
