"""The case series and signals of the loaded input."""
