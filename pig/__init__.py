"""Pig, the push-your-luck dice game. The command line is the public interface; these modules are not."""

__version__ = "1.0.0"
