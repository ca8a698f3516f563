"""The classic searches as a textbook gives them, and the table that lists and describes them."""
