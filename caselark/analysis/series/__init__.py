"""The cases of one definition, described and listed."""
