"""The tuned searches behind Solve. The ones to learn from are in `search/`."""
