"""A row for each drug–disease pair, with features in two layers.

Linear models read the words (views.py, first_layer.py). Their out-of-fold scores then stand beside
the rules' verdict and the note's layout (layout.py, sets.py).
"""
