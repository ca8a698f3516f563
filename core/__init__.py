"""Rules, searches, judge formats and the command line. Nothing here imports Qt."""

__version__ = "1.0.0"
