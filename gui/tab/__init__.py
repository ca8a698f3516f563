"""The widgets of a tab, which show a model from `gui.model`, and the commands that act on it.

Start with `Tab` in tab.py, which holds the other widgets.
"""
