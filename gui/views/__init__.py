"""What a puzzle's editor, stage and pictures build on."""
