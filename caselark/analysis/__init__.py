"""Questions put to many verdicts at once: counts, signals, case series and duplicates."""
