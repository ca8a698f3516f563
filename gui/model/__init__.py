"""The state of a tab and the operations on it. Nothing here is a widget.

Start with `TabModel` in tab.py, which owns the other parts.
"""
