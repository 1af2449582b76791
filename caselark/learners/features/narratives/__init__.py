"""The pairs of plain text, as the built-in model of drugs sees them.

A tagger proposes the names that the rules lack (text.py, names.py). The features of pairs then
stand beside what the rules know of each product's role (sets.py). The vote decides which
new names stay, and the suspects (outcome.py).
"""
