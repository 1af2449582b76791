"""The second layer: one model, one trainer and one evaluator, for reports and for pairs.

    labelled rows → features/ (a matrix) → fitting.py (a committee) → model.py → hybrid.py (a vote)

`training.py` makes a model, and `evaluation.py` and `studies/` measure. Only `features/` knows
what a row is, and only it reads the engine's tables. Only fitting and figures import scikit-learn:
the classifiers me, s-svm, bt and sb become plain arrays, which predict without it.
"""
