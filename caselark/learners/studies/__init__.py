"""The experiments of published studies, run on the user's labels.

Each `study` is called as `evaluation.compare` is, but takes only the seed from the recipe.
"""
