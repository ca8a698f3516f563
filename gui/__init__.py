"""The desktop application. The rules of the puzzles and the searches are all in `core`."""
