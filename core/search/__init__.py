"""The searches as a textbook gives them, and the one table that lists them."""
