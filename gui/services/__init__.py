"""Services that the whole window uses, such as the worker, the player, the theme and the settings.

Nothing here is a widget.
"""
