"""Running and judging a user's own program."""
