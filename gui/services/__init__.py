"""The worker, the clock, the theme, the language and what is stored. No widgets."""
