"""The Checkers tab: its inputs and its pictures."""
