"""Building, running and judging a user's own program. Start with `check` in `checking.py`."""
