"""One tab, for any puzzle: its model, its commands and its views."""
