"""A row for each report, with features from one definition's verdicts."""
