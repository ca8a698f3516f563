"""The base classes and drawing helpers for each puzzle's editor, stage and pictures."""
