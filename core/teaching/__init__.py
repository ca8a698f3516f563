"""The parts that show a search to a learner.

Begin with `trace.py`, which defines the record of a search, and `recorder.py`, which makes that
record. The narration, the table, the quiz and the tracing exercises are all computed from it.
"""
