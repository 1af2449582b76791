"""From a reading to verdicts under case definitions, and their explanations."""
