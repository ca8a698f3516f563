"""The Search view: a recorded search step by step, its diagram, and a comparison."""
