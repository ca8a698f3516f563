"""The Cola tab: its inputs and its pictures."""
