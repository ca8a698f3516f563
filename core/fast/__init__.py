"""The tuned searches behind Solve. The searches to learn from are in `search/`.

bfs        breadth-first search, one state at a time, for any puzzle
packed     compact states, which let `bfs` hold millions of them
layered    breadth-first search in NumPy, for large pouring puzzles
backward   the distance from every state to a goal, for hints
twoway     breadth-first search in NumPy from both ends, for checkers
quickest   two-way search that is sped up by `beam` and `bounded`, for five or six pieces
arrays     small tools for the searches in NumPy
paths      the actions between the states of a path
solutions  counting the shortest solutions
"""
