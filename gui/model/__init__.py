"""What a tab knows and can do. Nothing here is a widget."""
