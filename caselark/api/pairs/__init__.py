"""Find drug–disease pairs."""
