"""The exports: pictures, animations, tables and worksheets.

Nothing here uses a widget, so an export can be made on a worker thread or without a display. A
function named ..._task makes the quick checks at once, and returns the slow part as a task: a
function that takes a `Watch`, to which it reports its progress.
"""
