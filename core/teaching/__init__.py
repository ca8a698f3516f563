"""Showing a search to a learner: the recorder, and the words, table and quiz made from it."""
