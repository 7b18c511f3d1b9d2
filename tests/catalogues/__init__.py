"""Keeps assets/languages in step with the source. `python -m tests.catalogues --help` lists its commands."""
