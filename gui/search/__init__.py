"""The Search view, which shows a recorded search as a tree, a table, a diagram or a comparison.

A class named ...View is a widget. A class named ...Picture lays out and paints without a widget, so
the exports can use it too. Lengths are mostly in ems: one em is the size of ordinary text.
"""
