"""Train and measure models, also as scikit-learn estimators."""
