"""The window. It holds no rule of either puzzle."""
